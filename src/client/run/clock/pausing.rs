//! Pausing a run, and going on with it. The run says whether that is allowed, so no button has to.

use bevy::prelude::*;

use crate::client::run::{components::current_run, phase::Phase};

/// The player at this window may pause the run.
#[derive(Component, Clone)]
pub struct Pausable;

/// The run pauses when the window loses the focus, a gamepad is unplugged or the phone is turned.
#[derive(Component, Clone)]
pub struct PausesWhenInterrupted;

/// A command that pauses the run, if the player may do that.
pub struct PauseRun;

impl Command for PauseRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        if current_run(world).is_some_and(|run| run.contains::<Pausable>()) {
            set_phase_unless_pending(world, Phase::Paused);
        }
    }
}

/// A command that goes on with a paused run, after a countdown.
pub struct UnpauseRun;

impl Command for UnpauseRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        set_phase_unless_pending(world, Phase::Countdown);
    }
}

/// A click comes before the frame's state changes, and must not undo one that the last tick asked
/// for.
fn set_phase_unless_pending(world: &mut World, phase: Phase) {
    let mut next = world.resource_mut::<NextState<Phase>>();
    if matches!(*next, NextState::Unchanged) {
        next.set(phase);
    }
}
