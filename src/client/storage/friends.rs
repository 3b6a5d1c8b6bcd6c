//! The best run that each friend has sent, on each level. They earn the player nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Entry, TableId};
use crate::replay::{PlayerId, Replay};

/// A friend's best run on one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    /// What tells them from other friends. Runs from earlier releases have none, and go by name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<PlayerId>,
    /// It is empty if their run had no name.
    pub name: String,
    /// Its date is the day on which it was opened.
    pub run: Entry,
}

impl Friend {
    /// Whether a shared run comes from this friend.
    pub fn has_sent(&self, run: &Replay) -> bool {
        self.is(run.player_id, run.player.as_deref().unwrap_or_default())
    }

    fn is(&self, id: Option<PlayerId>, name: &str) -> bool {
        self.id == id && (id.is_some() || self.name == name)
    }
}

/// The tables of friends, by the ids that the player's own tables have. The best run is first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Friends(BTreeMap<TableId, Vec<Friend>>);

impl Friends {
    /// Makes a table with just one row.
    pub(super) fn of(table_id: TableId, friend: Friend) -> Self {
        Self(BTreeMap::from([(table_id, vec![friend])]))
    }

    pub fn table(&self, table_id: &TableId) -> &[Friend] {
        self.0.get(table_id).map_or(&[], Vec::as_slice)
    }

    pub fn table_ids(&self) -> impl Iterator<Item = &TableId> {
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
    pub(super) fn remove(&mut self, table_id: &TableId, friend: &Friend) -> Vec<Entry> {
        let Some(table) = self.0.get_mut(table_id) else {
            return Vec::new();
        };
        let removed = table.extract_if(.., |row| row.is(friend.id, &friend.name));
        let runs = removed.map(|row| row.run).collect();
        if table.is_empty() {
            self.0.remove(table_id);
        }
        runs
    }

    /// Takes a table out, and returns it under another id.
    pub(super) fn take_as(&mut self, from: &TableId, to: &TableId) -> Self {
        let mut taken = Self::default();
        if let Some(table) = self.0.remove(from) {
            taken.0.insert(to.clone(), table);
        }
        taken
    }

    /// Takes in `other`, and returns the runs that are no friend's best any more.
    pub(super) fn merge(&mut self, other: Self) -> Vec<Entry> {
        let mut dropped = Vec::new();
        for (table_id, theirs) in other.0 {
            let table = self.0.entry(table_id).or_default();
            table.extend(theirs);
            use_latest_names(table);
            dropped.extend(keep_each_friends_best(table));
        }
        dropped
    }
}

/// Gives all the rows of one friend the name on the run that was opened last.
fn use_latest_names(table: &mut [Friend]) {
    table.sort_by_key(|friend| friend.run.date);
    let mut names = BTreeMap::new();
    for friend in table.iter_mut().rev() {
        if let Some(id) = friend.id {
            friend.name = names.entry(id).or_insert(friend.name.clone()).clone();
        }
    }
}

/// Sorts a table, and takes out the runs that are no friend's best.
fn keep_each_friends_best(table: &mut Vec<Friend>) -> Vec<Entry> {
    table.sort_by(|a, b| a.run.table_order(&b.run));

    let mut ids = BTreeSet::new();
    let mut names = BTreeSet::new();
    let mut dropped = Vec::new();
    for friend in std::mem::take(table) {
        let has_better = match friend.id {
            Some(id) => !ids.insert(id),
            None => names.contains(&friend.name),
        };
        if has_better {
            dropped.push(friend.run);
            continue;
        }
        // A run without an id is taken for that of any friend of its name. Having none is no name.
        if friend.id.is_none() || !friend.name.is_empty() {
            names.insert(friend.name.clone());
        }
        table.push(friend);
    }
    dropped
}
