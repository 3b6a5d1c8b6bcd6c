//! Score tables, splits, campaign stars, daily bests, feats and friends' runs. Two copies merge
//! without loss, in either order.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{
    Entry, Feat, SavedRun, TableId,
    friends::Friends,
    score_table::{self, TABLE_SIZE},
};
use crate::{
    game::{Outcome, Twist},
    level::{
        built_in::{self, MODES},
        campaign::{Campaign, Maze},
        daily::Challenge,
    },
    replay::{Performance, PlayerId, Replay},
    rewards::Crown,
};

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
        // Another day's challenge, raced from a link, mends no streak.
        if level.counts_for_day(run.day, result.seed) {
            records.daily.insert(run.day, result.score);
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

    /// A level's score table, best first.
    pub fn table(&self, table_id: &TableId) -> &[Entry] {
        self.tables.get(table_id).map_or(&[], Vec::as_slice)
    }

    /// How well the best run in a table did, if it has any.
    pub fn best_run(&self, table_id: &TableId) -> Option<Performance> {
        self.table(table_id).first().map(Entry::performance)
    }

    /// The points of a table's best run, or 0.
    pub fn best(&self, table_id: &TableId) -> u64 {
        self.best_run(table_id).map_or(0, |best| best.points)
    }

    /// Every entry on a level: assisted or not, and the player's own or a friend's.
    pub fn entries_on(&self, level_id: &str) -> Vec<&Entry> {
        let mut entries = Vec::new();
        for table_id in TableId::both(level_id) {
            entries.extend(self.table(&table_id));
            entries.extend(self.best_win(&table_id));
            entries.extend(
                self.friends
                    .table(&table_id)
                    .iter()
                    .map(|friend| &friend.run),
            );
        }
        entries
    }

    /// The best win on a level that a player made.
    pub fn best_win(&self, table_id: &TableId) -> Option<&Entry> {
        self.wins.get(table_id)
    }

    /// The best score in a day's mix, or 0.
    pub fn mix_best(&self, day: NaiveDate) -> u64 {
        let cleared_best = self.mixes.get(&day).copied().unwrap_or(0);
        cleared_best.max(self.best(&TableId::usual(&Challenge::Mix.level(day))))
    }

    /// The best of the other runs in a run's table.
    pub fn best_besides(&self, run: &SavedRun) -> Option<Performance> {
        let table = self.table(&run.replay.table_id());
        let best_other = table.iter().find(|entry| entry.id != run.id)?;
        Some(best_other.performance())
    }

    /// Where a run stands in its table, counted from 1, unless that is beyond the table's end.
    pub fn place_of(&self, run: &SavedRun) -> Option<usize> {
        let rows = self.table(&run.replay.table_id()).iter();
        let place = run
            .replay
            .performance()
            .place_among(rows.map(Entry::performance));
        (run.replay.can_be_ranked() && place <= TABLE_SIZE).then_some(place)
    }

    /// A level's best milliseconds to each of [`SPLIT_FOODS`] that any run has reached.
    pub fn best_splits(&self, table_id: &TableId) -> &[u64] {
        self.splits.get(table_id).map_or(&[], Vec::as_slice)
    }

    /// The best value of a feat, or 0.
    pub fn feat(&self, feat: Feat) -> u64 {
        let mut best = self.feats.get(&feat.key()).copied().unwrap_or(0);
        // Scores from before there were these feats count too.
        if let Feat::Length(mode) = feat {
            for entry in self.table(&TableId::usual(&built_in::named(mode))) {
                best = best.max(entry.length as u64);
            }
        }
        if let Feat::TwistScore(twist) = feat {
            for mode in MODES {
                let level = built_in::named(mode).with_fitting_twists(twist.into());
                let score = self.best(&TableId::usual(&level));
                if score > best && level.twist_with_medals() == Some(twist) {
                    best = score;
                }
            }
        }
        best
    }

    pub fn campaign_stars(&self, campaign: Campaign) -> u64 {
        campaign
            .mazes()
            .map(|maze| u64::from(self.maze_stars(maze)))
            .sum()
    }

    /// Whether every maze of a campaign is won. A link can open any maze, so the last one alone
    /// proves nothing.
    pub fn has_completed(&self, campaign: Campaign) -> bool {
        campaign.mazes().all(|maze| self.maze_stars(maze) > 0)
    }

    /// A maze's stars, or 0 if it has not been won.
    pub fn maze_stars(&self, maze: Maze) -> u8 {
        self.stars.get(&maze.name()).copied().unwrap_or(0)
    }

    /// Whether a maze can be played: it is the first, it or the one before it has been won, or the
    /// one before it was skipped.
    pub fn is_unlocked(&self, maze: Maze) -> bool {
        let Some(previous) = maze.previous() else {
            return true;
        };
        self.maze_stars(previous) > 0
            || self.maze_stars(maze) > 0
            || self.skipped.contains(&previous.name())
    }

    /// Counts the days in a row, up to today, on which the daily challenge was played.
    pub fn streak(&self, today: NaiveDate) -> usize {
        // Today does not break the streak before it is over.
        let mut streak = usize::from(self.daily.contains_key(&today));
        let mut day = today;
        while let Some(day_before) = day.pred_opt()
            && self.daily.contains_key(&day_before)
        {
            streak += 1;
            day = day_before;
        }
        streak
    }

    pub fn daily_best(&self, day: NaiveDate) -> u64 {
        self.daily.get(&day).copied().unwrap_or(0)
    }

    /// Counts the most days in a row on which the daily challenge was ever played.
    pub fn longest_streak(&self) -> usize {
        let mut longest = 0;
        let mut streak = 0;
        let mut next_day = None;
        for &day in self.daily.keys() {
            streak = if next_day == Some(day) { streak + 1 } else { 1 };
            longest = longest.max(streak);
            next_day = day.succ_opt();
        }
        longest
    }

    /// Empties the score tables, and returns their entries. What those achieved stays.
    pub(super) fn clear_tables(&mut self) -> Vec<Entry> {
        self.remember_feats();
        self.remember_mixes();

        self.splits.clear();
        let removed = self.entries_by_id().into_values().cloned().collect();
        self.tables.clear();
        self.wins.clear();
        self.friends = Friends::default();
        removed
    }

    /// Copies each mode's longest snake, and each twist's best score, from the tables into the feats.
    fn remember_feats(&mut self) {
        let lengths = MODES.map(Feat::Length);
        let twist_scores = Twist::ALL.iter().copied().map(Feat::TwistScore);
        for feat in lengths.into_iter().chain(twist_scores) {
            let best = self.feat(feat);
            if best > 0 {
                self.feats.insert(feat.key(), best);
            }
        }
    }

    /// Copies each daily mix's best score out of its table.
    fn remember_mixes(&mut self) {
        for table_id in self.tables.keys() {
            if let Some((name, _)) = table_id.level_id().split_once('#')
                && let Some((Challenge::Mix, day)) = Challenge::named(name)
            {
                self.mixes.insert(day, self.mix_best(day));
            }
        }
    }

    /// Files a level's records under another id. Returns the entries that no longer fit in its
    /// table.
    pub(super) fn move_level(&mut self, from: &str, to: &str) -> Vec<Entry> {
        let mut dropped = Vec::new();
        for (from, to) in TableId::both(from).iter().zip(&TableId::both(to)) {
            dropped.extend(self.move_table(from, to));
        }
        dropped
    }

    fn move_table(&mut self, from: &TableId, to: &TableId) -> Vec<Entry> {
        let mut moved = Self {
            friends: self.friends.take_as(from, to),
            ..default()
        };
        if let Some(table) = self.tables.remove(from) {
            moved.tables.insert(to.clone(), table);
        }
        if let Some(splits) = self.splits.remove(from) {
            moved.splits.insert(to.clone(), splits);
        }
        if let Some(win) = self.wins.remove(from) {
            moved.wins.insert(to.clone(), win);
        }
        self.merge(moved)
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
        dropped
    }

    /// Completes the rows of earlier releases from their replays, where those were kept.
    pub(super) fn complete_old_entries(&mut self, replay_of: impl Fn(&Entry) -> Option<Replay>) {
        for entry in self.wins.values_mut().chain(self.friends.runs_mut()) {
            if entry.steps.is_none()
                && let Some(replay) = replay_of(entry)
            {
                entry.complete_from(&replay);
            }
        }

        let mut unmarked_wins = Vec::new();
        for (table_id, table) in &mut self.tables {
            for entry in table {
                if entry.steps.is_none()
                    && let Some(replay) = replay_of(entry)
                {
                    entry.complete_from(&replay);
                    if entry.won && replay.level.is_player_made() {
                        unmarked_wins.push((table_id.clone(), entry.clone()));
                    }
                }
            }
        }
        for (table_id, win) in unmarked_wins {
            self.wins.entry(table_id).or_insert(win);
        }
    }

    /// Every entry that has a replay to keep, by its run's id.
    pub(super) fn entries_by_id(&self) -> BTreeMap<u64, &Entry> {
        self.wins
            .values()
            .chain(self.tables.values().flatten())
            .chain(self.friends.runs())
            .map(|entry| (entry.id, entry))
            .collect()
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
