//! GNOME Nibbles' `.gnl` files: a bare map, drawn in box characters or, in older files, in letters.

use super::plain_level;
use crate::{
    i18n::{Phrase, phrase},
    level::{
        Opened,
        fault::Fault,
        lines::filled_lines,
        map::{Drawing, FLOOR, PORTAL_DIGITS, WALL},
    },
};

const WALL_PIECES: &str = "┃━┗┛┏┓┻┣┫┳╋";
/// Stands in for our `v` until the warps, whose letters include it, are gone.
const DOWNWARD_HEAD: char = '▼';

/// Reads a file. The level is called after the file's `stem`.
pub(in crate::level) fn read(stem: &str, text: &str) -> Result<Opened, Fault> {
    let mut drawing = Drawing::read(0, &filled_lines(text), translate)?;
    let is_head = |symbol: &char| matches!(*symbol, '^' | '<' | '>' | DOWNWARD_HEAD);
    if !drawing.symbols.iter().any(is_head) {
        let cause = phrase!("refused-no-start", symbols = "▲ ◀ ▼ ▶");
        return Err(Fault::at(0, cause));
    }

    let warnings = convert_warps(&mut drawing);
    for symbol in &mut drawing.symbols {
        if *symbol == DOWNWARD_HEAD {
            *symbol = 'v';
        }
    }

    let level = plain_level(stem, &drawing)?;
    Ok(Opened { level, warnings })
}

/// Gives our symbol for one of Nibbles'. The letters of warps are kept for [`convert_warps`].
fn translate(character: char) -> Result<char, Phrase> {
    if WALL_PIECES.contains(character) {
        return Ok(WALL);
    }
    match character {
        '.' | '+' | 'a' => Ok(FLOOR),
        'b'..='l' => Ok(WALL),
        '▲' | 'm' => Ok('^'),
        '◀' | 'n' => Ok('<'),
        '▼' | 'o' => Ok(DOWNWARD_HEAD),
        '▶' | 'p' => Ok('>'),
        'Q'..='Z' | 'r'..='z' => Ok(character),
        _ => Err(phrase!("refused-nibbles-symbol", symbol = character)),
    }
}

/// Makes portals of the two-way warps, where our rules allow one. The rest become floor, each with
/// a warning.
fn convert_warps(drawing: &mut Drawing) -> Vec<Phrase> {
    let mut warnings = Vec::new();
    let mut unused_digits = PORTAL_DIGITS;

    for letter in ('Q'..='Z').chain('r'..='z') {
        let ends: Vec<usize> = drawing.find(letter).collect();
        let Some(&first_end) = ends.first() else {
            continue;
        };
        let is_two_way = letter.is_ascii_uppercase() && ends.len() == 2;
        let can_be_portal = is_two_way && !ends.iter().any(|&end| touches_portal(drawing, end));

        let mut symbol = FLOOR;
        if can_be_portal && let Some(digit) = unused_digits.next() {
            symbol = digit;
        } else {
            let id = if is_two_way {
                "warning-warp-unfit"
            } else {
                "warning-warp-one-way"
            };
            let x = first_end % drawing.width;
            let y = first_end / drawing.width;
            warnings.push(phrase!(id, symbol = letter, x = x, y = y));
        }
        for end in ends {
            drawing.symbols[end] = symbol;
        }
    }
    warnings
}

/// Whether the end of a warp is beside its other end, or beside a portal. The map wraps at its
/// edges.
fn touches_portal(drawing: &Drawing, end: usize) -> bool {
    let width = drawing.width;
    let area = drawing.symbols.len();
    let x = end % width;
    let row_start = end - x;

    let right = row_start + (x + 1) % width;
    let left = row_start + (x + width - 1) % width;
    let below = (end + width) % area;
    let above = (end + area - width) % area;
    [right, left, below, above].into_iter().any(|neighbour| {
        let symbol = drawing.symbols[neighbour];
        symbol == drawing.symbols[end] || PORTAL_DIGITS.contains(&symbol)
    })
}
