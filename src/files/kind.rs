//! Telling what a file is from its text, as a mail program may have renamed it to `.txt`.

use super::FileKind;

impl FileKind {
    /// The most that is read of a file. One whose name says nothing may turn out to be of the largest kind.
    pub fn max_bytes_of(file: &str) -> usize {
        let name = file.to_ascii_lowercase();
        let kind = if name.ends_with(".txt") || name.ends_with(".json") {
            Self::Data
        } else {
            Self::of(file)
        };
        kind.max_bytes()
    }

    /// What a file is: as its name says or, if that could be anything, as its text shows.
    pub fn of_text(file: &str, text: &str) -> Self {
        let by_name = Self::of(file);
        if by_name != Self::Level || !text.trim_start().starts_with('{') {
            return by_name;
        }
        // Within an export, the replays' own quotes are escaped.
        let has_fields = |names: [&str; 2]| {
            names
                .iter()
                .all(|name| text.contains(&format!("\"{name}\"")))
        };
        if has_fields(["presses", "result"]) {
            Self::Replay
        } else if has_fields(["scores", "files"]) {
            Self::Data
        } else {
            Self::Level
        }
    }
}
