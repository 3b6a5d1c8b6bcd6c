//! The line that a snake lies along, measured in cells back from its head's cell.
//!
//! It runs through the middles of the cells, so nothing that follows it cuts a corner.

use bevy::prelude::*;

use super::{centre, direction};
use crate::game::{LastStep, SnakeView};

pub(super) struct Track<'w> {
    snake: SnakeView<'w>,
    /// Where the head and the tip of the tail are drawn.
    pub head: f32,
    pub tip: f32,
}

impl<'w> Track<'w> {
    pub fn new(snake: SnakeView<'w>, glide: f32) -> Self {
        let (head_lag, tail_lag) = match snake.last_step() {
            LastStep::Stood => (0.0, 0.0),
            LastStep::Grew => (1.0 - glide, 0.0),
            LastStep::Slid { .. } => (1.0 - glide, 1.0 - glide),
        };
        Self { snake, head: head_lag, tip: (snake.length() - 1) as f32 + tail_lag }
    }

    /// The way the snake is travelling at this distance.
    pub fn forward(&self, distance: f32) -> Vec2 {
        direction(self.snake.segment(self.link(distance)).1.entered)
    }

    /// One place, or two while passing an edge or a portal: going in here and coming out there.
    pub fn places(&self, distance: f32) -> impl Iterator<Item = Vec2> + use<> {
        let link = self.link(distance);
        let (fraction, forward) = (distance - link as f32, self.forward(distance));
        let front = centre(self.snake.segment(link).0);
        let back = match self.snake.last_step() {
            _ if link + 1 < self.snake.length() => Some(centre(self.snake.segment(link + 1).0)),
            LastStep::Slid { vacated } => Some(centre(vacated)),
            _ => None,
        };
        let across = back.filter(|&back| back + forward != front).map(|back| back + forward * (1.0 - fraction));
        std::iter::once(front - forward * fraction).chain(across)
    }

    pub fn head_position(&self) -> Vec2 {
        self.places(self.head).next().expect("there is always one place")
    }

    /// The head swings round in the first part of a step.
    pub fn head_facing(&self) -> Vec2 {
        let now = self.forward(0.0);
        let before = if self.snake.length() > 1 { self.forward(1.0) } else { now };
        before.rotate_towards(now, (1.0 - self.head) * 2.5 * std::f32::consts::FRAC_PI_2)
    }

    fn link(&self, distance: f32) -> usize {
        (distance as usize).min(self.snake.length() - 1)
    }
}
