//! Saving without losing. A change waits here until it is written, and is written onto what is stored by then.

use std::{collections::BTreeMap, io};

use bevy::prelude::*;

use super::{
    Backend, Entry, Records, SavedRun,
    documents::{self, Documents, cannot_save},
    drafts::OpenedDrafts,
    fields::{self, Fields},
};
use crate::{
    client::settings::Settings,
    game::Outcome,
    i18n::{Argument, Phrase, phrase},
    replay::Replay,
};

const SETTINGS: &str = "settings.json";
pub(super) const SCORES: &str = "scores.json";
const LATEST: &str = "replays/latest.replay";
const FIRST_RELEASE_RUN: &str = "replays/unfinished.replay";

pub struct Store {
    pub(super) documents: Documents,
    /// As last loaded or saved here, to tell our changes from another window's.
    saved_settings: Settings,
    settings: Settings,
    /// As last read or written.
    pub(super) records: Records,
    /// This window's runs that are newer than their slots.
    unsaved_runs: BTreeMap<u64, SavedRun>,
    /// The run on the board, which [`Self::current_run_mut`] brings up to date.
    current: Option<SavedRun>,
    current_is_saved: bool,
    /// Runs whose scores are still to be written, and whose slots then go.
    pub(super) finished: Vec<SavedRun>,
    latest: Option<Replay>,
    /// Levels and drafts, by their keys.
    pub(super) unsaved_files: BTreeMap<String, String>,
    pub(super) opened_drafts: OpenedDrafts,
}

impl Store {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self {
            documents: Documents::new(Box::new(backend)),
            saved_settings: default(),
            settings: default(),
            records: default(),
            unsaved_runs: default(),
            current: None,
            current_is_saved: true,
            finished: Vec::new(),
            latest: None,
            unsaved_files: default(),
            opened_drafts: default(),
        }
    }

    /// What the player has not been told yet.
    pub fn take_problems(&mut self) -> Vec<Phrase> {
        self.documents.take_problems()
    }

    pub fn load_settings(&mut self) -> Settings {
        let stored = self
            .attempt(|store| store.documents.read(SETTINGS, documents::decode))
            .flatten();
        let (settings, refused) = fields::salvage::<Settings>(&stored.unwrap_or_default());
        if !refused.is_empty() {
            let names = Argument::excerpt(&refused.join(", "));
            self.documents.report(phrase!(
                "stored-bad-fields",
                file = SETTINGS,
                fields = names
            ));
        }
        (self.saved_settings, self.settings) = (settings.clone(), settings.clone());
        settings
    }

    pub fn set_settings(&mut self, settings: &Settings) {
        self.settings.clone_from(settings);
    }

    /// What is stored now, with what waits to be: the records, and the runs to continue, the last played first.
    pub fn load_progress(&mut self) -> (Records, Vec<SavedRun>) {
        self.attempt(Self::read_scores);
        let runs = self.open_runs();
        (self.records_with(&runs), runs)
    }

    /// The records as they would be if one run that is under way had never been played.
    pub fn records_without(&mut self, run_id: u64) -> Records {
        self.attempt(Self::read_scores);
        let mut runs = self.open_runs();
        runs.retain(|run| run.id != run_id);
        self.records_with(&runs)
    }

    /// The stored records, with the runs that wait to be entered. A daily counts for its day before it is over.
    fn records_with(&self, open_runs: &[SavedRun]) -> Records {
        let mut records = self.records.clone();
        for run in &self.finished {
            records.merge(Records::of(run));
        }
        for run in open_runs {
            records.merge(Records {
                daily: Records::of(run).daily,
                ..default()
            });
        }
        records
    }

    /// The runs that can be continued. Any that turn out to be over are put with the finished ones.
    fn open_runs(&mut self) -> Vec<SavedRun> {
        let mut runs = self.read_runs();
        for ours in self.unsaved_runs.values().chain(&self.current) {
            if runs
                .get(&ours.id)
                .is_none_or(|stored| !stored.is_further_than(ours))
            {
                runs.insert(ours.id, ours.clone());
            }
        }
        let mut open = Vec::new();
        for run in runs.into_values() {
            if self
                .finished
                .iter()
                .any(|finished| finished.id == run.id && !run.is_further_than(finished))
            {
                continue;
            }
            // Either its score could not be written, or the game was killed before its slot was removed.
            let is_over = match &run.contest {
                Some(contest) => contest.champion().is_some(),
                None => run.has_ended || self.records.has_outrun(&run),
            };
            if is_over {
                self.finished.push(run);
            } else {
                open.push(run);
            }
        }
        open.sort_by_key(|run| std::cmp::Reverse((run.played_at, run.id)));
        open
    }

    /// Makes `run` the one on the board.
    pub fn set_current_run(&mut self, run: SavedRun) {
        self.release_current_run();
        self.unsaved_runs.remove(&run.id);
        (self.current, self.current_is_saved) = (Some(run), false);
    }

    /// The run on the board, to be changed.
    pub fn current_run_mut(&mut self) -> Option<&mut SavedRun> {
        self.current_is_saved = false;
        self.current.as_mut()
    }

    /// Takes the run off the board, and leaves it in its slot.
    pub fn release_current_run(&mut self) {
        let unsaved = self.current.take().filter(|_| !self.current_is_saved);
        self.unsaved_runs.extend(unsaved.map(|run| (run.id, run)));
    }

    /// Enters the run's score, in place of any that it had before, and frees its slot.
    pub fn finish(&mut self, run: SavedRun) {
        self.current.take_if(|current| current.id == run.id);
        let run = SavedRun {
            has_ended: true,
            ..run
        };
        // Should the scores be unwritable, the slot may still take the result.
        self.unsaved_runs.insert(run.id, run.clone());
        self.finished.push(run);
    }

    pub fn keep_latest(&mut self, replay: Replay) {
        self.latest = Some(replay);
    }

    pub fn latest(&self) -> Option<Replay> {
        self.latest.clone().or_else(|| self.read_replay(LATEST))
    }

    /// The replay that ends at an entry's score, if there is one.
    pub fn replay_of(&self, entry: &Entry) -> Option<Replay> {
        for run in &self.finished {
            if run.id == entry.id && run.replay.result.score == entry.score {
                return Some(run.replay.clone());
            }
        }
        // The file is of an earlier point in the run if there was no room for the later one.
        self.read_replay(&replay_key(entry.id))
            .filter(|replay| replay.result.score == entry.score)
    }

    /// Empties the score tables, and removes their replays. Stars, daily bests and achievements stay.
    pub fn clear_scores(&mut self) -> Result<(), Phrase> {
        self.save();
        let _lock = self.documents.backend.lock().map_err(cannot_save)?;
        self.change_records(Records::clear_tables)
    }

    /// Writes all that waits. What fails stays for the next call.
    pub fn save(&mut self) {
        if !self.has_unsaved_changes() {
            return;
        }
        let Some(_lock) = self.attempt(|store| store.documents.backend.lock().map_err(cannot_save))
        else {
            return;
        };
        self.attempt(Self::write_settings);
        self.move_clashing_drafts();
        for (key, text) in std::mem::take(&mut self.unsaved_files) {
            // A draft is written while somebody draws, who would feel the wait for the disk.
            let write = if key.starts_with("drafts/") {
                <dyn Backend>::write_quickly
            } else {
                <dyn Backend>::write
            };
            if self
                .attempt(|store| store.making_room(|backend| write(backend, &key, &text)))
                .is_some()
            {
                self.opened_drafts.note_written(&key, &text);
            } else {
                self.unsaved_files.insert(key, text);
            }
        }
        for run in std::mem::take(&mut self.finished) {
            if self.attempt(|store| store.enter(&run)).is_none() {
                self.finished.push(run);
            }
        }
        for (id, run) in std::mem::take(&mut self.unsaved_runs) {
            if self.attempt(|store| store.write_run(&run)).is_none() {
                self.unsaved_runs.insert(id, run);
            }
        }
        if let Some(run) = self.current.take() {
            self.current_is_saved =
                self.current_is_saved || self.attempt(|store| store.write_run(&run)).is_some();
            self.current = Some(run);
        }
        if let Some(replay) = self.latest.take()
            && self.write_replay(LATEST, &replay).is_err()
        {
            self.latest = Some(replay);
        }
        if !self.has_unsaved_changes() {
            self.documents.forget_failed_saves();
        }
    }

    fn has_unsaved_changes(&self) -> bool {
        let has_run = self.current.is_some() && !self.current_is_saved;
        let has_results =
            !self.finished.is_empty() || !self.unsaved_runs.is_empty() || self.latest.is_some();
        has_run
            || has_results
            || !self.unsaved_files.is_empty()
            || self.settings != self.saved_settings
    }

    pub(super) fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Phrase>,
    ) -> Option<T> {
        work(self)
            .map_err(|problem| self.documents.report(problem))
            .ok()
    }

    fn write_settings(&mut self) -> Result<(), Phrase> {
        if self.settings != self.saved_settings {
            let (before, after) = (fields::of(&self.saved_settings), fields::of(&self.settings));
            let mut stored = self
                .documents
                .read(SETTINGS, documents::decode)?
                .unwrap_or_else(|| before.clone());
            fields::apply_changes(&mut stored, &before, &after);
            self.making_room(|backend| {
                backend.write(SETTINGS, &documents::encode(stored.clone()))
            })?;
            self.saved_settings = self.settings.clone();
        }
        Ok(())
    }

    /// Returns the fields as they are stored, unknown ones included.
    pub(super) fn read_scores(&mut self) -> Result<Fields, Phrase> {
        let decode = |text: &str| {
            let stored = documents::decode(text)?;
            Ok((documents::parse(stored.clone())?, stored))
        };
        let (records, stored) = self.documents.read(SCORES, decode)?.unwrap_or_default();
        self.records = default();
        self.records.merge(records);
        Ok(stored)
    }

    /// `change` returns the entries that it removed.
    pub(super) fn change_records(
        &mut self,
        change: impl FnOnce(&mut Records) -> Vec<Entry>,
    ) -> Result<(), Phrase> {
        let mut stored = self.read_scores()?;
        let mut records = self.records.clone();
        let removed = change(&mut records);
        if records != self.records {
            stored.extend(fields::of(&records));
            self.making_room(|backend| backend.write(SCORES, &documents::encode(stored.clone())))?;
            self.records = records;
        }
        self.remove_replays(&removed);
        Ok(())
    }

    /// Removes the replays of entries that have left a table, unless they are still recorded elsewhere.
    pub(super) fn remove_replays(&self, entries: &[Entry]) {
        let still_recorded = self.records.entries_by_id();
        for entry in entries {
            if !still_recorded.contains_key(&entry.id) {
                _ = self.documents.backend.remove(&replay_key(entry.id));
            }
        }
    }

    /// Safe to repeat, so a kill at any point loses nothing and doubles nothing.
    fn enter(&mut self, run: &SavedRun) -> Result<(), Phrase> {
        let mut news = Records::of(run);
        if news != Records::default() {
            news.merge(self.unmarked_win(run));
            self.change_records(|records| records.merge(news))?;
        }
        if self.records.is_entered_from(run) {
            self.write_replay(&replay_key(run.id), &run.replay)?;
        }
        self.unsaved_runs.remove(&run.id);
        if self.is_further_elsewhere(run) {
            return Ok(());
        }
        self.documents
            .backend
            .remove(&run_key(run.id))
            .map_err(cannot_save)
    }

    /// The row that `run` may push out of its table, if that is a win. Earlier releases did not mark wins.
    fn unmarked_win(&self, run: &SavedRun) -> Records {
        let level = &run.replay.level;
        let mut records = Records::default();
        if let Some(last) = self.records.table(&level.id()).last()
            && level.is_player_made()
            && self
                .replay_of(last)
                .is_some_and(|replay| replay.result.outcome == Outcome::Won)
        {
            records.wins.insert(level.id(), last.clone());
        }
        records
    }

    /// The run that is in a slot now.
    pub(super) fn stored_run(&self, id: u64) -> Option<SavedRun> {
        let text = self.documents.backend.read(&run_key(id)).ok()??;
        SavedRun::decode(documents::decode(&text).ok()?).ok()
    }

    /// Whether another window, or an import, has put a later state of the run in its slot.
    fn is_further_elsewhere(&self, run: &SavedRun) -> bool {
        self.stored_run(run.id)
            .is_some_and(|stored| stored.is_further_than(run))
    }

    fn read_runs(&mut self) -> BTreeMap<u64, SavedRun> {
        let mut runs = Vec::new();
        if let Some(Some(run)) = self.attempt(|store| {
            store
                .documents
                .read(FIRST_RELEASE_RUN, SavedRun::from_bare_replay)
        }) {
            self.attempt(|store| store.move_to_slot(&run));
            runs.push(run);
        }
        let decode = |text: &str| SavedRun::decode(documents::decode(text)?);
        for key in self
            .documents
            .backend
            .list("runs")
            .unwrap_or_default()
            .iter()
            .filter(|key| key.ends_with(".json"))
        {
            runs.extend(
                self.attempt(|store| store.documents.read(key, decode))
                    .flatten(),
            );
        }
        runs.into_iter().map(|run| (run.id, run)).collect()
    }

    fn move_to_slot(&mut self, run: &SavedRun) -> Result<(), Phrase> {
        let _lock = self.documents.backend.lock().map_err(cannot_save)?;
        self.write_run(run)?;
        self.documents
            .backend
            .remove(FIRST_RELEASE_RUN)
            .map_err(cannot_save)
    }

    pub(super) fn write_run(&mut self, run: &SavedRun) -> Result<(), Phrase> {
        if self.is_further_elsewhere(run) {
            return Ok(());
        }
        // A game too long for a replay cannot be continued; its score is kept all the same.
        let Ok(text) = run.encode().map(documents::encode) else {
            return Ok(());
        };
        self.making_room(|backend| backend.write_quickly(&run_key(run.id), &text))
    }

    /// Under a quota, replays are removed until the write fits, those of the lowest places first.
    fn making_room(
        &self,
        write: impl Fn(&(dyn Backend + 'static)) -> io::Result<()>,
    ) -> Result<(), Phrase> {
        let backend = &*self.documents.backend;
        let mut written = write(backend);
        // Nearly every write fits, and then the tables need not be gone through.
        if written.as_ref().is_err_and(|error| self.is_full(error)) {
            let replays = self
                .records
                .least_valued_first()
                .into_iter()
                .map(|entry| replay_key(entry.id));
            for key in std::iter::once(LATEST.to_owned()).chain(replays) {
                backend.remove(&key).map_err(cannot_save)?;
                written = write(backend);
                if !written.as_ref().is_err_and(|error| self.is_full(error)) {
                    break;
                }
            }
        }
        written.map_err(cannot_save)
    }

    fn is_full(&self, error: &io::Error) -> bool {
        error.kind() == io::ErrorKind::QuotaExceeded && self.documents.backend.has_quota()
    }

    fn read_replay(&self, key: &str) -> Option<Replay> {
        Replay::decode(&self.documents.backend.read(key).ok()??).ok()
    }

    /// Fails only if it is worth trying again.
    pub(super) fn write_replay(&mut self, key: &str, replay: &Replay) -> Result<(), Phrase> {
        let Ok(text) = replay.encode() else {
            return Ok(());
        };
        let Err(error) = self.documents.backend.write_quickly(key, &text) else {
            return Ok(());
        };
        let (is_final, problem) = (self.is_full(&error), cannot_save(error));
        self.documents.report(problem.clone());
        if is_final { Ok(()) } else { Err(problem) }
    }
}

pub(super) fn replay_key(id: u64) -> String {
    format!("replays/{id}.replay")
}

pub(super) fn replay_id(key: &str) -> Option<u64> {
    key.strip_prefix("replays/")?
        .strip_suffix(".replay")?
        .parse()
        .ok()
}

pub(super) fn run_key(id: u64) -> String {
    format!("runs/{id}.json")
}
