//! The rows of a level's score table, and their order.

use std::cmp::{Ordering, Reverse};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::SavedRun;
use crate::replay::{Performance, Replay};

pub(super) const TABLE_SIZE: usize = 10;

/// One row of a score table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub score: u64,
    pub length: usize,
    pub duration_ms: u64,
    /// The player's own calendar day.
    pub date: NaiveDate,
    /// The run's id, which also names the stored replay. Later runs have higher ones.
    pub id: u64,
    /// Earlier releases stored neither this nor the two below. See [`Self::complete_from`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub steps: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub won: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_goal: bool,
}

impl Entry {
    pub(super) fn new(id: u64, replay: &Replay, duration_ms: u64, date: NaiveDate) -> Self {
        let mut entry = Self {
            score: replay.result.score,
            length: replay.result.length,
            duration_ms,
            date,
            id,
            steps: None,
            won: false,
            has_goal: false,
        };
        entry.complete_from(replay);
        entry
    }

    /// Takes from the row's replay what earlier releases left out.
    pub(super) fn complete_from(&mut self, replay: &Replay) {
        let performance = replay.performance();
        self.steps = Some(replay.result.ticks);
        self.won = performance.steps_to_win.is_some();
        self.has_goal = performance.has_goal;
    }

    pub fn performance(&self) -> Performance {
        Performance {
            points: self.score,
            steps_to_win: if self.won { self.steps } else { None },
            has_goal: self.has_goal,
        }
    }

    /// Whether a replay ends where this row does.
    pub(super) fn ends_like(&self, replay: &Replay) -> bool {
        self.score == replay.result.score
            && self.steps.is_none_or(|steps| steps == replay.result.ticks)
    }

    /// Whether this row was made from just the point that its run has reached.
    pub(super) fn is_made_from(&self, run: &SavedRun) -> bool {
        self.ends_like(&run.replay) && self.duration_ms == run.duration_ms
    }

    /// The order of a table: the best run first. Of two that tie, that with more points, and then
    /// the earlier, is listed first.
    pub(super) fn table_order(&self, other: &Self) -> Ordering {
        self.performance()
            .best_first(other.performance())
            .then(other.score.cmp(&self.score))
            .then(self.id.cmp(&other.id))
    }
}

/// Adds entries to a table, and returns those that no longer fit in it.
pub(super) fn merge(table: &mut Vec<Entry>, entries: Vec<Entry>) -> Vec<Entry> {
    table.extend(entries);

    // A run has one row, from its furthest point.
    table.sort_by_key(|entry| {
        (
            entry.id,
            Reverse((entry.duration_ms, entry.score, entry.steps)),
        )
    });
    table.dedup_by_key(|entry| entry.id);

    table.sort_by(Entry::table_order);
    table.split_off(TABLE_SIZE.min(table.len()))
}
