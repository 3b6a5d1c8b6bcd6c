//! Levels that are still being drawn. Two windows may open one draft, and then each keeps its own
//! version.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Original, Store};
use crate::{
    client::storage::{
        SavedRun, documents,
        fields::{self, Fields},
        keys::{DRAFTS, draft_id, draft_key},
    },
    level::Sketch,
};

/// A level that the editor has not finished.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedDraft {
    pub id: u64,
    pub sketch: Sketch,
    /// The file that it began as, and is to replace.
    pub original: Option<Original>,
    /// The best trial that was won. It enters the score table when the draft is saved as a level.
    pub won_trial: Option<SavedRun>,
}

/// A draft as JSON. The level is the text of a level file.
#[derive(Serialize, Deserialize)]
struct StoredDraft {
    level: String,
    original: Option<Original>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    won_trial: Option<Fields>,
}

impl SavedDraft {
    pub fn new(id: u64, sketch: Sketch, original: Option<Original>) -> Self {
        Self {
            id,
            sketch,
            original,
            won_trial: None,
        }
    }

    /// The key that it is stored under.
    pub fn key(&self) -> String {
        draft_key(self.id)
    }

    /// Writes the text that is stored.
    pub fn text(&self) -> String {
        let won_trial = self.won_trial.as_ref().and_then(|run| run.encode().ok());
        let stored = StoredDraft {
            level: self.sketch.to_toml(),
            original: self.original.clone(),
            won_trial,
        };
        documents::encode(fields::of(&stored))
    }

    /// Reads a draft from its [`Self::key`] and its [`Self::text`].
    pub(super) fn decode(key: &str, text: &str) -> Option<Self> {
        let fields = documents::decode(text).ok()?;
        let stored: StoredDraft = documents::parse(fields).ok()?;
        Some(Self {
            id: draft_id(key)?,
            sketch: Sketch::from_toml(&stored.level).ok()?,
            original: stored.original,
            won_trial: stored.won_trial.and_then(|run| SavedRun::decode(run).ok()),
        })
    }
}

/// What this window remembers of the drafts that it has opened.
#[derive(Default)]
pub(super) struct OpenedDrafts {
    /// The text that this window last read or wrote under each key. Any other text there is another
    /// window's work.
    known_texts: BTreeMap<String, String>,
    /// The drafts that gave way to another window's, from the id that the editor knows to that of
    /// the file.
    moved_ids: BTreeMap<u64, u64>,
}

impl OpenedDrafts {
    /// Remembers what this window has written, if the key is a draft's.
    pub fn note_written(&mut self, key: &str, text: &str) {
        if draft_id(key).is_some() {
            self.known_texts.insert(key.to_owned(), text.to_owned());
        }
    }

    /// The key of the file for the draft that the editor knows by this id.
    fn file_key(&self, id: u64) -> String {
        draft_key(self.moved_ids.get(&id).copied().unwrap_or(id))
    }

    /// Remembers that a draft has a new file.
    fn note_moved(&mut self, from: u64, to: u64) {
        for file_id in self.moved_ids.values_mut() {
            if *file_id == from {
                *file_id = to;
            }
        }
        self.moved_ids.entry(from).or_insert(to);
    }
}

impl Store {
    /// Lists every draft, the newest first. One that cannot be understood is left alone.
    pub fn drafts(&self) -> Vec<SavedDraft> {
        let mut drafts = Vec::new();
        for key in self.keys(DRAFTS) {
            if let Ok(Some(text)) = self.read_file(&key)
                && let Some(draft) = SavedDraft::decode(&key, &text)
            {
                drafts.push(draft);
            }
        }
        drafts.sort_by_key(|draft| std::cmp::Reverse(draft.id));
        drafts
    }

    /// Notes the version of a draft from which the editor starts.
    pub fn open_draft(&mut self, draft: &SavedDraft) {
        self.opened_drafts.moved_ids.remove(&draft.id);
        if !self.unsaved_files.contains_key(&draft.key()) {
            self.opened_drafts
                .known_texts
                .insert(draft.key(), draft.text());
        }
    }

    /// Has the draft written with the next save.
    pub fn keep_draft(&mut self, draft: &SavedDraft) {
        let key = self.opened_drafts.file_key(draft.id);
        let was_waiting = self.unsaved_files.insert(key, draft.text()).is_some();
        // While it waits, it would hide another window's version from the library and from an
        // export.
        if !was_waiting {
            self.move_clashing_drafts();
        }
    }

    /// Removes a draft that has become a level, unless another window has drawn on it since.
    pub(super) fn discard_draft(&mut self, id: u64) {
        let key = self.opened_drafts.file_key(id);
        if self.was_changed_elsewhere(&key) {
            self.unsaved_files.remove(&key);
        } else {
            self.remove_file(&key);
        }
    }

    /// Gives a new id to each waiting draft that would overwrite another window's work.
    pub(super) fn move_clashing_drafts(&mut self) {
        let waiting: Vec<String> = self.unsaved_files.keys().cloned().collect();
        for key in waiting {
            if let Some(id) = draft_id(&key)
                && self.was_changed_elsewhere(&key)
                && let Some(text) = self.unsaved_files.remove(&key)
            {
                let new_id = self.unused_draft_id(id);
                self.unsaved_files.insert(draft_key(new_id), text);
                self.opened_drafts.note_moved(id, new_id);
                self.documents.report_again("draft-split".into());
            }
        }
    }

    /// The first id from `wanted` on that no draft has.
    pub(super) fn unused_draft_id(&self, wanted: u64) -> u64 {
        let taken = self.keys(DRAFTS);
        let mut id = wanted;
        while taken.contains(&draft_key(id)) {
            id = id.wrapping_add(1);
        }
        id
    }

    /// Whether the stored draft is no longer the one that this window last read or wrote.
    fn was_changed_elsewhere(&self, key: &str) -> bool {
        let Some(known) = self.opened_drafts.known_texts.get(key) else {
            return false;
        };
        let Ok(Some(stored)) = self.backend().read(key) else {
            return false;
        };
        // The texts of one draft may differ in their layout.
        stored != *known && SavedDraft::decode(key, &stored) != SavedDraft::decode(key, known)
    }
}
