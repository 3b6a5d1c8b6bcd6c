//! Asking for a run. Each constructor of [`StartRun`] lists who steers the run, and what it does.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{
    ending::{KeptAsLatestReplay, PrintsSummary},
    matches::Names,
};
use crate::{
    client::{
        platform::Today,
        run::{
            clock::{
                LocalClock,
                assists::TakesAssists,
                grace::Grace,
                pausing::{Pausable, PausesWhenInterrupted},
            },
            components::{
                FollowsServer, PausesAtEnd, PlaysMatch, RacesGhost, Recording, Run, Saved, Scenery,
                Scored, Spectated, TestsDraft, current_run,
            },
            phase::Phase,
            seats::{Controller, Controls, speed::TakesSpeedKeys},
        },
        storage::{self, SavedRun, SavedRuns},
    },
    game::Revision,
    level::Level,
    net::Prediction,
    replay::Replay,
    versus::Match,
};

/// A command that replaces the run on the board. A run that was under way stays saved.
///
/// The new run's entity keeps a copy of it, so that the run can be started again.
#[derive(Component, Clone)]
pub struct StartRun {
    pub(super) level: Level,
    /// One for each snake, in the order of the seats.
    pub(super) controllers: Vec<Controller>,
    pub(super) first_phase: Phase,
    pub(super) seed: SeedChoice,
    pub(super) revision: Revision,
    pub(super) file: Option<PathBuf>,
    /// Only the next round of a match has an id already.
    pub(super) id: Option<u64>,
    /// The saved slot that the run needs to itself, if any.
    slot: Option<Slot>,
    /// Whether the run moves on to the new day's challenge, if its level is a daily one and
    /// midnight passes.
    follows_calendar: bool,
    /// Each of these inserts a bundle into the run's entity. See [`Self::with`].
    inserters: Vec<Arc<dyn Fn(&mut EntityWorldMut) + Send + Sync>>,
}

/// Where a run's seed comes from.
#[derive(Clone, Copy)]
pub(super) enum SeedChoice {
    /// A new one each time, unless the level or the launch fixes it.
    Random,
    /// The same one each time, unless the level or the launch fixes another.
    Steady,
    /// The seed of a recorded game, whatever the level or the launch say.
    Recorded(u64),
}

/// Each level has two slots for saved runs.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Solo,
    Match,
}

impl StartRun {
    /// One person plays for a place in the score table.
    pub fn solo(level: Level) -> Self {
        let mut start = Self::one_person(level);
        start.slot = Some(Slot::Solo);
        start.follows_calendar = true;
        start.with((Scored, Saved, PrintsSummary, KeptAsLatestReplay))
    }

    /// One person plays for a score, beside the ghost of a recorded run and with the same seed.
    pub fn race(ghost: Arc<Replay>) -> Self {
        let mut start = Self::solo(ghost.level.clone());
        start.seed = SeedChoice::Recorded(ghost.result.seed);
        start.follows_calendar = false;
        start.with(RacesGhost(ghost))
    }

    /// One person tries out the editor's draft. It enters no score table, and is not saved.
    pub fn trial(level: Level) -> Self {
        Self::one_person(level).with(TestsDraft)
    }

    /// Several players play a round of a match, whose standings so far are given.
    pub fn versus(level: Level, standings: Match) -> Self {
        let mut controllers = Vec::new();
        for &player in &standings.players {
            controllers.push(Controller::from(player));
        }

        let mut start = Self::new(level, controllers, Phase::Countdown);
        start = start.with((LocalClock, Pausable, KeptAsLatestReplay));
        if standings.can_be_saved() {
            start.slot = Some(Slot::Match);
            start = start.with(Saved);
        }
        if standings.has_people() || standings.has_bots() {
            start = start.with(PrintsSummary);
        }
        // Whoever only watches bots may well turn to a log in another window meanwhile.
        if standings.has_people() || !standings.has_bots() {
            start = start.with(PausesWhenInterrupted);
        }
        start.with((Names::of(&standings), PlaysMatch(standings)))
    }

    /// A round of an online room is played or watched. The server has the rivals, and the clock.
    pub fn online(round: &Prediction) -> Self {
        let mut controllers = vec![Controller::Connection; round.setup().snakes];
        if let Some(seat) = round.seat {
            controllers[seat.index()] = Controller::Device(Controls::Any);
        }

        let mut start = Self::new(round.level.clone(), controllers, Phase::Countdown);
        start.seed = SeedChoice::Recorded(round.setup().seed);
        start
            .with((
                FollowsServer(round.number),
                KeptAsLatestReplay,
                PrintsSummary,
            ))
            .with((
                Names::of(&round.standings),
                PlaysMatch(round.standings.clone()),
            ))
    }

    /// A replay is played back, under the rules of its time.
    pub fn watch(replay: Arc<Replay>) -> Self {
        let controllers = vec![Controller::Recording; replay.snakes];
        let mut start = Self::new(replay.level.clone(), controllers, Phase::Running);
        start.seed = SeedChoice::Recorded(replay.result.seed);
        start.revision = replay.revision;
        start
            .with((LocalClock, Pausable, PausesWhenInterrupted))
            .with((
                Spectated,
                Names::in_replay(&replay),
                Recording(replay),
                PausesAtEnd,
            ))
    }

    /// The autopilot plays, and the player watches.
    pub fn autopilot(level: Level) -> Self {
        Self::new(level, vec![Controller::Autopilot], Phase::Running)
            .with((LocalClock, Pausable, PausesWhenInterrupted))
            .with(Spectated)
    }

    /// The first program that was named on the command line plays alone.
    pub fn bot(level: Level) -> Self {
        Self::new(level, vec![Controller::Program(0)], Phase::Running)
            .with((LocalClock, Pausable))
            .with(PrintsSummary)
    }

    /// A still board beside a menu.
    pub fn preview(level: Level, snakes: usize) -> Self {
        let mut start = Self::new(level, vec![Controller::Nobody; snakes], Phase::Waiting);
        start.seed = SeedChoice::Steady;
        start.with(Scenery)
    }

    /// A still board beside a menu, which is wound on to the end of a recorded game.
    pub fn preview_of(played: Arc<Replay>) -> Self {
        let mut start = Self::preview(played.level.clone(), played.snakes);
        start.seed = SeedChoice::Recorded(played.result.seed);
        start.revision = played.revision;
        start.with(Recording(played))
    }

    /// What every run that one person plays alone has.
    fn one_person(level: Level) -> Self {
        let controllers = vec![Controller::Device(Controls::Any)];
        Self::new(level, controllers, Phase::Waiting)
            .with((LocalClock, Pausable, PausesWhenInterrupted))
            .with((TakesSpeedKeys, TakesAssists, Grace::default()))
    }

    /// A run that does nothing yet but put its level and its snakes on the board.
    pub fn new(level: Level, controllers: Vec<Controller>, first_phase: Phase) -> Self {
        Self {
            level,
            controllers,
            first_phase,
            seed: SeedChoice::Random,
            revision: Revision::CURRENT,
            file: None,
            id: None,
            slot: None,
            follows_calendar: false,
            inserters: Vec::new(),
        }
    }

    /// Adds components to those that the run will be spawned with.
    pub fn with(mut self, bundle: impl Bundle + Clone) -> Self {
        self.inserters.push(Arc::new(move |run| {
            run.insert(bundle.clone());
        }));
        self
    }

    /// Names the file that the level came from, so that the board can follow edits to it.
    pub fn with_file(mut self, file: Option<PathBuf>) -> Self {
        self.file = file;
        self
    }

    /// Inserts all that was given to [`Self::with`].
    pub(super) fn insert_components(&self, run: &mut EntityWorldMut) {
        for insert in &self.inserters {
            insert(run);
        }
    }

    /// The request that plays the run on the board again: the same level from the start, a new
    /// match between the same players, or today's daily challenge.
    pub fn again(world: &World) -> Option<Self> {
        let entity = current_run(world)?;
        let run = entity.get::<Run>()?;
        // Only its room can start another.
        if entity.contains::<FollowsServer>() {
            return None;
        }
        if let Some(current_match) = entity.get::<PlaysMatch>() {
            let rematch = Self::versus(run.level.clone(), current_match.rematch());
            return Some(rematch.with_file(run.file.clone()));
        }

        let start = entity.get::<Self>()?;
        let today = **world.resource::<Today>();
        let renewed = start.moved_to_day(run.day, today);
        Some(renewed.unwrap_or_else(|| start.clone()))
    }

    /// The same request for the daily challenge of `to`, if this one is for the challenge of
    /// `from`.
    ///
    /// Another day's challenge, which was asked for by its name, is a level like any other.
    pub fn moved_to_day(&self, from: NaiveDate, to: NaiveDate) -> Option<Self> {
        if !self.follows_calendar {
            return None;
        }
        let level = self.level.daily_moved_on(from, to)?;
        Some(Self {
            level,
            ..self.clone()
        })
    }

    /// The saved run whose slot this one would take.
    pub fn saved_run_in_the_way(&self, world: &mut World) -> Option<SavedRun> {
        let slot = self.slot?;
        let level_id = self.level.id();

        // Read afresh, as another window may have saved a run meanwhile.
        world
            .run_system_cached(storage::reload)
            .expect("storage is set up first");

        world
            .resource::<SavedRuns>()
            .iter()
            .find(|saved| Slot::of(saved) == slot && saved.replay.level.id() == level_id)
            .cloned()
    }
}

impl Slot {
    /// The slot that a saved run is in.
    fn of(saved: &SavedRun) -> Self {
        if saved.contest.is_some() {
            Self::Match
        } else {
            Self::Solo
        }
    }
}
