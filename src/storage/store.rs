//! Saving without losing: every write starts from what is stored now, under a lock.

use std::io;

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Entry, Records, Settings, Shelf};
use crate::{
    replay::Replay,
    words::{Phrase, phrase},
};

const FORMAT: u64 = 1;
const SETTINGS: &str = "settings.json";
const SCORES: &str = "scores.json";
const LATEST: &str = "replays/latest.replay";
const UNFINISHED: &str = "replays/unfinished.replay";

#[derive(Resource)]
pub struct Store {
    shelf: Box<dyn Shelf>,
    /// As last loaded or saved here, to tell our changes from another window's.
    settings: Settings,
    troubles: Vec<Phrase>,
    troubles_told: usize,
}

impl Store {
    pub fn new(shelf: impl Shelf + 'static) -> Self {
        Self { shelf: Box::new(shelf), settings: default(), troubles: Vec::new(), troubles_told: 0 }
    }

    /// What the player has not been told yet. Nothing is told twice.
    pub fn take_troubles(&mut self) -> Vec<Phrase> {
        self.troubles[std::mem::replace(&mut self.troubles_told, self.troubles.len())..].to_vec()
    }

    pub fn load_settings(&mut self) -> Settings {
        self.settings = self.attempt(|store| store.read(SETTINGS)).unwrap_or_default();
        self.settings.clone()
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        let before = fields(&self.settings);
        let mut changed = fields(settings);
        changed.retain(|name, value| before.get(name) != Some(value));
        if changed.is_empty() {
            return;
        }
        self.attempt(|store| {
            let _lock = store.shelf.lock().map_err(cannot_save)?;
            let mut merged = fields(&store.read::<Settings>(SETTINGS)?);
            merged.extend(changed);
            store.write(SETTINGS, merged).map_err(cannot_save)?;
            store.settings = settings.clone();
            Ok(())
        });
    }

    pub fn load_records(&mut self) -> Records {
        let mut records = Records::default();
        records.merge(self.attempt(|store| store.read(SCORES)).unwrap_or_default());
        records
    }

    /// Adds `news` to `records`, even if it cannot be saved. `entry` is the run's id and replay, if it has a score.
    pub fn add_records(&mut self, records: &mut Records, news: Records, entry: Option<(u64, &Replay)>) {
        let mut dropped = records.merge(news);
        self.attempt(|store| {
            let _lock = store.shelf.lock().map_err(cannot_save)?;
            dropped.extend(records.merge(store.read(SCORES)?));
            store.write_scores(records).map_err(cannot_save)?;
            for entry in &dropped {
                _ = store.shelf.remove(&replay_key(entry.id));
            }
            if let Some((id, replay)) = entry.filter(|(id, _)| dropped.iter().all(|entry| entry.id != *id)) {
                store.write_replay(&replay_key(id), replay);
            }
            Ok(())
        });
    }

    pub fn replay_of(&self, entry: &Entry) -> Option<Replay> {
        self.read_replay(&replay_key(entry.id))
    }

    pub fn latest(&self) -> Option<Replay> {
        self.read_replay(LATEST)
    }

    pub fn keep_latest(&mut self, replay: &Replay) {
        self.write_replay(LATEST, replay);
    }

    pub fn unfinished(&mut self) -> Option<Replay> {
        self.attempt(Self::read_unfinished).flatten()
    }

    pub fn keep_unfinished(&mut self, replay: &Replay) {
        if self.attempt(Self::read_unfinished).is_some() {
            self.write_replay(UNFINISHED, replay);
        }
    }

    /// Forgets the stored unfinished run if `ended` is how it ended. Another window's run stays.
    pub fn drop_unfinished(&mut self, ended: &Replay) {
        if self
            .unfinished()
            .is_some_and(|stored| stored.result.seed == ended.result.seed && stored.level == ended.level)
        {
            _ = self.shelf.remove(UNFINISHED);
        }
    }

    fn read_unfinished(&mut self) -> Result<Option<Replay>, Phrase> {
        self.read_checked(UNFINISHED, |text| Replay::decode(text).ok())
    }

    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Phrase>) -> Option<T> {
        work(self).map_err(|trouble| self.note(trouble)).ok()
    }

    fn note(&mut self, trouble: Phrase) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    fn read<D: DeserializeOwned + Default>(&mut self, key: &str) -> Result<D, Phrase> {
        Ok(self.read_checked(key, |text| serde_json::from_str(text).ok())?.unwrap_or_default())
    }

    /// An error means that the key must not be written to.
    fn read_checked<D>(&mut self, key: &str, parse: impl FnOnce(&str) -> Option<D>) -> Result<Option<D>, Phrase> {
        let Some(text) = self.shelf.read(key).map_err(cannot_save)? else { return Ok(None) };
        let format = serde_json::from_str::<Value>(&text).ok().and_then(|value| value.get("format")?.as_u64());
        if format.is_some_and(|format| format > FORMAT) {
            return Err(phrase!("stored-newer", file = key));
        }
        let parsed = format.and_then(|_| parse(&text));
        if parsed.is_none() {
            let names = (1..).map(|number: u32| format!("{key}.damaged-{number}"));
            let aside = names.take(1000).find(|name| matches!(self.shelf.read(name), Ok(None)));
            let aside = aside.ok_or_else(|| cannot_save(io::ErrorKind::AlreadyExists.into()))?;
            self.shelf.rename(key, &aside).map_err(cannot_save)?;
            self.note(phrase!("stored-damaged", file = key, aside = aside));
        }
        Ok(parsed)
    }

    fn write(&self, key: &str, mut fields: Map<String, Value>) -> io::Result<()> {
        fields.insert("format".to_owned(), FORMAT.into());
        self.shelf.write(key, &Value::Object(fields).to_string())
    }

    fn write_scores(&self, records: &Records) -> io::Result<()> {
        let replays = records.least_valued_first().map(|entry| replay_key(entry.id));
        let mut expendable = [LATEST, UNFINISHED].map(String::from).into_iter().chain(replays);
        loop {
            match self.write(SCORES, fields(records)) {
                Err(error) if error.kind() == io::ErrorKind::QuotaExceeded && self.shelf.is_cramped() => {
                    self.shelf.remove(&expendable.next().ok_or(error)?)?;
                }
                done => return done,
            }
        }
    }

    fn read_replay(&self, key: &str) -> Option<Replay> {
        Replay::decode(&self.shelf.read(key).ok()??).ok()
    }

    fn write_replay(&mut self, key: &str, replay: &Replay) {
        // A game too long for the format has no replay; its score is kept all the same.
        if let Ok(text) = replay.encode() {
            self.attempt(|store| store.shelf.write_quickly(key, &text).map_err(cannot_save));
        }
    }
}

fn replay_key(id: u64) -> String {
    format!("replays/{id}.replay")
}

fn fields(document: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(document) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("our documents are structs of plain data"),
    }
}

/// By kind alone: the full text names temporary files, so the same trouble would look new each time.
fn cannot_save(error: io::Error) -> Phrase {
    phrase!("cannot-save", detail = error.kind().to_string())
}
