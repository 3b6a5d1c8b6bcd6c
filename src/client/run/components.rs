//! The [`Run`] component, and the components that several features ask a run about.
//!
//! A component that belongs to one feature is in that feature's file. `lifecycle/request.rs` shows which runs
//! have which.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use chrono::NaiveDate;

use crate::{
    game::{Revision, Setup},
    level::Level,
    replay::Replay,
    versus::Match,
};

/// What is being played. At most one entity has this, so systems ask for it with `Single`.
///
/// There may be none, as in the editor. Bevy then skips those systems.
#[derive(Component, Clone)]
#[require(Name::new("Run"))]
pub struct Run {
    /// Names the run's saved slot, its score and its replay. The rounds of a match share one id.
    pub id: u64,
    /// The UTC day on which it began.
    pub day: NaiveDate,
    pub level: Level,
    pub seed: u64,
    /// The revision of the rules. A saved run or a replay keeps the one that it began under.
    pub revision: Revision,
    /// How many snakes are on the board.
    pub snakes: usize,
    /// The level's file, which is reloaded if it changes while the board waits.
    pub file: Option<PathBuf>,
}

impl Run {
    /// What the rules need in order to lay this run's game out.
    pub(super) fn setup(&self) -> Setup {
        Setup {
            revision: self.revision,
            ..self.level.setup(self.seed, self.snakes)
        }
    }
}

/// The entity of the run on the board, for code that holds the whole `World`.
pub fn current_run(world: &World) -> Option<EntityRef<'_>> {
    let mut runs = world.try_query_filtered::<Entity, With<Run>>()?;
    let entity = runs.single(world).ok()?;
    Some(world.entity(entity))
}

/// The run is played for a place in its level's score table.
#[derive(Component, Clone)]
pub struct Scored;

/// The run is saved while it is played, so that it can be left and continued.
#[derive(Component, Clone)]
pub struct Saved;

/// The run decorates a menu. It makes no sound, and has no result.
#[derive(Component, Clone)]
pub struct Scenery;

/// The run is shown with controls for stepping and fast-forwarding, as nobody steers it.
#[derive(Component, Clone)]
pub struct Spectated;

/// The run tries out the editor's draft. Leaving it goes back to the editor.
#[derive(Component, Clone)]
pub struct TestsDraft;

/// The run was started from another run's result, and leaving it goes back to that result.
#[derive(Component, Clone)]
pub struct ReturnsToResult;

/// The player ended the run before its game was over.
#[derive(Component, Clone)]
pub struct LeftEarly;

/// The run has ended, and its result has been reported and stored.
#[derive(Component, Clone)]
pub struct Concluded;

/// The run is a round of this match. The standings are those from before the round, so that it is
/// never counted twice.
#[derive(Component, Clone, Deref)]
pub struct PlaysMatch(pub Match);

/// The run shows the room's round with this number.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct FollowsServer(pub u32);

/// The run is a race against this recorded one.
#[derive(Component, Clone, Deref)]
pub struct RacesGhost(pub Arc<Replay>);

/// A replay that makes the presses of every seat.
///
/// A run that is watched has one throughout. A saved run has one while it loads, and then its own
/// controllers take over.
#[derive(Component, Clone, Deref)]
pub struct Recording(pub Arc<Replay>);

/// At its last tick the run pauses instead of ending, so that it can be wound back.
#[derive(Component, Clone)]
pub(super) struct PausesAtEnd;
