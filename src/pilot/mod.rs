//! Computer players. They look through a [`GameView`] and steer by the same presses as a person.

mod circuit;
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
use crate::game::{self, GamePress, GameView, Heading, Seat, Twist};

trait Pilot: Send + Sync {
    /// Where the snake should head in the next tick, or `None` to carry on.
    fn choose(&mut self, view: GameView, seat: Seat) -> Option<Heading>;

    /// Who steers on, now that the solid things are not where they were.
    fn after_change(self: Box<Self>, view: GameView) -> Box<dyn Pilot> {
        Box::new(SafePathPilot::new(view))
    }
}

/// The dark hides nothing from a pilot.
fn is_twisted(view: GameView) -> bool {
    !view.rules().twists.without(Twist::Dark).is_empty()
}

/// The computer players of one game.
#[derive(Resource, Default)]
pub struct Pilots {
    seats: Vec<(Seat, Box<dyn Pilot>)>,
    /// The grid's count of surveys, when the pilots last looked at it.
    floor_version: u32,
    meals: u32,
    hungry_ticks: usize,
}

impl Pilots {
    pub fn autopilot(view: GameView) -> Self {
        let pilot: Box<dyn Pilot> =
            if let Some(filler) = RectanglePilot::new(view).filter(|_| !is_twisted(view)) {
                Box::new(filler)
            } else if let Some(roamer) = CircuitPilot::new(view) {
                Box::new(roamer)
            } else {
                Box::new(SafePathPilot::new(view))
            };
        Self {
            seats: vec![(Seat::FIRST, pilot)],
            floor_version: view.grid().floor_version(),
            ..default()
        }
    }

    /// `seed` seeds the rivals' own dice, which tell them nothing about the food.
    pub fn rivals(view: GameView, skills: impl Iterator<Item = (Seat, Skill)>, seed: u64) -> Self {
        let rival = |(seat, skill)| {
            (
                seat,
                Box::new(Rival::new(view, seat, skill, seed)) as Box<dyn Pilot>,
            )
        };
        Self {
            seats: skills.map(rival).collect(),
            floor_version: view.grid().floor_version(),
            ..default()
        }
    }

    /// Whether every living snake is a computer's.
    pub fn are_alone(&self, view: GameView) -> bool {
        view.snakes().all(|snake| {
            snake.crash().is_some() || self.seats.iter().any(|(seat, _)| *seat == snake.seat())
        })
    }

    /// Makes the presses for the next tick. Returns false to give up, which makes every computer game end.
    pub fn steer(&mut self, world: &mut World) -> bool {
        let Some(turns) = self.choose_turns(GameView::of(world)) else {
            return false;
        };
        for (seat, turn) in turns {
            game::press(world, seat, GamePress::Turn(turn));
        }
        true
    }

    /// The turns for the next tick, or `None` to give up.
    pub fn choose_turns(&mut self, view: GameView) -> Option<Vec<(Seat, Heading)>> {
        if self.have_starved(view) {
            return None;
        }
        if self.floor_version != view.grid().floor_version() {
            self.floor_version = view.grid().floor_version();
            self.seats = self
                .seats
                .drain(..)
                .map(|(seat, pilot)| (seat, pilot.after_change(view)))
                .collect();
        }
        let mut turns = Vec::new();
        for (seat, pilot) in &mut self.seats {
            let snake = view.snake(*seat);
            if snake.crash().is_none()
                && let Some(turn) = pilot
                    .choose(view, *seat)
                    .filter(|&turn| turn != snake.heading())
            {
                turns.push((*seat, turn));
            }
        }
        Some(turns)
    }

    fn have_starved(&mut self, view: GameView) -> bool {
        let meals = view.snakes().map(|snake| snake.score().eaten).sum();
        let waiting = meals == std::mem::replace(&mut self.meals, meals) && self.are_alone(view);
        self.hungry_ticks = if waiting { self.hungry_ticks + 1 } else { 0 };
        self.hungry_ticks > 100 + 4 * view.grid().open_floor().len()
    }
}
