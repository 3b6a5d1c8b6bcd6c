//! Keeping the runs that friends send, and removing them.

use bevy::prelude::*;
use chrono::Local;

use super::Store;
use crate::{
    client::storage::{Entry, Friend, Records, friends::Friends},
    i18n::Phrase,
    replay::Replay,
};

/// Friends' runs have ids from here up. The first release's runs have lower ones, and all later
/// runs far higher ones.
const FIRST_FRIEND_ID: u64 = 1 << 32;

impl Store {
    /// Enters a verified run from outside in its level's table of friends, with the next save.
    ///
    /// A run of the player's own is left out, and so is one that no table takes.
    pub fn add_friends_run(&mut self, replay: &Replay, duration_ms: u64) {
        let Ok(text) = replay.encode() else {
            return;
        };
        if !replay.can_be_ranked() || self.has_played(replay) {
            return;
        }

        // Any window that opens the run gives it the same id.
        let id = FIRST_FRIEND_ID + u64::from(crc32fast::hash(text.as_bytes()));
        let friend = Friend {
            name: replay.player.clone().unwrap_or_default(),
            run: Entry::new(id, replay, duration_ms, Local::now().date_naive()),
        };
        self.unsaved_records.merge(Records {
            friends: Friends::of(replay.table_id(), friend),
            ..default()
        });
        self.unsaved_friends_replays.insert(id, replay.clone());
    }

    /// Takes a friend out of one table, and removes their replay.
    pub fn remove_friend(&mut self, table_id: &str, name: &str) -> Result<(), Phrase> {
        self.save();
        self.unsaved_records.friends.remove(table_id, name);
        let _lock = self.lock_backend()?;
        self.change_records(|records| records.friends.remove(table_id, name))
    }

    /// Whether a run is the player's latest, or is in their own table.
    fn has_played(&mut self, replay: &Replay) -> bool {
        let (records, _) = self.load_progress();
        let mut own_runs = Vec::from_iter(self.latest());
        for entry in records.table(&replay.table_id()) {
            if entry.score == replay.result.score {
                own_runs.extend(self.replay_of(entry));
            }
        }
        own_runs
            .iter()
            .any(|own| own.result == replay.result && own.presses == replay.presses)
    }
}
