//! All of a player's data as one file, to keep safe or to carry between browser and desktop.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    FOLDERS, Records, SavedRun, Store,
    documents::{self, cannot_save},
    fields, numbered,
    store::replay_key,
};
use crate::{
    settings::Settings,
    words::{Argument, Phrase, phrase},
};

#[derive(Serialize, Deserialize)]
struct Export {
    settings: fields::Fields,
    scores: Records,
    runs: Vec<fields::Fields>,
    /// Replays, levels and drafts, by their keys.
    files: BTreeMap<String, String>,
}

impl Store {
    /// Includes what could not be saved, so it also rescues a game that has no storage.
    pub fn export(&mut self, settings: &Settings) -> String {
        let (scores, runs) = self.load_progress();
        let keys = FOLDERS.into_iter().flat_map(|folder| self.keys(folder));
        let read = |key: String| Some((key.clone(), self.read_file(&key).ok()??));
        let mut files: BTreeMap<String, String> = keys.filter(|key| is_portable(key)).filter_map(read).collect();
        files.extend(self.finished.iter().filter_map(|run| Some((replay_key(run.id), run.replay.encode().ok()?))));
        let runs = runs.iter().filter_map(|run| run.encode().ok()).collect();
        documents::encode(fields::of(&Export { settings: fields::of(settings), scores, runs, files }))
    }

    /// Adds an export to what is here, replacing nothing, and returns its settings.
    pub fn import(&mut self, text: &str) -> Result<Settings, Phrase> {
        let Export { settings, scores, runs, files } = documents::parse(documents::decode(text)?)?;
        let runs: Vec<SavedRun> = runs.into_iter().map(SavedRun::decode).collect::<Result<_, _>>()?;
        if let Some(key) = files.keys().find(|key| !is_portable(key)) {
            return Err(phrase!("refused-damaged", detail = Argument::excerpt(key)));
        }

        let (_, own_runs) = self.load_progress();
        let _lock = self.documents.backend.lock().map_err(cannot_save)?;
        let mut unranked = Vec::new();
        self.change_records(|records| {
            unranked = records.merge(scores);
            unranked.clone()
        })?;
        for run in runs.iter().filter(|run| own_runs.iter().all(|own| own.id != run.id)) {
            self.write_run(run)?;
        }
        for (key, text) in files.iter().filter(|(key, _)| unranked.iter().all(|entry| replay_key(entry.id) != **key)) {
            self.add_file(key, text).map_err(cannot_save)?;
        }
        Ok(fields::salvage(&settings).0)
    }

    /// A player's own file takes a number rather than replace another of its name.
    fn add_file(&self, key: &str, text: &str) -> std::io::Result<()> {
        let backend = &self.documents.backend;
        for key in numbered(key) {
            match backend.read(&key)? {
                None => return backend.write_quickly(&key, text),
                Some(stored) if stored == text || key.starts_with("replays/") || key.starts_with("drafts/") => break,
                Some(_) => {}
            }
        }
        Ok(())
    }
}

/// Whether `key` is a plain file in one of the folders of replays and levels, on every system.
fn is_portable(key: &str) -> bool {
    key.split_once('/').is_some_and(|(folder, name)| {
        let is_plain = !name.starts_with('.') && !name.contains(['/', '\\', ':']) && !name.contains(char::is_control);
        folder != "runs" && FOLDERS.contains(&folder) && is_plain && name.contains('.')
    })
}
