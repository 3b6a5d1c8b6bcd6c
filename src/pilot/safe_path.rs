//! The autopilot for mazes and twists: the shortest path to food that is safe.
//!
//! It finds the shortest path to food for each first step, and imagines the snake at the end of
//! each. A path is safe if the head could reach its own tail from there, because a snake can follow
//! its tail for ever. With no safe path it takes one safe step at random, and looks again.
//!
//! Paths are lists of cell indices, and are backwards: the destination is first, and the next step
//! last.

use super::{
    Pilot,
    flood_fill::{FloodFill, SearchStart},
    next_meal_wins,
    search_graph::{SearchGraph, Step},
    twist_effects,
};
use crate::game::{Dice, GameView, Heading, Seat, Stream};

/// The most cells for which a crate is followed down a corridor. One that wraps round the board has
/// no end.
const LONGEST_CORRIDOR: usize = 16;
/// A lone head has no tail to follow, and is safe if it can reach this many cells.
const ROOM_FOR_LONE_HEAD: usize = 4;
/// The sides of the die that chooses among equally safe steps.
const DIE_SIDES: usize = 1000;

/// The autopilot that can play any board.
pub(super) struct SafePathPilot {
    graph: SearchGraph,
    /// What is left of the path that it follows.
    plan: Vec<usize>,
    dice: Dice,
}

/// How the snake would stand at the end of a path.
struct Outlook {
    /// Whether it has won, or can stay alive for ever.
    is_safe: bool,
    /// How many cells the search for its tail reached.
    room: usize,
}

/// What comes of a step onto a crate. The head has to push on until it can turn aside.
#[derive(Default)]
struct ForcedPush {
    /// The cells that the head passes after that step, in order.
    further_cells: Vec<usize>,
    /// Where the crate is in the end.
    crate_cell: Option<usize>,
}

impl SafePathPilot {
    pub fn new(view: GameView) -> Self {
        Self {
            graph: SearchGraph::new(view),
            plan: Vec::new(),
            // The same dice in every game and every release, so that `snake solve` repeats itself.
            dice: Dice::new(0, Stream::Food, 0),
        }
    }

    /// Chooses the path to follow. It is empty if every step is fatal.
    fn make_plan(&mut self, view: GameView, seat: Seat) -> Vec<usize> {
        let snake = view.snake(seat);
        let head = view.board().index(snake.head());
        self.graph.update(view, seat);
        let first_steps = self.graph.safe_steps(head, snake.heading());
        let paths = self.candidate_paths(view, seat, &first_steps);

        // If tails stay there is none to follow, and a path is good if it leaves most of the room.
        let mut room_now = None;
        if self.graph.effects.tails_stay {
            let start = SearchStart::now(head, snake.heading());
            room_now = Some(FloodFill::everywhere(&self.graph, start).reached.len());
        }

        for path in paths {
            let outlook = self.outlook_after(view, seat, &path);
            let keeps_two_thirds =
                room_now.is_some_and(|room| 3 * (outlook.room + path.len()) >= 2 * room);
            if outlook.is_safe || keeps_two_thirds {
                return path;
            }
        }

        match self.step_to_wait(view, seat, &first_steps) {
            Some(step) => vec![step.to],
            None => Vec::new(),
        }
    }

    /// Lists paths to the goals, the shortest first.
    fn candidate_paths(
        &mut self,
        view: GameView,
        seat: Seat,
        first_steps: &[Step],
    ) -> Vec<Vec<usize>> {
        let goals = twist_effects::goals(view, seat, &self.graph);
        self.graph.block_crate_destinations(view.board());
        let mut paths = self.shortest_paths(first_steps, &goals);

        // The shortest path to a crate may lie across the only way out from it. So add paths that
        // keep off that.
        if self.graph.block_only_exits_after_pushes(view.board()) {
            paths.extend(self.shortest_paths(first_steps, &goals));
        }
        paths.sort_by_key(Vec::len);
        paths
    }

    /// Finds the shortest path to any goal that begins with each of the steps.
    fn shortest_paths(&self, first_steps: &[Step], goals: &[usize]) -> Vec<Vec<usize>> {
        let mut paths = Vec::new();
        for step in first_steps {
            // It may have been blocked for a crate.
            if !self.graph.is_clear_by(step.to, 1) {
                continue;
            }
            if goals.contains(&step.to) {
                paths.push(vec![step.to]);
                continue;
            }

            let start = SearchStart::next_tick(step.to, step.heading);
            let fill = FloodFill::until(&self.graph, start, |cell| goals.contains(&cell));
            if let Some(goal) = fill.goal {
                let mut path = fill.path_back(goal);
                path.push(step.to);
                paths.push(path);
            }
        }
        paths
    }

    /// Picks a step for when no path is safe: any safe one, or else the one with the most room.
    fn step_to_wait(&mut self, view: GameView, seat: Seat, steps: &[Step]) -> Option<Step> {
        steps.iter().copied().max_by_key(|step| {
            let outlook = self.outlook_after(view, seat, &[step.to]);
            let rank = if outlook.is_safe {
                // Chance breaks the loops that a fixed preference would circle in for ever.
                self.dice.below(DIE_SIDES)
            } else {
                outlook.room
            };
            (outlook.is_safe, rank)
        })
    }

    /// Imagines the snake at the end of a path, and searches for its tail from there.
    fn outlook_after(&mut self, view: GameView, seat: Seat, path: &[usize]) -> Outlook {
        let board = view.board();
        let snake = view.snake(seat);
        let effects = self.graph.effects;
        let destination = path[0];

        let eats = view.is_edible(board.cell(destination));
        let growth = if effects.tails_stay {
            path.len()
        } else {
            usize::from(eats)
        };
        let length = snake.length() + growth;

        if effects.has_deadly_image && self.meets_own_image(view, seat, path, length) {
            return Outlook {
                is_safe: false,
                room: 0,
            };
        }
        if eats && next_meal_wins(view, seat, length) {
            return Outlook {
                is_safe: true,
                room: 0,
            };
        }

        // The new body, head first. Even a lone head gets a second cell, to tell its heading by.
        let push = self.forced_push(view, destination);
        let mut body = push.further_cells;
        body.reverse();
        body.extend_from_slice(path);
        body.extend(snake.cells().map(|cell| board.index(cell)));
        body.truncate(length.max(2));
        if eats && effects.eating_reverses {
            body.reverse();
        }

        self.graph.imagine_body(board, &body[..length]);
        self.block_other_crates(view, destination);
        if let Some(crate_cell) = push.crate_cell {
            self.graph.block(crate_cell);
        }

        let heading = self.graph.heading_between(body[1], body[0]);
        let start = SearchStart::now(body[0], heading.unwrap_or(snake.heading()));
        let fill = FloodFill::until(&self.graph, start, |cell| self.graph.is_occupied(cell));
        let room = fill.reached.len();
        Outlook {
            is_safe: fill.escapes || (length == 1 && room >= ROOM_FOR_LONE_HEAD),
            room,
        }
    }

    /// Blocks every crate but one on `destination`, so that no escape depends on a further push.
    fn block_other_crates(&mut self, view: GameView, destination: usize) {
        for push in self.graph.pushes.clone() {
            let cell = view.board().index(push.cell);
            if cell != destination {
                self.graph.block(cell);
            }
        }
    }

    /// Works out what follows from a step onto `cell`. With no crate there, nothing does.
    fn forced_push(&self, view: GameView, cell: usize) -> ForcedPush {
        let mut pushes = self.graph.pushes.iter();
        let Some(push) = pushes.find(|push| view.board().index(push.cell) == cell) else {
            return ForcedPush::default();
        };

        let mut line = vec![cell];
        while line.len() < LONGEST_CORRIDOR
            && let Some(step) = self.graph.step_from(line[line.len() - 1], push.heading)
        {
            line.push(step.to);
        }

        // The head stops on the first cell from which it can turn, and the crate on the one after.
        let can_turn_from = |&cell: &usize| self.graph.turns_from(cell, push.heading).count() > 0;
        if let Some(head_stop) = line.iter().position(can_turn_from) {
            line.truncate(head_stop + 2);
        }
        let crate_cell = line.pop();
        ForcedPush {
            further_cells: line.into_iter().skip(1).collect(),
            crate_cell,
        }
    }

    /// Whether a snake of this length lands on its own image anywhere along a path.
    fn meets_own_image(&self, view: GameView, seat: Seat, path: &[usize], length: usize) -> bool {
        // After each step, the body is a stretch of these cells that begins with the head.
        let mut cells = path.to_vec();
        let board = view.board();
        cells.extend(view.snake(seat).cells().map(|at| board.index(at)));

        for head_at in 0..path.len() {
            let body = &cells[head_at..cells.len().min(head_at + length)];
            if body.contains(&self.graph.image_of(cells[head_at])) {
                return true;
            }
        }
        false
    }
}

impl Pilot for SafePathPilot {
    fn choose(&mut self, view: GameView, seat: Seat) -> Option<Heading> {
        // Food moves, or is walled off and served again, before it is reached.
        // In any other game second thoughts only lead in circles.
        let plans_go_stale = self.graph.effects.food_moves || self.graph.effects.tails_stay;
        if self.plan.is_empty() || plans_go_stale {
            self.plan = self.make_plan(view, seat);
        }

        let next = self.plan.pop()?;
        let snake = view.snake(seat);
        let step = self
            .graph
            .steps_from(view.board().index(snake.head()))
            .find(|step| step.to == next && step.heading != snake.heading().opposite())?;
        Some(step.heading)
    }
}
