//! nSnake's `.nsnake` files: lines of `key=value`, and then a map between the lines `start` and
//! `end`.

use super::plain_level;
use crate::{
    i18n::{Phrase, phrase},
    level::{
        Opened,
        fault::Fault,
        lines::{Line, filled_lines},
        map::{Drawing, FLOOR, WALL, refuse_too_large},
        tidy_name,
    },
};

/// In nSnake a snake always sets off to the right.
const HEAD: char = '>';

/// Reads a file. A level without a name is called after the file's `stem`.
pub(in crate::level) fn read(stem: &str, text: &str) -> Result<Opened, Fault> {
    let lines = filled_lines(text);
    let Some(start_line) = position_of("start", &lines) else {
        return Err(phrase!("refused-missing-line", word = "start").into());
    };
    let header = &lines[..start_line];
    let map_offset = lines[start_line].offset;

    let rest = &lines[start_line + 1..];
    let Some(height) = position_of("end", rest) else {
        let cause = phrase!("refused-missing-line", word = "end");
        return Err(Fault::at(map_offset, cause));
    };
    let mut drawing = read_map(map_offset, &rest[..height])?;
    if !drawing.symbols.contains(&HEAD) {
        add_default_head(&mut drawing, map_offset)?;
    }

    let name = header_value("name", header);
    let mut level = plain_level(name.as_deref().unwrap_or(stem), &drawing)?;
    level.author = header_value("author", header);
    Ok(Opened {
        level,
        warnings: Vec::new(),
    })
}

/// Finds the first line that is just this word.
fn position_of(word: &str, lines: &[Line]) -> Option<usize> {
    lines
        .iter()
        .position(|line| line.text.eq_ignore_ascii_case(word))
}

/// Reads the last value that the header gives for a key. `None` if that is empty, or in an unknown
/// encoding.
fn header_value(wanted: &str, header: &[Line]) -> Option<String> {
    for line in header.iter().rev() {
        if let Some((key, value)) = line.text.split_once('=')
            && key.trim().eq_ignore_ascii_case(wanted)
        {
            let text = tidy_name(value.trim().trim_matches('"'));
            if text.is_empty() || value.contains(char::REPLACEMENT_CHARACTER) {
                return None;
            }
            return Some(text);
        }
    }
    None
}

fn read_map(map_offset: usize, rows: &[Line]) -> Result<Drawing, Fault> {
    // Before the padding, which could make a huge map much larger.
    refuse_too_large(rows)?;

    // Spaces are floor and rows are trimmed, so a short row ends in floor.
    let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
    let padded_texts: Vec<String> = rows
        .iter()
        .map(|row| format!("{:<width$}", row.text))
        .collect();
    let mut padded_rows = rows.to_vec();
    for (row, text) in padded_rows.iter_mut().zip(&padded_texts) {
        row.text = text;
    }
    Drawing::read(map_offset, &padded_rows, translate)
}

fn translate(character: char) -> Result<char, Phrase> {
    match character {
        '#' => Ok(WALL),
        '@' => Ok(HEAD),
        _ => Ok(FLOOR),
    }
}

/// Puts the head on (1, 1), as nSnake does for a map with no `@`.
fn add_default_head(drawing: &mut Drawing, map_offset: usize) -> Result<(), Fault> {
    let index = drawing.width + 1;
    if drawing.symbols.get(index) != Some(&FLOOR) {
        let cause = phrase!("refused-no-start", symbols = "@");
        return Err(Fault::at(map_offset, cause));
    }
    drawing.symbols[index] = HEAD;
    Ok(())
}
