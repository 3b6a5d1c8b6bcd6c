//! Levels: our file format, the built-in list, generated levels and other games' files.
//!
//! A file's text becomes a [`Sketch`], which is its keys and its map's symbols. A sketch whose map
//! can be played becomes a [`Level`], and a level with a seed becomes the [`Setup`] of a game.

pub mod built_in;
pub mod campaign;
pub mod custom;
pub mod daily;
mod fault;
mod import;
mod keys;
mod lines;
mod map;
mod open;
mod read;
mod sketch;
mod syntax;
#[cfg(test)]
mod tests;
pub mod twisting;
mod write;

use std::sync::Arc;

#[cfg(not(target_family = "wasm"))]
pub use keys::key_names;
pub use {
    keys::range_of,
    map::{BODY, FLOOR, FOOD, HEADS, MAX_STARTS, PORTAL_DIGITS, SIDE, WALL},
    open::Opened,
    sketch::{Flaw, Sketch},
};

use crate::{
    game::{Board, Cell, Revision, Rules, Setup, twists::mirror},
    i18n::{Phrase, phrase},
};

pub const MAX_FILE_BYTES: usize = 1 << 20;
/// The extensions of level files: ours, nSnake's and GNOME Nibbles'.
pub const EXTENSIONS: [&str; 3] = ["toml", "nsnake", "gnl"];
pub const MAX_NAME_CHARACTERS: usize = 60;

/// A board that can be played, with its rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// It is empty if neither the file nor its name gave one.
    pub name: String,
    pub author: Option<String>,
    pub board: Arc<Board>,
    pub rules: Rules,
    /// Winning within this many ticks earns three stars.
    pub par: Option<u32>,
}

impl Level {
    /// Reads what [`Self::to_toml`] wrote, whatever name the level took from its file.
    pub fn from_toml(text: &str) -> Result<Self, Phrase> {
        read::level(text, read::Source::Game).map_err(|fault| fault.in_file("level", text))
    }

    /// Writes the level as a clean file. Stored scores depend on this text through [`Self::id`], so
    /// it must not change.
    pub fn to_toml(&self) -> String {
        Sketch::of(self).to_toml()
    }

    /// What scores are filed under, as `NAME#FINGERPRINT+TWIST+TWIST`. Any change that matters to
    /// play makes another.
    pub fn id(&self) -> String {
        let mut sketch = Sketch::of(self);
        sketch.author = None;
        let fingerprint = crc32fast::hash(sketch.to_toml().as_bytes());

        let mut id = format!("{}#{fingerprint:08x}", self.name);
        for name in self.rules.twists.names() {
            id.push('+');
            id.push_str(name);
        }
        id
    }

    /// Whether the same presses make the same game.
    pub fn plays_like(&self, other: &Self) -> bool {
        self.rules == other.rules && self.board == other.board
    }

    /// The name, made safe for any file system.
    pub fn file_stem(&self) -> String {
        if self.name.is_empty() {
            return "level".to_owned();
        }
        self.name
            .replace(|character: char| !character.is_alphanumeric(), "-")
    }

    /// The setup for a new game, which follows the current revision of the rules.
    pub fn setup(&self, seed: u64, snakes: usize) -> Setup {
        Setup {
            board: self.board.clone(),
            rules: self.rules,
            revision: Revision::CURRENT,
            seed,
            snakes,
        }
    }

    /// Refuses a number of snakes that the board has no starts for.
    pub fn check_seats(&self, snakes: usize) -> Result<(), Phrase> {
        let starts = self.board.starts.len();
        if snakes == 0 || snakes > starts {
            return Err(phrase!("refused-seats", snakes = snakes, starts = starts));
        }
        Ok(())
    }

    /// The dead ends, where food would be the death of whoever ate it.
    pub fn traps(&self) -> Vec<Cell> {
        if self.rules.peaceful {
            Vec::new()
        } else if mirror::is_harmful(self.rules) {
            mirror::dead_ends(&self.board)
        } else {
            self.board.dead_ends()
        }
    }

    /// The length at which a lone snake has filled the board.
    fn longest_snake(&self) -> usize {
        if mirror::is_harmful(self.rules) {
            mirror::longest_snake(&self.board)
        } else {
            self.board.open_floor(1).len()
        }
    }

    /// Lists what the level's author may not have meant.
    pub fn warnings(&self) -> Vec<Phrase> {
        let Some(goal) = self.rules.goal else {
            return Vec::new();
        };
        let start_length = self.board.starts[0].body.len();
        let room = self.longest_snake().saturating_sub(start_length);
        if goal as usize <= room {
            return Vec::new();
        }
        vec![phrase!("warning-goal", goal = goal, room = room)]
    }

    /// The stars for a win in `ticks`: three within par, two within half as much again, else one.
    /// `None` with no par.
    pub fn stars(&self, ticks: u64) -> Option<u8> {
        let par = u64::from(self.par?);
        if ticks <= par {
            Some(3)
        } else if ticks <= par + par / 2 {
            Some(2)
        } else {
            Some(1)
        }
    }
}

/// Makes one short line of a name, whatever the file holds.
pub fn tidy_name(name: &str) -> String {
    crate::names::one_line(name, MAX_NAME_CHARACTERS)
}
