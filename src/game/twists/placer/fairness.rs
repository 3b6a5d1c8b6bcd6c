//! The rules of fairness in `docs/rules.md`: where something harmful may appear.

use super::Placer;
use crate::game::{
    Barrier, Body, Cell, Heading, Revision, Twist,
    twists::{
        holes::is_hole,
        mirror,
        ring::{RING_SIZE, Ring},
    },
};

/// Nothing harmful appears within this many steps of a head.
const SAFE_STEPS: u32 = 3;

impl Placer<'_, '_> {
    /// Whether something harmful may appear on `cell`.
    pub fn is_fair(&self, cell: Cell) -> bool {
        self.is_fair_move(cell, cell)
    }

    /// Whether something harmful may move to the cell `to`, leaving the cell `from` as it does so.
    pub fn is_fair_move(&self, from: Cell, to: Cell) -> bool {
        if !self.leaves_ways_open(from, to) || self.is_near_head(to) {
            return false;
        }
        !self.considers_images() || self.leaves_ways_round_image(from, to)
    }

    pub fn has_hazard(&self, cell: Cell) -> bool {
        self.grid
            .occupants(cell)
            .iter()
            .any(|&occupant| self.hazards.contains(occupant))
    }

    /// Whether a snake could pass here. Bodies are ignored, as they move away.
    pub fn is_passable(&self, cell: Cell) -> bool {
        self.grid.is_free(cell) || (self.grid.is_open(cell) && !self.has_hazard(cell))
    }

    /// Whether a snake could pass on all eight cells around `cell`.
    pub fn is_clearing(&self, cell: Cell) -> bool {
        Ring::cells(self.board(), cell)
            .into_iter()
            .all(|other| self.is_passable(other))
    }

    /// Whether a snake can come to `cell` and leave again, so that something to fetch is no trap
    /// there.
    pub fn has_two_exits(&self, cell: Cell) -> bool {
        self.has_two_exits_by(cell, |next| {
            let is_deadly =
                self.considers_images() && mirror::is_deadly_step(self.board(), cell, next);
            self.is_passable(next) && !is_deadly
        })
    }

    /// Whether a living head is within [`SAFE_STEPS`] of `cell`.
    pub fn is_near_head(&self, cell: Cell) -> bool {
        let is_close = |other: Cell| self.board().distance(cell, other) <= SAFE_STEPS;
        let is_near_portal = self.grid.portals().iter().any(|&portal| is_close(portal));

        for &head in self.cells.iter_many(self.bodies.iter().map(Body::head)) {
            // Trying every way is slow, and a head that is far off can only come through a portal.
            let may_be_near = is_close(head) || is_near_portal;
            if may_be_near && self.is_within_steps(head, cell, SAFE_STEPS) {
                return true;
            }
        }
        false
    }

    /// Whether a head can come in by an open side of a shield on the fair cell `cell`, and live.
    ///
    /// The head then lands on `landing`, which is another cell only with `warp`.
    pub fn has_way_in(&self, shield: Barrier, cell: Cell, landing: Cell) -> bool {
        // A fair cell has floor on three sides, and a shield closes only two.
        if !self.considers_images() && !self.considers_trails() {
            return true;
        }

        for heading in Heading::ALL {
            let side = self.board().beside(cell, heading.opposite());
            if !shield.stops(heading) && self.can_come_from(side, landing) {
                return true;
            }
        }
        false
    }

    /// Whether a head can be on the cell `side`, and survive a step from there that ends on
    /// `landing`.
    fn can_come_from(&self, side: Cell, landing: Cell) -> bool {
        let board = self.board();
        if self.considers_trails() && self.has_body(side) && !is_hole(self.setup.rules.twists, side)
        {
            return false;
        }
        if self.considers_images() {
            let is_middle = side == mirror::image_of(board, side);
            if is_middle || mirror::is_deadly_step(board, side, landing) {
                return false;
            }
        }
        self.is_passable(side)
    }

    /// Whether the move cuts nothing off, makes no dead end, and keeps clear of portals and other
    /// hazards.
    fn leaves_ways_open(&self, from: Cell, to: Cell) -> bool {
        let board = self.board();
        let around = Ring::cells(board, to);

        // The usual case, and a cheap one: with nothing around the cell, all that follows holds.
        let is_empty = |cell: Cell| cell == from || self.grid.is_free(cell);
        if around.into_iter().all(is_empty) {
            return true;
        }

        let is_passable = |cell: Cell| self.is_passable_after_move(from, to, cell);
        let ring = Ring::around(board, to, is_passable);
        if ring.open_sides().count() < 3 || !ring.joins_all_sides() {
            return false;
        }

        for cell in around {
            if board.is_portal(cell) || (cell != from && self.has_hazard(cell)) {
                return false;
            }
        }

        for side in ring.open_sides() {
            if !self.has_two_exits_by(board.beside(to, side), is_passable) {
                return false;
            }
        }

        // A lane beside a body may be some snake's only way out.
        Ring::around(board, to, |cell| is_passable(cell) && !self.has_body(cell)).joins_all_sides()
    }

    /// Whether the move still cuts nothing off and makes no dead end, for a snake that avoids its
    /// image.
    fn leaves_ways_round_image(&self, from: Cell, to: Cell) -> bool {
        let board = self.board();
        let is_passable = |cell: Cell| self.is_passable_after_move(from, to, cell);
        let can_step = |here: Cell, next: Cell| {
            is_passable(next) && !mirror::is_deadly_step(board, here, next)
        };

        let mut sides: Vec<Cell> = board.neighbours(to).collect();
        sides.retain(|&side| can_step(to, side));
        for &side in &sides {
            if !self.has_two_exits_by(side, |next| can_step(side, next)) {
                return false;
            }
        }

        // The ring joins the sides, unless a step along it is deadly.
        let around = Ring::cells(board, to);
        let is_ring_broken = (0..RING_SIZE).any(|position| {
            let here = around[position];
            let next = around[(position + 1) % RING_SIZE];
            is_passable(here) && is_passable(next) && mirror::is_deadly_step(board, here, next)
        });
        if !is_ring_broken {
            return true;
        }

        // Only then is the whole floor searched for another way.
        let joined = board.reachable(sides.first().copied(), can_step);
        sides.iter().all(|side| joined.contains(side))
    }

    /// Whether `cell` is passable once something harmful has moved from `from` to `to`.
    fn is_passable_after_move(&self, from: Cell, to: Cell, cell: Cell) -> bool {
        cell != to && (cell == from || self.is_passable(cell))
    }

    /// Whether `is_exit` holds for at least two neighbours of `cell`.
    fn has_two_exits_by(&self, cell: Cell, is_exit: impl Fn(Cell) -> bool) -> bool {
        let exits = self.board().neighbours(cell).filter(|&next| is_exit(next));
        exits.count() >= 2
    }

    /// Whether at most `steps` steps lead from one cell to another. Walls are ignored, to be on the
    /// safe side.
    fn is_within_steps(&self, from: Cell, to: Cell, steps: u32) -> bool {
        if from == to {
            return true;
        }
        if steps == 0 {
            return false;
        }
        Heading::ALL.into_iter().any(|heading| {
            let next = self.board().step(from, heading);
            self.is_within_steps(next, to, steps - 1)
        })
    }

    pub fn has_body(&self, cell: Cell) -> bool {
        self.grid
            .occupants(cell)
            .iter()
            .any(|&occupant| self.segments.contains(occupant))
    }

    /// Whether fairness has to allow for the steps that a mirror image forbids.
    fn considers_images(&self) -> bool {
        self.setup.revision >= Revision::Second && mirror::is_harmful(self.setup.rules)
    }

    /// Whether fairness has to allow for bodies that never move away.
    fn considers_trails(&self) -> bool {
        let rules = self.setup.rules;
        self.setup.revision >= Revision::Second && !rules.peaceful && rules.twists.has(Twist::Trail)
    }
}
