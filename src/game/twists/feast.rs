//! `feast`: a dead snake turns into food for those that live.

use bevy::prelude::*;

use super::{Twist, TwistSystems};
use crate::game::{
    Body, Cell, Crash, Edible, GameEvent, Grid,
    schedule::{Tick, TickSystems},
    snake::Roster,
    state::RegisterGameState,
};

/// A body leaves a food on every second cell.
const CELLS_PER_FOOD: usize = 2;
/// A very long body leaves its foods further apart, so that there are no more than this.
const MOST_FOODS: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.register_game_component::<TurnedIntoFood>();
    app.add_systems(
        Tick,
        turn_dead_into_food.in_set(TwistSystems(Twist::Feast, TickSystems::Scoring)),
    );
}

/// Marks a dead snake whose food has been laid out.
#[derive(Component, Clone, Hash)]
struct TurnedIntoFood;

/// Lays food along the body of each snake that has just died. The head stays bare, to show what it hit.
fn turn_dead_into_food(
    mut commands: Commands,
    grid: Res<Grid>,
    roster: Res<Roster>,
    newly_dead: Query<(Entity, &Body), (With<Crash>, Without<TurnedIntoFood>)>,
    living: Query<(), (With<Body>, Without<Crash>)>,
    cells: Query<&Cell>,
    mut events: MessageWriter<GameEvent>,
) {
    if living.is_empty() {
        return;
    }

    // The grid hears of the new foods only later, and bodies may cross.
    let mut served = Vec::new();
    for (snake, body) in newly_dead.iter_many(roster.iter()) {
        commands.entity(snake).insert(TurnedIntoFood);

        let spacing = body.len().div_ceil(MOST_FOODS).max(CELLS_PER_FOOD);
        for &cell in cells.iter_many(body.iter().skip(1).step_by(spacing)) {
            if !grid.occupants(cell).is_empty() || served.contains(&cell) {
                continue;
            }
            served.push(cell);

            // It is no `Food`, so it comes on top of the level's number and is not replaced.
            commands.spawn((Name::new("Morsel"), Edible, cell));
            events.write(GameEvent::Twisted {
                twist: Twist::Feast,
                cell,
            });
        }
    }
}
