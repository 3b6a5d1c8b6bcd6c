//! Changing a map's size. A wall along the right or the bottom moves with its edge.

use crate::level::{BODY, FLOOR, Sketch, WALL};

/// A row or a column of a map's symbols.
type Line = Vec<char>;

/// Adds or removes rows at the bottom of a map, and columns at its right.
pub(super) fn resize(sketch: &mut Sketch, width: usize, height: usize) {
    let mut rows: Vec<Line> = sketch.symbols.chunks(sketch.width).map(Vec::from).collect();
    set_line_count(&mut rows, height);

    let mut columns = transposed(&rows);
    set_line_count(&mut columns, width);

    sketch.width = width;
    sketch.symbols = transposed(&columns).concat();
    remove_loose_body(sketch);
}

/// Adds or removes lines at the end. If the last line is a wall, it stays last.
fn set_line_count(lines: &mut Vec<Line>, count: usize) {
    // New lines carry on the walls at either side.
    let length = lines[0].len();
    let mut new_line = vec![FLOOR; length];
    for side in [0, length - 1] {
        let along_side: Line = lines.iter().map(|line| line[side]).collect();
        if is_mostly_wall(&along_side) {
            new_line[side] = WALL;
        }
    }

    if let Some(border) = lines.pop_if(|last| is_mostly_wall(last)) {
        lines.resize(count - 1, new_line);
        lines.push(border);
    } else {
        lines.resize(count, new_line);
    }
}

fn is_mostly_wall(line: &[char]) -> bool {
    let walls = line.iter().filter(|&&symbol| symbol == WALL).count();
    2 * walls > line.len()
}

/// Turns rows into columns, or columns into rows.
fn transposed(lines: &[Line]) -> Vec<Line> {
    let mut crossing_lines = Vec::new();
    for place in 0..lines[0].len() {
        crossing_lines.push(lines.iter().map(|line| line[place]).collect());
    }
    crossing_lines
}

/// Clears the pieces that are left of a snake which lost its head, or was cut in two.
fn remove_loose_body(sketch: &mut Sketch) {
    let area = sketch.symbols.len();

    let mut is_attached = vec![false; area];
    for index in 0..area {
        let head = sketch.cell(index);
        if sketch.heading_at(head).is_some() {
            for cell in sketch.snake_from(head) {
                is_attached[sketch.index(cell)] = true;
            }
        }
    }

    for (index, symbol) in sketch.symbols.iter_mut().enumerate() {
        if *symbol == BODY && !is_attached[index] {
            *symbol = FLOOR;
        }
    }
}
