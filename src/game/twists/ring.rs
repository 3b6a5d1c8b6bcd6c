//! The eight cells around a cell. They tell, without a search, that filling it cuts nothing off.

use bevy::math::IVec2;

use crate::game::{Board, Cell, Heading};

/// Which are open, clockwise from the one above.
#[derive(Clone, Copy)]
pub(super) struct Ring([bool; 8]);

impl Ring {
    /// The cells around `cell`, clockwise from the one above.
    pub fn cells(board: &Board, cell: Cell) -> [Cell; 8] {
        let Cell { x: left, y: top } = board.shifted(cell, IVec2::NEG_ONE);
        let Cell {
            x: right,
            y: bottom,
        } = board.shifted(cell, IVec2::ONE);
        [
            Cell::new(cell.x, top),
            Cell::new(right, top),
            Cell::new(right, cell.y),
            Cell::new(right, bottom),
            Cell::new(cell.x, bottom),
            Cell::new(left, bottom),
            Cell::new(left, cell.y),
            Cell::new(left, top),
        ]
    }

    pub fn around(board: &Board, cell: Cell, is_open: impl Fn(Cell) -> bool) -> Self {
        let mut ring = [false; 8];
        for (place, cell) in Self::cells(board, cell).into_iter().enumerate() {
            ring[place] = is_open(cell);
        }
        Self(ring)
    }

    pub fn open_sides(self) -> impl Iterator<Item = Heading> {
        Heading::ALL
            .into_iter()
            .filter(move |&side| self.0[2 * side as usize])
    }

    /// Whether open cells of the ring lead from one side to the other.
    pub fn joins(self, from: Heading, to: Heading) -> bool {
        let leads_clockwise = |from: usize, to: usize| {
            (0..=(to + 8 - from) % 8).all(|step| self.0[(from + step) % 8])
        };
        let (from, to) = (2 * from as usize, 2 * to as usize);
        leads_clockwise(from, to) || leads_clockwise(to, from)
    }

    pub fn joins_all_sides(self) -> bool {
        self.open_sides()
            .zip(self.open_sides().skip(1))
            .all(|(side, next)| self.joins(side, next))
    }
}
