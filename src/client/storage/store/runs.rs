//! The runs that can be continued. Each has a *slot*, which is a file in `runs/` that is named
//! after its id.

use std::{cmp::Reverse, collections::BTreeMap};

use super::Store;
use crate::{
    client::storage::{
        SavedRun,
        documents::cannot_save,
        keys::{FIRST_RELEASE_RUN, RUNS, run_key},
    },
    i18n::Phrase,
};

impl Store {
    /// Makes `run` the one on the board.
    pub fn set_current_run(&mut self, run: SavedRun) {
        self.release_current_run();
        self.unsaved_runs.remove(&run.id);
        self.current_run = Some(run);
        self.current_run_is_saved = false;
    }

    /// Returns the run on the board to be changed. It is written again with the next save.
    pub fn current_run_mut(&mut self) -> Option<&mut SavedRun> {
        self.current_run_is_saved = false;
        self.current_run.as_mut()
    }

    /// Takes the run off the board, and leaves it in its slot.
    pub fn release_current_run(&mut self) {
        if let Some(run) = self.current_run.take()
            && !self.current_run_is_saved
        {
            self.unsaved_runs.insert(run.id, run);
        }
    }

    /// Ends a run. The next save enters its score, in place of any that it had before, and frees
    /// its slot.
    pub fn finish(&mut self, mut run: SavedRun) {
        if let Some(current) = &self.current_run
            && current.id == run.id
        {
            self.current_run = None;
        }
        run.has_ended = true;
        // Should the scores be unwritable, the slot may still take the result.
        self.unsaved_runs.insert(run.id, run.clone());
        self.finished_runs.push(run);
    }

    /// Lists the runs that can be continued, the last played first. Any that turn out to be over
    /// are finished.
    pub(super) fn open_runs(&mut self) -> Vec<SavedRun> {
        let mut open = Vec::new();
        for run in self.furthest_copies().into_values() {
            if self.waits_to_be_entered(&run) {
                continue;
            }
            if self.is_over(&run) {
                self.finished_runs.push(run);
                continue;
            }
            if self
                .current_run
                .as_ref()
                .is_none_or(|current| current.id != run.id)
            {
                self.left_runs.insert(run.id);
            }
            open.push(run);
        }
        open.sort_by_key(|run| Reverse((run.played_at, run.id)));
        open
    }

    /// Gathers every run by its id, from its slot or from this window, whichever has got further.
    fn furthest_copies(&mut self) -> BTreeMap<u64, SavedRun> {
        let mut runs = self.read_slots();
        for ours in self.unsaved_runs.values().chain(&self.current_run) {
            let stored = runs.get(&ours.id);
            if !stored.is_some_and(|stored| stored.is_further_than(ours)) {
                runs.insert(ours.id, ours.clone());
            }
        }
        runs
    }

    /// Whether the run was finished here, at this point or a later one.
    fn waits_to_be_entered(&self, run: &SavedRun) -> bool {
        self.finished_runs
            .iter()
            .any(|finished| finished.id == run.id && !run.is_further_than(finished))
    }

    /// Whether a run is over, though it has a slot.
    ///
    /// Either its score could not be written, or the game was killed before the slot was removed.
    fn is_over(&self, run: &SavedRun) -> bool {
        match &run.contest {
            Some(contest) => contest.champion().is_some(),
            None => run.has_ended || self.records.has_outrun(run),
        }
    }

    /// Reads the run in every slot, by its id.
    fn read_slots(&mut self) -> BTreeMap<u64, SavedRun> {
        let mut runs = BTreeMap::new();

        let first_release_run = self.attempt(|store| {
            let decode = SavedRun::from_bare_replay;
            store.documents.read(FIRST_RELEASE_RUN, decode)
        });
        if let Some(run) = first_release_run.flatten() {
            self.attempt(|store| store.move_first_release_run_to_slot(&run));
            runs.insert(run.id, run);
        }

        for key in self.backend().list(RUNS).unwrap_or_default() {
            if !key.ends_with(".json") {
                continue;
            }
            if let Some(run) = self.read_slot_if_changed(key) {
                runs.insert(run.id, run);
            }
        }
        runs
    }

    /// Returns the run in a slot, which is read only if it has changed since the last time.
    fn read_slot_if_changed(&mut self, key: String) -> Option<SavedRun> {
        let version = self.backend().version(&key);
        if let Some((known_version, run)) = self.known_slots.get(&key)
            && version == Some(*known_version)
        {
            return Some(run.clone());
        }

        let run = self
            .attempt(|store| store.documents.read(&key, SavedRun::from_text))
            .flatten()?;
        if let Some(version) = version {
            self.known_slots.insert(key, (version, run.clone()));
        }
        Some(run)
    }

    fn move_first_release_run_to_slot(&mut self, run: &SavedRun) -> Result<(), Phrase> {
        let _lock = self.lock_backend()?;
        self.write_run(run)?;
        self.backend()
            .remove(FIRST_RELEASE_RUN)
            .map_err(cannot_save)
    }

    /// Reads the run that is in a slot now.
    pub(super) fn stored_run(&self, id: u64) -> Option<SavedRun> {
        let Ok(Some(text)) = self.backend().read(&run_key(id)) else {
            return None;
        };
        SavedRun::from_text(&text).ok()
    }

    /// Whether another window, or an import, has put a later state of the run in its slot.
    fn is_further_elsewhere(&self, run: &SavedRun) -> bool {
        self.stored_run(run.id)
            .is_some_and(|stored| stored.is_further_than(run))
    }

    pub(super) fn write_unsaved_runs(&mut self) {
        for (id, run) in std::mem::take(&mut self.unsaved_runs) {
            if self.attempt(|store| store.write_run(&run)).is_none() {
                self.unsaved_runs.insert(id, run);
            }
        }
    }

    pub(super) fn write_current_run(&mut self) {
        let Some(run) = &self.current_run else {
            return;
        };
        if self.current_run_is_saved {
            return;
        }
        match self.write_run(run) {
            Ok(()) => self.current_run_is_saved = true,
            Err(problem) => self.documents.report(problem),
        }
    }

    /// Writes a run to its slot, unless that holds a later state of it.
    pub(super) fn write_run(&self, run: &SavedRun) -> Result<(), Phrase> {
        if self.is_further_elsewhere(run) {
            return Ok(());
        }
        // A game too long for a replay cannot be continued. Its score is kept all the same.
        let Ok(text) = run.to_text() else {
            return Ok(());
        };
        self.write_quickly_making_room(&run_key(run.id), &text)
            .map_err(cannot_save)
    }

    /// Removes a finished run's slot, unless that holds a later state of it.
    pub(super) fn free_slot(&mut self, run: &SavedRun) -> Result<(), Phrase> {
        self.unsaved_runs.remove(&run.id);
        self.known_slots.remove(&run_key(run.id));
        if self.is_further_elsewhere(run) {
            return Ok(());
        }
        self.backend().remove(&run_key(run.id)).map_err(cannot_save)
    }
}
