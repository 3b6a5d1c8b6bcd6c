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

#[derive(Clone, Debug, PartialEq)]
pub struct SavedRun {
    /// Given when the run starts. It names the run's slot, and later its score and replay.
    pub id: u64,
    /// The UTC day on which it began.
    pub day: NaiveDate,
    /// When it was last played, in microseconds since 1970. Runs from earlier releases do not say.
    pub played_at: Option<i64>,
    pub duration_ms: u64,
    /// In milliseconds, at each of [`SPLIT_FOODS`](super::SPLIT_FOODS) that it has reached.
    pub splits: Vec<u64>,
    /// In a match, of the latest round.
    pub replay: Replay,
    pub ghost: Option<Arc<Replay>>,
    pub contest: Option<Match>,
    /// A match that waits for its next round, or a solo run whose score could not be written yet.
    pub has_ended: bool,
}

/// The replays stay whole files, with format numbers of their own.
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
    /// The date for its row in the score table: the player's own calendar day when it was last played.
    pub fn date(&self) -> NaiveDate {
        match self.played_at.and_then(DateTime::from_timestamp_micros) {
            Some(time) => time.with_timezone(&Local).date_naive(),
            // The first release's run knows no day at all.
            None if self.day == NaiveDate::default() => Local::now().date_naive(),
            None => self.day,
        }
    }

    /// Whether more of it has been played than of `other`, which is another copy of the same run.
    pub(super) fn is_further_than(&self, other: &Self) -> bool {
        let position = |run: &Self| {
            let round = run
                .contest
                .as_ref()
                .map_or(0, |contest| contest.rounds_played);
            (round, run.replay.result.ticks)
        };
        position(self) > position(other)
    }

    /// From `replays/unfinished.replay`, where the first release kept its one run.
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

    /// Fails for a run that has outgrown the replay format.
    pub(super) fn encode(&self) -> Result<Fields, Phrase> {
        Ok(fields::of(&Stored {
            id: self.id,
            day: self.day,
            played_at: self.played_at,
            duration_ms: self.duration_ms,
            splits: self.splits.clone(),
            replay: self.replay.encode()?,
            ghost: self.ghost.as_deref().map(Replay::encode).transpose()?,
            contest: self.contest.clone(),
            has_ended: self.has_ended,
        }))
    }

    pub(super) fn decode(fields: Fields) -> Result<Self, Phrase> {
        let Stored {
            id,
            day,
            played_at,
            duration_ms,
            splits,
            replay,
            ghost,
            contest,
            has_ended,
        } = documents::parse(fields)?;
        let (replay, ghost) = (
            Replay::decode(&replay)?,
            ghost.as_deref().map(Replay::decode).transpose()?,
        );
        let seats = contest.as_ref().map_or((1, 1), |contest| {
            (contest.players.len(), contest.wins.len())
        });
        if seats != (replay.snakes, replay.snakes) {
            return Err(phrase!("refused-altered"));
        }
        Ok(Self {
            id,
            day,
            played_at,
            duration_ms,
            splits,
            replay,
            ghost: ghost.map(Arc::new),
            contest,
            has_ended,
        })
    }
}
