//! A game in the window: who steers it, how it keeps time, and what is kept when it ends.

mod audience;
#[cfg(not(target_family = "wasm"))]
pub mod bots;
mod clock;
mod description;
mod ending;
mod grace;
mod orientation;
mod saving;
mod seats;
mod seek;
mod speed;
mod splits;
mod start;
mod steering;
mod stepping;

use bevy::prelude::*;

pub use audience::Audience;
pub use clock::{Countdown, Glide, Playback};
pub use description::{Run, RunKind};
pub use ending::{EarlierRecords, EndSavedRun, GiveUpRun, LastRun, RunEnded};
pub use saving::{ResumeRun, ReturnToResult, snapshot};
pub use seek::{FrameBudget, Seek};
pub use splits::Splits;
pub use start::{StartRun, new_id};
pub use stepping::Ghost;

pub fn plugin(app: &mut App) {
    app.init_state::<Phase>();
    app.add_plugins((
        audience::plugin,
        clock::plugin,
        ending::plugin,
        saving::plugin,
        seek::plugin,
    ));
    app.add_plugins((steering::plugin, stepping::plugin, orientation::plugin));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(bots::plugin);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    /// For the first steering key.
    #[default]
    Waiting,
    /// Catching up with a run that is being continued.
    Loading,
    Countdown,
    Running,
    Paused,
    Ended,
}

fn enter(world: &mut World, phase: Phase) {
    world.resource_mut::<NextState<Phase>>().set(phase);
}
