//! What is being played, and by whom.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use chrono::NaiveDate;

use crate::{
    game::{Revision, Seat, Setup},
    level::Level,
    replay::Replay,
    versus::Match,
};

/// There is always one, if only as scenery.
#[derive(Resource, Clone)]
pub struct Run {
    /// The rounds of a match share one.
    pub id: u64,
    /// The UTC day on which it began.
    pub day: NaiveDate,
    pub level: Level,
    pub seed: u64,
    /// The revision of the rules. A run that is continued keeps the one that it began under.
    pub revision: Revision,
    pub kind: RunKind,
    /// The level's file, which is reloaded if it changes while the board waits.
    pub file: Option<PathBuf>,
    /// Whether it is a replay that was started from a result, to which leaving it goes back.
    pub returns_to_result: bool,
    pub was_left: bool,
    /// Its result has been printed and stored.
    pub is_concluded: bool,
}

#[derive(Clone)]
pub enum RunKind {
    Solo,
    /// Solo, on the editor's draft. Nothing of it is stored.
    Trial,
    /// Solo, beside the ghost of this run.
    Race(Arc<Replay>),
    Versus(Match),
    Watch(Arc<Replay>),
    Autopilot,
    /// The first program named on the command line, alone.
    Bot,
    /// The autopilot, behind the welcome screen.
    Demo,
    /// A still board beside a menu.
    Preview {
        snakes: usize,
    },
}

impl Run {
    /// Whether one person plays it for a place in the score tables.
    pub fn is_scored(&self) -> bool {
        matches!(self.kind, RunKind::Solo | RunKind::Race(_))
    }

    pub fn is_trial(&self) -> bool {
        matches!(self.kind, RunKind::Trial)
    }

    /// Whether one person plays it alone.
    pub fn is_solo(&self) -> bool {
        self.is_scored() || self.is_trial()
    }

    /// Whether people play it in earnest, so that it is saved and reported.
    pub fn is_kept(&self) -> bool {
        self.is_scored() || self.versus().is_some_and(Match::is_saved)
    }

    /// Each bot's seat, and its index among those of the launch.
    pub fn bots(&self) -> impl Iterator<Item = (Seat, u8)> {
        let alone = matches!(self.kind, RunKind::Bot).then_some((Seat::FIRST, 0));
        alone
            .into_iter()
            .chain(self.versus().into_iter().flat_map(Match::bots))
    }

    pub fn has_bots(&self) -> bool {
        self.bots().next().is_some()
    }

    pub fn has_people(&self) -> bool {
        self.is_solo() || self.versus().is_some_and(Match::has_people)
    }

    pub fn is_steered_by_person(&self, seat: Seat) -> bool {
        self.is_solo()
            || self
                .versus()
                .is_some_and(|contest| contest.players[seat.index()].is_person())
    }

    pub fn is_scenery(&self) -> bool {
        matches!(self.kind, RunKind::Demo | RunKind::Preview { .. })
    }

    pub fn versus(&self) -> Option<&Match> {
        if let RunKind::Versus(contest) = &self.kind {
            Some(contest)
        } else {
            None
        }
    }

    pub fn watched(&self) -> Option<&Arc<Replay>> {
        if let RunKind::Watch(replay) = &self.kind {
            Some(replay)
        } else {
            None
        }
    }

    pub fn raced(&self) -> Option<&Arc<Replay>> {
        if let RunKind::Race(replay) = &self.kind {
            Some(replay)
        } else {
            None
        }
    }

    pub(super) fn setup(&self) -> Setup {
        let snakes = match &self.kind {
            RunKind::Versus(contest) => contest.players.len(),
            RunKind::Watch(replay) => return replay.setup(),
            RunKind::Preview { snakes } => *snakes,
            _ => 1,
        };
        Setup {
            revision: self.revision,
            ..self.level.setup(self.seed, snakes)
        }
    }
}
