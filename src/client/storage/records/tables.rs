//! The score tables and splits in the [`Records`].

use std::collections::BTreeMap;

use bevy::prelude::default;

use super::Records;
use crate::{
    client::storage::{Entry, SavedRun, TableId, friends::Friends, score_table::TABLE_SIZE},
    replay::{Performance, Replay},
};

impl Records {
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

    /// A level's best milliseconds to each of [`SPLIT_FOODS`](super::SPLIT_FOODS) that any run has reached.
    pub fn best_splits(&self, table_id: &TableId) -> &[u64] {
        self.splits.get(table_id).map_or(&[], Vec::as_slice)
    }

    /// Empties the score tables, and returns their entries. What those achieved stays.
    pub(in crate::client::storage) fn clear_tables(&mut self) -> Vec<Entry> {
        self.remember_feats();
        self.remember_mixes();

        self.splits.clear();
        let removed = self.entries_by_id().into_values().cloned().collect();
        self.tables.clear();
        self.wins.clear();
        self.friends = Friends::default();
        removed
    }

    /// Files a level's records under another id. Returns the entries that no longer fit in its
    /// table.
    pub(in crate::client::storage) fn move_level(&mut self, from: &str, to: &str) -> Vec<Entry> {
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

    /// Completes the rows of earlier releases from their replays, where those were kept.
    pub(in crate::client::storage) fn complete_old_entries(
        &mut self,
        replay_of: impl Fn(&Entry) -> Option<Replay>,
    ) {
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
    pub(in crate::client::storage) fn entries_by_id(&self) -> BTreeMap<u64, &Entry> {
        self.wins
            .values()
            .chain(self.tables.values().flatten())
            .chain(self.friends.runs())
            .map(|entry| (entry.id, entry))
            .collect()
    }
}
