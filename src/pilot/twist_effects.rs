//! What twists mean to a pilot: how bodies behave, where to go, and which steps are not what they
//! seem.
//!
//! No other file of the pilots names a twist. One that only puts things on the board needs nothing
//! here, as their components say enough: see [`Objective`].

use super::{
    flood_fill::{FloodFill, SearchStart},
    search_graph::SearchGraph,
};
use crate::game::{
    Barrier, Board, Cell, GameView, Hazard, Heading, Seat, Twist,
    twists::{Objective, SealsFood, Twists, crates, drift, holes, mirror, squeeze, warp},
};

/// For how many ticks ahead a moving food is followed.
const FORECAST_TICKS: usize = 120;
/// A food with a shield holds still for a head that is within about this many steps.
const SHIELD_WAITS_WITHIN: u32 = 8;

/// A wall never falls within this many steps of a head.
const STEPS_SAFE_FROM_WALLS: u32 = 3;
/// The twists that change no step of a lone snake's. The dark hides nothing from a pilot.
const LEAVE_PLAY_ALONE: [Twist; 4] = [Twist::Dark, Twist::Duel, Twist::Feast, Twist::Rush];

/// How the twists of a game change what a pilot may count on.
#[derive(Clone, Copy)]
pub(super) struct TwistEffects {
    /// Whether a lone snake has to play differently from the plain game.
    pub changes_play: bool,
    /// Whether a tail never leaves its cell.
    pub tails_stay: bool,
    /// Whether a snake's tail becomes its head when it eats.
    pub eating_reverses: bool,
    /// Whether food moves by itself.
    pub food_moves: bool,
    /// Whether a head dies opposite its own body, through the middle of the board.
    pub has_deadly_image: bool,
    /// Whether the longer snake lives through a head-on.
    pub longer_wins: bool,
    twists: Twists,
}

impl TwistEffects {
    pub fn of(view: GameView) -> Self {
        let twists = view.rules().twists;
        Self {
            changes_play: twists
                .iter()
                .any(|twist| !LEAVE_PLAY_ALONE.contains(&twist)),
            tails_stay: twists.has(Twist::Trail),
            eating_reverses: twists.has(Twist::Swap),
            food_moves: twists.has(Twist::Drift),
            has_deadly_image: mirror::is_harmful(view.rules()),
            longer_wins: twists.has(Twist::Duel),
            twists,
        }
    }

    /// Whether a head may cross a body on the cell with this index.
    pub fn can_cross_body_at(self, board: &Board, cell: usize) -> bool {
        self.changes_play && holes::is_hole(self.twists, board.cell(cell))
    }
}

/// A crate on `cell` that a head should push by entering with `heading`.
#[derive(Clone, Copy)]
pub(super) struct Push {
    pub cell: Cell,
    pub heading: Heading,
}

/// Lists the best push for each crate that can be moved now.
pub(super) fn pushes(view: GameView) -> Vec<Push> {
    crates::best_pushes(view)
        .map(|(cell, heading)| Push { cell, heading })
        .collect()
}

/// A step onto `cell` with `heading` that does not go as the board says.
pub(super) struct Detour {
    pub cell: Cell,
    pub heading: Heading,
    /// Where the head ends up. `None` if the step is not to be taken.
    pub landing: Option<Cell>,
}

/// Lists the steps that things on the board change. Of two detours for one step, the later holds.
pub(super) fn detours(view: GameView, pushes: &[Push]) -> Vec<Detour> {
    let mut detours = Vec::new();

    for [cell, landing] in warp::leaps(view) {
        for heading in Heading::ALL {
            detours.push(Detour {
                cell,
                heading,
                landing: Some(landing),
            });
        }
    }

    for (cell, thing) in view.things() {
        if !thing.contains::<Hazard>() {
            continue;
        }
        for heading in Heading::ALL {
            let is_harmful = match thing.get::<Barrier>() {
                Some(barrier) => barrier.stops(heading),
                None => true,
            };
            if is_harmful {
                detours.push(Detour {
                    cell,
                    heading,
                    landing: None,
                });
            }
        }
    }

    // A crate is a hazard, except from the side from which it is to be pushed.
    for push in pushes {
        detours.push(Detour {
            cell: push.cell,
            heading: push.heading,
            landing: Some(push.cell),
        });
    }
    detours
}

/// Lists the cells that are about to become walls, each with the last tick from now in which a head
/// can surely enter it.
pub(super) fn closing_cells(view: GameView) -> Vec<(Cell, u32)> {
    let mut closing = Vec::new();
    for mark in squeeze::marks(view) {
        let ticks_left = mark.falls_at.saturating_sub(view.progress().ticks) as u32;
        closing.push((mark.cell, ticks_left.max(STEPS_SAFE_FROM_WALLS)));
    }
    closing
}

/// Lists the cells that the snake in `seat` has reason to go to, by their indices.
pub(super) fn goals(view: GameView, seat: Seat, graph: &SearchGraph) -> Vec<usize> {
    let board = view.board();
    let mut goals = view.foods();
    goals.retain(|&food| !view.holds::<SealsFood>(food));

    if graph.effects.food_moves {
        let snake = view.snake(seat);
        let start = SearchStart::now(board.index(snake.head()), snake.heading());
        let fill = FloodFill::everywhere(graph, start);
        for food in &mut goals {
            *food = meeting_point(view, *food, &fill);
        }
    }

    for (cell, thing) in view.things() {
        if thing.contains::<Objective>() {
            goals.push(cell);
        }
    }
    for push in &graph.pushes {
        goals.push(push.cell);
    }
    goals.into_iter().map(|cell| board.index(cell)).collect()
}

/// Finds the first cell on a moving food's course that the head can reach in time. With none, it is
/// the food's own.
fn meeting_point(view: GameView, food: Cell, fill: &FloodFill) -> Cell {
    let arrival_at = |cell: Cell| fill.arrival[view.board().index(cell)];
    if view.holds::<Barrier>(food) && arrival_at(food) <= SHIELD_WAITS_WITHIN {
        return food;
    }

    for (tick, cell) in (1..).zip(drift::course(view, food).take(FORECAST_TICKS)) {
        // An arrival in tick 0 is the head's own cell, which it has to leave.
        if (1..=tick).contains(&arrival_at(cell)) {
            return cell;
        }
    }
    food
}
