//! Writing a level as a file. Level ids are checksums of this text, so not a byte of it may change.

use super::{
    Sketch,
    map::{BODY, FLOOR, FOOD, PORTAL_DIGITS, WALL, head_symbol},
};
use crate::game::{Board, Pace, Rules, Speed, Tail, Terrain};

/// Writes the file's text. Apart from the name and the pace, it leaves out the keys that have their
/// defaults.
pub(super) fn file(level: &Sketch) -> String {
    let rules = level.rules;
    let mut lines = vec![format!("name = {}", quoted(&level.name))];

    if let Some(author) = &level.author {
        lines.push(format!("author = {}", quoted(author)));
    }
    match rules.pace {
        Pace::Adjustable(Speed(speed)) => lines.push(format!("speed = {speed}")),
        Pace::Fixed { step_ms, points } => {
            lines.push(format!("step_ms = {step_ms}"));
            lines.push(format!("points = {points}"));
        }
    }
    if rules.food != Rules::default().food {
        lines.push(format!("food = {}", rules.food));
    }
    if rules.tail == Tail::Solid {
        lines.push("tail = \"solid\"".to_owned());
    }
    if rules.peaceful {
        lines.push("peaceful = true".to_owned());
    }
    if let Some(goal) = rules.goal {
        lines.push(format!("goal = {goal}"));
    }
    if rules.bonus {
        lines.push("bonus = true".to_owned());
    }
    if !rules.twists.is_empty() {
        let names: Vec<String> = rules.twists.names().map(quoted).collect();
        lines.push(format!("twists = [{}]", names.join(", ")));
    }
    if let Some(par) = level.par {
        lines.push(format!("par = {par}"));
    }

    lines.push("map = '''".to_owned());
    for row in level.symbols.chunks(level.width) {
        lines.push(row.iter().collect());
    }
    lines.push("'''".to_owned());
    lines.join("\n") + "\n"
}

/// Writes a text as a JSON string, which is also a TOML string.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Draws a board in map symbols, in reading order.
pub(super) fn symbols(board: &Board) -> Vec<char> {
    let mut symbols = Vec::with_capacity(board.area());
    for &terrain in &board.terrain {
        symbols.push(if terrain == Terrain::Wall {
            WALL
        } else {
            FLOOR
        });
    }

    for (ends, digit) in board.portals().zip(PORTAL_DIGITS) {
        for end in ends {
            symbols[board.index(end)] = digit;
        }
    }
    for start in &board.starts {
        for &cell in &start.body {
            symbols[board.index(cell)] = BODY;
        }
        symbols[board.index(start.body[0])] = head_symbol(start.heading);
    }
    for &food in &board.foods {
        symbols[board.index(food)] = FOOD;
    }
    symbols
}
