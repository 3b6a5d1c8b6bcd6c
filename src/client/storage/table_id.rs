//! What a score table is filed under. Each level has two, as assisted runs are ranked apart.

use serde::{Deserialize, Serialize};

use crate::{level::Level, replay::Replay};

/// What follows the level's id in that of its assisted table. No level id ends so.
const ASSISTED: &str = "~assisted";

/// Names one of a level's tables. The usual one is stored under the level's own id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TableId(String);

impl TableId {
    pub fn new(level_id: &str, is_assisted: bool) -> Self {
        if is_assisted {
            Self(format!("{level_id}{ASSISTED}"))
        } else {
            Self(level_id.to_owned())
        }
    }

    /// A level's table for runs without an assist.
    pub fn usual(level: &Level) -> Self {
        Self(level.id())
    }

    /// Both of a level's tables, the usual one first.
    pub fn both(level_id: &str) -> [Self; 2] {
        [Self::new(level_id, false), Self::new(level_id, true)]
    }

    pub fn level_id(&self) -> &str {
        self.0.strip_suffix(ASSISTED).unwrap_or(&self.0)
    }

    pub fn is_assisted(&self) -> bool {
        self.0.ends_with(ASSISTED)
    }
}

impl Replay {
    /// The table in which this run is ranked.
    pub fn table_id(&self) -> TableId {
        TableId::new(&self.level.id(), self.is_assisted)
    }
}
