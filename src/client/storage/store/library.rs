//! The player's levels. Nothing here is ever removed to make room.

use std::{collections::BTreeSet, io};

use serde::{Deserialize, Serialize};

use super::Store;
use crate::{
    client::storage::{
        documents::cannot_save,
        keys::{self, DRAFTS, LEVELS, draft_id, draft_key, file_name, numbered},
    },
    files::cannot_read,
    i18n::{Phrase, phrase},
    level::{self, Level},
};

/// A file in the player's library, which may be broken.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    pub key: String,
    /// The file's text, unless it could not be written back as it was.
    pub text: Option<String>,
    /// The level, or why the file holds none.
    pub level: Result<Level, Phrase>,
    /// Whether it differs from what the game writes, so that saving over it would lose its comments
    /// and layout.
    pub is_hand_written: bool,
}

impl LevelFile {
    pub fn name(&self) -> &str {
        file_name(&self.key)
    }

    /// Notes the file as it is now, for a draft to replace. `None` for other games' formats, which
    /// are only read.
    pub fn as_original(&self) -> Option<Original> {
        if !has_extension(&self.key, "toml") {
            return None;
        }
        let text = self.text.as_ref()?;
        Some(Original {
            key: self.key.clone(),
            checksum: crc32fast::hash(text.as_bytes()),
        })
    }

    /// Reads the level in a file's text.
    fn parse(key: &str, text: String) -> Self {
        // Our own text is read as such, because it may have a name that would be refused if it were
        // typed.
        if let Ok(level) = Level::from_toml(&text)
            && level.to_toml() == text
        {
            return Self {
                key: key.to_owned(),
                text: Some(text),
                level: Ok(level),
                is_hand_written: false,
            };
        }

        let level = Level::open(file_name(key), &text).map(|opened| opened.level);
        let is_garbled = level.is_err() && text.contains(char::REPLACEMENT_CHARACTER);
        Self {
            key: key.to_owned(),
            text: if is_garbled { None } else { Some(text) },
            level,
            is_hand_written: true,
        }
    }

    fn unreadable(key: &str, error: &io::Error) -> Self {
        Self {
            key: key.to_owned(),
            text: None,
            level: Err(cannot_read(file_name(key), error, level::MAX_FILE_BYTES)),
            is_hand_written: true,
        }
    }
}

/// The file that a draft is to replace, as it was when the draft began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Original {
    pub key: String,
    checksum: u32,
}

impl Original {
    pub fn name(&self) -> &str {
        file_name(&self.key)
    }
}

impl Store {
    /// Lists the library in the order of the levels' names, with the broken files last.
    pub fn levels(&self) -> Vec<LevelFile> {
        let mut files = Vec::new();
        for key in self.keys(LEVELS) {
            let is_level = level::EXTENSIONS
                .iter()
                .any(|known| has_extension(&key, known));
            if is_level && let Some(file) = self.level_file(&key) {
                files.push(file);
            }
        }
        files.sort_by_cached_key(|file| match &file.level {
            Ok(level) => (false, level.name.to_lowercase()),
            Err(_) => (true, String::new()),
        });
        files
    }

    /// Reads one file of the library. `None` if there is no such file.
    pub fn level_file(&self, key: &str) -> Option<LevelFile> {
        // The key may come from an edited or imported document, so it must not lead out of the
        // library.
        let name = keys::name_in(LEVELS, key)?;
        if name.contains(['/', '\\']) {
            return None;
        }

        let text = match self.read_file(key) {
            Ok(text) => text?,
            Err(error) => return Some(LevelFile::unreadable(key, &error)),
        };
        if text.len() > level::MAX_FILE_BYTES {
            let error = io::ErrorKind::FileTooLarge.into();
            return Some(LevelFile::unreadable(key, &error));
        }
        Some(LevelFile::parse(key, text))
    }

    /// Finds the key of a file that holds just this level.
    pub fn find_level(&self, level: &Level) -> Option<String> {
        self.levels()
            .into_iter()
            .find(|file| file.level.as_ref() == Ok(level))
            .map(|file| file.key)
    }

    /// Stores a level in a new file, and returns that file's key.
    pub fn add_level(&mut self, level: &Level) -> String {
        let key = self.queue_level(level);
        self.save_file(&key);
        key
    }

    /// Gives a level a new file, as [`Self::add_level`] does, but leaves the writing to the next
    /// save.
    fn queue_level(&mut self, level: &Level) -> String {
        let wanted = format!("{LEVELS}/{}.toml", level.file_stem());
        // A draft that has outlived its level must not take the new one for that.
        let mut taken = self.keys(LEVELS);
        for draft in self.drafts() {
            taken.extend(draft.original.map(|original| original.key));
        }
        let key = unused_key(&self.backend().safe_key(&wanted), &taken);
        self.unsaved_files.insert(key.clone(), level.to_toml());
        key
    }

    /// Stores a level or a draft under `key` or, if that is taken, under a free key like it.
    /// Returns the key.
    pub fn add_text(&mut self, key: &str, text: String) -> String {
        let free_key = match draft_id(key) {
            Some(id) => draft_key(self.unused_draft_id(id)),
            None => unused_key(key, &self.keys(LEVELS)),
        };
        self.unsaved_files.insert(free_key.clone(), text);
        self.save_file(&free_key);
        free_key
    }

    /// Writes a file that is waiting, and returns whether it is stored now. If not, the player is
    /// told.
    fn save_file(&mut self, key: &str) -> bool {
        self.save();
        let is_stored = !self.unsaved_files.contains_key(key);
        if !is_stored {
            self.documents
                .report_again(phrase!("file-not-stored", file = file_name(key)));
        }
        is_stored
    }

    /// Whether saving over the draft's original would lose something: it was typed, or has changed
    /// since.
    pub fn would_lose_work_over(&self, original: &Original) -> bool {
        let Some(file) = self.level_file(&original.key) else {
            return false;
        };
        let has_changed = file.as_original().as_ref() != Some(original);
        file.is_hand_written || has_changed
    }

    /// Turns a draft into a level, in the place of the file `over` if that exists. Returns the
    /// level's key.
    pub fn finish_draft(&mut self, id: u64, level: &Level, over: Option<&Original>) -> String {
        let replaced = over.and_then(|original| self.level_file(&original.key));
        let key = if let Some(file) = &replaced {
            self.unsaved_files.insert(file.key.clone(), level.to_toml());
            file.key.clone()
        } else if let Some(key) = self.find_level(level) {
            key
        } else {
            self.queue_level(level)
        };

        if let Some(LevelFile { level: Ok(old), .. }) = replaced {
            self.note_renaming(old, level);
        }

        // Until the level is stored, the draft is the only copy that outlives the launch.
        if self.save_file(&key) {
            self.discard_draft(id);
        }
        key
    }

    /// Removes a level or a draft, and returns whether it is gone. One that cannot be removed stays
    /// listed.
    pub fn remove_file(&mut self, key: &str) -> bool {
        let backend = self.backend();
        // Storage that refuses everything never held the file, which then only waits in memory.
        if backend.remove(key).is_err() && matches!(backend.read(key), Ok(Some(_))) {
            return false;
        }
        self.unsaved_files.remove(key);
        true
    }

    /// Writes the levels and the drafts that wait.
    pub(super) fn write_unsaved_files(&mut self) {
        self.move_clashing_drafts();
        for (key, text) in std::mem::take(&mut self.unsaved_files) {
            // A draft is written while somebody draws, who would feel the wait for the disk.
            let result = if keys::is_in(DRAFTS, &key) {
                self.write_quickly_making_room(&key, &text)
                    .map_err(cannot_save)
            } else {
                self.write_making_room(&key, &text)
            };
            match result {
                Ok(()) => self.opened_drafts.note_written(&key, &text),
                Err(problem) => {
                    self.documents.report(problem);
                    self.unsaved_files.insert(key, text);
                }
            }
        }
    }

    /// Lists the keys in a folder: those that are stored, and those that wait to be.
    pub(super) fn keys(&self, folder: &str) -> BTreeSet<String> {
        let mut listed = BTreeSet::new();
        listed.extend(self.backend().list(folder).unwrap_or_default());
        for key in self.unsaved_files.keys() {
            if keys::is_in(folder, key) {
                listed.insert(key.clone());
            }
        }
        listed
    }

    /// Reads a file. A text that waits to be written hides the stored one.
    pub(super) fn read_file(&self, key: &str) -> io::Result<Option<String>> {
        match self.unsaved_files.get(key) {
            Some(text) => Ok(Some(text.clone())),
            None => self.backend().read(key),
        }
    }
}

/// Returns `wanted` or, if that is taken, a numbered form of it.
fn unused_key(wanted: &str, taken: &BTreeSet<String>) -> String {
    // Many file systems ignore the case.
    let taken: Vec<String> = taken.iter().map(|key| key.to_lowercase()).collect();
    numbered(wanted)
        .find(|key| !taken.contains(&key.to_lowercase()))
        .expect("the numbers never end")
}

fn has_extension(key: &str, wanted: &str) -> bool {
    key.rsplit_once('.')
        .is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
}
