//! Score tables, splits, campaign stars, daily bests, feats and friends' runs. Two copies merge
//! without loss, in either order.

mod medals;
mod progress;
mod tables;

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub use medals::MedalStanding;

use super::{Entry, Feat, SavedRun, TableId, friends::Friends, score_table};
use crate::{game::Outcome, level::daily::Challenge, replay::PlayerId, rewards::Crown};

/// The foods at which a run's time is taken.
pub const SPLIT_FOODS: [u32; 4] = [10, 25, 50, 100];

/// All that the player has achieved. It is stored as `scores.json`.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The score tables. The best run is first.
    pub tables: BTreeMap<TableId, Vec<Entry>>,
    /// The stars of each maze that was won, by its name.
    pub stars: BTreeMap<String, u8>,
    /// The best score in the challenge of each day that was played.
    pub daily: BTreeMap<NaiveDate, u64>,
    /// The best score in each challenge that was played after its day. It earns a medal, but no streak.
    pub(super) late_daily: BTreeMap<NaiveDate, u64>,
    /// The best milliseconds to each of [`SPLIT_FOODS`], from whichever run.
    pub(super) splits: BTreeMap<TableId, Vec<u64>>,
    /// The best value of each [`Feat`], by its key.
    pub(super) feats: BTreeMap<String, u64>,
    /// The best win on each player's level. It can be sent with the level, and no better
    /// loss pushes it out.
    pub(super) wins: BTreeMap<TableId, Entry>,
    /// The best score of each daily mix, if it was assisted or its table was cleared.
    pub(super) mixes: BTreeMap<NaiveDate, u64>,
    /// The names of the mazes and daily challenges whose crowns were earned.
    pub(super) crowns: BTreeSet<String>,
    /// The names of the mazes that were skipped.
    pub(super) skipped: BTreeSet<String>,
    /// How far each run had got when it ended, by its id, so that no import brings it back. Only a
    /// run that has waited in its slot needs this.
    pub(super) ended_runs: BTreeMap<u64, (u64, u64)>,
    pub friends: Friends,
    /// The ids that are the player's own. The first goes on their shared runs, and the others have
    /// come with imports.
    pub(super) player_ids: Vec<PlayerId>,
}

impl Records {
    /// Makes the records of just one run. A match has only feats.
    pub(super) fn of(run: &SavedRun) -> Self {
        let mut records = Self::default();
        for (feat, value) in Feat::of(run) {
            records.feats.insert(feat.key(), value);
        }
        if run.contest.is_some() {
            return records;
        }

        let level = &run.replay.level;
        let result = &run.replay.result;
        let is_won = result.outcome == Outcome::Won;
        let table_id = run.replay.table_id();
        if run.replay.can_be_ranked() {
            if !run.splits.is_empty() {
                records.splits.insert(table_id.clone(), run.splits.clone());
            }
            let entry = Entry::new(run.id, &run.replay, run.duration_ms, run.date());
            if is_won && level.is_player_made() {
                records.wins.insert(table_id.clone(), entry.clone());
            }
            records.tables.insert(table_id, vec![entry]);
        }
        if is_won
            && level.is_built_in()
            && let Some(stars) = level.stars(result.ticks)
        {
            records.stars.insert(level.name.clone(), stars);
        }
        if let Some(day) = level.daily_date()
            && level.counts_for_day(day, result.seed)
        {
            if day == run.day {
                records.daily.insert(day, result.score);
            } else if day < run.day {
                records.late_daily.insert(day, result.score);
            }
        }
        if run.replay.is_assisted
            && run.replay.can_be_ranked()
            && let Some((Challenge::Mix, day)) = Challenge::of(level)
        {
            records.mixes.insert(day, result.score);
        }
        if run.has_ended && Crown::is_earned_by(&run.replay) {
            records.crowns.insert(level.name.clone());
        }
        records
    }

    /// Takes in `other`, and returns the entries that no longer fit in their tables.
    pub(super) fn merge(&mut self, other: Self) -> Vec<Entry> {
        let mut dropped = Vec::new();
        for (table_id, entries) in other.tables {
            let table = self.tables.entry(table_id).or_default();
            dropped.extend(score_table::merge(table, entries));
        }
        for (table_id, splits) in other.splits {
            merge_splits(self.splits.entry(table_id).or_default(), splits);
        }
        for (table_id, theirs) in other.wins {
            let is_better = match self.wins.get(&table_id) {
                Some(ours) => theirs.table_order(ours).is_lt(),
                None => true,
            };
            if is_better && let Some(beaten) = self.wins.insert(table_id, theirs) {
                dropped.push(beaten);
            }
        }
        dropped.extend(self.friends.merge(other.friends));
        for id in other.player_ids {
            if !self.player_ids.contains(&id) {
                self.player_ids.push(id);
            }
        }
        self.crowns.extend(other.crowns);
        self.skipped.extend(other.skipped);
        keep_highest(&mut self.ended_runs, other.ended_runs);
        keep_highest(&mut self.mixes, other.mixes);
        keep_highest(&mut self.feats, other.feats);
        keep_highest(&mut self.stars, other.stars);
        keep_highest(&mut self.daily, other.daily);
        keep_highest(&mut self.late_daily, other.late_daily);
        dropped
    }
}

/// Keeps the quicker time to each split.
fn merge_splits(ours: &mut Vec<u64>, theirs: Vec<u64>) {
    for (index, time) in theirs.into_iter().enumerate() {
        match ours.get_mut(index) {
            Some(best) => *best = time.min(*best),
            None => ours.push(time),
        }
    }
}

/// Keeps the higher value for each key.
fn keep_highest<K: Ord, V: Ord + Copy>(ours: &mut BTreeMap<K, V>, theirs: BTreeMap<K, V>) {
    for (key, value) in theirs {
        let best = ours.entry(key).or_insert(value);
        *best = value.max(*best);
    }
}
