//! Finding the pushes that take a crate to its target.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap},
};

use super::{Crate, Target};
use crate::game::{
    Board, Cell, GameView, Hazard, Heading, Twist,
    twists::{keys::Lock, mirror::image_of, ring::Ring},
};

/// The most pushes that a new crate may need. Round a wall or two is a puzzle; round the maze is
/// not.
pub(super) const MOST_PUSHES: u32 = 16;
/// No limit. For a crate that has been pushed about, any way to its target will do.
pub(super) const ANY_PUSHES: u32 = u32::MAX;

/// The floor as one crate finds it.
pub(super) struct CrateFloor<'a, F> {
    pub board: &'a Board,
    /// A cell that counts as open whatever is on it: the one that the crate is leaving.
    pub vacated: Cell,
    /// The cell of the crate's target.
    pub goal: Cell,
    /// Says whether a crate or a snake could pass over a cell.
    pub is_passable: F,
    pub has_mirror: bool,
}

/// A place that the search has got a crate to. These sort by their fields in order, best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SearchNode {
    /// The pushes so far, plus the fewest that can be left.
    estimate: u32,
    distance_left: u32,
    cell_index: usize,
    /// The side of the crate that the snake is on.
    side: Heading,
    pushes: u32,
}

impl<F: Fn(Cell) -> bool> CrateFloor<'_, F> {
    /// Whether at most `limit` pushes take a crate from `cell` to the goal, with a snake at its
    /// `side`.
    pub fn can_deliver(&self, cell: Cell, side: Heading, limit: u32) -> bool {
        self.fewest_pushes(cell, side, limit).is_some()
    }

    /// Finds the fewest pushes that take a crate to the goal, by an A* search. It gives up beyond
    /// `limit`.
    fn fewest_pushes(&self, cell: Cell, side: Heading, limit: u32) -> Option<u32> {
        let mut visited = BTreeSet::new();
        // A heap gives its greatest item first, and `Reverse` makes that the best.
        let mut queue = BinaryHeap::from([Reverse(self.node(cell, side, 0))]);

        while let Some(Reverse(node)) = queue.pop() {
            // No estimate is too high, and this is the lowest, so no way that is left is short
            // enough.
            if node.estimate > limit {
                return None;
            }
            if node.distance_left == 0 {
                return Some(node.pushes);
            }

            let is_new = visited.insert((node.cell_index, node.side));
            if !is_new {
                continue;
            }
            let cell = self.board.cell(node.cell_index);
            for push in self.possible_pushes(cell, node.side) {
                let to = self.board.beside(cell, push);
                queue.push(Reverse(self.node(to, push.opposite(), node.pushes + 1)));
            }
        }
        None
    }

    fn node(&self, cell: Cell, side: Heading, pushes: u32) -> SearchNode {
        let distance_left = self.board.distance(cell, self.goal);
        SearchNode {
            estimate: pushes + distance_left,
            distance_left,
            cell_index: self.board.index(cell),
            side,
            pushes,
        }
    }

    /// Lists the directions in which a snake that is at `side` of a crate can push it, by going
    /// round it.
    fn possible_pushes(&self, cell: Cell, side: Heading) -> impl Iterator<Item = Heading> {
        let ring = Ring::around(self.board, cell, |other| self.is_open(other));
        ring.open_sides().filter(move |push| {
            let behind = push.opposite();
            // No head survives a step from a cell to that cell's image.
            let is_deadly =
                self.has_mirror && self.board.beside(cell, behind) == image_of(self.board, cell);
            ring.joins(side, behind) && !is_deadly
        })
    }

    fn is_open(&self, cell: Cell) -> bool {
        cell == self.vacated || cell == self.goal || (self.is_passable)(cell)
    }
}

/// Lists each crate that can be pushed now, with the push that starts it on its shortest way.
pub fn best_pushes(view: GameView) -> impl Iterator<Item = (Cell, Heading)> {
    view.things().filter_map(move |(cell, thing)| {
        let push = best_push(view, cell, *thing.get::<Crate>()?)?;
        Some((cell, push))
    })
}

/// A first push for a crate. These sort by their fields in order, best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RankedPush {
    pushes_left: u32,
    /// Whether something lies on the next cell for now, such as a body.
    is_blocked: bool,
    /// Whether the snake has to go round the crate first.
    changes_side: bool,
    heading: Heading,
}

/// Finds the best push for the crate on `cell`. Returns `None` if it is locked, or that push has to
/// wait.
fn best_push(view: GameView, cell: Cell, packed: Crate) -> Option<Heading> {
    if view.holds::<Lock>(cell) {
        return None;
    }

    let (goal, _) = view.placed(packed.target)?;
    let floor = CrateFloor {
        board: view.board(),
        vacated: cell,
        goal,
        is_passable: |other| view.grid().is_open(other) && !view.holds::<Hazard>(other),
        has_mirror: view.rules().twists.has(Twist::Mirror),
    };

    let rank = |heading: Heading, limit: u32| {
        let to = view.board().beside(cell, heading);
        let targets = if view.holds::<Target>(to) { 1 } else { 0 };
        Some(RankedPush {
            pushes_left: floor.fewest_pushes(to, heading.opposite(), limit)?,
            is_blocked: view.grid().occupants(to).len() > targets,
            changes_side: heading.opposite() != packed.side,
            heading,
        })
    };

    // Short ways are tried first, which spares a search of the whole map for each hopeless push.
    for limit in [MOST_PUSHES, ANY_PUSHES] {
        let pushes = floor.possible_pushes(cell, packed.side);
        let Some(best) = pushes.filter_map(|heading| rank(heading, limit)).min() else {
            continue;
        };
        if best.is_blocked {
            return None;
        }
        return Some(best.heading);
    }
    None
}
