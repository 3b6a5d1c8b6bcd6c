//! Computer players. They look through a [`GameView`] and steer by the same presses as a person.
//!
//! The autopilot plays alone, and picks one of three algorithms to suit the board:
//!
//! - [`rectangle`] fills an empty rectangle by keeping to one-way lanes.
//! - [`circuit`] plays large mazes, and always keeps a safe loop to fall back on.
//! - [`safe_path`] plays everything else. It takes the shortest path to food that leaves a way to
//!   its tail.
//!
//! A [`rival`] plays against other snakes, and rates each of its moves afresh in every tick.
//! Where the longer snake wins a head-on, [`fight`] tells it when to hunt and when to flee.

mod circuit;
mod fight;
mod flood_fill;
mod rectangle;
mod rival;
mod safe_path;
mod search_graph;
#[cfg(test)]
mod tests;
mod twist_effects;

use bevy::prelude::*;

pub use rival::Skill;

use self::{
    circuit::CircuitPilot, rectangle::RectanglePilot, rival::Rival, safe_path::SafePathPilot,
};
use crate::game::{self, GamePress, GameView, Heading, Seat};

/// Computers that play alone give up after this many ticks without a meal, and some more for each
/// cell of floor.
const PATIENCE_TICKS: usize = 100;
const PATIENCE_TICKS_PER_CELL: usize = 4;

/// An algorithm that steers one snake.
trait Pilot: Send + Sync {
    /// Returns where the snake should head in the next tick, or `None` to carry on.
    fn choose(&mut self, view: GameView, seat: Seat) -> Option<Heading>;

    /// Returns the pilot that takes over when something solid has come, gone or moved.
    ///
    /// Most plans are worthless then, so by default it is the pilot that suits any board.
    fn after_board_change(self: Box<Self>, view: GameView) -> Box<dyn Pilot> {
        Box::new(SafePathPilot::new(view))
    }
}

/// The computer players of one game.
#[derive(Default)]
pub struct Pilots {
    seats: Vec<(Seat, Box<dyn Pilot>)>,
    /// The grid's count of changes to its open floor, when the pilots last looked.
    floor_version: u32,
    /// How many foods all snakes together had eaten, when the pilots last looked.
    meals: u32,
    /// For how long the computers have played alone without a meal.
    hungry_ticks: usize,
}

impl Pilots {
    /// Seats the autopilot as the only player.
    pub fn autopilot(view: GameView) -> Self {
        Self::new(view, vec![(Seat::FIRST, best_autopilot_for(view))])
    }

    /// Seats a rival of each skill. `seed` is for the rivals' own dice, which tell them nothing
    /// about the food.
    pub fn rivals(view: GameView, skills: impl Iterator<Item = (Seat, Skill)>, seed: u64) -> Self {
        let mut seats: Vec<(Seat, Box<dyn Pilot>)> = Vec::new();
        for (seat, skill) in skills {
            seats.push((seat, Box::new(Rival::new(view, seat, skill, seed))));
        }
        Self::new(view, seats)
    }

    fn new(view: GameView, seats: Vec<(Seat, Box<dyn Pilot>)>) -> Self {
        Self {
            seats,
            floor_version: view.grid().floor_version(),
            meals: 0,
            hungry_ticks: 0,
        }
    }

    /// Whether every living snake is a computer's.
    pub fn are_alone(&self, view: GameView) -> bool {
        view.snakes()
            .filter(|snake| snake.crash().is_none())
            .all(|snake| self.has_seat(snake.seat()))
    }

    fn has_seat(&self, wanted: Seat) -> bool {
        self.seats.iter().any(|(seat, _)| *seat == wanted)
    }

    /// Makes the presses for the next tick. Returns false if the pilots give up.
    pub fn steer(&mut self, world: &mut World) -> bool {
        let Some(turns) = self.choose_turns(GameView::of(world)) else {
            return false;
        };
        for (seat, heading) in turns {
            game::press(world, seat, GamePress::Turn(heading));
        }
        true
    }

    /// Chooses the turns for the next tick. Returns `None` to give up, so that no game of computers
    /// lasts for ever.
    pub fn choose_turns(&mut self, view: GameView) -> Option<Vec<(Seat, Heading)>> {
        self.count_hungry_tick(view);
        if self.have_starved(view) {
            return None;
        }
        self.follow_board_changes(view);

        let mut turns = Vec::new();
        for (seat, pilot) in &mut self.seats {
            let snake = view.snake(*seat);
            if snake.crash().is_some() {
                continue;
            }
            if let Some(heading) = pilot.choose(view, *seat)
                && heading != snake.heading()
            {
                turns.push((*seat, heading));
            }
        }
        Some(turns)
    }

    fn count_hungry_tick(&mut self, view: GameView) {
        let meals = view.snakes().map(|snake| snake.score().eaten).sum();
        if meals == self.meals && self.are_alone(view) {
            self.hungry_ticks += 1;
        } else {
            self.hungry_ticks = 0;
        }
        self.meals = meals;
    }

    fn have_starved(&self, view: GameView) -> bool {
        let floor_cells = view.grid().open_floor().len();
        self.hungry_ticks > PATIENCE_TICKS + PATIENCE_TICKS_PER_CELL * floor_cells
    }

    /// Lets each pilot start afresh if the solid things are no longer where they were.
    fn follow_board_changes(&mut self, view: GameView) {
        let floor_version = view.grid().floor_version();
        if floor_version == self.floor_version {
            return;
        }
        self.floor_version = floor_version;
        for (seat, pilot) in std::mem::take(&mut self.seats) {
            self.seats.push((seat, pilot.after_board_change(view)));
        }
    }
}

fn best_autopilot_for(view: GameView) -> Box<dyn Pilot> {
    if let Some(pilot) = RectanglePilot::new(view) {
        return Box::new(pilot);
    }
    if let Some(pilot) = CircuitPilot::new(view) {
        return Box::new(pilot);
    }
    Box::new(SafePathPilot::new(view))
}

/// Whether one more meal, which makes the snake `new_length` long, wins. It then needs no way out
/// afterwards.
fn next_meal_wins(view: GameView, seat: Seat, new_length: usize) -> bool {
    let reaches_goal = view.rules().goal == Some(view.snake(seat).score().eaten + 1);
    let fills_board = new_length >= view.grid().open_floor().len();
    reaches_goal || fills_board
}
