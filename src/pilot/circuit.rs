//! The autopilot for large mazes. It always holds a safe circuit to fall back on, and so need not search at each step.

use std::collections::VecDeque;

use super::{
    Pilot, is_twisted,
    search_graph::{SearchGraph, UNREACHED},
};
use crate::game::{Dice, GameView, Heading, Seat, Stream};

/// In cells of open floor. Up to this, a search at each step is quick enough, and finds shorter ways.
const LARGE: usize = 1100;
/// While it stalls, the snake searches this many times in a lap of the whole floor.
const SEARCHES_A_LAP: usize = 40;

/// Ways are given backwards: the next cell last.
pub(super) struct CircuitPilot {
    survey: SearchGraph,
    plan: Vec<usize>,
    /// Leads from the end of the plan back to it, and is at least as long as the snake.
    circuit: VecDeque<usize>,
    /// Steps taken on this circuit.
    stalled_for: usize,
    dice: Dice,
}

impl CircuitPilot {
    /// `None` unless the floor is large, and the snake can die on it by the plain rules.
    pub fn new(view: GameView) -> Option<Self> {
        let is_suited =
            view.grid().open_floor().len() > LARGE && !is_twisted(view) && !view.rules().peaceful;
        is_suited.then(|| Self {
            survey: SearchGraph::new(view),
            plan: Vec::new(),
            circuit: VecDeque::new(),
            stalled_for: 0,
            dice: Dice::new(0, Stream::Food, 0),
        })
    }

    fn replan(&mut self, view: GameView, seat: Seat) {
        let (board, snake) = (view.board(), view.snake(seat));
        let body: Vec<usize> = snake.cells().map(|cell| board.index(cell)).collect();
        let is_food = |cell: usize| view.is_edible(board.cell(cell));
        let foods: Vec<usize> = view
            .foods()
            .into_iter()
            .map(|cell| board.index(cell))
            .collect();
        self.survey.lay_only(&body);

        let flood = self
            .survey
            .flood(body[0], snake.heading(), 0, |cell| foods.contains(&cell));
        let to_food = flood
            .reached
            .last()
            .filter(|cell| foods.contains(cell))
            .map(|&food| flood.way_back(food));
        let mut steps: Vec<Vec<usize>> = self
            .survey
            .moves(body[0], snake.heading())
            .map(|(_, to)| vec![to])
            .collect();
        // Chance breaks the loops that a fixed preference would circle in for ever.
        steps.sort_by_cached_key(|_| self.dice.below(1000));

        // A circuit that has had a lap to spread over the floor, and has not brought the food in reach, never will.
        let is_stale = self.stalled_for > self.circuit.len()
            || self.circuit.back().is_none_or(|&next| is_food(next));
        let mut ways = to_food
            .into_iter()
            .chain(steps.iter().filter(|_| is_stale).cloned());
        match ways.find_map(|way| Some((self.circuit_after(view, seat, &way, &body, &foods)?, way)))
        {
            Some((circuit, way)) => (self.circuit, self.plan, self.stalled_for) = (circuit, way, 0),
            None if self.circuit.is_empty() => self.plan = steps.pop().unwrap_or_default(),
            None => {}
        }
        if !self.plan.first().is_some_and(|&end| is_food(end)) {
            self.stall(view, &body, is_food);
        }
    }

    /// Adds steps of the circuit to the plan, and stops short of food unless there is no other way.
    fn stall(&mut self, view: GameView, body: &[usize], is_food: impl Fn(usize) -> bool) {
        let mut is_taken = vec![false; view.board().area()];
        body.iter()
            .chain(&self.plan)
            .chain(&self.circuit)
            .for_each(|&cell| is_taken[cell] = true);
        for _ in 0..view.grid().open_floor().len() / SEARCHES_A_LAP {
            for cell in self.bulge(&is_taken).into_iter().flatten() {
                is_taken[cell] = true;
                self.circuit.push_back(cell);
            }
            let Some(&next) = self
                .circuit
                .back()
                .filter(|&&next| self.plan.is_empty() || !is_food(next))
            else {
                break;
            };
            self.circuit.rotate_right(1);
            self.plan.insert(0, next);
            self.stalled_for += 1;
        }
    }

    /// Two spare cells that the circuit's next step can go round by. Taking them in gathers the free floor before the head.
    fn bulge(&self, is_taken: &[bool]) -> Option<[usize; 2]> {
        let (&from, &to) = self.circuit.front().zip(self.circuit.back())?;
        let spare = |cell| {
            self.survey
                .exits(cell)
                .map(|(_, next)| next)
                .filter(|&next| !is_taken[next])
        };
        let mut pairs =
            spare(from).flat_map(|first| spare(first).map(move |second| [second, first]));
        pairs.find(|&[second, _]| self.survey.heading_between(second, to).is_some())
    }

    /// From the end of `way` over free floor to a part of the body that will have moved on, and then along the body.
    fn circuit_after(
        &mut self,
        view: GameView,
        seat: Seat,
        way: &[usize],
        body: &[usize],
        foods: &[usize],
    ) -> Option<VecDeque<usize>> {
        let eats = foods.contains(&way[0]);
        let length = body.len() + usize::from(eats);
        let reaches_goal = view.rules().goal == Some(view.snake(seat).score().eaten + 1);
        if eats && (reaches_goal || length >= view.grid().open_floor().len()) {
            return Some(VecDeque::new());
        }
        let body: Vec<usize> = way
            .iter()
            .chain(body)
            .copied()
            .take(length.max(2))
            .collect();
        self.survey.lay_only(&body);
        // A meal on the way would keep the tail from clearing in time.
        foods
            .iter()
            .filter(|&&food| food != way[0])
            .for_each(|&food| self.survey.clear_in[food] = UNREACHED);
        let heading = self.survey.heading_between(body[1], body[0])?;
        let flood = self
            .survey
            .flood(body[0], heading, 0, |cell| self.survey.clear_in[cell] > 0);
        let &meeting = flood.reached.last().filter(|_| flood.escapes)?;
        Some(
            body.into_iter()
                .take_while(|&cell| cell != meeting)
                .chain(flood.way_back(meeting))
                .collect(),
        )
    }
}

impl Pilot for CircuitPilot {
    fn choose(&mut self, view: GameView, seat: Seat) -> Option<Heading> {
        if self.plan.is_empty() {
            self.replan(view, seat);
        }
        self.survey.heading_between(
            view.board().index(view.snake(seat).head()),
            self.plan.pop()?,
        )
    }
}
