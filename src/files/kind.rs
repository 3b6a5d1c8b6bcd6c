//! Telling what kind a file is, from its name and its text.

use crate::{level, replay};

const MAX_EXPORT_BYTES: usize = 256 << 20;

/// The kinds of file that a player can open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Level,
    Replay,
    /// An export of all of a player's data.
    Data,
}

impl FileKind {
    /// Tells the kind by the file's extension. One that says nothing counts as a level's.
    pub fn of(file: &str) -> Self {
        let name = file.to_ascii_lowercase();
        if name.ends_with(".replay") {
            Self::Replay
        } else if name.ends_with(".snakedata") {
            Self::Data
        } else {
            Self::Level
        }
    }

    /// Tells the kind by the name or else by the text, as a mail program may have renamed the file
    /// to `.txt`.
    pub fn of_text(file: &str, text: &str) -> Self {
        let by_name = Self::of(file);
        let is_json = text.trim_start().starts_with('{');
        if by_name != Self::Level || !is_json {
            return by_name;
        }

        // An export holds replays too, but their quotes are escaped there, so their fields do not
        // match.
        let has_field = |name: &str| text.contains(&format!("\"{name}\""));
        if has_field("presses") && has_field("result") {
            Self::Replay
        } else if has_field("scores") && has_field("files") {
            Self::Data
        } else {
            Self::Level
        }
    }

    /// The size of the largest file of this kind that is accepted.
    pub fn max_bytes(self) -> usize {
        match self {
            Self::Level => level::MAX_FILE_BYTES,
            Self::Replay => replay::MAX_FILE_BYTES,
            Self::Data => MAX_EXPORT_BYTES,
        }
    }

    /// The most that is read of a file with this name.
    pub fn max_bytes_of(file: &str) -> usize {
        let name = file.to_ascii_lowercase();
        // These may turn out to be of the largest kind.
        if name.ends_with(".txt") || name.ends_with(".json") {
            return Self::Data.max_bytes();
        }
        Self::of(file).max_bytes()
    }
}
