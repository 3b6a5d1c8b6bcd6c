//! Changing a map's size. A wall along the right or the bottom moves with its edge.

use crate::level::{BODY, FLOOR, Sketch, WALL};

pub(super) fn resize(sketch: &mut Sketch, width: usize, height: usize) {
    let rows: Vec<Vec<char>> = sketch.symbols.chunks(sketch.width).map(Vec::from).collect();
    let columns = with_count(transposed(&with_count(rows, height)), width);
    (sketch.width, sketch.symbols) = (width, transposed(&columns).concat());

    // A snake that lost its head, or was cut in two, leaves no pieces behind.
    let cells = || (0..sketch.symbols.len()).map(|index| sketch.cell(index));
    let heads = cells().filter(|&cell| sketch.heading_at(cell).is_some());
    let attached: Vec<usize> = heads
        .flat_map(|head| sketch.snake_from(head))
        .map(|cell| sketch.index(cell))
        .collect();
    let before = sketch.symbols.clone();
    sketch
        .symbols
        .iter_mut()
        .filter(|symbol| **symbol == BODY)
        .for_each(|symbol| *symbol = FLOOR);
    attached
        .into_iter()
        .for_each(|index| sketch.symbols[index] = before[index]);
}

/// Adds or removes lines at the end. New ones carry on the walls at either side.
fn with_count(mut lines: Vec<Vec<char>>, count: usize) -> Vec<Vec<char>> {
    let is_mostly_wall =
        |line: &[char]| 2 * line.iter().filter(|&&symbol| symbol == WALL).count() > line.len();
    let mut new_line = vec![FLOOR; lines[0].len()];
    for side in [0, new_line.len() - 1] {
        if is_mostly_wall(&lines.iter().map(|line| line[side]).collect::<Vec<_>>()) {
            new_line[side] = WALL;
        }
    }
    let border = lines.pop_if(|last| is_mostly_wall(last));
    lines.resize(count - border.iter().count(), new_line);
    lines.extend(border);
    lines
}

fn transposed(lines: &[Vec<char>]) -> Vec<Vec<char>> {
    (0..lines[0].len())
        .map(|place| lines.iter().map(|line| line[place]).collect())
        .collect()
}
