//! Levels of nSnake and GNOME Nibbles, redrawn cell for cell in our symbols.

use std::sync::Arc;

use super::{
    Level, Opened,
    fault::Fault,
    filled_lines,
    map::{Drawing, PORTAL_DIGITS, check_size},
    tidy_name,
};
use crate::{
    game::Rules,
    i18n::{Phrase, phrase},
};

pub(super) fn nsnake(stem: &str, text: &str) -> Result<Opened, Fault> {
    let mut lines = filled_lines(text);
    let (mut name, mut author) = (None, None);
    let start = loop {
        let (offset, line) = lines
            .next()
            .ok_or_else(|| phrase!("refused-missing-line", word = "start"))?;
        match line.split_once('=') {
            Some((key, value)) if key.trim().eq_ignore_ascii_case("name") => name = readable(value),
            Some((key, value)) if key.trim().eq_ignore_ascii_case("author") => {
                author = readable(value)
            }
            None if line.eq_ignore_ascii_case("start") => break offset,
            _ => {}
        }
    };
    let mut rows = Vec::new();
    loop {
        match lines
            .next()
            .ok_or_else(|| Fault::at(start, phrase!("refused-missing-line", word = "end")))?
        {
            (_, line) if line.eq_ignore_ascii_case("end") => break,
            row => rows.push(row),
        }
    }
    // Spaces are floor and rows are trimmed, so a short row ends in floor.
    let width = rows
        .iter()
        .map(|(_, row)| row.chars().count())
        .max()
        .unwrap_or(0);
    check_size(&rows)?;
    let pad = |row: &str| row.to_owned() + &" ".repeat(width - row.chars().count());
    let padded: Vec<(usize, String)> = rows
        .iter()
        .map(|&(offset, row)| (offset, pad(row)))
        .collect();
    let mut drawing = Drawing::read(start, &padded, |symbol| {
        Ok(match symbol {
            '#' => '#',
            '@' => '>',
            _ => '.',
        })
    })?;
    // With no `@`, nSnake starts at (1, 1).
    if !drawing.symbols.contains(&'>') {
        let corner = drawing
            .symbols
            .get_mut(width + 1)
            .filter(|symbol| **symbol == '.');
        *corner.ok_or_else(|| Fault::at(start, phrase!("refused-no-start", symbols = "@")))? = '>';
    }
    let level = Level {
        author,
        ..level(name.as_deref().unwrap_or(stem), &drawing)?
    };
    Ok(Opened {
        level,
        warnings: Vec::new(),
    })
}

fn readable(value: &str) -> Option<String> {
    let text = tidy_name(value.trim().trim_matches('"'));
    (!text.is_empty() && !value.contains(char::REPLACEMENT_CHARACTER)).then_some(text)
}

pub(super) fn nibbles(stem: &str, text: &str) -> Result<Opened, Fault> {
    let rows: Vec<(usize, &str)> = filled_lines(text).collect();
    let mut drawing = Drawing::read(0, &rows, |symbol| {
        nibbles_symbol(symbol).ok_or_else(|| phrase!("refused-nibbles-symbol", symbol = symbol))
    })?;
    if !drawing
        .symbols
        .iter()
        .any(|&symbol| matches!(symbol, '^' | '<' | '>' | DOWNWARD_HEAD))
    {
        return Err(Fault::at(
            0,
            phrase!("refused-no-start", symbols = "▲ ◀ ▼ ▶"),
        ));
    }
    let warnings = convert_warps(&mut drawing);
    for symbol in drawing
        .symbols
        .iter_mut()
        .filter(|symbol| **symbol == DOWNWARD_HEAD)
    {
        *symbol = 'v';
    }
    Ok(Opened {
        level: level(stem, &drawing)?,
        warnings,
    })
}

/// Stands in for `v` until the warps, whose letters include it, are gone.
const DOWNWARD_HEAD: char = '▼';

fn nibbles_symbol(symbol: char) -> Option<char> {
    Some(match symbol {
        '.' | '+' | 'a' => '.',
        '┃' | '━' | '┗' | '┛' | '┏' | '┓' | '┻' | '┣' | '┫' | '┳' | '╋' | 'b'..='l' => {
            '#'
        }
        '▲' | 'm' => '^',
        '◀' | 'n' => '<',
        '▼' | 'o' => DOWNWARD_HEAD,
        '▶' | 'p' => '>',
        'Q'..='Z' | 'r'..='z' => symbol,
        _ => return None,
    })
}

/// Two-way warps become portals where our rules allow one; the rest become floor, each with a warning.
fn convert_warps(drawing: &mut Drawing) -> Vec<Phrase> {
    let mut warnings = Vec::new();
    let mut digits = PORTAL_DIGITS;
    for letter in ('Q'..='Z').chain('r'..='z') {
        let ends: Vec<usize> = drawing.find(letter).collect();
        let two_way = letter.is_ascii_uppercase() && ends.len() == 2;
        let fits = two_way
            && !ends.iter().any(|&end| {
                touches(drawing, end, |other| {
                    other == letter || other.is_ascii_digit()
                })
            });
        let digit = if fits { digits.next() } else { None };
        for &end in &ends {
            drawing.symbols[end] = digit.unwrap_or('.');
        }
        if let (None, Some(first)) = (digit, ends.first()) {
            let id = if two_way {
                "warning-warp-unfit"
            } else {
                "warning-warp-one-way"
            };
            warnings.push(phrase!(
                id,
                symbol = letter,
                x = first % drawing.width,
                y = first / drawing.width
            ));
        }
    }
    warnings
}

fn touches(drawing: &Drawing, index: usize, matches: impl Fn(char) -> bool) -> bool {
    let (width, area) = (drawing.width, drawing.symbols.len());
    let (row, x) = (index - index % width, index % width);
    let neighbours = [
        row + (x + 1) % width,
        row + (x + width - 1) % width,
        (index + width) % area,
        (index + area - width) % area,
    ];
    neighbours
        .iter()
        .any(|&other| matches(drawing.symbols[other]))
}

fn level(name: &str, drawing: &Drawing) -> Result<Level, Fault> {
    Ok(Level {
        name: tidy_name(name),
        author: None,
        board: Arc::new(drawing.board()?),
        rules: Rules::default(),
        par: None,
    })
}
