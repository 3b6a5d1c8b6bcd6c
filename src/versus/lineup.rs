//! Who plays a match, and which start each of them gets.

use serde::{Deserialize, Serialize};

use crate::{game::Board, level::MAX_STARTS, pilot::Skill};

/// How many of a lineup's rows must be filled.
const REQUIRED_ROWS: usize = 2;
/// How many rows a settings file lists at least. Earlier releases read no other number.
const FEWEST_STORED_ROWS: usize = 4;

/// Who takes a seat. Settings and saved matches store these by their names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// A person on the first set of steering keys, which are the arrows unless they were rebound.
    Arrows,
    /// A person on the second set of steering keys.
    Wasd,
    /// A person on I, J, K and L.
    Ijkl,
    /// A person on the number pad.
    Numpad,
    /// A person with a gamepad.
    Gamepad,
    /// Somebody in an online room. No lineup offers this.
    Online,
    /// A computer player.
    Rival(Skill),
    /// A program, by its index among those that were named on the command line.
    Bot(u8),
}

impl Player {
    /// Whether this is a person rather than a rival or a bot.
    pub fn is_person(self) -> bool {
        !matches!(self, Self::Rival(_) | Self::Bot(_))
    }
}

/// The players in the rows of the Versus screen. All rows but the first two may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Option<Player>>", into = "Vec<Option<Player>>")]
pub struct Lineup(pub [Option<Player>; MAX_STARTS]);

impl Default for Lineup {
    fn default() -> Self {
        let mut rows = [None; MAX_STARTS];
        rows[0] = Some(Player::Arrows);
        rows[1] = Some(Player::Rival(Skill::Normal));
        Self(rows)
    }
}

impl TryFrom<Vec<Option<Player>>> for Lineup {
    type Error = &'static str;

    fn try_from(stored: Vec<Option<Player>>) -> Result<Self, Self::Error> {
        if !(REQUIRED_ROWS..=MAX_STARTS).contains(&stored.len()) {
            return Err("a lineup has two to eight rows");
        }
        let mut rows = [None; MAX_STARTS];
        rows[..stored.len()].copy_from_slice(&stored);
        Ok(Self(rows))
    }
}

impl From<Lineup> for Vec<Option<Player>> {
    fn from(lineup: Lineup) -> Self {
        lineup.0[..lineup.rows_in_use().max(FEWEST_STORED_ROWS)].to_vec()
    }
}

impl Lineup {
    /// Counts the rows up to the last one that has a player.
    pub fn rows_in_use(self) -> usize {
        match self.0.iter().rposition(Option::is_some) {
            Some(last) => last + 1,
            None => 0,
        }
    }

    /// Lists those for whom the board has a start, each with its row. They sit in the order of their
    /// rows, so a row keeps its colour and its number whoever is in it.
    pub fn seated_on(self, board: &Board) -> Vec<(usize, Player)> {
        let mut seated = Vec::new();
        for (row, player) in self.0.into_iter().enumerate() {
            if let Some(player) = player {
                seated.push((row, player));
            }
        }
        seated.truncate(board.starts.len());
        seated
    }

    /// This lineup for a launch that has this many bots. A rival stands in for each bot that is
    /// missing.
    pub fn with_available_bots(mut self, bot_count: usize) -> Self {
        for row in &mut self.0 {
            let is_missing = match *row {
                Some(Player::Bot(index)) => usize::from(index) >= bot_count,
                Some(Player::Online) => true,
                _ => false,
            };
            if is_missing {
                *row = Some(Player::Rival(Skill::Normal));
            }
        }
        self
    }

    /// Who may be in a row, in the order in which they are offered. `None` leaves it empty.
    pub fn choices(self, row: usize, bot_count: usize) -> Vec<Option<Player>> {
        let mut choices = Vec::new();
        if row >= REQUIRED_ROWS {
            choices.push(None);
        }

        // A set of keys serves one seat only.
        for keys in [Player::Arrows, Player::Wasd, Player::Ijkl, Player::Numpad] {
            if !self.has_in_another_row(keys, row) {
                choices.push(Some(keys));
            }
        }
        choices.push(Some(Player::Gamepad));

        for skill in [Skill::Easy, Skill::Normal, Skill::Hard] {
            choices.push(Some(Player::Rival(skill)));
        }
        for index in (0..=u8::MAX).take(bot_count) {
            choices.push(Some(Player::Bot(index)));
        }
        choices
    }

    /// Whether a player is in a row other than this one.
    fn has_in_another_row(self, player: Player, row: usize) -> bool {
        let mut others = self.0;
        others[row] = None;
        others.contains(&Some(player))
    }
}
