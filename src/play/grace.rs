//! Holding a fatal tick for a moment, so that a turn which is a hair late still counts.

use std::time::Duration;

use bevy::prelude::*;

use super::{Run, clock};
use crate::game::{GameView, Seat};

const GRACE: Duration = Duration::from_millis(100);

/// How long the coming tick has been held.
#[derive(Resource)]
pub(super) struct Held(Duration);

/// Whether the tick that is due must wait. If so, it is due again in the next frame.
pub(super) fn holds_tick(world: &mut World) -> bool {
    let frame = world.resource::<Time<Virtual>>().delta();
    let held = world.remove_resource::<Held>().map_or(Duration::ZERO, |Held(held)| held + frame);
    let holds = held < GRACE && world.resource::<Run>().is_scored() && GameView::of(world).is_doomed(Seat::FIRST);
    if holds {
        world.insert_resource(Held(held));
        clock::settle(world);
    }
    holds
}
