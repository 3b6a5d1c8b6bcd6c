//! Making room in a full browser. Replays give way to everything else, and to better replays.

use std::{cmp::Reverse, collections::BTreeSet, io};

use super::Store;
use crate::{
    client::storage::{
        Records,
        batch::Batch,
        documents::cannot_save,
        keys::{LATEST_REPLAY, REPLAYS, replay_key},
    },
    i18n::Phrase,
};

impl Store {
    /// Writes a text, and makes room for it if it needs that.
    pub(super) fn write_making_room(&self, key: &str, text: &str) -> Result<(), Phrase> {
        self.backend()
            .write(key, text)
            .or_else(|error| self.write_in_place_of_replays(key, text, error))
            .map_err(cannot_save)
    }

    /// Does the same without waiting for the disk.
    pub(super) fn write_quickly_making_room(&self, key: &str, text: &str) -> io::Result<()> {
        self.backend()
            .write_quickly(key, text)
            .or_else(|error| self.write_in_place_of_replays(key, text, error))
    }

    pub(super) fn is_out_of_room(&self, error: &io::Error) -> bool {
        error.kind() == io::ErrorKind::QuotaExceeded && self.backend().has_quota()
    }

    /// Removes replays until a write that has failed with `error` fits. If it never does, they stay.
    fn write_in_place_of_replays(
        &self,
        key: &str,
        text: &str,
        mut error: io::Error,
    ) -> io::Result<()> {
        if !self.is_out_of_room(&error) {
            return Err(error);
        }
        let old_length = self.backend().read(key)?.map_or(0, |old| old.len());
        let growth = text.len().saturating_sub(old_length).max(1);

        let mut batch = Batch::new(self.backend());
        let mut expendable = self.replays_worth_less_than(key)?;
        while self.is_out_of_room(&error) && !expendable.is_empty() {
            // The next try waits until it can be expected to fit.
            let mut freed = 0;
            while freed < growth
                && let Some(replay) = expendable.pop()
            {
                freed += batch.remove(&replay)?;
            }
            match self.backend().write(key, text) {
                Ok(()) => {
                    batch.commit();
                    return Ok(());
                }
                Err(again) => error = again,
            }
        }
        Err(error)
    }

    /// Lists the keys of the stored replays that may give way to `key`, with the least valued last.
    fn replays_worth_less_than(&self, key: &str) -> io::Result<Vec<String>> {
        let mut keys = self.records.replays_least_valued_first();
        if let Some(own_place) = keys.iter().position(|other| other == key) {
            keys.truncate(own_place);
        }
        let stored = BTreeSet::from_iter(self.backend().list(REPLAYS)?);
        keys.retain(|other| stored.contains(other));
        keys.reverse();
        Ok(keys)
    }
}

impl Records {
    /// Lists the keys of the replays, from the one that is missed least to the one that is missed
    /// most. Of two that are worth the same, the older comes first.
    fn replays_least_valued_first(&self) -> Vec<String> {
        let mut lower_places = Vec::new();
        let mut bests = Vec::new();
        for (table_id, table) in &self.tables {
            for (index, entry) in table.iter().enumerate() {
                if index == 0 {
                    bests.push(entry.id);
                } else if self.best_win(table_id) != Some(entry) {
                    lower_places.push((Reverse(index), entry.id));
                }
            }
        }
        bests.extend(self.wins.values().map(|win| win.id));
        let mut friends = Vec::from_iter(self.friends.runs().map(|run| (run.date, run.id)));
        lower_places.sort();
        friends.sort();
        bests.sort();
        bests.dedup();

        let mut keys = Vec::from_iter(lower_places.into_iter().map(|(_, id)| replay_key(id)));
        keys.push(LATEST_REPLAY.to_owned());
        keys.extend(friends.into_iter().map(|(_, id)| replay_key(id)));
        keys.extend(bests.into_iter().map(replay_key));
        keys
    }
}
