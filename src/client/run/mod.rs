//! A run is one game in the window: who steers it, how it keeps time, and what is kept when it
//! ends.
//!
//! The run on the board is an entity. Its [`Run`] component says what is played, its [`Seats`] say
//! who steers, and further components such as [`Scored`] and [`Saved`] say what it does.
//! [`StartRun`] spawns it, in place of the last one. Each feature in this folder observes
//! `RunStarted` or `RunEnded`, and keeps its state on the run's entity.
//!
//! The parts use each other in one direction only, each building on those before it:
//!
//! - `components`, `phase` and `events` are what they all share.
//! - `clock` decides when ticks fall.
//! - `seats` makes the presses, for people, pilots, bots and recordings.
//! - `stepping` runs a tick.
//! - `lifecycle` starts, saves and ends the run.
//! - `watching` has seeking, the ghost and the demo.
//!
//! To follow a key press, read `seats/steering.rs` and then `stepping.rs`.

mod clock;
mod components;
mod daily;
mod events;
mod lifecycle;
mod orientation;
mod phase;
mod seats;
mod splits;
mod stepping;
mod watching;

use bevy::prelude::*;

pub use clock::{
    Countdown, Glide, Playback,
    assists::{AssistIsOn, Assisted, StepsOnPress},
    idle::{IdleTracker, StopsWhenIdle},
    online::HeadCorrected,
    pausing::{Pausable, PauseRun, PausesWhenInterrupted, UnpauseRun},
};
pub use components::{
    Concluded, FollowsServer, LeftEarly, PlaysMatch, RacesGhost, Recording, ReturnsToResult, Run,
    Saved, Scenery, Scored, Spectated, TestsDraft, current_run,
};
pub use daily::CountsForDaily;
pub use lifecycle::{
    ending::{EndRun, EndSavedRun, GiveUpRun, NewResult},
    last_moment::{EndLastMoment, LastMoment},
    last_run::{EarlierRecords, LastRun},
    matches::{Names, SkipRound, Skippable, StartNextRound},
    request::StartRun,
    saving::{ResumeRun, ReturnToResult, to_saved_run},
    start::{ClearRun, new_id},
};
pub use phase::{Phase, Seek};
#[cfg(all(test, unix))]
pub use seats::bots;
pub use seats::{
    Seats,
    speed::TakesSpeedKeys,
    steering::{BoardClicked, GamepadsInHand, TriedBackwards},
};
pub use splits::Splits;
pub use watching::{
    demo,
    ghost::{Ghost, Opponent},
    seek::FrameBudget,
};

pub fn plugin(app: &mut App) {
    app.init_state::<Phase>();

    app.add_plugins((
        clock::plugin,
        clock::assists::plugin,
        clock::idle::plugin,
        clock::online::plugin,
    ));
    app.add_plugins((
        seats::plugin,
        seats::steering::plugin,
        seats::pilots::plugin,
        seats::speed::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(seats::bots::plugin);
    app.add_plugins(stepping::plugin);
    app.add_plugins((
        lifecycle::saving::plugin,
        lifecycle::ending::plugin,
        lifecycle::last_run::plugin,
        lifecycle::last_moment::plugin,
        lifecycle::matches::plugin,
    ));
    app.add_plugins((
        watching::demo::plugin,
        watching::ghost::plugin,
        watching::seek::plugin,
    ));
    app.add_plugins((daily::plugin, orientation::plugin, splits::plugin));
}
