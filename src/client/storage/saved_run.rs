//! A run that can be continued: a solo game, a race with its ghost, or a match with its standings.

use std::sync::Arc;

use chrono::{DateTime, Local, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{
    documents,
    fields::{self, Fields},
};
use crate::{
    game::Game,
    i18n::{Phrase, phrase},
    replay::Replay,
    versus::Match,
};

/// The state of a run, as its slot holds it. The board itself is got back by playing the replay.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedRun {
    /// The number that it was given when it started. It names the run's slot, and later its score
    /// and replay.
    pub id: u64,
    /// The UTC day on which it began.
    pub day: NaiveDate,
    /// When it was last played, in microseconds since 1970. Runs from earlier releases do not say.
    pub played_at: Option<i64>,
    pub duration_ms: u64,
    /// The milliseconds that it took to each of [`SPLIT_FOODS`](super::SPLIT_FOODS) that it has
    /// reached.
    pub splits: Vec<u64>,
    /// The game so far. In a match, it is the latest round.
    pub replay: Replay,
    /// The game that it races against.
    pub ghost: Option<Arc<Replay>>,
    /// The players and the standings, if it is a match.
    pub contest: Option<Match>,
    /// Whether its game is over. It is then a match that waits for its next round, or a score that
    /// waits to be written.
    pub has_ended: bool,
}

/// A run as JSON. The replays stay whole files, with format numbers of their own.
#[derive(Serialize, Deserialize)]
struct Stored {
    id: u64,
    day: NaiveDate,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played_at: Option<i64>,
    duration_ms: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    splits: Vec<u64>,
    replay: String,
    ghost: Option<String>,
    #[serde(rename = "match")]
    contest: Option<Match>,
    has_ended: bool,
}

impl SavedRun {
    /// The date for its row in the score table: the player's own calendar day when it was last
    /// played.
    pub fn date(&self) -> NaiveDate {
        if let Some(time) = self.played_at.and_then(DateTime::from_timestamp_micros) {
            return time.with_timezone(&Local).date_naive();
        }
        // The first release's run knows no day at all.
        if self.day == NaiveDate::default() {
            return Local::now().date_naive();
        }
        self.day
    }

    /// Whether more of it has been played than of `other`, which is another copy of the same run.
    pub(super) fn is_further_than(&self, other: &Self) -> bool {
        self.position() > other.position()
    }

    /// How far it has got, as the rounds played and then the ticks of the latest.
    pub(super) fn position(&self) -> (u64, u64) {
        let rounds = match &self.contest {
            Some(contest) => contest.rounds_played.into(),
            None => 0,
        };
        (rounds, self.replay.result.ticks)
    }

    /// Reads the one run that the first release kept, which was only a replay.
    pub(super) fn from_bare_replay(text: &str) -> Result<Self, Phrase> {
        let replay = Replay::decode(text)?;
        let mut game = Game::new(&replay.setup());
        while replay.advance(&mut game) {}
        Ok(Self {
            // The same in every window that reads the file.
            id: crc32fast::hash(text.as_bytes()).into(),
            day: replay.level.daily_date().unwrap_or_default(),
            played_at: None,
            duration_ms: game.view().progress().elapsed_ms,
            splits: Vec::new(),
            replay,
            ghost: None,
            contest: None,
            has_ended: false,
        })
    }

    /// Writes the text of the run's slot. It fails as [`Self::encode`] does.
    pub(super) fn to_text(&self) -> Result<String, Phrase> {
        Ok(documents::encode(self.encode()?))
    }

    /// Reads the text of a slot.
    pub(super) fn from_text(text: &str) -> Result<Self, Phrase> {
        Self::decode(documents::decode(text)?)
    }

    /// Turns the run into the fields of a document. It fails for one that has outgrown the replay
    /// format.
    pub(super) fn encode(&self) -> Result<Fields, Phrase> {
        let replay = self.replay.encode()?;
        let ghost = match &self.ghost {
            Some(ghost) => Some(ghost.encode()?),
            None => None,
        };
        Ok(fields::of(&Stored {
            id: self.id,
            day: self.day,
            played_at: self.played_at,
            duration_ms: self.duration_ms,
            splits: self.splits.clone(),
            replay,
            ghost,
            contest: self.contest.clone(),
            has_ended: self.has_ended,
        }))
    }

    /// Reads the fields that [`Self::encode`] made.
    pub(super) fn decode(fields: Fields) -> Result<Self, Phrase> {
        let stored: Stored = documents::parse(fields)?;
        let replay = Replay::decode(&stored.replay)?;
        let ghost = match &stored.ghost {
            Some(text) => Some(Arc::new(Replay::decode(text)?)),
            None => None,
        };

        let has_a_player_for_each_snake = match &stored.contest {
            Some(contest) => {
                contest.players.len() == replay.snakes && contest.wins.len() == replay.snakes
            }
            None => replay.snakes == 1,
        };
        if !has_a_player_for_each_snake {
            return Err(phrase!("refused-altered"));
        }

        Ok(Self {
            id: stored.id,
            day: stored.day,
            played_at: stored.played_at,
            duration_ms: stored.duration_ms,
            splits: stored.splits,
            replay,
            ghost,
            contest: stored.contest,
            has_ended: stored.has_ended,
        })
    }
}
