//! Opening a player's level file, in whichever format it is.

use std::path::Path;

use super::{Level, MAX_FILE_BYTES, fault::Fault, import, read};
use crate::i18n::{Phrase, phrase};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A level that was read from a file, and warnings about what its author may not have meant.
#[derive(Debug)]
pub struct Opened {
    pub level: Level,
    pub warnings: Vec<Phrase>,
}

impl Level {
    /// Reads a level in the format that `file`'s extension names. A refusal names the file, place
    /// and cause.
    pub fn open(file: &str, text: &str) -> Result<Opened, Phrase> {
        let text = text
            .trim_start_matches(BYTE_ORDER_MARK)
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        read_by_extension(Path::new(file), &text).map_err(|fault| fault.in_file(file, &text))
    }
}

fn read_by_extension(path: &Path, text: &str) -> Result<Opened, Fault> {
    refuse_other_files(text)?;

    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    match extension.to_ascii_lowercase().as_str() {
        "nsnake" => import::nsnake::read(&stem, text),
        "gnl" => import::nibbles::read(&stem, text),
        _ => {
            let level = read::players_file(&stem, text)?;
            let warnings = level.warnings();
            Ok(Opened { level, warnings })
        }
    }
}

/// Refuses what cannot be a level in any format, with a plainer cause than a parser would give.
fn refuse_other_files(text: &str) -> Result<(), Phrase> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Phrase::too_large(MAX_FILE_BYTES));
    }
    if text.contains('\0') {
        return Err(phrase!("refused-not-text"));
    }
    if text.trim_start().starts_with('{') && text.contains("\"presses\"") {
        return Err(phrase!("refused-replay-as-level"));
    }
    Ok(())
}
