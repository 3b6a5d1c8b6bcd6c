//! Naming the mistake behind a TOML error, which the parser words for programmers.

use super::{
    fault::Fault,
    keys::Expected,
    lines::{Line, filled_lines},
    map::{SIDE, is_symbol},
};
use crate::i18n::{Argument, phrase};

const MAP_QUOTES: [&str; 2] = ["'''", "\"\"\""];

/// Looks for each of the common mistakes in turn. With none of them, it passes on what the parser
/// said.
pub(super) fn explain(text: &str, error: &toml::de::Error) -> Fault {
    let error_offset = match error.span() {
        Some(span) => text.floor_char_boundary(span.start),
        None => 0,
    };
    let line_start = match text[..error_offset].rfind('\n') {
        Some(newline) => newline + 1,
        None => 0,
    };
    let line = text[line_start..].lines().next().unwrap_or_default();

    if let Some(fault) = colon_for_equals(line, line_start) {
        return fault;
    }
    if let Some(fault) = unclosed_quotes(text, error_offset) {
        return fault;
    }
    if let Some(fault) = stray_character(line, line_start) {
        return fault;
    }
    if let Some(fault) = wrong_value(line, line_start, error_offset) {
        return fault;
    }
    let cause = phrase!(
        "refused-syntax",
        text = Argument::excerpt(line.trim()),
        detail = error.message()
    );
    Fault::at(error_offset, cause)
}

/// Finds a map in a file that has no `map` key: enough lines in a row that are drawn in map
/// symbols.
pub(super) fn bare_map(text: &str) -> Option<Fault> {
    let smallest_side = *SIDE.start();
    let is_drawn =
        |line: &Line| line.text.len() >= smallest_side && line.text.chars().all(is_symbol);

    for rows in filled_lines(text).windows(smallest_side) {
        if rows.iter().all(is_drawn) {
            return Some(Fault::at(rows[0].offset, phrase!("refused-bare-map")));
        }
    }
    None
}

/// Finds the mistake in a line such as `goal: 10`.
fn colon_for_equals(line: &str, line_start: usize) -> Option<Fault> {
    // A Chinese keyboard types the wide colon.
    let (before, after) = line.split_once([':', '：'])?;
    let key = before.trim();
    let is_key_letter = |letter: char| letter.is_ascii_alphabetic() || letter == '_';
    if key.is_empty() || !key.chars().all(is_key_letter) {
        return None;
    }
    let cause = phrase!(
        "refused-colon",
        key = Argument::excerpt(key),
        value = Argument::excerpt(after.trim())
    );
    Some(Fault::at(line_start + before.len(), cause))
}

/// Finds triple quotes that open a value before the error, and are never closed.
fn unclosed_quotes(text: &str, error_offset: usize) -> Option<Fault> {
    let is_unpaired = |quotes: &&str| text.matches(quotes).count() % 2 == 1;
    let quotes = MAP_QUOTES.into_iter().find(is_unpaired)?;
    let last = text.rfind(quotes)?;
    let opens_a_value = text[..last].trim_end().ends_with('=');
    if !opens_a_value || last > error_offset {
        return None;
    }
    Some(Fault::at(
        last,
        phrase!("refused-unclosed", quotes = quotes),
    ))
}

/// Finds the first look-alike or invisible character outside quotes and comments.
fn stray_character(line: &str, line_start: usize) -> Option<Fault> {
    let mut open_quote = None;
    for (column, character) in line.char_indices() {
        if open_quote.is_some() {
            if open_quote == Some(character) {
                open_quote = None;
            }
            continue;
        }

        if character == '#' {
            return None;
        }
        if character == '"' || character == '\'' {
            open_quote = Some(character);
        }

        // A letter of any script is not stray. It is only missing its quotes.
        let is_ordinary = matches!(character, '\t' | ' '..='~') || character.is_alphabetic();
        if !is_ordinary {
            let id = if character == char::REPLACEMENT_CHARACTER {
                "refused-not-text"
            } else {
                "refused-stray"
            };
            return Some(Fault::at(
                line_start + column,
                phrase!(id, symbol = character),
            ));
        }
    }
    None
}

/// Finds the mistake in a line such as `bonus = yes`, where the key is known and the error is in
/// the value.
fn wrong_value(line: &str, line_start: usize, error_offset: usize) -> Option<Fault> {
    let (key, value) = line.split_once('=')?;
    if error_offset <= line_start + key.len() {
        return None;
    }

    let key = key.trim().to_ascii_lowercase();
    let expected = Expected::of(&key)?;
    let cause = phrase!(
        "refused-value",
        key = key,
        expected = expected.describe(),
        found = Argument::excerpt(value.trim())
    );
    let value_column = line.len() - value.trim_start().len();
    Some(Fault::at(line_start + value_column, cause))
}
