//! All of a player's data as one file, to keep safe or to carry between browser and desktop.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::client::{
    settings::Settings,
    storage::{
        Records, documents,
        fields::{self, Fields},
        keys::{FOLDERS, RUNS, file_name, numbered, replay_key},
    },
};

/// The contents of a `.snakedata` file.
#[derive(Serialize, Deserialize)]
pub(super) struct Export {
    pub settings: Fields,
    pub scores: Records,
    pub runs: Vec<Fields>,
    /// Replays, levels and drafts, by their keys.
    pub files: BTreeMap<String, String>,
}

impl Store {
    /// Writes the text of an export. It includes what could not be saved, so it also rescues a game
    /// without storage.
    pub fn export(&mut self, settings: &Settings) -> String {
        let (scores, runs) = self.load_progress();
        let mut files = self.files_to_export();
        for run in &self.finished_runs {
            if scores.is_entered_from(run)
                && let Ok(text) = run.replay.encode()
            {
                files.insert(replay_key(run.id), text);
            }
        }
        for (&id, replay) in &self.unsaved_friends_replays {
            if let Ok(text) = replay.encode() {
                files.insert(replay_key(id), text);
            }
        }

        let export = Export {
            settings: self.settings_for_export(settings),
            scores,
            runs: runs.iter().filter_map(|run| run.encode().ok()).collect(),
            files,
        };
        documents::encode(fields::of(&export))
    }

    /// Reads the replays, levels and drafts, each under a key that an import accepts.
    fn files_to_export(&self) -> BTreeMap<String, String> {
        let mut files = BTreeMap::new();
        for folder in FOLDERS {
            for key in self.keys(folder) {
                // An import would refuse a hidden file's name, or one with a backslash.
                let name = file_name(&key).trim_start_matches('.').replace('\\', "-");
                let plain_key = format!("{folder}/{name}");
                if !is_plain_key(&plain_key) {
                    continue;
                }
                let Ok(Some(text)) = self.read_file(&key) else {
                    continue;
                };
                let free_key = numbered(&plain_key)
                    .find(|key| !files.contains_key(key))
                    .expect("the numbers never end");
                files.insert(free_key, text);
            }
        }
        files
    }
}

/// Whether `key` names a file directly in one of the folders of replays, levels and drafts.
pub(super) fn is_plain_key(key: &str) -> bool {
    let Some((folder, name)) = key.split_once('/') else {
        return false;
    };
    let is_known_folder = folder != RUNS && FOLDERS.contains(&folder);
    let has_extension = name.contains('.');
    let is_hidden = name.starts_with('.');
    let leads_elsewhere = name.contains(['/', '\\']);
    is_known_folder && has_extension && !is_hidden && !leads_elsewhere
}
