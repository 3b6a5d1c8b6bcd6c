//! Reading players' files on the desktop.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use super::{FileKind, cannot_read};
use crate::{
    i18n::Phrase,
    level::{Level, Opened},
};

/// Like `eprintln!`, but a closed terminal is no reason to panic.
pub fn print_error(message: impl Display) {
    _ = writeln!(io::stderr(), "snake: {message}");
}

/// UTF-8, or UTF-16 where a byte-order mark says so.
pub fn read_limited(path: &Path, max_bytes: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(max_bytes as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > max_bytes {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub fn read_text(path: &Path, max_bytes: usize) -> Result<String, Phrase> {
    read_limited(path, max_bytes)
        .map_err(|error| cannot_read(&path.display().to_string(), &error, max_bytes))
}

pub fn read_level(path: &Path) -> Result<Opened, Phrase> {
    Level::open(&path.display().to_string(), &read_any(path)?)
}

pub fn read_any(path: &Path) -> Result<String, Phrase> {
    read_text(path, FileKind::max_bytes_of(&path.to_string_lossy()))
}
