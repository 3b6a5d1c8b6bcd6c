//! Taking stock of what a player has.

use std::collections::{BTreeMap, BTreeSet};

use super::steps::marks;
use crate::{
    client::{
        settings::Settings,
        storage::{Records, SavedRun, TableId},
        tests::harness::*,
    },
    level::{Sketch, WALL},
    replay::PlayerId,
};

/// All that a player has earned or drawn, as one window sees it.
pub struct Belongings {
    pub records: Records,
    pub settings: Settings,
    /// The saved runs, by their ids.
    pub runs: BTreeMap<u64, SavedRun>,
    /// How many levels and drafts there are.
    pub files: usize,
    /// Those of the [`marks`] that are a wall in some level or draft.
    pub marks: Vec<Cell>,
    /// The maps that have a win: in a draft, or in the table of a level in the library.
    pub won_maps: BTreeSet<Vec<char>>,
}

impl Belongings {
    pub fn of(player: &Player) -> Self {
        let mut store = player.store().lock();
        let (records, runs) = store.load_progress();

        let mut sketches = Vec::new();
        let mut won_maps = BTreeSet::new();
        for file in store.levels() {
            let level = file.level.unwrap();
            let sketch = Sketch::of(&level);
            if TableId::both(&level.id())
                .iter()
                .any(|id| records.best_win(id).is_some())
            {
                won_maps.insert(sketch.symbols.clone());
            }
            sketches.push(sketch);
        }
        for draft in store.drafts() {
            if let Some(trial) = &draft.won_trial
                && Sketch::of(&trial.replay.level).symbols == draft.sketch.symbols
            {
                won_maps.insert(draft.sketch.symbols.clone());
            }
            sketches.push(draft.sketch);
        }

        let mut marks = marks();
        marks.retain(|&cell| sketches.iter().any(|sketch| sketch.at(cell) == WALL));
        Self {
            records,
            settings: player.settings().clone(),
            runs: runs.into_iter().map(|run| (run.id, run)).collect(),
            files: sketches.len(),
            marks,
            won_maps,
        }
    }

    /// The best score of each friend in any table, as renaming a level moves its friends.
    pub fn friends(&self) -> BTreeMap<PlayerId, u64> {
        let mut bests = BTreeMap::new();
        for table_id in self.records.friends.table_ids() {
            for friend in self.records.friends.table(table_id) {
                let best = bests.entry(friend.id.unwrap()).or_insert(0);
                *best = friend.run.score.max(*best);
            }
        }
        bests
    }

    /// Whether a run has a row of at least this score, or ten better runs have taken its table.
    pub fn has_row(&self, table_id: &TableId, run_id: u64, score: u64) -> bool {
        // In any table, as renaming a level moves its rows.
        let mut rows = self.records.tables.values().flatten();
        if rows.any(|row| row.id == run_id && row.score >= score) {
            return true;
        }
        let tenth = self.records.table(table_id).get(9);
        tenth.is_some_and(|row| row.score >= score)
    }
}
