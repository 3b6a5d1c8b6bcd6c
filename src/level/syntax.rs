//! Naming the mistake behind a TOML error, which the parser words for programmers.

use super::{fault::Fault, map::is_symbol};
use crate::i18n::{Argument, Phrase, phrase};

const MAP_QUOTES: [&str; 2] = ["'''", "\"\"\""];

/// `expected` says what a key's value must be, if the key is known.
pub(super) fn explain(
    text: &str,
    error: &toml::de::Error,
    expected: impl Fn(&str) -> Option<Phrase>,
) -> Fault {
    let offset = error
        .span()
        .map_or(0, |span| text.floor_char_boundary(span.start));
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    if let Some(fault) = colon_for_equals(line, start) {
        return fault;
    }
    let wrong_value = || {
        let (key, value) = line
            .split_once('=')
            .filter(|(key, _)| offset > start + key.len())?;
        let (key, found) = (
            key.trim().to_ascii_lowercase(),
            Argument::excerpt(value.trim()),
        );
        let cause = phrase!(
            "refused-value",
            key = key.as_str(),
            expected = expected(&key)?,
            found = found
        );
        Some(Fault::at(
            start + line.len() - value.trim_start().len(),
            cause,
        ))
    };
    let stray = || {
        let (column, symbol) = stray_character(line)?;
        let id = if symbol == char::REPLACEMENT_CHARACTER {
            "refused-not-text"
        } else {
            "refused-stray"
        };
        Some(Fault::at(start + column, phrase!(id, symbol = symbol)))
    };
    unclosed_quotes(text, offset)
        .or_else(stray)
        .or_else(wrong_value)
        .unwrap_or_else(|| {
            Fault::at(
                offset,
                phrase!(
                    "refused-syntax",
                    text = Argument::excerpt(line.trim()),
                    detail = error.message()
                ),
            )
        })
}

/// For a file with no `map` key: where three lines in a row are drawn in map symbols.
pub(super) fn bare_map(text: &str) -> Option<Fault> {
    let lines: Vec<(usize, &str)> = super::filled_lines(text).collect();
    let is_drawn = |(_, line): &(usize, &str)| line.len() >= 3 && line.chars().all(is_symbol);
    let rows = lines.windows(3).find(|rows| rows.iter().all(is_drawn))?;
    Some(Fault::at(rows[0].0, phrase!("refused-bare-map")))
}

/// The fault of a line such as `goal: 10`, which begins at the offset `start`.
fn colon_for_equals(line: &str, start: usize) -> Option<Fault> {
    // A Chinese keyboard types the wide colon.
    let (before, after) = line.split_once([':', '：'])?;
    let key = before.trim();
    let is_one_word = !key.is_empty()
        && key
            .chars()
            .all(|letter| letter.is_ascii_alphabetic() || letter == '_');
    if !is_one_word {
        return None;
    }
    let cause = phrase!(
        "refused-colon",
        key = Argument::excerpt(key),
        value = Argument::excerpt(after.trim())
    );
    Some(Fault::at(start + before.len(), cause))
}

fn unclosed_quotes(text: &str, error_offset: usize) -> Option<Fault> {
    let quotes = MAP_QUOTES
        .into_iter()
        .find(|quotes| text.matches(quotes).count() % 2 == 1)?;
    let opening = text
        .rfind(quotes)
        .filter(|&at| at <= error_offset && text[..at].trim_end().ends_with('='))?;
    Some(Fault::at(
        opening,
        phrase!("refused-unclosed", quotes = quotes),
    ))
}

/// The first look-alike or invisible character outside quotes and comments. A letter is only missing its quotes.
fn stray_character(line: &str) -> Option<(usize, char)> {
    let mut quote = None;
    for (column, character) in line.char_indices() {
        match (quote, character) {
            (None, '#') => return None,
            (None, '"' | '\'') => quote = Some(character),
            (Some(open), _) if open == character => quote = None,
            (None, '\t' | ' '..='~') => {}
            (None, _) if !character.is_alphabetic() => return Some((column, character)),
            _ => {}
        }
    }
    None
}
