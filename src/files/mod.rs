//! The files that players bring: what kind each is, and how it is read.

#[cfg(not(target_family = "wasm"))]
pub mod disk;
mod kind;

use std::io;

pub use kind::FileKind;

use crate::i18n::{Phrase, phrase};

/// Says in plain words why a file could not be read, where the system has only an error number.
pub fn cannot_read(file: &str, error: &io::Error, max_bytes: usize) -> Phrase {
    let unreadable = |detail: Phrase| phrase!("cannot-read", detail = detail);
    let cause = match error.kind() {
        io::ErrorKind::FileTooLarge => Phrase::too_large(max_bytes),
        io::ErrorKind::NotFound => unreadable(phrase!("file-missing")),
        io::ErrorKind::IsADirectory => unreadable(phrase!("file-is-folder")),
        io::ErrorKind::PermissionDenied => unreadable(phrase!("file-forbidden")),
        kind => unreadable(Phrase::verbatim(kind)),
    };
    phrase!("refused-file", file = file, cause = cause)
}
