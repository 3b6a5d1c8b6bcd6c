//! The components of the run on the board that decide what the HUD shows.

use bevy::{ecs::query::QueryData, prelude::*};

use crate::{
    client::{
        run::{
            AssistIsOn, Assisted, Concluded, CountsForDaily, FollowsServer, LastRun, LeftEarly,
            Names, Opponent, Pausable, PausesWhenInterrupted, PlaysMatch, RacesGhost, Recording,
            ReturnsToResult, Run, Saved, Scored, Seats, Splits, TakesSpeedKeys, TestsDraft,
        },
        storage::TableId,
    },
    game::Seat,
    i18n::{Phrase, phrase},
};

/// A query for the run on the board. Its result is a [`ShownRunItem`], which the derive macro
/// makes.
#[derive(QueryData)]
pub struct ShownRun {
    pub run: &'static Run,
    pub seats: &'static Seats,
    pub splits: &'static Splits,
    pub current_match: Option<&'static PlaysMatch>,
    names: Option<&'static Names>,
    pub raced: Option<&'static RacesGhost>,
    pub opponent: Option<&'static Opponent>,
    pub recording: Option<&'static Recording>,
    was_assisted: Has<Assisted>,
    is_assist_on: Has<AssistIsOn>,
    pub is_online: Has<FollowsServer>,
    pub can_pause: Has<Pausable>,
    pub is_scored: Has<Scored>,
    pub is_saved: Has<Saved>,
    pub counts_for_daily: Has<CountsForDaily>,
    pub takes_speed_keys: Has<TakesSpeedKeys>,
    pub tests_draft: Has<TestsDraft>,
    pub returns_to_result: Has<ReturnsToResult>,
    pub pauses_when_interrupted: Has<PausesWhenInterrupted>,
    pub was_left_early: Has<LeftEarly>,
    pub is_concluded: Has<Concluded>,
}

/// Lets the HUD write `run.level` for `run.run.level`.
impl std::ops::Deref for ShownRunItem<'_, '_> {
    type Target = Run;

    fn deref(&self) -> &Run {
        self.run
    }
}

impl ShownRunItem<'_, '_> {
    /// What a seat's player is called.
    pub fn name_of(&self, seat: Seat) -> Phrase {
        match self.names.and_then(|names| names.get(seat.index())) {
            Some(name) => name.clone(),
            None => phrase!("snake-number", number = seat.0 + 1),
        }
    }

    /// What the ghost of a race is called, if it is somebody's.
    pub fn name_of_opponent(&self) -> Option<Phrase> {
        match self.opponent? {
            Opponent::Nameless => None,
            Opponent::Friend(name) if name.is_empty() => None,
            Opponent::Friend(name) => Some(Phrase::verbatim(name)),
            Opponent::Crown => Some("watch-autopilot".into()),
        }
    }

    /// Whether the run has had an assist, or is about to.
    pub fn is_assisted(&self) -> bool {
        self.was_assisted
            || (self.is_assist_on && !self.is_concluded)
            || self.recording.is_some_and(|replay| replay.is_assisted)
    }

    /// The id of the score table that the run is played for.
    pub fn table_id(&self) -> TableId {
        TableId::new(&self.level.id(), self.is_assisted())
    }

    /// The label of a button that leaves the game, which says where it leads.
    pub fn leave_label(&self) -> &'static str {
        if self.tests_draft {
            "edit"
        } else if self.returns_to_result {
            "back"
        } else if self.is_online {
            "online-lobby"
        } else {
            "menu"
        }
    }

    /// Whether the game may be raced. A race enters a score table, which a draft does not have.
    pub fn can_be_raced(&self, last: Option<&LastRun>) -> bool {
        let replays_a_trial = self.returns_to_result && last.is_some_and(|last| last.tested_draft);
        !self.tests_draft && !replays_a_trial
    }
}
