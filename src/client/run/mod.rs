//! A run is one game in the window: who steers it, how it keeps time, and what is kept when it
//! ends.
//!
//! The run on the board is an entity. Its [`Run`] component says what is played, its [`Seats`] say
//! who steers, and further components such as [`Scored`] and [`Saved`] say what it does.
//! [`StartRun`] spawns it, in place of the last one. Each feature in this folder observes
//! `RunStarted` or `RunEnded`, and keeps its state on the run's entity.
//!
//! To follow a key press, read `steering.rs` and then `stepping.rs`.

mod assists;
#[cfg(not(target_family = "wasm"))]
pub mod bots;
mod clock;
mod components;
mod daily;
pub mod demo;
mod ending;
mod ghost;
mod grace;
mod idle;
mod last_moment;
mod last_run;
mod matches;
mod online;
mod orientation;
mod pausing;
mod pilots;
mod recording;
mod request;
mod saving;
mod seats;
mod seek;
mod speed;
mod splits;
mod start;
mod steering;
mod stepping;

use bevy::prelude::*;

pub use assists::{AssistIsOn, Assisted, StepsOnPress};
pub use clock::{Countdown, Glide, Playback};
pub use components::{
    Concluded, LeftEarly, ReturnsToResult, Run, Saved, Scenery, Scored, Spectated, TestsDraft,
    current_run,
};
pub use daily::CountsForDaily;
pub use ending::{EndRun, EndSavedRun, GiveUpRun, NewResult};
pub use ghost::{Ghost, Opponent, RacesGhost};
pub use idle::{IdleTracker, StopsWhenIdle};
pub use last_moment::{EndLastMoment, LastMoment};
pub use last_run::{EarlierRecords, LastRun};
pub use matches::{Names, PlaysMatch, SkipRound, Skippable, StartNextRound};
pub use online::{FollowsServer, HeadCorrected};
pub use pausing::{PauseRun, PausesWhenInterrupted, UnpauseRun};
pub use recording::Recording;
pub use request::StartRun;
pub use saving::{ResumeRun, ReturnToResult, to_saved_run};
pub use seats::Seats;
pub use seek::{FrameBudget, Seek};
pub use speed::TakesSpeedKeys;
pub use splits::Splits;
pub use start::{ClearRun, new_id};
pub use steering::{BoardClicked, TriedBackwards};

pub fn plugin(app: &mut App) {
    app.init_state::<Phase>();

    // From a press to a tick.
    app.add_plugins((
        seats::plugin,
        steering::plugin,
        pilots::plugin,
        stepping::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(bots::plugin);

    // Keeping time.
    app.add_plugins((
        assists::plugin,
        clock::plugin,
        idle::plugin,
        seek::plugin,
        speed::plugin,
    ));

    // What is kept of a run.
    app.add_plugins((
        saving::plugin,
        ending::plugin,
        last_run::plugin,
        daily::plugin,
        splits::plugin,
    ));

    // What only some runs do.
    app.add_plugins((
        demo::plugin,
        ghost::plugin,
        last_moment::plugin,
        matches::plugin,
        online::plugin,
        orientation::plugin,
    ));
}

/// Where the run on the board stands. The game ticks only while it is `Running`.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The board waits for the first steering key. This is also the phase while there is no run.
    #[default]
    Waiting,
    /// A saved run is being played through, up to the tick at which it was left.
    Loading,
    /// "3, 2, 1", before a round or after a pause.
    Countdown,
    Running,
    Paused,
    Ended,
}

impl Phase {
    /// Whether a player's presses reach the game in this phase.
    pub fn takes_presses(self) -> bool {
        matches!(self, Self::Waiting | Self::Countdown | Self::Running)
    }
}

/// Asks for a change of phase, which Bevy applies at its next state transition.
fn set_phase(world: &mut World, phase: Phase) {
    world.resource_mut::<NextState<Phase>>().set(phase);
}
