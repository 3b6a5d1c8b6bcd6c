//! Reading players' files on the desktop.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use super::{FileKind, cannot_read};
use crate::{
    i18n::{Phrase, phrase},
    level::{Level, Opened},
};

/// Prints a message on standard error. Unlike `eprintln!`, it does not panic if the terminal is
/// closed.
pub fn print_error(message: impl Display) {
    _ = writeln!(io::stderr(), "snake: {message}");
}

/// Puts a file's name before the cause of its refusal.
pub fn refusal(path: &Path, cause: Phrase) -> Phrase {
    let file = path.display().to_string();
    phrase!("refused-file", file = file, cause = cause)
}

/// Reads a file of up to `max_bytes` as UTF-8, or as UTF-16 where a byte-order mark says so.
pub fn read_limited(path: &Path, max_bytes: usize) -> io::Result<String> {
    // Windows would call it a matter of permission.
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }

    // One byte more than the limit is enough to tell that a file is too large.
    let mut bytes = Vec::new();
    File::open(path)?
        .take(max_bytes as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > max_bytes {
        return Err(io::ErrorKind::FileTooLarge.into());
    }

    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}

/// Reads a file as [`read_limited`] does, with an error that is fit for the player.
pub fn read_text(path: &Path, max_bytes: usize) -> Result<String, Phrase> {
    read_limited(path, max_bytes)
        .map_err(|error| cannot_read(&path.display().to_string(), &error, max_bytes))
}

/// Reads a file of any kind, up to the size that its name allows.
pub fn read_any(path: &Path) -> Result<String, Phrase> {
    read_text(path, FileKind::max_bytes_of(&path.to_string_lossy()))
}

/// Reads a level file in any of the formats that we know.
pub fn read_level(path: &Path) -> Result<Opened, Phrase> {
    let text = read_any(path)?;
    Level::open(&path.display().to_string(), &text)
}
