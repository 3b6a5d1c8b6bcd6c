//! The replays of the score tables and of the latest game.

use super::Store;
use crate::{
    client::storage::{
        Entry,
        documents::cannot_save,
        keys::{LATEST_REPLAY, replay_key},
    },
    i18n::Phrase,
    replay::Replay,
};

impl Store {
    /// Has the replay of the game that just ended written with the next save.
    pub fn keep_latest(&mut self, replay: Replay) {
        self.unsaved_latest = Some(replay);
    }

    /// Returns the replay of the game that was played last.
    pub fn latest(&self) -> Option<Replay> {
        match &self.unsaved_latest {
            Some(replay) => Some(replay.clone()),
            None => self.read_replay(LATEST_REPLAY),
        }
    }

    /// Returns the replay that ends where an entry does, if there is one.
    pub fn replay_of(&self, entry: &Entry) -> Option<Replay> {
        for run in &self.finished_runs {
            if run.id == entry.id && entry.ends_like(&run.replay) {
                return Some(run.replay.clone());
            }
        }
        if let Some(replay) = self.unsaved_friends_replays.get(&entry.id) {
            return Some(replay.clone());
        }
        let replay = self.read_replay(&replay_key(entry.id))?;
        // The file is of an earlier point in the run if there was no room for the later one.
        if !entry.ends_like(&replay) {
            return None;
        }
        Some(replay)
    }

    fn read_replay(&self, key: &str) -> Option<Replay> {
        let Ok(Some(text)) = self.backend().read(key) else {
            return None;
        };
        Replay::decode(&text).ok()
    }

    pub(super) fn write_latest_replay(&mut self) {
        if let Some(replay) = self.unsaved_latest.take()
            && self.write_replay(LATEST_REPLAY, &replay).is_err()
        {
            self.unsaved_latest = Some(replay);
        }
    }

    /// Writes a replay, and tells the player if it cannot. It fails only if it is worth trying
    /// again.
    pub(super) fn write_replay(&mut self, key: &str, replay: &Replay) -> Result<(), Phrase> {
        // A game that is too long for a replay goes without.
        let Ok(text) = replay.encode() else {
            return Ok(());
        };
        let Err(error) = self.write_quickly_making_room(key, &text) else {
            return Ok(());
        };

        let is_out_of_room = self.is_out_of_room(&error);
        let problem = cannot_save(error);
        self.documents.report(problem.clone());
        if is_out_of_room { Ok(()) } else { Err(problem) }
    }

    /// Removes the replays of entries that have left a table, unless they are still recorded
    /// elsewhere.
    pub(super) fn remove_replays(&self, entries: &[Entry]) {
        let still_recorded = self.records.entries_by_id();
        for entry in entries {
            if !still_recorded.contains_key(&entry.id) {
                // One that stays behind only takes up room.
                _ = self.backend().remove(&replay_key(entry.id));
            }
        }
    }
}
