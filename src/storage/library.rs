//! The player's levels and drafts. Nothing here is ever removed to make room.

use std::io;

use serde::{Deserialize, Serialize};

use super::{
    Store,
    documents::{self, cannot_save},
    fields, numbered,
};
use crate::{
    level::{self, Level, Sketch},
    platform::cannot_read,
    words::Phrase,
};

const LEVELS: &str = "levels";
const DRAFTS: &str = "drafts";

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
        name_in(&self.key)
    }

    /// Other games' formats are only read.
    pub fn as_original(&self) -> Option<Original> {
        let checksum = crc32fast::hash(self.text.as_ref()?.as_bytes());
        self.key.to_ascii_lowercase().ends_with(".toml").then(|| Original { key: self.key.clone(), checksum })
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
        name_in(&self.key)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedDraft {
    pub id: u64,
    pub sketch: Sketch,
    pub original: Option<Original>,
}

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    level: String,
    original: Option<Original>,
}

impl Store {
    /// In the order of their names, with the broken ones last.
    pub fn levels(&self) -> Vec<LevelFile> {
        let is_level = |key: &String| level::EXTENSIONS.iter().any(|known| has_extension(key, known));
        let mut files: Vec<_> = self.keys(LEVELS).filter(is_level).filter_map(|key| self.level_file(&key)).collect();
        files.sort_by_cached_key(|file| file.level.as_ref().map(|level| level.name.to_lowercase()).map_err(drop));
        files
    }

    /// `key` may come from an edited or imported document, so it is only believed within the library.
    pub fn level_file(&self, key: &str) -> Option<LevelFile> {
        let name = key.strip_prefix("levels/").filter(|name| !name.contains(['/', '\\']))?;
        let text = self.read_file(key).and_then(within_limit).transpose()?;
        let ours =
            text.as_ref().ok().and_then(|text| Level::from_toml(text).ok().filter(|level| level.to_toml() == *text));
        let is_hand_written = ours.is_none();
        let level = match (ours, &text) {
            (Some(level), _) => Ok(level),
            (None, Ok(text)) => Level::open(name, text).map(|opened| opened.level),
            (None, Err(error)) => Err(cannot_read(name, error, level::MAX_FILE_BYTES)),
        };
        let text = text.ok().filter(|text| level.is_ok() || !text.contains(char::REPLACEMENT_CHARACTER));
        Some(LevelFile { key: key.to_owned(), text, level, is_hand_written })
    }

    /// The key of a file that holds just this level.
    pub fn find_level(&self, level: &Level) -> Option<String> {
        self.levels().into_iter().find(|file| file.level.as_ref() == Ok(level)).map(|file| file.key)
    }

    /// Returns the new file's key.
    pub fn add_level(&mut self, level: &Level) -> String {
        self.add_text(&format!("{LEVELS}/{}.toml", level.file_stem()), level.to_toml())
    }

    /// Under `key` or, if that is taken, a numbered form of it, which is returned.
    pub fn add_text(&mut self, key: &str, text: String) -> String {
        let taken: Vec<String> = self.keys(LEVELS).chain(self.keys(DRAFTS)).map(|key| key.to_lowercase()).collect();
        let key = numbered(key).find(|key| !taken.contains(&key.to_lowercase())).expect("the numbers never end");
        self.unsaved_files.insert(key.clone(), text);
        self.save();
        key
    }

    /// Whether saving over the draft's original would lose something: it was typed, or has changed since.
    pub fn is_precious(&self, original: &Original) -> bool {
        self.level_file(&original.key)
            .is_some_and(|file| file.is_hand_written || file.as_original().as_ref() != Some(original))
    }

    /// Turns a draft into a level, in the place of the file `over` if that exists. Returns the level's key.
    pub fn finish_draft(&mut self, id: u64, level: &Level, over: Option<&Original>) -> String {
        let key = match over.and_then(|original| self.level_file(&original.key)) {
            Some(LevelFile { key, .. }) => {
                self.unsaved_files.insert(key.clone(), level.to_toml());
                self.save();
                key
            }
            None => self.find_level(level).unwrap_or_else(|| self.add_level(level)),
        };
        if !self.unsaved_files.contains_key(&key) {
            self.remove_file(&draft_key(id));
        }
        key
    }

    /// The newest first. One that cannot be understood is left alone.
    pub fn drafts(&self) -> Vec<SavedDraft> {
        let read = |key: String| {
            let id = key.strip_prefix("drafts/")?.strip_suffix(".json")?.parse().ok()?;
            let fields = documents::decode(&self.read_file(&key).ok()??).ok()?;
            let StoredDraft { level, original } = documents::parse(fields).ok()?;
            Some(SavedDraft { id, sketch: Sketch::from_toml(&level).ok()?, original })
        };
        let mut drafts: Vec<SavedDraft> = self.keys(DRAFTS).filter_map(read).collect();
        drafts.sort_by_key(|draft| std::cmp::Reverse(draft.id));
        drafts
    }

    /// It is written with the next save.
    pub fn keep_draft(&mut self, draft: &SavedDraft) {
        self.unsaved_files.insert(draft.key(), draft.text());
    }

    pub fn remove_file(&mut self, key: &str) {
        self.unsaved_files.remove(key);
        self.attempt(|store| store.documents.backend.remove(key).map_err(cannot_save));
    }

    /// Those that are stored, and those that wait to be.
    pub(super) fn keys(&self, folder: &str) -> impl Iterator<Item = String> + use<> {
        let waiting = self.unsaved_files.keys().filter(|key| key.starts_with(&format!("{folder}/"))).cloned();
        let stored = self.documents.backend.list(folder).unwrap_or_default();
        std::collections::BTreeSet::from_iter(stored.into_iter().chain(waiting)).into_iter()
    }

    pub(super) fn read_file(&self, key: &str) -> io::Result<Option<String>> {
        self.unsaved_files.get(key).map_or_else(|| self.documents.backend.read(key), |text| Ok(Some(text.clone())))
    }
}

impl SavedDraft {
    pub fn key(&self) -> String {
        draft_key(self.id)
    }

    pub fn text(&self) -> String {
        documents::encode(fields::of(&StoredDraft { level: self.sketch.to_toml(), original: self.original.clone() }))
    }
}

fn name_in(key: &str) -> &str {
    key.split_once('/').map_or(key, |(_, name)| name)
}

fn draft_key(id: u64) -> String {
    format!("{DRAFTS}/{id}.json")
}

fn has_extension(key: &str, wanted: &str) -> bool {
    key.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
}

fn within_limit(text: Option<String>) -> io::Result<Option<String>> {
    match text {
        Some(text) if text.len() > level::MAX_FILE_BYTES => Err(io::ErrorKind::FileTooLarge.into()),
        text => Ok(text),
    }
}
