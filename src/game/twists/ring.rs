//! The eight cells around a cell. They can tell, without a search, that filling it cuts nothing
//! off.

use bevy::math::IVec2;

use crate::game::{Board, Cell, Heading};

/// The number of cells around a cell.
pub(super) const RING_SIZE: usize = 8;

/// Says which of the cells around a cell are open, clockwise from the one above.
#[derive(Clone, Copy)]
pub(super) struct Ring([bool; RING_SIZE]);

impl Ring {
    /// Returns the cells around `centre`, clockwise from the one above.
    pub fn cells(board: &Board, centre: Cell) -> [Cell; RING_SIZE] {
        let top_left = board.shifted(centre, IVec2::NEG_ONE);
        let bottom_right = board.shifted(centre, IVec2::ONE);
        [
            Cell::new(centre.x, top_left.y),
            Cell::new(bottom_right.x, top_left.y),
            Cell::new(bottom_right.x, centre.y),
            bottom_right,
            Cell::new(centre.x, bottom_right.y),
            Cell::new(top_left.x, bottom_right.y),
            Cell::new(top_left.x, centre.y),
            top_left,
        ]
    }

    /// Asks `is_open` about each cell around `centre`.
    pub fn around(board: &Board, centre: Cell, is_open: impl Fn(Cell) -> bool) -> Self {
        let mut ring = [false; RING_SIZE];
        for (position, cell) in Self::cells(board, centre).into_iter().enumerate() {
            ring[position] = is_open(cell);
        }
        Self(ring)
    }

    /// Lists the sides of the centre that have an open cell, clockwise from the top.
    pub fn open_sides(self) -> impl Iterator<Item = Heading> {
        Heading::ALL
            .into_iter()
            .filter(move |&side| self.0[position_of(side)])
    }

    /// Whether open cells of the ring lead from one side to the other, either way round.
    pub fn joins(self, one: Heading, other: Heading) -> bool {
        self.leads_clockwise(one, other) || self.leads_clockwise(other, one)
    }

    /// Whether open cells of the ring lead from each open side to every other.
    pub fn joins_all_sides(self) -> bool {
        let mut previous = None;
        for side in self.open_sides() {
            if let Some(previous) = previous
                && !self.joins(previous, side)
            {
                return false;
            }
            previous = Some(side);
        }
        true
    }

    /// Whether every cell is open, going clockwise from one side to the other.
    fn leads_clockwise(self, from: Heading, to: Heading) -> bool {
        let mut position = position_of(from);
        while self.0[position] {
            if position == position_of(to) {
                return true;
            }
            position = (position + 1) % RING_SIZE;
        }
        false
    }
}

/// Returns a side's position in the ring, where sides and corners alternate.
fn position_of(side: Heading) -> usize {
    2 * side as usize
}
