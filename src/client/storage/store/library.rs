//! The player's levels. Nothing here is ever removed to make room.

use std::io;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::{
    client::storage::keys::{self, DRAFTS, LEVELS, draft_id, draft_key, file_name, numbered},
    files::cannot_read,
    i18n::{Phrase, phrase},
    level::{self, Level},
};

#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    pub key: String,
    /// Absent if the file cannot be written back as it was.
    pub text: Option<String>,
    pub level: Result<Level, Phrase>,
    /// Not as the game writes it, so saving over it would lose its comments and layout.
    pub is_hand_written: bool,
}

impl LevelFile {
    pub fn name(&self) -> &str {
        file_name(&self.key)
    }

    /// Other games' formats are only read.
    pub fn as_original(&self) -> Option<Original> {
        let checksum = crc32fast::hash(self.text.as_ref()?.as_bytes());
        self.key
            .to_ascii_lowercase()
            .ends_with(".toml")
            .then(|| Original {
                key: self.key.clone(),
                checksum,
            })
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
    /// In the order of their names, with the broken ones last.
    pub fn levels(&self) -> Vec<LevelFile> {
        let is_level = |key: &String| {
            level::EXTENSIONS
                .iter()
                .any(|known| has_extension(key, known))
        };
        let mut files: Vec<_> = self
            .keys(LEVELS)
            .filter(is_level)
            .filter_map(|key| self.level_file(&key))
            .collect();
        files.sort_by_cached_key(|file| {
            file.level
                .as_ref()
                .map(|level| level.name.to_lowercase())
                .map_err(drop)
        });
        files
    }

    /// `key` may come from an edited or imported document, so it is only believed within the library.
    pub fn level_file(&self, key: &str) -> Option<LevelFile> {
        let name = key
            .strip_prefix("levels/")
            .filter(|name| !name.contains(['/', '\\']))?;
        let text = self.read_file(key).and_then(within_limit).transpose()?;
        let ours = text.as_ref().ok().and_then(|text| {
            Level::from_toml(text)
                .ok()
                .filter(|level| level.to_toml() == *text)
        });
        let is_hand_written = ours.is_none();
        let level = match (ours, &text) {
            (Some(level), _) => Ok(level),
            (None, Ok(text)) => Level::open(name, text).map(|opened| opened.level),
            (None, Err(error)) => Err(cannot_read(name, error, level::MAX_FILE_BYTES)),
        };
        let text = text
            .ok()
            .filter(|text| level.is_ok() || !text.contains(char::REPLACEMENT_CHARACTER));
        Some(LevelFile {
            key: key.to_owned(),
            text,
            level,
            is_hand_written,
        })
    }

    /// The key of a file that holds just this level.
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

    /// Like [`Self::add_level`], but leaves the writing to the next save.
    fn queue_level(&mut self, level: &Level) -> String {
        let wanted = self
            .backend()
            .safe_key(&format!("{LEVELS}/{}.toml", level.file_stem()));
        let key = self.unused_level_key(&wanted);
        self.unsaved_files.insert(key.clone(), level.to_toml());
        key
    }

    /// Stores a level or a draft under `key` or, if that is taken, under a free key like it. Returns the key.
    pub fn add_text(&mut self, key: &str, text: String) -> String {
        let free_key = match draft_id(key) {
            Some(id) => draft_key(self.unused_draft_id(id)),
            None => self.unused_level_key(key),
        };
        self.unsaved_files.insert(free_key.clone(), text);
        self.save_file(&free_key);
        free_key
    }

    fn unused_level_key(&self, wanted: &str) -> String {
        // Many file systems ignore the case.
        let taken: Vec<String> = self.keys(LEVELS).map(|key| key.to_lowercase()).collect();
        numbered(wanted)
            .find(|key| !taken.contains(&key.to_lowercase()))
            .expect("the numbers never end")
    }

    /// Writes a file that is waiting, and returns whether it is stored now. If not, the player is told.
    fn save_file(&mut self, key: &str) -> bool {
        self.save();
        let is_stored = !self.unsaved_files.contains_key(key);
        if !is_stored {
            self.documents
                .report_again(phrase!("file-not-stored", file = file_name(key)));
        }
        is_stored
    }

    /// Whether saving over the draft's original would lose something: it was typed, or has changed since.
    pub fn would_lose_work_over(&self, original: &Original) -> bool {
        self.level_file(&original.key).is_some_and(|file| {
            file.is_hand_written || file.as_original().as_ref() != Some(original)
        })
    }

    /// Turns a draft into a level, in the place of the file `over` if that exists. Returns the level's key.
    pub fn finish_draft(&mut self, id: u64, level: &Level, over: Option<&Original>) -> String {
        let replaced = over.and_then(|original| self.level_file(&original.key));
        let key = match &replaced {
            Some(file) => {
                self.unsaved_files.insert(file.key.clone(), level.to_toml());
                file.key.clone()
            }
            None => self
                .find_level(level)
                .unwrap_or_else(|| self.queue_level(level)),
        };
        // Until the level is stored, the draft is the only copy that outlives the launch.
        if !self.save_file(&key) {
            return key;
        }
        self.discard_draft(id);
        if let Some(LevelFile { level: Ok(old), .. }) = replaced {
            self.attempt(|store| store.carry_scores(&old, level));
        }
        key
    }

    /// Removes a level or a draft, and returns whether it is gone. One that cannot be removed stays listed.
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
            let result = self.write_making_room(|backend| {
                // A draft is written while somebody draws, who would feel the wait for the disk.
                if keys::is_in(DRAFTS, &key) {
                    backend.write_quickly(&key, &text)
                } else {
                    backend.write(&key, &text)
                }
            });
            match result {
                Ok(()) => self.opened_drafts.note_written(&key, &text),
                Err(problem) => {
                    self.documents.report(problem);
                    self.unsaved_files.insert(key, text);
                }
            }
        }
    }

    /// Those that are stored, and those that wait to be.
    pub(super) fn keys(&self, folder: &str) -> impl Iterator<Item = String> + use<> {
        let waiting = self
            .unsaved_files
            .keys()
            .filter(|key| key.starts_with(&format!("{folder}/")))
            .cloned();
        let stored = self.backend().list(folder).unwrap_or_default();
        std::collections::BTreeSet::from_iter(stored.into_iter().chain(waiting)).into_iter()
    }

    pub(super) fn read_file(&self, key: &str) -> io::Result<Option<String>> {
        self.unsaved_files
            .get(key)
            .map_or_else(|| self.backend().read(key), |text| Ok(Some(text.clone())))
    }
}

fn has_extension(key: &str, wanted: &str) -> bool {
    key.rsplit_once('.')
        .is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
}

fn within_limit(text: Option<String>) -> io::Result<Option<String>> {
    match text {
        Some(text) if text.len() > level::MAX_FILE_BYTES => Err(io::ErrorKind::FileTooLarge.into()),
        text => Ok(text),
    }
}
