//! Saving without losing. A change waits here until it is written, and is written onto what is stored by then.

use std::{collections::BTreeMap, io};

use bevy::prelude::*;

use super::{
    Backend, Entry, Records, SavedRun,
    documents::{self, Documents, cannot_save},
    fields::{self, Fields},
};
use crate::{
    replay::Replay,
    settings::Settings,
    words::{Argument, Phrase, phrase},
};

const SETTINGS: &str = "settings.json";
const SCORES: &str = "scores.json";
const LATEST: &str = "replays/latest.replay";
const FIRST_RELEASE_RUN: &str = "replays/unfinished.replay";

pub struct Store {
    pub(super) documents: Documents,
    /// As last loaded or saved here, to tell our changes from another window's.
    saved_settings: Settings,
    settings: Settings,
    /// As last read or written.
    records: Records,
    /// This window's runs that are newer than their slots.
    unsaved_runs: BTreeMap<u64, SavedRun>,
    /// The run on the board, which [`Self::track`] brings up to date.
    current: Option<SavedRun>,
    current_is_saved: bool,
    /// Runs whose scores are still to be written, and whose slots then go.
    pub(super) finished: Vec<SavedRun>,
    latest: Option<Replay>,
    /// Levels and drafts, by their keys.
    pub(super) unsaved_files: BTreeMap<String, String>,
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
        }
    }

    /// What the player has not been told yet. Nothing is told twice.
    pub fn take_problems(&mut self) -> Vec<Phrase> {
        self.documents.take_problems()
    }

    pub fn load_settings(&mut self) -> Settings {
        let stored = self.attempt(|store| store.documents.read(SETTINGS, documents::decode)).flatten();
        let (settings, refused) = fields::salvage::<Settings>(&stored.unwrap_or_default());
        if !refused.is_empty() {
            let names = Argument::excerpt(&refused.join(", "));
            self.documents.report(phrase!("stored-bad-fields", file = SETTINGS, fields = names));
        }
        (self.saved_settings, self.settings) = (settings.clone(), settings.clone());
        settings
    }

    pub fn set_settings(&mut self, settings: &Settings) {
        self.settings.clone_from(settings);
    }

    /// What is stored now, with what waits to be: the records, and the runs to continue, newest first.
    pub fn load_progress(&mut self) -> (Records, Vec<SavedRun>) {
        self.attempt(Self::read_scores);
        let mut runs = self.read_runs();
        runs.extend(self.unsaved_runs.clone());
        runs.retain(|id, _| self.finished.iter().all(|finished| finished.id != *id));
        // Either its score could not be written, or the game was killed before its slot was removed.
        let is_over = |run: &SavedRun| run.contest.is_none() && (run.has_ended || self.records.has_outrun(run));
        let (over, open): (Vec<_>, Vec<_>) = runs.into_values().rev().partition(is_over);
        self.finished.extend(over);

        let mut records = self.records.clone();
        for run in &self.finished {
            records.merge(Records::of(run));
        }
        for run in &open {
            records.merge(Records { daily: Records::of(run).daily, ..default() });
        }
        (records, open)
    }

    /// Makes `run` the one on the board.
    pub fn hold(&mut self, run: SavedRun) {
        self.release();
        self.unsaved_runs.remove(&run.id);
        (self.current, self.current_is_saved) = (Some(run), false);
    }

    /// The run on the board, to be changed.
    pub fn track(&mut self) -> Option<&mut SavedRun> {
        self.current_is_saved = false;
        self.current.as_mut()
    }

    /// Takes the run off the board, and leaves it in its slot.
    pub fn release(&mut self) {
        let unsaved = self.current.take().filter(|_| !self.current_is_saved);
        self.unsaved_runs.extend(unsaved.map(|run| (run.id, run)));
    }

    /// Enters the run's score, in place of any that it had before, and frees its slot.
    pub fn finish(&mut self, run: SavedRun) {
        self.current.take_if(|current| current.id == run.id);
        let run = SavedRun { has_ended: true, ..run };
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

    pub fn replay_of(&self, entry: &Entry) -> Option<Replay> {
        let waiting = self.finished.iter().rfind(|run| run.id == entry.id);
        waiting.map(|run| run.replay.clone()).or_else(|| self.read_replay(&replay_key(entry.id)))
    }

    /// Empties the score tables, and removes their replays. Stars, daily bests and achievements stay.
    pub fn clear_scores(&mut self) -> Result<(), Phrase> {
        self.save();
        let _lock = self.documents.backend.lock().map_err(cannot_save)?;
        self.change_records(Records::clear_tables)
    }

    /// Writes all that waits. What fails stays for the next call.
    pub fn save(&mut self) {
        let has_run = self.current.is_some() && !self.current_is_saved;
        let has_results = !self.finished.is_empty() || !self.unsaved_runs.is_empty() || self.latest.is_some();
        if !has_run && !has_results && self.unsaved_files.is_empty() && self.settings == self.saved_settings {
            return;
        }
        let Some(_lock) = self.attempt(|store| store.documents.backend.lock().map_err(cannot_save)) else { return };
        self.attempt(Self::write_settings);
        for (key, text) in std::mem::take(&mut self.unsaved_files) {
            // A draft is written while somebody draws, who would feel the wait for the disk.
            let write = if key.starts_with("drafts/") { <dyn Backend>::write_quickly } else { <dyn Backend>::write };
            if self.attempt(|store| store.making_room(|backend| write(backend, &key, &text))).is_none() {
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
            self.current_is_saved = !has_run || self.attempt(|store| store.write_run(&run)).is_some();
            self.current = Some(run);
        }
        if let Some(replay) = self.latest.take()
            && self.write_replay(LATEST, &replay).is_err()
        {
            self.latest = Some(replay);
        }
    }

    pub(super) fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Phrase>) -> Option<T> {
        work(self).map_err(|problem| self.documents.report(problem)).ok()
    }

    fn write_settings(&mut self) -> Result<(), Phrase> {
        if self.settings != self.saved_settings {
            let (before, after) = (fields::of(&self.saved_settings), fields::of(&self.settings));
            let mut stored = self.documents.read(SETTINGS, documents::decode)?.unwrap_or_else(|| before.clone());
            fields::apply_changes(&mut stored, &before, &after);
            self.making_room(|backend| backend.write(SETTINGS, &documents::encode(stored.clone())))?;
            self.saved_settings = self.settings.clone();
        }
        Ok(())
    }

    /// Returns the fields as they are stored, unknown ones included.
    fn read_scores(&mut self) -> Result<Fields, Phrase> {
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
    pub(super) fn change_records(&mut self, change: impl FnOnce(&mut Records) -> Vec<Entry>) -> Result<(), Phrase> {
        let mut stored = self.read_scores()?;
        let mut records = self.records.clone();
        let removed = change(&mut records);
        if records != self.records {
            stored.extend(fields::of(&records));
            self.making_room(|backend| backend.write(SCORES, &documents::encode(stored.clone())))?;
            self.records = records;
        }
        for entry in removed {
            _ = self.documents.backend.remove(&replay_key(entry.id));
        }
        Ok(())
    }

    /// Safe to repeat, so a kill at any point loses nothing and doubles nothing.
    fn enter(&mut self, run: &SavedRun) -> Result<(), Phrase> {
        let news = Records::of(run);
        if news != Records::default() {
            self.change_records(|records| records.merge(news))?;
        }
        if self.records.entry_of(run).is_some() && !self.records.has_outrun(run) {
            self.write_replay(&replay_key(run.id), &run.replay)?;
        }
        self.unsaved_runs.remove(&run.id);
        self.documents.backend.remove(&run_key(run.id)).map_err(cannot_save)
    }

    fn read_runs(&mut self) -> BTreeMap<u64, SavedRun> {
        let mut runs = Vec::new();
        if let Some(Some(run)) =
            self.attempt(|store| store.documents.read(FIRST_RELEASE_RUN, SavedRun::from_bare_replay))
        {
            self.attempt(|store| store.move_to_slot(&run));
            runs.push(run);
        }
        let decode = |text: &str| SavedRun::decode(documents::decode(text)?);
        for key in self.documents.backend.list("runs").unwrap_or_default().iter().filter(|key| key.ends_with(".json")) {
            runs.extend(self.attempt(|store| store.documents.read(key, decode)).flatten());
        }
        runs.into_iter().map(|run| (run.id, run)).collect()
    }

    fn move_to_slot(&mut self, run: &SavedRun) -> Result<(), Phrase> {
        let _lock = self.documents.backend.lock().map_err(cannot_save)?;
        self.write_run(run)?;
        self.documents.backend.remove(FIRST_RELEASE_RUN).map_err(cannot_save)
    }

    pub(super) fn write_run(&mut self, run: &SavedRun) -> Result<(), Phrase> {
        // A game too long for a replay cannot be continued; its score is kept all the same.
        let Ok(text) = run.encode().map(documents::encode) else { return Ok(()) };
        self.making_room(|backend| backend.write_quickly(&run_key(run.id), &text))
    }

    /// Under a quota, replays are removed until the write fits, those of the lowest places first.
    fn making_room(&self, write: impl Fn(&(dyn Backend + 'static)) -> io::Result<()>) -> Result<(), Phrase> {
        let backend = &*self.documents.backend;
        let replays = self.records.least_valued_first().map(|entry| replay_key(entry.id));
        let mut expendable = std::iter::once(LATEST.to_owned()).chain(replays);
        loop {
            match (write(backend), expendable.next()) {
                (Err(error), Some(key)) if self.is_full(&error) => backend.remove(&key).map_err(cannot_save)?,
                (written, _) => return written.map_err(cannot_save),
            }
        }
    }

    fn is_full(&self, error: &io::Error) -> bool {
        error.kind() == io::ErrorKind::QuotaExceeded && self.documents.backend.has_quota()
    }

    fn read_replay(&self, key: &str) -> Option<Replay> {
        Replay::decode(&self.documents.backend.read(key).ok()??).ok()
    }

    /// Fails only if it is worth trying again.
    fn write_replay(&mut self, key: &str, replay: &Replay) -> Result<(), Phrase> {
        let Ok(text) = replay.encode() else { return Ok(()) };
        let Err(error) = self.documents.backend.write_quickly(key, &text) else { return Ok(()) };
        let (is_final, problem) = (self.is_full(&error), cannot_save(error));
        self.documents.report(problem.clone());
        if is_final { Ok(()) } else { Err(problem) }
    }
}

pub(super) fn replay_key(id: u64) -> String {
    format!("replays/{id}.replay")
}

fn run_key(id: u64) -> String {
    format!("runs/{id}.json")
}
