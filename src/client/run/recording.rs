//! Taking a run's presses from a replay.

use std::sync::Arc;

use bevy::prelude::*;

use super::{presses::PressQueue, stepping::StepStatus};
use crate::{game::Progress, replay::Replay};

/// A replay that makes the presses of every seat.
///
/// A run that is watched has one throughout. A saved run has one while it loads, and then its own
/// controllers take over.
#[derive(Component, Clone, Deref)]
pub struct Recording(pub Arc<Replay>);

impl Recording {
    /// Queues the presses that were made after this many ticks.
    pub(super) fn queue_presses_after(&self, ticks: u64, queue: &mut PressQueue) {
        for logged in self.presses_after(ticks) {
            queue.push(ticks, logged.seat, logged.press);
        }
    }
}

/// At its last tick the run pauses instead of ending, so that it can be wound back.
#[derive(Component, Clone)]
pub(super) struct PausesAtEnd;

/// Queues the recorded presses for the coming tick, or cancels the step if the recording has no
/// more ticks.
pub(super) fn queue_presses(
    run: Single<(&Recording, &mut PressQueue)>,
    progress: Res<Progress>,
    mut status: ResMut<StepStatus>,
) {
    let (recording, mut queue) = run.into_inner();
    if progress.ticks < recording.result.ticks {
        recording.queue_presses_after(progress.ticks, &mut queue);
    } else {
        status.is_cancelled = true;
    }
}
