//! Each food brings a toadstool, which costs segments and points.

use bevy::prelude::*;

use super::{Thing, placer::Placer};
use crate::game::{
    BelongsTo, Body, Cell, Crash, GameEvent, Grid, Hazard, LastStep, Pace, Score, Segment, Twist,
    food::Serving,
    movement::Aim,
    rulebook::{Rulebook, Stage},
};

const SEGMENTS_LOST: usize = 3;
/// Further from its food than this, a toadstool is seldom in anybody's way.
const REACH: i32 = 2;

pub(super) fn rules(book: &mut Rulebook) {
    book.add(Stage::Serving, sprout).add(Stage::Scoring, sicken);
}

#[derive(Component)]
#[require(Thing::Toadstool, Hazard)]
struct Toadstool;

fn sprout(mut placer: Placer, serving: Res<Serving>) -> Result {
    let (food, mut dice) = (
        *placer.cells.get(serving.food())?,
        placer.dice(Twist::Poison),
    );
    let is_fair = |cell: Cell| placer.is_fair(cell);
    if let Some(cell) = placer
        .draw_near(&mut dice, food, REACH, is_fair)
        .or_else(|| placer.draw(&mut dice, is_fair))
    {
        placer
            .commands
            .spawn((Toadstool, BelongsTo(serving.food()), cell));
    }
    Ok(())
}

fn sicken(
    mut commands: Commands,
    grid: Res<Grid>,
    pace: Res<Pace>,
    mut snakes: Query<(&Aim, &mut Body, &mut Score, &mut LastStep), Without<Crash>>,
    toadstools: Query<Entity, With<Toadstool>>,
    segments: Query<(&Cell, &Segment)>,
) -> Result {
    for (aim, mut body, mut score, mut last_step) in &mut snakes {
        let Some(toadstool) = toadstools.iter_many(grid.occupants(aim.to)).next() else {
            continue;
        };
        commands.entity(toadstool).try_despawn();
        commands.write_message(GameEvent::Twisted {
            twist: Twist::Poison,
            cell: aim.to,
        });
        score.points = score.points.saturating_sub(pace.points().into());
        let kept = body.len().saturating_sub(SEGMENTS_LOST).max(1);
        for lost in body.0.drain(kept..).rev() {
            let (&cell, segment) = segments.get(lost)?;
            *last_step = LastStep::Slid {
                vacated: cell,
                entered: segment.entered,
            };
            commands.entity(lost).despawn();
            commands.write_message(GameEvent::Twisted {
                twist: Twist::Poison,
                cell,
            });
        }
    }
    Ok(())
}
