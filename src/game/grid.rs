//! The index of what is on each cell, which makes collisions and food draws cost the same at any length.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Board, Cell, Dice, Seat, cell_set::CellSet};

/// Tries among all open floor before a draw among the free cells, so that runs of one seed mostly agree.
const BLIND_TRIES: usize = 4;

#[derive(Clone, Copy, Default)]
struct Contents {
    /// More than one only in a peaceful level.
    segments: u32,
    last_entered_by: Seat,
    food: Option<Entity>,
}

#[derive(Resource)]
pub struct Grid {
    board: Arc<Board>,
    contents: Vec<Contents>,
    open_floor: Vec<Cell>,
    free: CellSet,
}

impl Grid {
    pub(super) fn new(board: Arc<Board>, snakes: usize) -> Self {
        let open_floor = board.open_floor(snakes);
        let mut free = CellSet::new(board.area());
        for &cell in &open_floor {
            free.set(board.index(cell), true);
        }
        Self { contents: vec![Contents::default(); board.area()], board, open_floor, free }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn open_floor(&self) -> &[Cell] {
        &self.open_floor
    }

    /// Whether this is open floor with neither snake nor food on it.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.free.contains(self.board.index(cell))
    }

    pub fn snake_at(&self, cell: Cell) -> Option<Seat> {
        let contents = self.contents[self.board.index(cell)];
        (contents.segments > 0).then_some(contents.last_entered_by)
    }

    pub fn food_at(&self, cell: Cell) -> Option<Entity> {
        self.contents[self.board.index(cell)].food
    }

    /// A uniformly random free cell.
    pub(super) fn draw_free(&self, dice: &mut Dice) -> Option<Cell> {
        if self.free.len() == 0 {
            return None;
        }
        let mut tries = (0..BLIND_TRIES).map(|_| self.open_floor[dice.below(self.open_floor.len())]);
        let lucky = tries.find(|&cell| self.is_free(cell));
        lucky.or_else(|| Some(self.board.cell(self.free.nth(dice.below(self.free.len())))))
    }

    pub(super) fn enter(&mut self, cell: Cell, seat: Seat) {
        self.change(cell, |contents| {
            contents.segments += 1;
            contents.last_entered_by = seat;
        });
    }

    pub(super) fn leave(&mut self, cell: Cell) {
        self.change(cell, |contents| contents.segments -= 1);
    }

    pub(super) fn set_food(&mut self, cell: Cell, food: Option<Entity>) {
        self.change(cell, |contents| contents.food = food);
    }

    fn change(&mut self, cell: Cell, change: impl FnOnce(&mut Contents)) {
        let index = self.board.index(cell);
        let contents = &mut self.contents[index];
        change(contents);
        self.free.set(index, contents.segments == 0 && contents.food.is_none());
    }
}
