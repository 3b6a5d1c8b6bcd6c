//! Computer players. They look through a [`Sight`] and steer by the same presses as a person.

mod filler;
mod forager;
mod rival;
mod route;
mod scout;
mod streets;
mod survey;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use rival::Skill;

use self::{filler::Filler, forager::Forager, rival::Rival};
use crate::game::{self, Heading, Press, Seat, Sight};

trait Pilot: Send + Sync {
    /// Where the snake should head in the next tick, or `None` to carry on.
    fn choose(&mut self, sight: Sight, seat: Seat) -> Option<Heading>;
}

/// The computer players of one game.
#[derive(Resource, Default)]
pub struct Pilots {
    seats: Vec<(Seat, Box<dyn Pilot>)>,
    meals: u32,
    hungry_ticks: usize,
}

impl Pilots {
    pub fn autopilot(sight: Sight) -> Self {
        let pilot: Box<dyn Pilot> = match Filler::new(sight) {
            Some(filler) => Box::new(filler),
            None => Box::new(Forager::new(sight)),
        };
        Self { seats: vec![(Seat::FIRST, pilot)], ..default() }
    }

    /// `whim` seeds the rivals' own dice, which tell them nothing about the food.
    pub fn rivals(sight: Sight, skills: impl Iterator<Item = (Seat, Skill)>, whim: u64) -> Self {
        let rival = |(seat, skill)| (seat, Box::new(Rival::new(sight, seat, skill, whim)) as Box<dyn Pilot>);
        Self { seats: skills.map(rival).collect(), ..default() }
    }

    /// Whether every living snake is a computer's.
    pub fn are_alone(&self, sight: Sight) -> bool {
        sight.snakes().all(|snake| snake.crash().is_some() || self.seats.iter().any(|(seat, _)| *seat == snake.seat()))
    }

    /// Makes the presses for the next tick. Returns false to give up, which makes every computer game end.
    pub fn steer(&mut self, world: &mut World) -> bool {
        if self.have_starved(Sight::of(world)) {
            return false;
        }
        for (seat, pilot) in &mut self.seats {
            let sight = Sight::of(world);
            let snake = sight.snake(*seat);
            if snake.crash().is_none()
                && let Some(turn) = pilot.choose(sight, *seat).filter(|&turn| turn != snake.heading())
            {
                game::press(world, *seat, Press::Turn(turn));
            }
        }
        true
    }

    fn have_starved(&mut self, sight: Sight) -> bool {
        let meals = sight.snakes().map(|snake| snake.score().eaten).sum();
        let waiting = meals == std::mem::replace(&mut self.meals, meals) && self.are_alone(sight);
        self.hungry_ticks = if waiting { self.hungry_ticks + 1 } else { 0 };
        self.hungry_ticks > 100 + 4 * sight.grid().open_floor().len()
    }
}
