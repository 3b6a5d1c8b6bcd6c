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

#[derive(Serialize, Deserialize)]
pub(super) struct Export {
    pub settings: Fields,
    pub scores: Records,
    pub runs: Vec<Fields>,
    /// Replays, levels and drafts, by their keys.
    pub files: BTreeMap<String, String>,
}

impl Store {
    /// The text of an export. It includes what could not be saved, so it also rescues a game that has no storage.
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
        let runs = runs.iter().filter_map(|run| run.encode().ok()).collect();
        documents::encode(fields::of(&Export {
            settings: fields::of(settings),
            scores,
            runs,
            files,
        }))
    }

    fn files_to_export(&self) -> BTreeMap<String, String> {
        let mut files = BTreeMap::new();
        for folder in FOLDERS {
            for key in self.keys(folder) {
                // An import would refuse a hidden file's name, or one with a backslash.
                let name = file_name(&key).trim_start_matches('.').replace('\\', "-");
                let plain_key = format!("{folder}/{name}");
                if is_plain_key(&plain_key)
                    && let Ok(Some(text)) = self.read_file(&key)
                    && let Some(free_key) =
                        numbered(&plain_key).find(|key| !files.contains_key(key))
                {
                    files.insert(free_key, text);
                }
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
    is_known_folder && name.contains('.') && !name.starts_with('.') && !name.contains(['/', '\\'])
}
