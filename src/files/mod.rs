//! The files that players bring: what kind each is, and how it is read.

#[cfg(not(target_family = "wasm"))]
pub mod disk;
mod kind;

use std::io;

use crate::{
    i18n::{Phrase, phrase},
    level, replay,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Level,
    Replay,
    /// An export of all of a player's data.
    Data,
}

impl FileKind {
    pub fn of(file: &str) -> Self {
        match file.to_ascii_lowercase().rsplit_once('.') {
            Some((_, "replay")) => Self::Replay,
            Some((_, "snakedata")) => Self::Data,
            _ => Self::Level,
        }
    }

    pub fn max_bytes(self) -> usize {
        match self {
            Self::Level => level::MAX_FILE_BYTES,
            Self::Replay => replay::MAX_FILE_BYTES,
            Self::Data => 256 << 20,
        }
    }
}

/// In plain words, where the system has only numbers.
pub fn cannot_read(file: &str, error: &io::Error, max_bytes: usize) -> Phrase {
    let unreadable = |detail: Phrase| phrase!("cannot-read", detail = detail);
    let cause = match error.kind() {
        io::ErrorKind::FileTooLarge => phrase!("refused-large", mib = max_bytes >> 20),
        io::ErrorKind::NotFound => unreadable("file-missing".into()),
        io::ErrorKind::IsADirectory => unreadable("file-is-folder".into()),
        io::ErrorKind::PermissionDenied => unreadable("file-forbidden".into()),
        kind => unreadable(Phrase::verbatim(kind)),
    };
    phrase!("refused-file", file = file, cause = cause)
}
