//! What an image leaves of the floor: the steps that it forbids, and the room that a snake has.

use super::image_of;
use crate::game::{Board, Cell};

/// Whether a step always ends on the snake's own image: that of its head, or that of its neck.
pub fn is_deadly_step(board: &Board, from: Cell, to: Cell) -> bool {
    let image = image_of(board, to);
    image == to || image == from
}

/// The floor that the first `snakes` starts can reach without a deadly step, in reading order.
pub fn open_floor(board: &Board, snakes: usize) -> Vec<Cell> {
    let heads = board.starts[..snakes].iter().map(|start| start.body[0]);
    board.reachable(heads, |from, to| !is_deadly_step(board, from, to))
}

/// The open floor that has one way in and no other way out, as any other is a deadly step.
pub fn dead_ends(board: &Board) -> Vec<Cell> {
    let mut floor = open_floor(board, board.starts.len());
    floor.retain(|&cell| {
        board
            .exits(cell)
            .filter(|&(_, next)| !is_deadly_step(board, cell, next))
            .count()
            == 1
    });
    floor
}

/// The greatest length of a lone snake, which cannot lie on both a cell and that cell's image.
pub fn longest_snake(board: &Board) -> usize {
    let mut is_taken = vec![false; board.area()];
    let mut length = 0;
    for cell in open_floor(board, 1) {
        let image = image_of(board, cell);
        if image != cell && !is_taken[board.index(image)] {
            is_taken[board.index(cell)] = true;
            length += 1;
        }
    }
    length
}
