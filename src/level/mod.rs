//! Levels: our file format, the built-in list, generated levels and other games' files.

pub mod built_in;
pub mod campaign;
pub mod custom;
pub mod daily;
mod fault;
mod import;
mod map;
mod read;
mod sketch;
mod syntax;
#[cfg(test)]
mod tests;
pub mod twisting;
mod write;

use std::{path::Path, sync::Arc};

#[cfg(not(target_family = "wasm"))]
pub use read::key_names;
pub use {
    map::{BODY, FLOOR, FOOD, HEADS, MAX_STARTS, PORTAL_DIGITS, SIDE, WALL},
    read::range_of,
    sketch::{Flaw, Sketch},
};

use crate::{
    game::{Board, Cell, Revision, Rules, Setup, twists::mirror},
    i18n::{Phrase, phrase},
};

pub const MAX_FILE_BYTES: usize = 1 << 20;
pub const EXTENSIONS: [&str; 3] = ["toml", "nsnake", "gnl"];
pub const MAX_NAME_CHARACTERS: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// Empty if neither the file nor its name gave one.
    pub name: String,
    pub author: Option<String>,
    pub board: Arc<Board>,
    pub rules: Rules,
    /// Winning within this many ticks earns three stars.
    pub par: Option<u32>,
}

/// A level, and what its author may not have meant.
#[derive(Debug)]
pub struct Opened {
    pub level: Level,
    pub warnings: Vec<Phrase>,
}

impl Level {
    /// Reads a level in the format that `file`'s extension names. A refusal names the file, place and cause.
    pub fn open(file: &str, text: &str) -> Result<Opened, Phrase> {
        let path = Path::new(file);
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let extension = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_ascii_lowercase();
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let opened = match extension.as_str() {
            _ if text.len() > MAX_FILE_BYTES => {
                Err(phrase!("refused-large", mib = MAX_FILE_BYTES >> 20).into())
            }
            _ if text.contains('\0') => Err(phrase!("refused-not-text").into()),
            _ if text.trim_start().starts_with('{') && text.contains("\"presses\"") => {
                Err(phrase!("refused-replay-as-level").into())
            }
            "nsnake" => import::nsnake(&stem, &text),
            "gnl" => import::nibbles(&stem, &text),
            _ => read::typed(&stem, &text).map(|level| Opened {
                warnings: level.warnings(),
                level,
            }),
        };
        opened.map_err(|fault| fault.in_file(file, &text))
    }

    /// The inverse of [`Self::to_toml`], whatever name the level took from its file.
    pub fn from_toml(text: &str) -> Result<Self, Phrase> {
        read::written(text).map_err(|fault| fault.in_file("level", text))
    }

    /// The level as a clean file. Stored scores depend on this text through [`Self::id`], so it must not change.
    pub fn to_toml(&self) -> String {
        Sketch::of(self).to_toml()
    }

    /// What scores are filed under, as `NAME#FINGERPRINT+TWIST+TWIST`. Any change that matters to play makes another.
    pub fn id(&self) -> String {
        let unsigned = Self {
            author: None,
            ..self.clone()
        };
        let twists: String = self
            .rules
            .twists
            .names()
            .flat_map(|name| ["+", name])
            .collect();
        format!(
            "{}#{:08x}{twists}",
            self.name,
            crc32fast::hash(unsigned.to_toml().as_bytes())
        )
    }

    /// Whether the same presses make the same game.
    pub fn plays_like(&self, other: &Self) -> bool {
        self.rules == other.rules && self.board == other.board
    }

    /// The name, made safe for any file system.
    pub fn file_stem(&self) -> String {
        let name = if self.name.is_empty() {
            "level"
        } else {
            &self.name
        };
        name.chars()
            .map(|character| {
                if character.is_alphanumeric() {
                    character
                } else {
                    '-'
                }
            })
            .collect()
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

    pub fn check_seats(&self, snakes: usize) -> Result<(), Phrase> {
        let starts = self.board.starts.len();
        match (1..=starts).contains(&snakes) {
            true => Ok(()),
            false => Err(phrase!("refused-seats", snakes = snakes, starts = starts)),
        }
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

    pub fn warnings(&self) -> Vec<Phrase> {
        let room = self
            .longest_snake()
            .saturating_sub(self.board.starts[0].body.len());
        let goal = self.rules.goal.filter(|&goal| goal as usize > room);
        goal.map(|goal| phrase!("warning-goal", goal = goal, room = room))
            .into_iter()
            .collect()
    }

    /// For a win in `ticks`: three within par, two within half as much again, else one.
    pub fn stars(&self, ticks: u64) -> Option<u8> {
        let par = u64::from(self.par?);
        Some(1 + u8::from(ticks <= par) + u8::from(2 * ticks <= 3 * par))
    }
}

/// One short line, whatever the file holds.
pub fn tidy_name(name: &str) -> String {
    let words: Vec<&str> = name
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|w| !w.is_empty())
        .collect();
    let name: String = words.join(" ").chars().take(MAX_NAME_CHARACTERS).collect();
    name.trim_end().to_owned()
}

/// The lines that are not blank, trimmed, each with its offset in `text`.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.trim_start().len(), line.trim()))
    });
    lines.filter(|(_, line)| !line.is_empty())
}
