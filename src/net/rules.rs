//! What is played in a room, and the limits that a server sets on that.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::{
    level::{Level, MAX_STARTS},
    pilot::Skill,
    versus::RoundsToWin,
};

const MAX_LEVEL_BYTES: usize = 8 * 1024;
/// The most cells of a map, walls included.
const MAX_AREA: usize = 64 * 64;
/// The shortest step that a level may start with, which is that of the top speed.
const SHORTEST_STEP_MS: u32 = 50;
/// The longest step. A player is taken to be away after a second without a tick.
const LONGEST_STEP_MS: u32 = 500;

/// A round that has lasted this long is a draw.
pub(super) const LONGEST_ROUND_MS: u64 = 10 * 60 * 1000;
/// No round has more ticks.
pub(super) const MOST_TICKS: u64 = LONGEST_ROUND_MS / SHORTEST_STEP_MS as u64;

/// What the host has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomRules {
    /// The text of a level file, with its twists.
    pub level: String,
    /// The rivals, who take the seats that the members leave free.
    pub rivals: Vec<Skill>,
    pub rounds_to_win: RoundsToWin,
    /// The first round's seed, which later ones count on from. Without it, each is left to chance.
    pub seed: Option<u64>,
}

impl RoomRules {
    /// Reads the level, unless it is one that a room cannot play.
    pub fn checked_level(&self) -> Result<Level, Refusal> {
        if self.rivals.len() >= MAX_STARTS {
            return Err(Refusal::UnfitLevel);
        }
        read_level(&self.level)
    }
}

/// Reads the text of a level, unless it is one that a room cannot play.
pub(super) fn read_level(text: &str) -> Result<Level, Refusal> {
    if text.len() > MAX_LEVEL_BYTES {
        return Err(Refusal::UnfitLevel);
    }
    let level = Level::from_toml(text).map_err(|_| Refusal::UnfitLevel)?;

    let has_fit_pace = (SHORTEST_STEP_MS..=LONGEST_STEP_MS).contains(&level.rules.pace.step_ms());
    if level.board.area() > MAX_AREA || level.board.starts.len() < 2 || !has_fit_pace {
        return Err(Refusal::UnfitLevel);
    }
    Ok(level)
}
