//! `poison`: each food brings a toadstool, which costs segments and points.

use bevy::prelude::*;

use super::{Thing, Twist, TwistSystems, placer::Placer};
use crate::game::{
    BelongsTo, Body, Cell, Crash, GameEvent, Grid, Hazard, LastStep, Pace, Score, Segment,
    food::ServedFood,
    movement::Aim,
    schedule::{NewFood, Tick, TickSystems},
    state::RegisterGameState,
};

const SEGMENTS_LOST: usize = 3;
/// How many cells across and down a toadstool lies from its food. Further, it is seldom in the way.
const TOADSTOOL_RANGE: i32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.register_game_component::<Toadstool>();
    app.add_systems(NewFood, add_toadstool.in_set(Twist::Poison));
    app.add_systems(
        Tick,
        eat_toadstools.in_set(TwistSystems(Twist::Poison, TickSystems::Scoring)),
    );
}

/// Marks a toadstool.
#[derive(Component, Clone, Hash)]
#[require(Thing::Toadstool, Hazard)]
struct Toadstool;

/// Puts a toadstool near a new food or, if there is no room there, on any fair cell.
fn add_toadstool(mut commands: Commands, mut placer: Placer, served: Res<ServedFood>) -> Result {
    let food_cell = placer.cell_of(served.food)?;
    let mut dice = placer.dice(Twist::Poison);
    let is_fair = |cell| placer.is_fair(cell);

    let mut cell = placer.draw_near(&mut dice, food_cell, TOADSTOOL_RANGE, is_fair);
    if cell.is_none() {
        cell = placer.draw(&mut dice, is_fair);
    }

    if let Some(cell) = cell {
        commands.spawn((Toadstool, BelongsTo(served.food), cell));
    }
    Ok(())
}

/// Takes points and segments from each snake that has landed on a toadstool.
fn eat_toadstools(
    mut commands: Commands,
    grid: Res<Grid>,
    pace: Res<Pace>,
    mut snakes: Query<(&Aim, &mut Body, &mut Score, &mut LastStep), Without<Crash>>,
    toadstools: Query<Entity, With<Toadstool>>,
    segments: Query<(&Cell, &Segment)>,
    mut events: MessageWriter<GameEvent>,
) -> Result {
    for (aim, mut body, mut score, mut last_step) in &mut snakes {
        let Some(toadstool) = toadstools.iter_many(grid.occupants(aim.to)).next() else {
            continue;
        };

        // In a peaceful level two heads can share it, so it may have gone already.
        commands.entity(toadstool).try_despawn();
        score.points = score.points.saturating_sub(pace.points().into());
        events.write(GameEvent::Twisted {
            twist: Twist::Poison,
            cell: aim.to,
        });

        // The head always stays.
        let lost = SEGMENTS_LOST.min(body.len() - 1);
        for _ in 0..lost {
            let tail = body.tail();
            let (&cell, segment) = segments.get(tail)?;
            *last_step = LastStep::Slid {
                vacated: cell,
                entered: segment.entered,
            };
            body.0.pop_back();
            commands.entity(tail).despawn();
            events.write(GameEvent::Twisted {
                twist: Twist::Poison,
                cell,
            });
        }
    }
    Ok(())
}
