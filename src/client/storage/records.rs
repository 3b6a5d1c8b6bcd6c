//! Score tables, splits, campaign stars, daily bests and feats. Two copies merge without loss, in either order.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Feat, SavedRun};
use crate::{
    game::Outcome,
    level::{
        built_in::{self, MODES},
        campaign::{Campaign, Maze},
        daily::Challenge,
    },
};

const TABLE_SIZE: usize = 10;
/// The foods at which a run's time is taken.
pub const SPLIT_FOODS: [u32; 4] = [10, 25, 50, 100];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub score: u64,
    pub length: usize,
    pub duration_ms: u64,
    /// The player's own calendar day.
    pub date: NaiveDate,
    /// The run's id, which also names the stored replay. Later runs have higher ones.
    pub id: u64,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// By level id, best first.
    pub tables: BTreeMap<String, Vec<Entry>>,
    /// By the name of each maze that was won.
    pub stars: BTreeMap<String, u8>,
    pub daily: BTreeMap<NaiveDate, u64>,
    /// By level id: the best milliseconds to each of [`SPLIT_FOODS`], from whichever run.
    pub(super) splits: BTreeMap<String, Vec<u64>>,
    pub(super) feats: BTreeMap<String, u64>,
    /// By the id of a player's level: its best win, which can be sent along with it. Better losses never push it out.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) wins: BTreeMap<String, Entry>,
    /// The best score of each daily mix whose table was cleared.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) mixes: BTreeMap<NaiveDate, u64>,
}

impl Records {
    /// What one run adds. A match adds only feats.
    pub(super) fn of(run: &SavedRun) -> Self {
        let (level, result, mut records) = (&run.replay.level, &run.replay.result, Self::default());
        records.feats.extend(
            Feat::of(run)
                .into_iter()
                .map(|(feat, value)| (feat.key(), value)),
        );
        if run.contest.is_some() {
            return records;
        }
        if !run.splits.is_empty() {
            records.splits.insert(level.id(), run.splits.clone());
        }
        if result.score > 0 {
            let (duration_ms, date) = (run.duration_ms, run.date());
            let entry = Entry {
                score: result.score,
                length: result.length,
                duration_ms,
                date,
                id: run.id,
            };
            if result.outcome == Outcome::Won && level.is_player_made() {
                records.wins.insert(level.id(), entry.clone());
            }
            records.tables.insert(level.id(), vec![entry]);
        }
        if result.outcome == Outcome::Won && level.is_built_in() {
            records.stars.extend(
                level
                    .stars(result.ticks)
                    .map(|stars| (level.name.clone(), stars)),
            );
        }
        // Another day's challenge, raced from a link, mends no streak.
        if level.counts_for_day(run.day, result.seed) {
            records.daily.insert(run.day, result.score);
        }
        records
    }

    pub fn table(&self, level_id: &str) -> &[Entry] {
        self.tables.get(level_id).map_or(&[], Vec::as_slice)
    }

    pub fn best(&self, level_id: &str) -> u64 {
        self.table(level_id).first().map_or(0, |entry| entry.score)
    }

    pub fn best_win(&self, level_id: &str) -> Option<&Entry> {
        self.wins.get(level_id)
    }

    pub fn mix_best(&self, day: NaiveDate) -> u64 {
        let cleared_best = self.mixes.get(&day).copied().unwrap_or(0);
        cleared_best.max(self.best(&Challenge::Mix.level(day).id()))
    }

    /// The best score on a run's level, leaving out the row that another window may have given the run itself.
    pub fn best_besides(&self, run: &SavedRun) -> u64 {
        self.table(&run.replay.level.id())
            .iter()
            .find(|entry| entry.id != run.id)
            .map_or(0, |entry| entry.score)
    }

    /// Where a run stands in its table, from 1.
    pub fn place_of(&self, run: &SavedRun) -> Option<usize> {
        Some(
            1 + self
                .table(&run.replay.level.id())
                .iter()
                .position(|entry| entry.id == run.id)?,
        )
    }

    pub fn best_splits(&self, level_id: &str) -> &[u64] {
        self.splits.get(level_id).map_or(&[], Vec::as_slice)
    }

    /// Scores from before there were feats count too.
    pub fn feat(&self, feat: Feat) -> u64 {
        let table = if let Feat::Length(mode) = feat {
            self.table(&built_in::named(mode).id())
        } else {
            &[]
        };
        table
            .iter()
            .map(|entry| entry.length as u64)
            .chain(self.feats.get(&feat.key()).copied())
            .max()
            .unwrap_or(0)
    }

    pub fn campaign_stars(&self, campaign: Campaign) -> u64 {
        campaign
            .mazes()
            .map(|maze| u64::from(self.maze_stars(maze)))
            .sum()
    }

    /// Whether every maze of a campaign is won. A link can open any maze, so the last one alone proves nothing.
    pub fn has_completed(&self, campaign: Campaign) -> bool {
        campaign.mazes().all(|maze| self.maze_stars(maze) > 0)
    }

    pub fn maze_stars(&self, maze: Maze) -> u8 {
        self.stars.get(&maze.name()).copied().unwrap_or(0)
    }

    pub fn is_unlocked(&self, maze: Maze) -> bool {
        self.maze_stars(maze) > 0
            || maze
                .previous()
                .is_none_or(|previous| self.maze_stars(previous) > 0)
    }

    /// Days in a row with a daily challenge played. Today does not break it before it is over.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt)
            .skip(usize::from(!self.daily.contains_key(&today)));
        days.take_while(|day| self.daily.contains_key(day)).count()
    }

    pub fn daily_best(&self, day: NaiveDate) -> u64 {
        self.daily.get(&day).copied().unwrap_or(0)
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<&NaiveDate> = self.daily.keys().collect();
        days.chunk_by(|day, next| day.succ_opt() == Some(**next))
            .map(<[_]>::len)
            .max()
            .unwrap_or(0)
    }

    /// Returns the entries. What they achieved stays.
    pub(super) fn clear_tables(&mut self) -> Vec<Entry> {
        let lengths = MODES
            .map(Feat::Length)
            .map(|feat| (feat.key(), self.feat(feat)));
        self.feats
            .extend(lengths.into_iter().filter(|&(_, length)| length > 0));
        self.remember_mixes();
        self.splits.clear();
        let removed = self.entries_by_id().into_values().cloned().collect();
        self.tables.clear();
        self.wins.clear();
        removed
    }

    fn remember_mixes(&mut self) {
        for level_id in self.tables.keys() {
            if let Some((name, _)) = level_id.split_once('#')
                && let Some((Challenge::Mix, day)) = Challenge::named(name)
            {
                self.mixes.insert(day, self.mix_best(day));
            }
        }
    }

    /// Files a level's records under another id. Returns the entries that no longer fit in its table.
    pub(super) fn move_level(&mut self, from: &str, to: &str) -> Vec<Entry> {
        let mut moved = Self::default();
        if let Some(table) = self.tables.remove(from) {
            moved.tables.insert(to.to_owned(), table);
        }
        if let Some(splits) = self.splits.remove(from) {
            moved.splits.insert(to.to_owned(), splits);
        }
        if let Some(win) = self.wins.remove(from) {
            moved.wins.insert(to.to_owned(), win);
        }
        self.merge(moved)
    }

    /// Takes in `other`, and returns the entries that no longer fit in their tables.
    pub(super) fn merge(&mut self, other: Self) -> Vec<Entry> {
        let mut dropped = Vec::new();
        for (level_id, entries) in other.tables {
            let table = self.tables.entry(level_id).or_default();
            table.extend(entries);
            // A run has one row, from its furthest point.
            table.sort_by_key(|entry| (entry.id, Reverse((entry.score, entry.duration_ms))));
            table.dedup_by_key(|entry| entry.id);
            table.sort_by_key(|entry| (Reverse(entry.score), entry.id));
            dropped.extend(table.drain(TABLE_SIZE.min(table.len())..));
        }
        for (level_id, theirs) in other.splits {
            let ours = self.splits.entry(level_id).or_default();
            ours.iter_mut()
                .zip(&theirs)
                .for_each(|(ours, theirs)| *ours = *theirs.min(ours));
            ours.extend(theirs.iter().skip(ours.len()));
        }
        for (level_id, theirs) in other.wins {
            if self
                .wins
                .get(&level_id)
                .is_none_or(|ours| theirs.score > ours.score)
            {
                dropped.extend(self.wins.insert(level_id, theirs));
            }
        }
        keep_highest(&mut self.mixes, other.mixes);
        keep_highest(&mut self.feats, other.feats);
        keep_highest(&mut self.stars, other.stars);
        keep_highest(&mut self.daily, other.daily);
        dropped
    }

    fn entry_of(&self, run: &SavedRun) -> Option<&Entry> {
        let level_id = run.replay.level.id();
        self.table(&level_id)
            .iter()
            .chain(self.best_win(&level_id))
            .find(|entry| entry.id == run.id)
    }

    /// Every entry that has a replay to keep, by its run's id.
    pub(super) fn entries_by_id(&self) -> BTreeMap<u64, &Entry> {
        self.wins
            .values()
            .chain(self.tables.values().flatten())
            .map(|entry| (entry.id, entry))
            .collect()
    }

    /// Whether the run has an entry, made from just the point that `run` has reached.
    pub(super) fn is_entered_from(&self, run: &SavedRun) -> bool {
        let entry = self.entry_of(run);
        entry.is_some_and(|entry| {
            entry.score == run.replay.result.score && entry.duration_ms == run.duration_ms
        })
    }

    /// Whether this run was entered from a later point than `run` has reached.
    pub(super) fn has_outrun(&self, run: &SavedRun) -> bool {
        self.entry_of(run).is_some_and(|entry| {
            (entry.score, entry.duration_ms) > (run.replay.result.score, run.duration_ms)
        })
    }

    /// Every entry: the lowest places first, and the levels' best wins last.
    pub(super) fn least_valued_first(&self) -> Vec<&Entry> {
        let mut entries = Vec::new();
        for place in (0..TABLE_SIZE).rev() {
            for (level_id, table) in &self.tables {
                if let Some(entry) = table.get(place)
                    && self.best_win(level_id) != Some(entry)
                {
                    entries.push(entry);
                }
            }
        }
        entries.extend(self.wins.values());
        entries
    }
}

fn keep_highest<K: Ord, V: Ord + Copy>(ours: &mut BTreeMap<K, V>, theirs: BTreeMap<K, V>) {
    for (key, value) in theirs {
        ours.entry(key)
            .and_modify(|kept| *kept = value.max(*kept))
            .or_insert(value);
    }
}
