//! Taking a run's presses from a replay.

use bevy::prelude::*;

use crate::{client::run::components::Recording, game::Progress};

/// Makes the recorded presses for the coming tick. Returns false if the recording has no more ticks.
pub fn make_presses(world: &mut World, run: Entity) -> bool {
    let Some(Recording(replay)) = world.get::<Recording>(run).cloned() else {
        return false;
    };
    if world.resource::<Progress>().ticks >= replay.result.ticks {
        return false;
    }
    replay.press_due(world);
    true
}
