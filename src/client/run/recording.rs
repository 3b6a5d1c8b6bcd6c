//! Taking a run's presses from a replay.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{game::Progress, replay::Replay};

/// A replay that makes the presses of every seat.
///
/// A run that is watched has one throughout. A saved run has one while it loads, and then its own
/// controllers take over.
#[derive(Component, Clone, Deref)]
pub struct Recording(pub Arc<Replay>);

/// At its last tick the run pauses instead of ending, so that it can be wound back.
#[derive(Component, Clone)]
pub(super) struct PausesAtEnd;

/// Makes the recorded presses for the coming tick. Returns false if the recording has no more ticks.
pub(super) fn make_presses(world: &mut World, run: Entity) -> bool {
    let Some(Recording(replay)) = world.get::<Recording>(run).cloned() else {
        return false;
    };
    if world.resource::<Progress>().ticks >= replay.result.ticks {
        return false;
    }
    replay.press_due(world);
    true
}
