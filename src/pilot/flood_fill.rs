//! A breadth-first search over the [`SearchGraph`], which finds how soon a head can be on each
//! cell.
//!
//! The search spreads one tick at a time. It enters a cell with a body on it only if the tail will
//! have left by then.

use super::search_graph::{NEVER, SearchGraph};
use crate::game::Heading;

/// Where a search begins.
#[derive(Clone, Copy)]
pub(super) struct SearchStart {
    pub cell: usize,
    /// The way that the head faces there. It cannot leave in the opposite direction.
    pub heading: Heading,
    /// In how many ticks from now the head is there.
    pub tick: u32,
}

impl SearchStart {
    /// Starts from a head that is on `cell` now.
    pub fn now(cell: usize, heading: Heading) -> Self {
        Self {
            cell,
            heading,
            tick: 0,
        }
    }

    /// Starts from a head that steps onto `cell` in the next tick.
    pub fn next_tick(cell: usize, heading: Heading) -> Self {
        Self {
            cell,
            heading,
            tick: 1,
        }
    }
}

/// The result of a search.
pub(super) struct FloodFill {
    /// For each cell, the first tick in which the head can be there, or [`NEVER`].
    pub arrival: Vec<u32>,
    /// The cells that were reached, in order of arrival. The start is the first.
    pub reached: Vec<usize>,
    /// For each cell that was reached, the one before it on the shortest path.
    came_from: Vec<u32>,
    /// The goal at which the search stopped, if it met one.
    pub goal: Option<usize>,
    /// Whether it met a body's cell after the body had left. From there a snake can follow the tail
    /// for ever.
    pub escapes: bool,
}

impl FloodFill {
    /// Searches every cell that the head can get to.
    pub fn everywhere(graph: &SearchGraph, start: SearchStart) -> Self {
        Self::until(graph, start, |_| false)
    }

    /// Searches until it steps onto a cell that is a goal. The start itself does not count.
    pub fn until(graph: &SearchGraph, start: SearchStart, is_goal: impl Fn(usize) -> bool) -> Self {
        let mut fill = Self {
            arrival: vec![NEVER; graph.area()],
            reached: vec![start.cell],
            came_from: vec![0; graph.area()],
            goal: None,
            // A snake that cannot die is safe anywhere.
            escapes: graph.is_peaceful,
        };
        fill.arrival[start.cell] = start.tick;

        // `reached` is also the queue of the search.
        let mut next = 0;
        while let Some(&cell) = fill.reached.get(next) {
            next += 1;
            let tick = fill.arrival[cell] + 1;

            for step in graph.steps_from(cell) {
                let to = step.to;
                if fill.arrival[to] != NEVER || !graph.is_clear_by(to, tick) {
                    continue;
                }
                if cell == start.cell && step.heading == start.heading.opposite() {
                    continue;
                }
                // The path itself becomes body, and so gets an image too.
                if graph.effects.has_deadly_image && fill.path_crosses(cell, graph.image_of(to)) {
                    continue;
                }

                fill.arrival[to] = tick;
                fill.came_from[to] = cell as u32;
                fill.reached.push(to);
                fill.escapes |= graph.is_occupied(to);
                if is_goal(to) {
                    fill.goal = Some(to);
                    return fill;
                }
            }
        }
        fill
    }

    pub fn start(&self) -> usize {
        self.reached[0]
    }

    /// Returns the path to a cell that was reached, backwards: from that cell to the one after the
    /// start.
    pub fn path_back(&self, end: usize) -> Vec<usize> {
        let mut path = Vec::new();
        let mut cell = end;
        while cell != self.start() {
            path.push(cell);
            cell = self.came_from[cell] as usize;
        }
        path
    }

    /// Whether the path to the reached cell `end` leads over `cell`.
    fn path_crosses(&self, end: usize, cell: usize) -> bool {
        if self.arrival[cell] > self.arrival[end] {
            return false;
        }
        cell == self.start() || self.path_back(end).contains(&cell)
    }
}
