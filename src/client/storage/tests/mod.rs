//! Tests of storage, and what they share.

mod failing_writes;
mod formats;
mod full_browser;
mod keeping;
mod transfer;

use std::{
    collections::BTreeMap,
    fs, io,
    path::Path,
    sync::{Arc, Mutex},
};

use chrono::NaiveDate;

use super::*;
use crate::{
    game::Game,
    level::{Level, built_in},
    replay::Replay,
};

/// A backend in memory that holds only so many bytes.
#[derive(Clone)]
struct Memory {
    texts: Arc<Mutex<BTreeMap<String, String>>>,
    room: usize,
    is_browser: bool,
    usage: Arc<Mutex<Usage>>,
}

/// What a [`Memory`] has been asked to do.
#[derive(Default)]
struct Usage {
    /// The key of each read that has found a text.
    reads: Vec<String>,
    failed_writes: usize,
}

impl Backend for Memory {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        let text = self.texts.lock().unwrap().get(key).cloned();
        if text.is_some() {
            self.usage.lock().unwrap().reads.push(key.to_owned());
        }
        Ok(text)
    }

    fn version(&self, key: &str) -> Option<u64> {
        let texts = self.texts.lock().unwrap();
        Some(crc32fast::hash(texts.get(key)?.as_bytes()).into())
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        let mut texts = self.texts.lock().unwrap();
        let mut needed = text.len();
        for (other_key, other_text) in texts.iter() {
            if other_key != key {
                needed += other_text.len();
            }
        }
        if needed > self.room {
            self.usage.lock().unwrap().failed_writes += 1;
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        texts.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.texts.lock().unwrap().remove(key);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let texts = self.texts.lock().unwrap();
        let keys = texts.keys().filter(|key| key.starts_with(folder));
        Ok(keys.cloned().collect())
    }

    fn has_quota(&self) -> bool {
        self.is_browser
    }
}

/// Opens a store on a folder, as another window or a later launch would.
fn open(folder: &Path) -> Store {
    Store::new(Folder::open(Some(folder.to_owned())))
}

fn day(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2030, 1, day).unwrap()
}

fn pocket() -> Level {
    built_in::named("pocket")
}

/// Makes a run on `pocket` whose id and seed are the same as its score.
fn run(score: u64) -> SavedRun {
    let game = Game::new(&pocket().setup(score, 1));
    let mut replay = Replay::record(&game.world, &pocket(), score);
    replay.result.score = score;
    SavedRun {
        id: score,
        day: day(1),
        played_at: None,
        duration_ms: 1000,
        splits: Vec::new(),
        replay,
        ghost: None,
        contest: None,
        has_ended: false,
    }
}

fn finish_run(store: &mut Store, score: u64) {
    store.finish(run(score));
    store.save();
}

fn save_settings(store: &mut Store, settings: &Settings) {
    store.set_settings(settings);
    store.save();
}

/// Loads the score table of `pocket`.
fn table(store: &mut Store) -> Vec<Entry> {
    let (records, _) = store.load_progress();
    records.table(&TableId::usual(&pocket())).to_vec()
}

fn scores(store: &mut Store) -> Vec<u64> {
    table(store).iter().map(|entry| entry.score).collect()
}

/// Takes the ids of the messages that the player is to be shown.
fn problems(store: &mut Store) -> Vec<String> {
    store
        .take_problems()
        .iter()
        .map(|problem| problem.id.to_string())
        .collect()
}
