//! Keeping the runs that friends send, and removing them.

use bevy::prelude::*;
use chrono::Local;

use super::Store;
use crate::{
    client::storage::{Entry, Friend, Records, TableId, friends::Friends},
    i18n::Phrase,
    replay::Replay,
};

/// Friends' runs have ids from here up. The first release's runs have lower ones, and all later
/// runs far higher ones.
const FIRST_FRIEND_ID: u64 = 1 << 32;

/// A friend's row that was taken out of a table, with all that is needed to put it back.
pub struct RemovedFriend {
    pub table_id: TableId,
    pub friend: Friend,
    replay: Option<Replay>,
}

impl Store {
    /// Enters a verified run from outside in its level's table of friends, with the next save.
    ///
    /// A run of the player's own is left out, and so is one that no table takes.
    pub fn add_friends_run(&mut self, replay: &Replay, duration_ms: u64) {
        let Ok(text) = replay.encode() else {
            return;
        };
        if !replay.can_be_ranked() || self.is_own_run(replay) {
            return;
        }

        // Any window that opens the run gives it the same id.
        let id = FIRST_FRIEND_ID + u64::from(crc32fast::hash(text.as_bytes()));
        let friend = Friend {
            id: replay.player_id,
            name: replay.player.clone().unwrap_or_default(),
            run: Entry::new(id, replay, duration_ms, Local::now().date_naive()),
        };
        self.add_friend(replay.table_id(), friend, Some(replay.clone()));
    }

    /// Takes a friend out of one table, and removes their replay.
    pub fn remove_friend(
        &mut self,
        table_id: &TableId,
        friend: &Friend,
    ) -> Result<RemovedFriend, Phrase> {
        let replay = self.replay_of(&friend.run);
        self.save();
        let _lock = self.lock_backend()?;
        self.change_records(|records| records.friends.remove(table_id, friend))?;
        self.unsaved_records.friends.remove(table_id, friend);
        Ok(RemovedFriend {
            table_id: table_id.clone(),
            friend: friend.clone(),
            replay,
        })
    }

    /// Puts a friend back in their table, with the next save.
    pub fn restore_friend(&mut self, removed: RemovedFriend) {
        self.add_friend(removed.table_id, removed.friend, removed.replay);
    }

    fn add_friend(&mut self, table_id: TableId, friend: Friend, replay: Option<Replay>) {
        if let Some(replay) = replay {
            self.unsaved_friends_replays.insert(friend.run.id, replay);
        }
        self.unsaved_records.merge(Records {
            friends: Friends::of(table_id, friend),
            ..default()
        });
    }
}
