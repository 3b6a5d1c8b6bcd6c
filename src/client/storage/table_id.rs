//! What a score table is filed under. Each level has two, as assisted runs are ranked apart.

use crate::replay::Replay;

/// What follows the level's id in that of its assisted table. No level id ends so.
const ASSISTED: &str = "~assisted";

/// The id of one of a level's tables. The usual one has the level's own.
pub fn table_id(level_id: &str, is_assisted: bool) -> String {
    if is_assisted {
        format!("{level_id}{ASSISTED}")
    } else {
        level_id.to_owned()
    }
}

/// The ids of both of a level's tables, the usual one first.
pub fn both_table_ids(level_id: &str) -> [String; 2] {
    [table_id(level_id, false), table_id(level_id, true)]
}

/// Returns the id of a table's level, and whether the table is for assisted runs.
pub fn split_table_id(table_id: &str) -> (&str, bool) {
    match table_id.strip_suffix(ASSISTED) {
        Some(level_id) => (level_id, true),
        None => (table_id, false),
    }
}

impl Replay {
    /// The id of the table in which this run is ranked.
    pub fn table_id(&self) -> String {
        table_id(&self.level.id(), self.is_assisted)
    }
}
