//! Finding the floor that the snakes can still reach between their trails.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{
    Barrier, Cell, Grid, Heading, OffLimits, Rules, Segment, Snakes,
    movement::Aim,
    twists::{holes::is_hole, ring::Ring},
};

/// The cells that the living heads can still get to.
pub(super) struct Reach {
    pub cells: Vec<Cell>,
    /// Whether each cell of the board is among them, in reading order.
    pub is_reached: Vec<bool>,
}

/// A system parameter for working out the [`Reach`].
#[derive(SystemParam)]
pub(super) struct ReachFinder<'w, 's> {
    rules: Res<'w, Rules>,
    snakes: Snakes<'w, 's>,
    segments: Query<'w, 's, (), With<Segment>>,
    off_limits: Query<'w, 's, (), With<OffLimits>>,
    barriers: Query<'w, 's, &'static Barrier>,
}

impl ReachFinder<'_, '_> {
    /// Searches the floor, but not beyond a lock or a shield. Returns `None` if no snake lives.
    pub fn search(&self, grid: &Grid) -> Option<Reach> {
        let mut frontier = Vec::new();
        for snake in self.snakes.iter() {
            if snake.crash().is_none() {
                frontier.push((snake.head(), snake.heading()));
            }
        }
        if frontier.is_empty() {
            return None;
        }

        let board = grid.board();
        let mut cells = Vec::new();
        let mut is_reached = vec![false; board.area()];
        while let Some((cell, heading)) = frontier.pop() {
            for (direction, next) in board.exits(cell) {
                let turns_back = direction == heading.opposite();
                if turns_back
                    || is_reached[board.index(next)]
                    || !self.can_enter(grid, next, direction)
                {
                    continue;
                }

                is_reached[board.index(next)] = true;
                cells.push(next);
                if !self.has_barrier(grid, next) {
                    frontier.push((next, direction));
                }
            }
        }
        Some(Reach { cells, is_reached })
    }

    /// Whether the trail that a step leaves behind may have cut the floor in two.
    ///
    /// It looks only at the eight cells around, and answers yes wherever those cannot tell.
    pub fn may_cut_floor(&self, grid: &Grid, aim: &Aim) -> bool {
        let board = grid.board();
        let is_open = |cell| cell == aim.to || self.is_passable(grid, cell);
        if !Ring::around(board, aim.from, is_open).joins_all_sides() {
            return true;
        }

        Ring::cells(board, aim.from)
            .into_iter()
            .any(|cell| board.is_portal(cell) || self.has_barrier(grid, cell))
    }

    /// Whether nothing blocks `cell` for good.
    fn is_passable(&self, grid: &Grid, cell: Cell) -> bool {
        for &occupant in grid.occupants(cell) {
            let is_trail = self.segments.contains(occupant) && !is_hole(self.rules.twists, cell);
            if is_trail || self.off_limits.contains(occupant) {
                return false;
            }
        }
        true
    }

    /// Whether a head that moves towards `heading` will ever be able to enter `cell`.
    fn can_enter(&self, grid: &Grid, cell: Cell, heading: Heading) -> bool {
        for &barrier in self.barriers.iter_many(grid.occupants(cell)) {
            // A lock will open, but a shield will not.
            let is_lock = barrier == Barrier::WHOLE;
            if !is_lock && barrier.stops(heading) {
                return false;
            }
        }
        self.is_passable(grid, cell)
    }

    fn has_barrier(&self, grid: &Grid, cell: Cell) -> bool {
        grid.occupants(cell)
            .iter()
            .any(|&occupant| self.barriers.contains(occupant))
    }
}
