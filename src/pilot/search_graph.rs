//! Searching a board on which bodies melt away from their tails as time passes.

use super::{is_twisted, twist_effects};
use crate::game::{
    Cell, GameView, Heading, OffLimits, Seat, Tail, Twist,
    twists::{crates::best_pushes, holes::is_hole, mirror::image_of},
};

pub(super) const UNREACHED: u32 = u32::MAX;

/// Cells are indices in reading order.
pub(super) struct SearchGraph {
    /// Where a step in each heading lands, unless that is sure death.
    exits: Vec<[Option<u32>; 4]>,
    /// The exits that detours have replaced, to be put back.
    replaced: Vec<(usize, Heading, Option<u32>)>,
    /// The crates that can be pushed, and which way.
    pub pushes: Vec<(Cell, Heading)>,
    /// The first tick from now in which a head may enter each cell; 0 if it is empty.
    pub clear_in: Vec<u32>,
    /// How long a body lingers beyond its length: one tick with a solid tail.
    linger: u32,
    peaceful: bool,
    has_image: bool,
}

pub(super) struct FloodFill {
    pub arrival: Vec<u32>,
    /// In order of arrival.
    pub reached: Vec<usize>,
    came_from: Vec<u32>,
    /// Whether it met a body's cell after that had cleared: from there a snake can follow the tail for ever.
    pub escapes: bool,
}

impl SearchGraph {
    pub fn new(view: GameView) -> Self {
        let (board, has_image) = (
            view.board(),
            view.rules().twists.has(Twist::Mirror) && !view.rules().peaceful,
        );
        let exit = |cell, heading| {
            let landing = board.step(cell, heading);
            let is_deadly =
                view.holds::<OffLimits>(landing) || (has_image && landing == image_of(board, cell));
            (!is_deadly).then(|| board.index(landing) as u32)
        };
        Self {
            exits: board
                .cells()
                .map(|cell| Heading::ALL.map(|heading| exit(cell, heading)))
                .collect(),
            replaced: Vec::new(),
            pushes: Vec::new(),
            clear_in: vec![0; board.area()],
            linger: u32::from(view.rules().tail == Tail::Solid),
            peaceful: view.rules().peaceful,
            has_image,
        }
    }

    /// At the board as the snake in `seat` finds it.
    pub fn look(&mut self, view: GameView, seat: Seat) {
        self.clear_in.fill(0);
        for snake in view.snakes().filter(|snake| snake.crash().is_none()) {
            let body = snake.cells().map(|cell| view.board().index(cell));
            self.lay(view, body, snake.length(), snake.seat() == seat);
        }
        if is_twisted(view) {
            self.take_detours(view);
        }
    }

    /// Marks a body, given head first.
    pub fn lay(
        &mut self,
        view: GameView,
        body: impl Iterator<Item = usize>,
        length: usize,
        is_own: bool,
    ) {
        let (board, twists) = (view.board(), view.rules().twists);
        let (stays, has_image) = (twists.has(Twist::Trail), is_own && self.has_image);
        for (index, ticks) in body
            .zip((1..=length as u32).rev())
            .filter(|_| !self.peaceful)
        {
            let ticks = if stays {
                UNREACHED
            } else {
                ticks + self.linger
            };
            let cell = Some(board.cell(index)).filter(|&cell| !is_hole(twists, cell));
            for cell in cell
                .into_iter()
                .chain(has_image.then(|| image_of(board, board.cell(index))))
            {
                let clear_in = &mut self.clear_in[board.index(cell)];
                *clear_in = ticks.max(*clear_in);
            }
        }
    }

    /// Marks a body, given head first, as the only one on a board without twists.
    pub fn lay_only(&mut self, body: &[usize]) {
        self.clear_in.fill(0);
        body.iter()
            .rev()
            .zip(1..)
            .for_each(|(&cell, ticks)| self.clear_in[cell] = ticks + self.linger);
    }

    fn take_detours(&mut self, view: GameView) {
        for (cell, heading, exit) in self.replaced.drain(..).rev() {
            self.exits[cell][heading as usize] = exit;
        }
        let board = view.board();
        self.pushes = best_pushes(view).collect();
        for twist_effects::Detour {
            cell,
            heading,
            landing,
        } in twist_effects::detours(view, &self.pushes)
        {
            let (from, landing) = (
                board.index(board.step(cell, heading.opposite())),
                landing.map(|to| board.index(to) as u32),
            );
            self.replaced.push((
                from,
                heading,
                std::mem::replace(&mut self.exits[from][heading as usize], landing),
            ));
        }
    }

    /// Closes the cells that crates are to be pushed to, as a body must not lie there.
    pub fn make_way_for_crates(&mut self, view: GameView) {
        for &(cell, way) in &self.pushes {
            self.clear_in[view.board().index(view.board().beside(cell, way))] = UNREACHED;
        }
    }

    /// Closes the cell beside a crate that is the head's only way on after the push. Returns whether there was one.
    pub fn keep_exits_by_crates(&mut self, view: GameView) -> bool {
        let only_exit = |&(cell, way): &(Cell, Heading)| {
            let mut sides = self
                .exits(view.board().index(cell))
                .filter(|&(exit, _)| exit != way && exit != way.opposite());
            sides.next().filter(|_| sides.next().is_none())
        };
        let exits: Vec<(Heading, usize)> = self.pushes.iter().filter_map(only_exit).collect();
        exits
            .iter()
            .for_each(|&(_, exit)| self.clear_in[exit] = UNREACHED);
        !exits.is_empty()
    }

    /// The cells that the snake in `seat` has reason to go to.
    pub fn goals(&self, view: GameView, seat: Seat) -> Vec<usize> {
        let snake = view.snake(seat);
        twist_effects::goals(view, &self.pushes, || {
            self.flood(view.board().index(snake.head()), snake.heading(), 0, |_| {
                false
            })
        })
    }

    pub fn exits(&self, cell: usize) -> impl Iterator<Item = (Heading, usize)> {
        Heading::ALL
            .into_iter()
            .zip(self.exits[cell])
            .filter_map(|(heading, to)| Some((heading, to? as usize)))
    }

    pub fn heading_between(&self, from: usize, to: usize) -> Option<Heading> {
        self.exits(from)
            .find(|&(_, landing)| landing == to)
            .map(|(heading, _)| heading)
    }

    /// The steps that a head survives in the next tick, if no other snake moves into its way.
    pub fn moves(&self, head: usize, heading: Heading) -> impl Iterator<Item = (Heading, usize)> {
        self.exits(head)
            .filter(move |&(way, to)| way != heading.opposite() && self.clear_in[to] <= 1)
    }

    /// Spreads from `start`, where a head with `heading` is at tick `now`, until `is_goal`.
    pub fn flood(
        &self,
        start: usize,
        heading: Heading,
        now: u32,
        is_goal: impl Fn(usize) -> bool,
    ) -> FloodFill {
        let area = self.exits.len();
        let mut flood = FloodFill {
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
                if !reverses
                    && flood.arrival[to] == UNREACHED
                    && self.clear_in[to] <= tick
                    && !(self.has_image && flood.passes(cell, area - 1 - to))
                {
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

impl FloodFill {
    /// Whether the way to the reached cell `end` leads over `cell`.
    fn passes(&self, end: usize, cell: usize) -> bool {
        self.arrival[cell] <= self.arrival[end]
            && (cell == self.reached[0] || self.way_back(end).contains(&cell))
    }

    /// The way to a reached cell, from that cell back to the one after the start.
    pub fn way_back(&self, goal: usize) -> Vec<usize> {
        let cells = std::iter::successors(Some(goal), |&cell| Some(self.came_from[cell] as usize));
        cells.take_while(|&cell| cell != self.reached[0]).collect()
    }
}
