//! The board as the pilots search it: where each step leads, and how long each cell stays occupied.
//!
//! A body is no wall, because it moves on. Its tail's cell is clear in one tick, the cell before
//! that in two, and so on up to the head. A search may plan to enter a cell in any tick from then
//! on.
//!
//! A cell is a `usize` here: its index in the board's reading order.

use super::twist_effects::{self, Push, TwistEffects};
use crate::game::{Board, GameView, Heading, OffLimits, Seat, Tail};

/// A tick that never comes.
pub(super) const NEVER: u32 = u32::MAX;

/// One move of a head.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub heading: Heading,
    /// The cell on which it lands. With a portal, that is not the next one.
    pub to: usize,
}

/// What an exit was before a twist changed it.
struct ReplacedExit {
    from: usize,
    heading: Heading,
    landing: Option<u32>,
}

/// The cells of a board, the steps between them, and the bodies on them.
pub(super) struct SearchGraph {
    /// For each cell and heading, where a step lands. `None` if it is sure death.
    exits: Vec<[Option<u32>; 4]>,
    /// The exits that twists have changed for now, to be put back at the next update.
    replaced_exits: Vec<ReplacedExit>,
    /// For each cell, in how many ticks a head may enter it. 0 if it is empty.
    clear_in: Vec<u32>,
    /// For each cell, the last tick in which a head may enter it. [`NEVER`] if it stays open.
    open_until: Vec<u32>,
    /// How many ticks longer a body blocks each cell: one with a solid tail, else none.
    tail_delay: u32,
    /// The crates that could be pushed at the last update.
    pub pushes: Vec<Push>,
    pub is_peaceful: bool,
    pub effects: TwistEffects,
}

impl SearchGraph {
    /// Builds the graph of the walls and portals, with no snake on it yet.
    pub fn new(view: GameView) -> Self {
        let board = view.board();
        let effects = TwistEffects::of(view);
        let mut graph = Self {
            exits: vec![[None; 4]; board.area()],
            replaced_exits: Vec::new(),
            clear_in: vec![0; board.area()],
            open_until: vec![NEVER; board.area()],
            tail_delay: u32::from(view.rules().tail == Tail::Solid),
            pushes: Vec::new(),
            is_peaceful: view.rules().peaceful,
            effects,
        };

        for (from, cell) in board.cells().enumerate() {
            for heading in Heading::ALL {
                let landing = board.step(cell, heading);
                let to = board.index(landing);
                let meets_image = effects.has_deadly_image && to == graph.image_of(from);
                if !meets_image && !view.holds::<OffLimits>(landing) {
                    graph.exits[from][heading as usize] = Some(to as u32);
                }
            }
        }
        graph
    }

    /// Brings the graph up to date with the game, as the snake in `seat` finds it.
    pub fn update(&mut self, view: GameView, seat: Seat) {
        let board = view.board();
        self.clear_in.fill(0);
        for snake in view.snakes() {
            if snake.crash().is_none() {
                let body: Vec<usize> = snake.cells().map(|cell| board.index(cell)).collect();
                self.add_body(board, &body, snake.seat() == seat);
            }
        }

        if self.effects.changes_play {
            self.pushes = twist_effects::pushes(view);
            self.apply_detours(view);
            for (cell, last_tick) in twist_effects::closing_cells(view) {
                self.open_until[board.index(cell)] = last_tick;
            }
        }
    }

    /// Empties the board but for the pilot's own body, given head first, to see how safe that body
    /// would be.
    pub fn imagine_body(&mut self, board: &Board, body: &[usize]) {
        self.clear_in.fill(0);
        self.add_body(board, body, true);
    }

    /// Marks the cells of a body, given head first, with the ticks until its tail has left them.
    fn add_body(&mut self, board: &Board, body: &[usize], is_own: bool) {
        if self.is_peaceful {
            return;
        }
        let effects = self.effects;
        let mut until_tail_leaves = body.len() as u32 + self.tail_delay;
        for &cell in body {
            let ticks = if effects.tails_stay {
                NEVER
            } else {
                until_tail_leaves
            };
            until_tail_leaves -= 1;

            if !effects.can_cross_body_at(board, cell) {
                self.occupy(cell, ticks);
            }
            // An image harms only the snake that it belongs to.
            if is_own && effects.has_deadly_image {
                self.occupy(self.image_of(cell), ticks);
            }
        }
    }

    fn occupy(&mut self, cell: usize, ticks: u32) {
        self.clear_in[cell] = self.clear_in[cell].max(ticks);
    }

    /// Keeps searches off a cell until the bodies are next placed.
    pub fn block(&mut self, cell: usize) {
        self.clear_in[cell] = NEVER;
    }

    /// Replaces the last update's detours by those that hold now.
    fn apply_detours(&mut self, view: GameView) {
        // The latest first, as one exit may have been replaced twice.
        while let Some(old) = self.replaced_exits.pop() {
            self.exits[old.from][old.heading as usize] = old.landing;
        }

        let board = view.board();
        for detour in twist_effects::detours(view, &self.pushes) {
            let from = board.index(board.step(detour.cell, detour.heading.opposite()));
            let exit = &mut self.exits[from][detour.heading as usize];
            self.replaced_exits.push(ReplacedExit {
                from,
                heading: detour.heading,
                landing: *exit,
            });
            *exit = detour.landing.map(|cell| board.index(cell) as u32);
        }
    }

    /// Blocks the cells that crates are to be pushed to, as a body must not lie there.
    pub fn block_crate_destinations(&mut self, board: &Board) {
        for push in &self.pushes {
            let destination = board.beside(push.cell, push.heading);
            self.clear_in[board.index(destination)] = NEVER;
        }
    }

    /// Blocks each cell that would be the head's only way out after a push. Returns whether there
    /// was any.
    pub fn block_only_exits_after_pushes(&mut self, board: &Board) -> bool {
        let mut has_blocked = false;
        for push in &self.pushes {
            let turns: Vec<Step> = self
                .turns_from(board.index(push.cell), push.heading)
                .collect();
            if let [only_exit] = turns[..] {
                self.clear_in[only_exit.to] = NEVER;
                has_blocked = true;
            }
        }
        has_blocked
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.exits.len()
    }

    /// The cell opposite this one, through the middle of the board.
    pub fn image_of(&self, cell: usize) -> usize {
        self.area() - 1 - cell
    }

    /// Whether a body is on the cell now, or it is blocked.
    pub fn is_occupied(&self, cell: usize) -> bool {
        self.clear_in[cell] > 0
    }

    /// Whether the cell is about to become a wall.
    pub fn is_closing(&self, cell: usize) -> bool {
        self.open_until[cell] != NEVER
    }

    /// Whether a head may enter the cell this many ticks from now.
    pub fn is_clear_by(&self, cell: usize, tick: u32) -> bool {
        self.clear_in[cell] <= tick && tick <= self.open_until[cell]
    }

    /// The steps from a cell that are not sure death. Bodies are ignored.
    pub fn steps_from(&self, cell: usize) -> impl Iterator<Item = Step> {
        Heading::ALL
            .into_iter()
            .filter_map(move |heading| self.step_from(cell, heading))
    }

    /// The step from a cell in one direction, unless it is sure death. Bodies are ignored.
    pub fn step_from(&self, cell: usize, heading: Heading) -> Option<Step> {
        let to = self.exits[cell][heading as usize]? as usize;
        Some(Step { heading, to })
    }

    /// The steps to the left and to the right, for a head on `cell` that faces `heading`.
    pub fn turns_from(&self, cell: usize, heading: Heading) -> impl Iterator<Item = Step> {
        self.steps_from(cell)
            .filter(move |step| step.heading != heading && step.heading != heading.opposite())
    }

    /// The heading of a step that leads from one cell to the other, if there is one.
    pub fn heading_between(&self, from: usize, to: usize) -> Option<Heading> {
        let step = self.steps_from(from).find(|step| step.to == to)?;
        Some(step.heading)
    }

    /// The steps that a head survives in the next tick, if no other snake moves into its way.
    pub fn safe_steps(&self, head: usize, heading: Heading) -> Vec<Step> {
        self.steps_from(head)
            .filter(|step| step.heading != heading.opposite() && self.is_clear_by(step.to, 1))
            .collect()
    }
}
