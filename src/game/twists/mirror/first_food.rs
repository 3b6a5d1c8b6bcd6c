//! Keeping a level's first food from luring a snake into its image.
//!
//! Many levels start a snake on the middle row, with food straight ahead. With `mirror`, the image
//! comes the other way.

use std::{collections::VecDeque, sync::Arc};

use bevy::math::IVec2;

use super::{image_of, is_harmful};
use crate::game::{Board, Cell, Revision, Setup, Start, Terrain};

/// Returns `setup`, changed so that no snake dies on its image by going straight for a food on the
/// map.
pub(in crate::game) fn with_safe_starts(setup: &Setup) -> Setup {
    let mut setup = setup.clone();
    if setup.revision == Revision::First || !is_harmful(setup.rules) {
        return setup;
    }

    for seat in 0..setup.snakes {
        if let Some(board) = with_safe_start(&setup.board, seat) {
            setup.board = Arc::new(board);
        }
    }
    setup
}

/// Returns a board on which one snake's first food is no trap, or `None` if it is none on this one.
///
/// The snake starts one lane aside, and its food with it. If they do not fit, the lane loses its
/// foods.
fn with_safe_start(board: &Board, seat: usize) -> Option<Board> {
    let start = &board.starts[seat];
    let lane = lane_ahead(board, start);
    let food = first_food(board, &lane)?;
    if survives_to(board, start, &lane, food) {
        return None;
    }

    let right = start.heading.clockwise().offset();
    let left = -right;
    for offset in [left, right] {
        if let Some(moved) = moved_aside(board, seat, food, offset) {
            return Some(moved);
        }
    }

    let mut cleared = board.clone();
    cleared.foods.retain(|food| !lane.contains(food));
    Some(cleared)
}

/// Returns the cells that a snake passes if it never turns, up to a wall or until it is back at its
/// start.
fn lane_ahead(board: &Board, start: &Start) -> Vec<Cell> {
    let mut lane = Vec::new();
    let mut cell = board.step(start.body[0], start.heading);
    while board.at(cell) == Terrain::Floor && cell != start.body[0] {
        lane.push(cell);
        cell = board.step(cell, start.heading);
    }
    lane
}

/// Finds the first of the map's foods along `lane`.
fn first_food(board: &Board, lane: &[Cell]) -> Option<Cell> {
    lane.iter().copied().find(|cell| board.foods.contains(cell))
}

/// Whether a snake that follows `lane` eats `food` before it meets its image.
fn survives_to(board: &Board, start: &Start, lane: &[Cell], food: Cell) -> bool {
    let mut body = VecDeque::from(start.body.clone());
    for &cell in lane {
        if cell != food {
            body.pop_back();
        }
        body.push_front(cell);

        if body.contains(&image_of(board, cell)) {
            return false;
        }
        if cell == food {
            return true;
        }
    }
    false
}

/// Returns the board with one start and its food moved by `offset`, if they fit and the way is
/// safe.
fn moved_aside(board: &Board, seat: usize, food: Cell, offset: IVec2) -> Option<Board> {
    let mut moved = board.clone();
    let mut start = moved.starts.remove(seat);
    moved.foods.retain(|&other| other != food);

    let food = board.shifted(food, offset);
    for cell in &mut start.body {
        *cell = board.shifted(*cell, offset);
    }

    let is_empty = |cell: &Cell| {
        moved.at(*cell) == Terrain::Floor
            && !moved.foods.contains(cell)
            && !moved.starts.iter().any(|other| other.body.contains(cell))
    };
    if !is_empty(&food) || !start.body.iter().all(is_empty) {
        return None;
    }

    moved.foods.push(food);
    let lane = lane_ahead(&moved, &start);
    let nearest_food = first_food(&moved, &lane)?;
    if !survives_to(&moved, &start, &lane, nearest_food) {
        return None;
    }

    moved.starts.insert(seat, start);
    Some(moved)
}
