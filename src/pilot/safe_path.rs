//! The autopilot for mazes and twists: take the shortest way to food if the tail can be reached from there, else stall.

use super::{
    Pilot,
    search_graph::{SearchGraph, UNREACHED},
};
use crate::game::{Cell, Dice, GameView, Heading, Seat, Stream, Twist, twists::mirror::image_of};

/// In cells. A lane that wraps has no end.
const LONGEST_LANE: usize = 16;

pub(super) struct SafePathPilot {
    survey: SearchGraph,
    /// The next cell last.
    plan: Vec<usize>,
    dice: Dice,
}

impl SafePathPilot {
    pub fn new(view: GameView) -> Self {
        // The same dice in every game and every release, so that `snake solve` repeats itself.
        Self {
            survey: SearchGraph::new(view),
            plan: Vec::new(),
            dice: Dice::new(0, Stream::Food, 0),
        }
    }

    fn replan(&mut self, view: GameView, seat: Seat) {
        let (board, snake) = (view.board(), view.snake(seat));
        let (head, heading) = (board.index(snake.head()), snake.heading());
        self.survey.look(view, seat);
        let goals = self.survey.goals(view, seat);
        let moves: Vec<(Heading, usize)> = self.survey.moves(head, heading).collect();
        self.survey.make_way_for_crates(view);
        let mut ways = self.shortest_ways(&moves, &goals);
        if self.survey.keep_exits_by_crates(view) {
            ways.extend(self.shortest_ways(&moves, &goals));
        }
        ways.sort_by_key(Vec::len);
        // With a trail there is no tail to follow, and a way is good if it leaves most of the room.
        let room = view
            .rules()
            .twists
            .has(Twist::Trail)
            .then(|| self.survey.flood(head, heading, 0, |_| false).reached.len());
        let is_good = |(escapes, left): (bool, usize), steps: usize| {
            escapes || room.is_some_and(|room| 3 * (left + steps) >= 2 * room)
        };
        if let Some(way) = ways
            .into_iter()
            .find(|way| is_good(self.prospects(view, seat, way), way.len()))
        {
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

    /// One for each first move, given backwards.
    fn shortest_ways(&self, moves: &[(Heading, usize)], goals: &[usize]) -> Vec<Vec<usize>> {
        let way_after = |&(way, first): &(Heading, usize)| {
            let flood = self
                .survey
                .flood(first, way, 1, |cell| goals.contains(&cell));
            let &goal = flood.reached.iter().find(|cell| goals.contains(cell))?;
            Some([flood.way_back(goal), vec![first]].concat())
        };
        moves
            .iter()
            .filter(|&&(_, first)| self.survey.clear_in[first] <= 1)
            .filter_map(way_after)
            .collect()
    }

    /// Whether the snake is safe after following `way`, which is given backwards, and how many cells it can reach.
    fn prospects(&mut self, view: GameView, seat: Seat, way: &[usize]) -> (bool, usize) {
        let (board, snake, twists) = (view.board(), view.snake(seat), view.rules().twists);
        let eats = view.is_edible(board.cell(way[0]));
        let length = snake.length()
            + if twists.has(Twist::Trail) {
                way.len()
            } else {
                usize::from(eats)
            };
        if twists.has(Twist::Mirror)
            && !view.rules().peaceful
            && meets_image(view, seat, way, length)
        {
            return (false, 0);
        }
        let reaches_goal = view.rules().goal == Some(snake.score().eaten + 1);
        if eats && (reaches_goal || length >= view.grid().open_floor().len()) {
            return (true, 0);
        }
        let (shoves, crate_cell) = self.shoves(view, way[0]);
        let cells = shoves
            .iter()
            .rev()
            .chain(way)
            .copied()
            .chain(snake.cells().map(|cell| board.index(cell)));
        let mut body: Vec<usize> = cells.take(length.max(2)).collect();
        if eats && twists.has(Twist::Swap) {
            body.reverse();
        }
        let heading = self
            .survey
            .heading_between(body[1], body[0])
            .unwrap_or(snake.heading());
        self.survey.clear_in.fill(0);
        self.survey.lay(view, body.iter().copied(), length, true);
        let others = self
            .survey
            .pushes
            .iter()
            .map(|&(cell, _)| board.index(cell))
            .filter(|&cell| cell != way[0]);
        others
            .chain(crate_cell)
            .for_each(|cell| self.survey.clear_in[cell] = UNREACHED);
        let flood = self
            .survey
            .flood(body[0], heading, 0, |cell| self.survey.clear_in[cell] > 0);
        // A lone head leaves no tail to follow, and needs only somewhere to go.
        (
            flood.escapes || (length == 1 && flood.reached.len() > 3),
            flood.reached.len(),
        )
    }

    /// For a head that steps onto a crate: the further steps until it can turn aside, and where the crate is then.
    fn shoves(&self, view: GameView, cell: usize) -> (Vec<usize>, Option<usize>) {
        let Some(&(_, way)) = self
            .survey
            .pushes
            .iter()
            .find(|&&(at, _)| view.board().index(at) == cell)
        else {
            return (Vec::new(), None);
        };
        let onwards = |&cell: &usize| {
            self.survey
                .exits(cell)
                .find(|&(exit, _)| exit == way)
                .map(|(_, to)| to)
        };
        let is_hemmed_in = |cell: usize| {
            self.survey
                .exits(cell)
                .all(|(exit, _)| exit == way || exit == way.opposite())
        };
        let mut lane: Vec<usize> = std::iter::successors(Some(cell), onwards)
            .take(LONGEST_LANE)
            .collect();
        lane.truncate(lane.iter().take_while(|&&cell| is_hemmed_in(cell)).count() + 2);
        let crate_cell = lane.pop();
        (lane.into_iter().skip(1).collect(), crate_cell)
    }
}

/// Whether a head that follows `way`, which is given backwards, lands on its own image.
fn meets_image(view: GameView, seat: Seat, way: &[usize], length: usize) -> bool {
    let board = view.board();
    let cells: Vec<Cell> = way
        .iter()
        .map(|&cell| board.cell(cell))
        .chain(view.snake(seat).cells())
        .collect();
    (0..way.len()).any(|step| {
        cells[step..]
            .iter()
            .take(length)
            .any(|&cell| image_of(board, cell) == cells[step])
    })
}

impl Pilot for SafePathPilot {
    fn choose(&mut self, view: GameView, seat: Seat) -> Option<Heading> {
        // With these two, food moves before it is reached. Otherwise second thoughts only lead in circles.
        if self.plan.is_empty()
            || [Twist::Drift, Twist::Trail]
                .iter()
                .any(|&twist| view.rules().twists.has(twist))
        {
            self.replan(view, seat);
        }
        let (next, snake) = (self.plan.pop()?, view.snake(seat));
        let mut exits = self.survey.exits(view.board().index(snake.head()));
        exits
            .find(|&(way, landing)| landing == next && way != snake.heading().opposite())
            .map(|(way, _)| way)
    }
}
