//! Writing a level as a file, leaving out the keys that have their defaults.

use super::{
    Sketch,
    map::{BODY, FLOOR, FOOD, HEADS, PORTAL_DIGITS, WALL},
};
use crate::game::{Board, Pace, Rules, Speed, Tail, Terrain};

pub(super) fn file(level: &Sketch) -> String {
    let (rules, defaults) = (level.rules, Rules::default());
    let pace = match rules.pace {
        Pace::Adjustable(Speed(speed)) => format!("speed = {speed}"),
        Pace::Fixed { step_ms, points } => format!("step_ms = {step_ms}\npoints = {points}"),
    };
    let map: String = level
        .symbols
        .chunks(level.width)
        .flat_map(|row| row.iter().chain(&['\n']))
        .collect();
    let lines = [
        // A JSON string is also a TOML string.
        Some(format!(
            "name = {}",
            serde_json::Value::from(level.name.as_str())
        )),
        level
            .author
            .as_deref()
            .map(|author| format!("author = {}", serde_json::Value::from(author))),
        Some(pace),
        (rules.food != defaults.food).then(|| format!("food = {}", rules.food)),
        (rules.tail == Tail::Solid).then(|| "tail = \"solid\"".to_owned()),
        rules.peaceful.then(|| "peaceful = true".to_owned()),
        rules.goal.map(|goal| format!("goal = {goal}")),
        rules.bonus.then(|| "bonus = true".to_owned()),
        (!rules.twists.is_empty())
            .then(|| format!("twists = {:?}", rules.twists.names().collect::<Vec<_>>())),
        level.par.map(|par| format!("par = {par}")),
        Some(format!("map = '''\n{map}'''\n")),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub(super) fn symbols(board: &Board) -> Vec<char> {
    let mut symbols: Vec<char> = board
        .terrain
        .iter()
        .map(|&at| if at == Terrain::Wall { WALL } else { FLOOR })
        .collect();
    let mut draw = |cells: &[_], symbol: char| {
        cells
            .iter()
            .for_each(|&cell| symbols[board.index(cell)] = symbol)
    };
    for (pair, digit) in board.portals().zip(PORTAL_DIGITS) {
        draw(&pair, digit);
    }
    for start in &board.starts {
        draw(&start.body, BODY);
        draw(&start.body[..1], HEADS[start.heading as usize].0);
    }
    draw(&board.foods, FOOD);
    symbols
}
