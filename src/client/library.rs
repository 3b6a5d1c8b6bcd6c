//! The player's own levels and drafts, kept in a resource for the screens that list them.

use std::{collections::BTreeMap, path::PathBuf};

use bevy::prelude::*;

use crate::{
    client::{
        settings::Settings,
        storage::{LevelFile, Records, SavedDraft, SharedStore, Store},
    },
    level::{Level, tidy_name},
};

/// How many characters of a name are kept, so that a long one leaves room for a number.
const LONGEST_NUMBERED_NAME: usize = 54;

pub fn plugin(app: &mut App) {
    app.init_resource::<Library>();
}

/// The player's drafts and level files.
///
/// Reading them means parsing every file, so only a screen that lists them does it, by running
/// [`reload`] as it opens. The methods here change the store and this list together, and read no
/// file but the one that they change.
#[derive(Resource, Default, PartialEq)]
pub struct Library {
    /// The newest comes first.
    pub drafts: Vec<SavedDraft>,
    /// In the order of their names, with the broken ones last.
    pub levels: Vec<LevelFile>,
}

impl Library {
    /// Stores a level in a new file.
    pub fn add_level(&mut self, store: &mut Store, level: &Level) {
        let key = store.add_level(level);
        self.list_new_file(store, &key);
    }

    /// Stores the text of a level or a draft again, under its old key if that is still free.
    pub fn restore_file(&mut self, store: &mut Store, key: &str, text: String) {
        let key = store.add_text(key, text);
        self.list_new_file(store, &key);
    }

    /// Removes a level or a draft, and returns whether it is gone.
    pub fn remove_file(&mut self, store: &mut Store, key: &str) -> bool {
        let is_gone = store.remove_file(key);
        if is_gone {
            self.drafts.retain(|draft| draft.key() != key);
            self.levels.retain(|file| file.key != key);
        }
        is_gone
    }

    /// Adds a file that has just been stored to the list, in its place.
    fn list_new_file(&mut self, store: &Store, key: &str) {
        let Some(file) = store.level_file(key) else {
            // It is no level, so it is a draft.
            self.drafts = store.drafts();
            return;
        };
        // The key may be listed still, if its old file was removed from outside the game.
        self.levels.retain(|other| other.key != key);
        let place = self
            .levels
            .partition_point(|other| sort_key(other) < sort_key(&file));
        self.levels.insert(place, file);
    }

    /// Returns `name` if no level or draft has it, and else that name with the lowest free number.
    pub fn unused_name(&self, name: &str) -> String {
        let without_number = name.trim_end_matches(|last: char| last.is_ascii_digit());
        let stem: String = without_number.chars().take(LONGEST_NUMBERED_NAME).collect();

        let mut candidate = name.to_owned();
        let mut number = 2;
        while self.levels_named(&candidate) + self.drafts_named(&candidate) > 0 {
            candidate = tidy_name(&format!("{stem} {number}"));
            number += 1;
        }
        candidate
    }

    /// Counts the levels that have this name.
    pub fn levels_named(&self, name: &str) -> usize {
        let levels = self.levels.iter().flat_map(|file| &file.level);
        levels.filter(|level| level.name == name).count()
    }

    /// Counts the drafts that have this name.
    pub fn drafts_named(&self, name: &str) -> usize {
        let drafts = self.drafts.iter();
        drafts.filter(|draft| draft.sketch.name == name).count()
    }
}

/// Returns what files are ordered by, as in [`Store::levels`]: whether broken, name, and key.
fn sort_key(file: &LevelFile) -> (bool, String, &str) {
    let name = match &file.level {
        Ok(level) => level.name.to_lowercase(),
        Err(_) => String::new(),
    };
    (file.level.is_err(), name, &file.key)
}

/// Reads every draft and level file into the [`Library`], which changes only if they differ.
pub fn reload(store: Res<SharedStore>, mut library: ResMut<Library>) {
    let store = store.lock();
    library.set_if_neq(Library {
        drafts: store.drafts(),
        levels: store.levels(),
    });
}

/// Stores a player's level that was opened from outside, unless the library has it already.
///
/// A file that is being edited is opened again each time that it is saved. Of its versions only the
/// latest stays, with any that have a score.
pub fn keep_in_library(
    In((level, file)): In<(Level, Option<PathBuf>)>,
    store: Res<SharedStore>,
    records: Res<Records>,
    mut settings: ResMut<Settings>,
    mut latest_versions: Local<BTreeMap<PathBuf, Level>>,
) {
    if !level.is_player_made() {
        return;
    }

    let mut store = store.lock();
    let key = match store.find_level(&level) {
        Some(key) => key,
        None => {
            if let Some(file) = file
                && let Some(earlier) = latest_versions.insert(file, level.clone())
                && records.entries_on(&earlier.id()).is_empty()
                && let Some(earlier_key) = store.find_level(&earlier)
            {
                store.remove_file(&earlier_key);
            }
            store.add_level(&level)
        }
    };

    let is_arena = level.board.starts.len() > 1;
    if is_arena {
        settings.arena = key;
    }
}
