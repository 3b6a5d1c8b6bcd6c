//! Telling from the [`Records`] whether a run has ended, and where. Other windows and exports may
//! still have copies of it.

use super::{Entry, Records, SavedRun, TableId};

impl Records {
    /// Finds a run's row in its table, or among the wins.
    fn entry_in(&self, table_id: &TableId, run_id: u64) -> Option<&Entry> {
        self.table(table_id)
            .iter()
            .chain(self.best_win(table_id))
            .find(|entry| entry.id == run_id)
    }

    /// Whether another copy of a run has a row in its level's other table, as only one of the two
    /// was assisted.
    pub(super) fn has_copy_in_other_table(&self, run: &SavedRun) -> bool {
        let other_table = TableId::new(&run.replay.level.id(), !run.replay.is_assisted);
        self.entry_in(&other_table, run.id).is_some()
    }

    /// Whether the run has an entry, made from just the point that `run` has reached.
    pub(super) fn is_entered_from(&self, run: &SavedRun) -> bool {
        let entry = self.entry_in(&run.replay.table_id(), run.id);
        entry.is_some_and(|entry| entry.is_made_from(run))
    }

    /// Whether this run has ended at a later point than `run` has reached.
    pub(super) fn has_outrun(&self, run: &SavedRun) -> bool {
        if self.ended_runs.get(&run.id) > Some(&run.position()) {
            return true;
        }
        // It may have been assisted from there on.
        TableId::both(&run.replay.level.id())
            .iter()
            .any(|table_id| {
                self.entry_in(table_id, run.id).is_some_and(|entry| {
                    (entry.duration_ms, entry.score) > (run.duration_ms, run.replay.result.score)
                })
            })
    }

    /// Whether this run has ended at the point that `run` has reached, or at a later one.
    pub(super) fn has_ended(&self, run: &SavedRun) -> bool {
        self.ended_runs.get(&run.id) == Some(&run.position()) || self.has_outrun(run)
    }
}
