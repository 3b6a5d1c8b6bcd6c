//! `holes`: on every other cell a body is a hole, which any head may cross.

use bevy::prelude::*;

use super::{Twist, TwistSystems, Twists};
use crate::game::{
    Cell, Crash, Death, GameEvent, Grid, Rules, Segment,
    movement::Aim,
    schedule::{Tick, TickSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        (
            cancel_crashes_on_holes.in_set(TwistSystems(Twist::Holes, TickSystems::Collision)),
            announce_crossings.in_set(TwistSystems(Twist::Holes, TickSystems::Scoring)),
        ),
    );
}

/// Whether a body on `cell` is a hole, in a game with these twists.
pub fn is_hole(twists: Twists, cell: Cell) -> bool {
    twists.has(Twist::Holes) && (cell.x + cell.y) % 2 == 1
}

/// Spares each snake that was about to die on a body, if that is a hole there.
fn cancel_crashes_on_holes(rules: Res<Rules>, mut snakes: Query<&mut Aim, Without<Crash>>) {
    for mut aim in &mut snakes {
        let Some(crash) = aim.crash else {
            continue;
        };
        let hits_a_body = matches!(crash.death, Death::OwnBody | Death::OtherBody);
        if hits_a_body && is_hole(rules.twists, crash.cell) {
            aim.crash = None;
        }
    }
}

/// Writes an event for each head that shares its cell with a body.
fn announce_crossings(
    grid: Res<Grid>,
    snakes: Query<&Aim, Without<Crash>>,
    segments: Query<(), With<Segment>>,
    mut events: MessageWriter<GameEvent>,
) {
    for aim in &snakes {
        if segments.iter_many(grid.occupants(aim.to)).count() > 1 {
            events.write(GameEvent::Twisted {
                twist: Twist::Holes,
                cell: aim.to,
            });
        }
    }
}
