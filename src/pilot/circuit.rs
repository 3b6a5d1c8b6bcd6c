//! The autopilot for large mazes, where a search at every step would be too slow.
//!
//! It always keeps a *circuit*: a closed loop at least as long as the snake, on which it could
//! circle for ever. It goes for food only if it can find a new circuit from there. Otherwise it
//! waits by following the old one for some steps, and widens it as it goes, until the circuit
//! brings the food within reach.
//!
//! Paths are lists of cell indices, and are backwards: the destination is first, and the next step
//! last.

use std::collections::VecDeque;

use super::{
    Pilot,
    flood_fill::{FloodFill, SearchStart},
    next_meal_wins,
    search_graph::SearchGraph,
    twist_effects::TwistEffects,
};
use crate::game::{Dice, GameView, Heading, Seat, Stream};

/// On up to this many cells of open floor, a search at each step is quick enough, and finds shorter
/// paths.
const LARGEST_SMALL_FLOOR: usize = 1100;
/// While it waits, the snake searches this many times in a lap of the whole floor.
const SEARCHES_PER_LAP: usize = 40;
/// The sides of the die that shuffles the steps.
const DIE_SIDES: usize = 1000;

/// The autopilot that keeps a safe loop to fall back on.
pub(super) struct CircuitPilot {
    graph: SearchGraph,
    /// The path that it follows before it searches again.
    plan: Vec<usize>,
    /// The loop from the end of the plan back to it. Its front is that end, and its back the step
    /// after.
    circuit: VecDeque<usize>,
    steps_on_circuit: usize,
    dice: Dice,
}

/// Where the snake and the food are when a plan is made, as cell indices.
struct Position {
    /// The snake, head first.
    body: Vec<usize>,
    foods: Vec<usize>,
}

impl Position {
    fn of(view: GameView, seat: Seat) -> Self {
        let board = view.board();
        let index = |cell| board.index(cell);
        Self {
            body: view.snake(seat).cells().map(index).collect(),
            foods: view.foods().into_iter().map(index).collect(),
        }
    }

    fn is_food(&self, cell: usize) -> bool {
        self.foods.contains(&cell)
    }
}

impl CircuitPilot {
    /// Returns `None` unless the floor is large, and the snake can die on it by the plain rules.
    pub fn new(view: GameView) -> Option<Self> {
        let is_large = view.grid().open_floor().len() > LARGEST_SMALL_FLOOR;
        if !is_large || view.rules().peaceful || TwistEffects::of(view).changes_play {
            return None;
        }
        Some(Self {
            graph: SearchGraph::new(view),
            plan: Vec::new(),
            circuit: VecDeque::new(),
            steps_on_circuit: 0,
            // The same dice in every game and every release, so that `snake solve` repeats itself.
            dice: Dice::new(0, Stream::Food, 0),
        })
    }

    /// Fills the plan, which is empty, with a path to food or else with steps that pass the time.
    fn replan(&mut self, view: GameView, seat: Seat) {
        let position = Position::of(view, seat);
        let body = &position.body;
        let heading = view.snake(seat).heading();
        self.graph.imagine_body(view.board(), body);

        let mut steps = self.graph.safe_steps(body[0], heading);
        // Chance breaks the loops that a fixed preference would circle in for ever.
        steps.sort_by_cached_key(|_| self.dice.below(DIE_SIDES));

        // The path to food is tried first. Single steps are tried only to get a better circuit.
        let mut paths = Vec::new();
        let start = SearchStart::now(body[0], heading);
        let fill = FloodFill::until(&self.graph, start, |cell| position.is_food(cell));
        if let Some(food) = fill.goal {
            paths.push(fill.path_back(food));
        }
        if self.needs_new_circuit(&position) {
            paths.extend(steps.iter().map(|step| vec![step.to]));
        }

        let has_safe_path = self.take_first_safe_path(view, seat, &position, paths);
        // With no circuit to fall back on, any step is better than none.
        if !has_safe_path
            && self.circuit.is_empty()
            && let Some(step) = steps.last()
        {
            self.plan = vec![step.to];
        }

        let leads_to_food = self.plan.first().is_some_and(|&end| position.is_food(end));
        if !leads_to_food {
            self.wait_on_circuit(view, &position);
        }
    }

    /// Whether the circuit is missing, or of no more use.
    fn needs_new_circuit(&self, position: &Position) -> bool {
        let Some(&next) = self.circuit.back() else {
            return true;
        };
        // A circuit that has had a lap to spread over the floor, and has not brought the food in
        // reach, never will.
        let has_done_a_lap = self.steps_on_circuit > self.circuit.len();
        has_done_a_lap || position.is_food(next)
    }

    /// Makes a plan of the first path that has a circuit at its end. Returns whether there was one.
    fn take_first_safe_path(
        &mut self,
        view: GameView,
        seat: Seat,
        position: &Position,
        paths: Vec<Vec<usize>>,
    ) -> bool {
        for path in paths {
            if let Some(circuit) = self.circuit_after(view, seat, position, &path) {
                self.plan = path;
                self.circuit = circuit;
                self.steps_on_circuit = 0;
                return true;
            }
        }
        false
    }

    /// Finds a circuit from the end of a path: over free floor to a cell that the body will have
    /// left, then along the body. It is empty if the path wins the game.
    fn circuit_after(
        &mut self,
        view: GameView,
        seat: Seat,
        position: &Position,
        path: &[usize],
    ) -> Option<VecDeque<usize>> {
        let destination = path[0];
        let eats = position.is_food(destination);
        let length = position.body.len() + usize::from(eats);
        if eats && next_meal_wins(view, seat, length) {
            return Some(VecDeque::new());
        }

        // The new body, head first. Even a lone head gets a second cell, to tell its heading by.
        let mut body = [path, &position.body].concat();
        body.truncate(length.max(2));
        self.graph.imagine_body(view.board(), &body);

        // A meal on the way would keep the tail from clearing in time.
        for &food in &position.foods {
            if food != destination {
                self.graph.block(food);
            }
        }

        let heading = self.graph.heading_between(body[1], body[0])?;
        let start = SearchStart::now(body[0], heading);
        let fill = FloodFill::until(&self.graph, start, |cell| self.graph.is_occupied(cell));
        let meeting = fill.goal?;

        let along_body = body.into_iter().take_while(|&cell| cell != meeting);
        Some(along_body.chain(fill.path_back(meeting)).collect())
    }

    /// Adds steps of the circuit to the end of the plan. It stops short of food, unless there is no
    /// other way.
    fn wait_on_circuit(&mut self, view: GameView, position: &Position) {
        let mut is_taken = vec![false; self.graph.area()];
        for &cell in position.body.iter().chain(&self.plan).chain(&self.circuit) {
            is_taken[cell] = true;
        }

        let steps_between_searches = view.grid().open_floor().len() / SEARCHES_PER_LAP;
        for _ in 0..steps_between_searches {
            // Widening the circuit gathers the free floor in front of the head.
            if let Some(spare_cells) = self.spare_cells_beside_next_step(&is_taken) {
                for cell in spare_cells {
                    is_taken[cell] = true;
                    self.circuit.push_back(cell);
                }
            }

            let Some(&next) = self.circuit.back() else {
                return;
            };
            if !self.plan.is_empty() && position.is_food(next) {
                return;
            }
            self.circuit.rotate_right(1);
            self.plan.insert(0, next);
            self.steps_on_circuit += 1;
        }
    }

    /// Finds two free cells by which the circuit's next step can go round. Like a path, they are
    /// backwards.
    fn spare_cells_beside_next_step(&self, is_taken: &[bool]) -> Option<[usize; 2]> {
        let from = *self.circuit.front()?;
        let to = *self.circuit.back()?;

        for first in self.graph.steps_from(from) {
            if is_taken[first.to] {
                continue;
            }
            for second in self.graph.steps_from(first.to) {
                if !is_taken[second.to] && self.graph.heading_between(second.to, to).is_some() {
                    return Some([second.to, first.to]);
                }
            }
        }
        None
    }
}

impl Pilot for CircuitPilot {
    fn choose(&mut self, view: GameView, seat: Seat) -> Option<Heading> {
        if self.plan.is_empty() {
            self.replan(view, seat);
        }
        let head = view.board().index(view.snake(seat).head());
        let next = self.plan.pop()?;
        self.graph.heading_between(head, next)
    }
}
