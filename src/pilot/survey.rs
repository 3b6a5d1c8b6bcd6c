//! Searching a board on which bodies melt away from their tails as time passes.

use crate::game::{GameView, Heading, Tail};

pub(super) const UNREACHED: u32 = u32::MAX;

/// Cells are indices in reading order.
pub(super) struct Survey {
    /// Where a step in each heading lands, unless that is solid.
    exits: Vec<[Option<u32>; 4]>,
    /// The first tick from now in which a head may enter each cell; 0 if it is empty.
    pub clear_in: Vec<u32>,
    /// How long a body lingers beyond its length: one tick with a solid tail.
    pub linger: u32,
    peaceful: bool,
}

pub(super) struct Flood {
    pub arrival: Vec<u32>,
    /// In order of arrival.
    pub reached: Vec<usize>,
    came_from: Vec<u32>,
    /// Whether it met a body's cell after that had cleared: from there a snake can follow the tail for ever.
    pub escapes: bool,
}

impl Survey {
    pub fn new(view: GameView) -> Self {
        let board = view.board();
        let exit = |cell, heading| {
            let landing = board.step(cell, heading);
            (!view.is_solid(landing)).then(|| board.index(landing) as u32)
        };
        Self {
            exits: board.cells().map(|cell| Heading::ALL.map(|heading| exit(cell, heading))).collect(),
            clear_in: vec![0; board.area()],
            linger: u32::from(view.rules().tail == Tail::Solid),
            peaceful: view.rules().peaceful,
        }
    }

    pub fn look(&mut self, view: GameView) {
        self.clear_in.fill(0);
        for snake in view.snakes().filter(|snake| snake.crash().is_none()) {
            self.lay(snake.cells().map(|cell| view.board().index(cell)), snake.length());
        }
    }

    /// Marks a body, given head first.
    pub fn lay(&mut self, body: impl Iterator<Item = usize>, length: usize) {
        for (cell, ticks) in body.zip((1..=length as u32).rev()).filter(|_| !self.peaceful) {
            self.clear_in[cell] = ticks + self.linger;
        }
    }

    pub fn exits(&self, cell: usize) -> impl Iterator<Item = (Heading, usize)> {
        Heading::ALL.into_iter().zip(self.exits[cell]).filter_map(|(heading, to)| Some((heading, to? as usize)))
    }

    /// The steps that a head survives in the next tick, if no other snake moves into its way.
    pub fn moves(&self, head: usize, heading: Heading) -> impl Iterator<Item = (Heading, usize)> {
        self.exits(head).filter(move |&(way, to)| way != heading.opposite() && self.clear_in[to] <= 1)
    }

    /// Spreads from `start`, where a head with `heading` is at tick `now`, until `is_goal`.
    pub fn flood(&self, start: usize, heading: Heading, now: u32, is_goal: impl Fn(usize) -> bool) -> Flood {
        let area = self.exits.len();
        let mut flood = Flood {
            arrival: vec![UNREACHED; area],
            reached: vec![start],
            came_from: vec![0; area],
            escapes: self.peaceful,
        };
        flood.arrival[start] = now;
        let mut next = 0;
        while let Some(&cell) = flood.reached.get(next) {
            next += 1;
            let tick = flood.arrival[cell] + 1;
            for (way, to) in self.exits(cell) {
                let reverses = cell == start && way == heading.opposite();
                if !reverses && flood.arrival[to] == UNREACHED && self.clear_in[to] <= tick {
                    flood.arrival[to] = tick;
                    flood.came_from[to] = cell as u32;
                    flood.escapes |= self.clear_in[to] > 0;
                    flood.reached.push(to);
                    if is_goal(to) {
                        return flood;
                    }
                }
            }
        }
        flood
    }
}

impl Flood {
    /// The way to a reached cell, from that cell back to the one after the start.
    pub fn way_back(&self, goal: usize) -> Vec<usize> {
        let cells = std::iter::successors(Some(goal), |&cell| Some(self.came_from[cell] as usize));
        cells.take_while(|&cell| cell != self.reached[0]).collect()
    }
}
