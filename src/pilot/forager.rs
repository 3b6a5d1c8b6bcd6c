//! The autopilot for mazes: take the shortest way to food if the tail can be reached from there, else stall.

use super::{Pilot, survey::Survey};
use crate::game::{Dice, GameView, Heading, Seat, Stream};

pub(super) struct Forager {
    survey: Survey,
    /// The next cell last.
    plan: Vec<usize>,
    dice: Dice,
}

impl Forager {
    pub fn new(view: GameView) -> Self {
        // The same dice in every game and every release, so that `snake solve` repeats itself.
        Self { survey: Survey::new(view), plan: Vec::new(), dice: Dice::new(0, Stream::Food, 0) }
    }

    fn replan(&mut self, view: GameView, seat: Seat) {
        let (board, snake) = (view.board(), view.snake(seat));
        let (head, heading) = (board.index(snake.head()), snake.heading());
        let foods = view.foods();
        let has_food = |cell: usize| foods.contains(&board.cell(cell));
        self.survey.look(view);

        let moves: Vec<(Heading, usize)> = self.survey.moves(head, heading).collect();
        let mut ways: Vec<Vec<usize>> = Vec::new();
        for &(way, first) in &moves {
            let flood = self.survey.flood(first, way, 1, has_food);
            let food = flood.reached.iter().find(|&&cell| has_food(cell));
            ways.extend(food.map(|&food| [flood.way_back(food), vec![first]].concat()));
        }
        ways.sort_by_key(Vec::len);
        if let Some(way) = ways.into_iter().find(|way| self.prospects(view, seat, way).0) {
            self.plan = way;
            return;
        }
        // Chance breaks the loops that a fixed preference would circle in for ever.
        let best = moves.iter().max_by_key(|&&(_, cell)| {
            let (escapes, room) = self.prospects(view, seat, &[cell]);
            (escapes, if escapes { self.dice.below(1000) } else { room })
        });
        self.plan = best.map(|&(_, cell)| cell).into_iter().collect();
    }

    /// Whether the snake is safe after following `way`, which is given backwards, and how many cells it can reach.
    fn prospects(&mut self, view: GameView, seat: Seat, way: &[usize]) -> (bool, usize) {
        let (board, snake) = (view.board(), view.snake(seat));
        let eats = view.is_edible(board.cell(way[0]));
        let length = snake.length() + usize::from(eats);
        let reaches_goal = view.rules().goal == Some(snake.score().eaten + 1);
        if eats && (reaches_goal || length >= view.grid().open_floor().len()) {
            return (true, 0);
        }
        let before = way.get(1).copied().unwrap_or(board.index(snake.head()));
        let heading = self.heading_between(before, way[0]).unwrap_or(snake.heading());
        self.survey.clear_in.fill(0);
        self.survey.lay(way.iter().copied().chain(snake.cells().map(|cell| board.index(cell))), length);
        let flood = self.survey.flood(way[0], heading, 0, |cell| self.survey.clear_in[cell] > 0);
        // A lone head leaves no tail to follow, and needs only somewhere to go.
        (flood.escapes || (length == 1 && flood.reached.len() > 3), flood.reached.len())
    }

    fn heading_between(&self, from: usize, to: usize) -> Option<Heading> {
        self.survey.exits(from).find(|&(_, landing)| landing == to).map(|(heading, _)| heading)
    }
}

impl Pilot for Forager {
    fn choose(&mut self, view: GameView, seat: Seat) -> Option<Heading> {
        if self.plan.is_empty() {
            self.replan(view, seat);
        }
        let (next, snake) = (self.plan.pop()?, view.snake(seat));
        let mut exits = self.survey.exits(view.board().index(snake.head()));
        exits.find(|&(way, landing)| landing == next && way != snake.heading().opposite()).map(|(way, _)| way)
    }
}
