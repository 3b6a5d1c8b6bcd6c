//! The player's own levels and drafts.

use std::{collections::BTreeMap, path::PathBuf};

use bevy::prelude::*;

use crate::{
    client::{
        settings::Settings,
        storage::{Records, SharedStore},
    },
    level::Level,
};

/// Puts a player's level in the library, once. Of a file that is saved again and again, only the latest copy stays,
/// with those that have a score.
pub fn keep_in_library(
    In((level, file)): In<(Level, Option<PathBuf>)>,
    store: Res<SharedStore>,
    records: Res<Records>,
    mut settings: ResMut<Settings>,
    mut copies: Local<BTreeMap<PathBuf, Level>>,
) {
    if !level.is_player_made() {
        return;
    }
    let mut store = store.lock();
    let key = store.find_level(&level).unwrap_or_else(|| {
        let outdated = file.and_then(|file| copies.insert(file, level.clone()));
        if let Some(key) = outdated
            .filter(|old| records.best(&old.id()) == 0)
            .and_then(|old| store.find_level(&old))
        {
            store.remove_file(&key);
        }
        store.add_level(&level)
    });
    if level.board.starts.len() > 1 {
        settings.arena = key;
    }
}
