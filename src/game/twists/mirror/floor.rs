//! What an image leaves of the floor: the steps that it forbids, and the room that a snake has.

use super::image_of;
use crate::game::{Board, Cell};

/// Whether a step always ends on the snake's own image: that of its head, or that of its neck.
pub fn is_deadly_step(board: &Board, from: Cell, to: Cell) -> bool {
    let image = image_of(board, to);
    image == to || image == from
}

/// Returns the floor that the first `snakes` snakes can reach without a deadly step, in reading
/// order.
pub fn open_floor(board: &Board, snakes: usize) -> Vec<Cell> {
    let heads = board.start_heads(snakes);
    board.reachable(heads, |from, to| !is_deadly_step(board, from, to))
}

/// Returns the open floor that has one way in, and no other way out but by a deadly step.
pub fn dead_ends(board: &Board) -> Vec<Cell> {
    let mut floor = open_floor(board, board.starts.len());
    floor.retain(|&cell| count_safe_exits(board, cell) == 1);
    floor
}

fn count_safe_exits(board: &Board, cell: Cell) -> usize {
    board
        .neighbours(cell)
        .filter(|&next| !is_deadly_step(board, cell, next))
        .count()
}

/// Returns the greatest length of a lone snake, which cannot lie on both a cell and that cell's
/// image.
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
