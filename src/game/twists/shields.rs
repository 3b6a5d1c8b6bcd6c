//! `shields`: each food is closed on two sides.

use bevy::prelude::*;

use super::{Thing, Twist, TwistSystems, placer::Placer};
use crate::game::{
    Barrier, BelongsTo, Crash, Dice, GameEvent, Grid, Heading,
    food::ServedFood,
    movement::Aim,
    schedule::{NewFood, Tick, TickSystems},
    state::RegisterGameState,
};

const SIDES: usize = Heading::ALL.len();

pub(super) fn plugin(app: &mut App) {
    app.register_game_component::<Shield>();
    app.add_systems(NewFood, shield_food.in_set(Twist::Shields));
    // Before `Scoring`, in which a shield goes with its food.
    app.add_systems(
        Tick,
        announce_broken_shields.in_set(TwistSystems(Twist::Shields, TickSystems::Movement)),
    );
}

/// Marks a shield, which lies on its food's cell. Its [`Barrier`] says which sides are closed.
#[derive(Component, Clone, Hash)]
#[require(Thing::Shield)]
pub(super) struct Shield;

/// Gives a new food a shield, with two sides closed at random and a way in by one of the others.
fn shield_food(mut commands: Commands, mut placer: Placer, served: Res<ServedFood>) {
    let parts = served.parts();
    let mut dice = placer.dice(Twist::Shields);
    let Some(cells) = placer.cells_to_guard(&mut dice, &parts) else {
        return;
    };

    for (index, &part) in parts.iter().enumerate() {
        let cell = cells[index];
        // With `warp` there are two parts, and a head that enters one lands on the other.
        let landing = cells[cells.len() - 1 - index];

        // An image or a trail can bar both open sides. Turning the shield opens each side in turn.
        let mut barrier = draw_barrier(&mut dice);
        for _ in 0..SIDES {
            if placer.has_way_in(barrier, cell, landing) {
                break;
            }
            barrier.closed.rotate_right(1);
        }

        commands.entity(part).insert(cell);
        commands.spawn((Shield, barrier, BelongsTo(served.food), cell));
    }
}

/// Draws a barrier with two different sides closed.
fn draw_barrier(dice: &mut Dice) -> Barrier {
    let first = dice.below(SIDES);
    let second = (first + 1 + dice.below(SIDES - 1)) % SIDES;

    let mut closed = [false; SIDES];
    closed[first] = true;
    closed[second] = true;
    Barrier { closed }
}

/// Writes an event for each shielded food that a snake has got into.
fn announce_broken_shields(
    grid: Res<Grid>,
    snakes: Query<&Aim, Without<Crash>>,
    shields: Query<(), With<Shield>>,
    mut events: MessageWriter<GameEvent>,
) {
    for aim in &snakes {
        if aim.food.is_some() && shields.iter_many(grid.occupants(aim.to)).next().is_some() {
            events.write(GameEvent::Twisted {
                twist: Twist::Shields,
                cell: aim.to,
            });
        }
    }
}
