//! Saving without losing. A change waits in the [`Store`] until it is written, and is written onto
//! what is stored by then.
//!
//! So a failed write is tried again, and two windows keep each other's changes. Each file of this
//! folder adds the methods for one kind of thing.

mod drafts;
mod export;
mod friends;
mod identity;
mod import;
mod library;
mod renaming;
mod replays;
mod room;
mod rooms;
mod runs;
mod scores;
mod settings;

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
};

use bevy::prelude::*;

pub use drafts::SavedDraft;
pub use friends::RemovedFriend;
pub use library::{LevelFile, Original};

use self::drafts::OpenedDrafts;
use super::{
    Backend, Records, SavedRun,
    documents::{Documents, cannot_save},
};
use crate::{client::settings::Settings, i18n::Phrase, level::Level, replay::Replay};

/// The player's data: a way to what is stored, and the changes that wait to be.
pub struct Store {
    pub(super) documents: Documents,
    /// The settings as last loaded or saved here, to tell our changes from another window's.
    saved_settings: Settings,
    settings: Settings,
    /// The names of the settings that the player has ever changed.
    chosen_settings: BTreeSet<String>,
    /// The records as last read or written.
    records: Records,
    /// The [version](Backend::version) that they had then.
    records_version: Option<u64>,
    /// The version and the run of each slot as it was last read, by its key.
    known_slots: BTreeMap<String, (u64, SavedRun)>,
    /// The run on the board.
    current_run: Option<SavedRun>,
    current_run_is_saved: bool,
    /// This window's other runs that are newer than their slots, by their ids.
    unsaved_runs: BTreeMap<u64, SavedRun>,
    /// The ids of the runs that have waited in their slots, and so may be in an export.
    left_runs: BTreeSet<u64>,
    /// Runs whose scores are still to be written, and whose slots then go.
    finished_runs: Vec<SavedRun>,
    /// What has been added to the records by no run: friends' rows, and skipped mazes.
    unsaved_records: Records,
    /// The replays of those friends' rows, by their ids.
    unsaved_friends_replays: BTreeMap<u64, Replay>,
    /// The replay of the game that was played last, until it is written.
    unsaved_latest: Option<Replay>,
    /// The texts of levels and drafts that wait to be written, by their keys.
    unsaved_files: BTreeMap<String, String>,
    /// The levels whose scores are still to be filed under another id: each as it was, and as it is.
    unsaved_renamings: Vec<(Level, Level)>,
    opened_drafts: OpenedDrafts,
}

impl Store {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self {
            documents: Documents::new(Box::new(backend)),
            saved_settings: default(),
            settings: default(),
            chosen_settings: default(),
            records: default(),
            records_version: None,
            known_slots: default(),
            current_run: None,
            current_run_is_saved: true,
            unsaved_runs: default(),
            left_runs: default(),
            finished_runs: Vec::new(),
            unsaved_records: default(),
            unsaved_friends_replays: default(),
            unsaved_latest: None,
            unsaved_files: default(),
            unsaved_renamings: Vec::new(),
            opened_drafts: default(),
        }
    }

    /// Returns the problems that the player has not been told of yet.
    pub fn take_problems(&mut self) -> Vec<Phrase> {
        self.documents.take_problems()
    }

    /// Writes all that waits. What fails stays for the next call.
    pub fn save(&mut self) {
        if !self.has_unsaved_changes() {
            return;
        }
        let Some(lock) = self.attempt(|store| store.lock_backend()) else {
            return;
        };

        self.attempt(Self::write_settings);
        self.write_unsaved_files();
        self.enter_finished_runs();
        self.attempt(Self::write_unsaved_records);
        self.write_unsaved_runs();
        self.write_current_run();
        self.write_latest_replay();

        // This takes the lock itself.
        drop(lock);
        self.attempt(Self::write_renamings);

        if !self.has_unsaved_changes() {
            self.documents.forget_failed_saves();
        }
    }

    fn has_unsaved_changes(&self) -> bool {
        self.settings != self.saved_settings
            || (self.current_run.is_some() && !self.current_run_is_saved)
            || !self.unsaved_runs.is_empty()
            || !self.finished_runs.is_empty()
            || self.unsaved_records != Records::default()
            || self.unsaved_latest.is_some()
            || !self.unsaved_files.is_empty()
            || !self.unsaved_renamings.is_empty()
    }

    fn backend(&self) -> &dyn Backend {
        &*self.documents.backend
    }

    /// Keeps other windows from writing until the result is dropped.
    fn lock_backend(&self) -> Result<Box<dyn Any>, Phrase> {
        self.backend().lock().map_err(cannot_save)
    }

    /// Does some work that may fail. If it does, the player is told and the result is `None`.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Phrase>) -> Option<T> {
        match work(self) {
            Ok(value) => Some(value),
            Err(problem) => {
                self.documents.report(problem);
                None
            }
        }
    }
}
