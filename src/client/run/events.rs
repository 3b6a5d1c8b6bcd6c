//! The moments of a run that its features observe. `RunEnded` is in `lifecycle/ending.rs`.

use bevy::prelude::*;

/// Triggered once a new run has all its components, and its game is on the board.
///
/// A feature observes this to set itself up. To clean up, it observes `Despawn` of the [`Run`](super::Run).
#[derive(Event)]
pub(super) struct RunStarted;

/// Triggered after each of the run's steps, for whatever keeps step with the game.
#[derive(Event)]
pub(super) struct Stepped;
