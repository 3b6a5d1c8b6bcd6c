//! Reading and changing the stored [`Records`], and entering finished runs in them.

use bevy::prelude::*;

use super::Store;
use crate::{
    client::storage::{
        Entry, Records, SavedRun, documents,
        fields::{self, Fields},
        keys::{SCORES, replay_key},
    },
    i18n::Phrase,
    level::campaign::Maze,
};

impl Store {
    /// Returns the records, and the runs to continue with the last played first. Both include what
    /// waits to be saved.
    pub fn load_progress(&mut self) -> (Records, Vec<SavedRun>) {
        self.attempt(Self::read_scores_if_changed);
        let runs = self.open_runs();
        (self.records_with(&runs), runs)
    }

    /// Returns the records as they would be if one run that is under way had never been played.
    pub fn records_without(&mut self, run_id: u64) -> Records {
        self.attempt(Self::read_scores_if_changed);
        let mut runs = self.open_runs();
        runs.retain(|run| run.id != run_id);
        self.records_with(&runs)
    }

    /// Returns the stored records, with the runs that wait to be entered.
    fn records_with(&self, open_runs: &[SavedRun]) -> Records {
        let mut records = self.records.clone();
        records.merge(self.unsaved_records.clone());
        for run in &self.finished_runs {
            if !self.records.has_outrun(run) {
                records.merge(Records::of(run));
            }
        }
        for (old, new) in &self.unsaved_renamings {
            records.move_level(&old.id(), &new.id());
        }
        // A daily challenge counts for its day even before it is over.
        for run in open_runs {
            records.merge(Records {
                daily: Records::of(run).daily,
                ..default()
            });
        }
        records
    }

    /// Unlocks the maze after this one, with the next save.
    pub fn skip_maze(&mut self, maze: Maze) {
        self.unsaved_records.skipped.insert(maze.name());
    }

    /// Empties the score tables, and removes their replays. Stars, daily bests and achievements
    /// stay.
    pub fn clear_scores(&mut self) -> Result<(), Phrase> {
        self.save();
        let _lock = self.lock_backend()?;
        self.change_records(Records::clear_tables)
    }

    fn read_scores_if_changed(&mut self) -> Result<(), Phrase> {
        let version = self.backend().version(SCORES);
        if version.is_none() || version != self.records_version {
            self.read_scores()?;
        }
        Ok(())
    }

    /// Reads the stored records into `self.records`. Returns the document's fields, unknown ones
    /// included.
    pub(super) fn read_scores(&mut self) -> Result<Fields, Phrase> {
        let decode = |text: &str| {
            let stored = documents::decode(text)?;
            let records: Records = documents::parse(stored.clone())?;
            Ok((records, stored))
        };
        // Taken first, so that a write which comes in between is noticed later.
        let version = self.backend().version(SCORES);
        let (mut records, stored) = self.documents.read(SCORES, decode)?.unwrap_or_default();
        records.complete_old_entries(|entry| self.replay_of(entry));

        // Merging sorts the tables and cuts them to size, whatever the file held.
        self.records = Records::default();
        self.records.merge(records);
        self.records_version = version;
        Ok(stored)
    }

    /// Reads the records, changes them and writes them back. `change` returns the entries that it
    /// removed.
    pub(super) fn change_records(
        &mut self,
        change: impl FnOnce(&mut Records) -> Vec<Entry>,
    ) -> Result<(), Phrase> {
        let mut stored = self.read_scores()?;
        let mut records = self.records.clone();
        let removed = change(&mut records);

        if records != self.records {
            stored.extend(fields::of(&records));
            let text = documents::encode(stored);
            self.write_making_room(SCORES, &text)?;
            self.records = records;
            self.records_version = self.backend().version(SCORES);
        }
        self.remove_replays(&removed);
        Ok(())
    }

    /// Writes the records that no run has made, and the replays of the friends that they add.
    pub(super) fn write_unsaved_records(&mut self) -> Result<(), Phrase> {
        if self.unsaved_records == Records::default() {
            return Ok(());
        }
        let additions = self.unsaved_records.clone();
        self.change_records(|records| records.merge(additions))?;

        for (id, replay) in self.unsaved_friends_replays.clone() {
            // It has no row if that friend has done better before.
            if self.records.entries_by_id().contains_key(&id) {
                self.write_replay(&replay_key(id), &replay)?;
            }
        }
        self.unsaved_records = Records::default();
        self.unsaved_friends_replays.clear();
        Ok(())
    }

    pub(super) fn enter_finished_runs(&mut self) {
        for run in std::mem::take(&mut self.finished_runs) {
            if self.attempt(|store| store.enter(&run)).is_none() {
                self.finished_runs.push(run);
            }
        }
    }

    /// Writes a run's score and its replay, and frees its slot.
    ///
    /// It is safe to repeat, so a kill at any point loses nothing and doubles nothing.
    fn enter(&mut self, run: &SavedRun) -> Result<(), Phrase> {
        self.read_scores_if_changed()?;
        if !self.records.has_outrun(run) {
            self.write_score(run)?;
        }
        self.free_slot(run)
    }

    fn write_score(&mut self, run: &SavedRun) -> Result<(), Phrase> {
        // Each of two copies keeps its row, so each needs a name for its replay.
        let mut ranked = run.clone();
        if self.records.has_copy_in_other_table(run) {
            ranked.id = run.id.wrapping_add(1);
        }

        let mut additions = Records::of(&ranked);
        if self.left_runs.contains(&run.id) {
            additions.ended_runs.insert(run.id, run.position());
        }
        if additions != Records::default() {
            self.change_records(|records| records.merge(additions))?;
        }
        if self.records.is_entered_from(&ranked) {
            self.write_replay(&replay_key(ranked.id), &run.replay)?;
        }
        Ok(())
    }
}
