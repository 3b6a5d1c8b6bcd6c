//! The best run that each friend has sent, on each level. They earn the player nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Entry;

/// How many friends a table holds.
const TABLE_SIZE: usize = 30;

/// A friend's best run on one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    /// All that tells one friend from another. It is empty if their run had no name.
    pub name: String,
    /// Its date is the day on which it was opened.
    pub run: Entry,
}

/// The tables of friends, by the ids that the player's own tables have. The best run is first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Friends(BTreeMap<String, Vec<Friend>>);

impl Friends {
    /// Makes a table with just one row.
    pub(super) fn of(table_id: String, friend: Friend) -> Self {
        Self(BTreeMap::from([(table_id, vec![friend])]))
    }

    pub fn table(&self, table_id: &str) -> &[Friend] {
        self.0.get(table_id).map_or(&[], Vec::as_slice)
    }

    pub fn table_ids(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    /// The run of every row in every table.
    pub(super) fn runs(&self) -> impl Iterator<Item = &Entry> {
        self.0.values().flatten().map(|friend| &friend.run)
    }

    pub(super) fn runs_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.0.values_mut().flatten().map(|friend| &mut friend.run)
    }

    /// Takes a friend out of a table, and returns their run.
    pub(super) fn remove(&mut self, table_id: &str, name: &str) -> Vec<Entry> {
        let Some(table) = self.0.get_mut(table_id) else {
            return Vec::new();
        };
        let removed = table.extract_if(.., |friend| friend.name == name);
        let runs = removed.map(|friend| friend.run).collect();
        if table.is_empty() {
            self.0.remove(table_id);
        }
        runs
    }

    /// Takes a table out, and returns it under another id.
    pub(super) fn take_as(&mut self, from: &str, to: &str) -> Self {
        let mut taken = Self::default();
        if let Some(table) = self.0.remove(from) {
            taken.0.insert(to.to_owned(), table);
        }
        taken
    }

    /// Takes in `other`, and returns the runs that are no friend's best any more.
    pub(super) fn merge(&mut self, other: Self) -> Vec<Entry> {
        let mut dropped = Vec::new();
        for (table_id, theirs) in other.0 {
            let table = self.0.entry(table_id).or_default();
            let mut all = std::mem::take(table);
            all.extend(theirs);
            // The date only makes the order the same for any order of merging.
            all.sort_by(|a, b| a.run.table_order(&b.run).then(a.run.date.cmp(&b.run.date)));

            for friend in all {
                let has_better = table.iter().any(|other| other.name == friend.name);
                if has_better || table.len() == TABLE_SIZE {
                    dropped.push(friend.run);
                } else {
                    table.push(friend);
                }
            }
        }
        dropped
    }
}
