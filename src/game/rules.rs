//! The settings that a level gives a game.

use bevy::prelude::*;

use super::twists::Twists;

const STEP_MS_AT_NO_SPEED: u32 = 350;
const STEP_MS_PER_SPEED: u32 = 30;
const POINTS_PER_SPEED: u32 = 2;

/// The settings of the game on the board.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The pace at the start. The [`Pace`] resource holds the current one.
    pub pace: Pace,
    /// How many foods the board is kept stocked with.
    pub food: u32,
    pub tail: Tail,
    /// In a peaceful level nobody dies: bodies cross, and a snake waits at a wall.
    pub peaceful: bool,
    /// How many foods a snake has to eat to win, if that is a way to win.
    pub goal: Option<u32>,
    /// Whether a timed bonus appears now and then.
    pub bonus: bool,
    pub twists: Twists,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            pace: Pace::Adjustable(Speed(5)),
            food: 1,
            tail: Tail::Free,
            peaceful: false,
            goal: None,
            bonus: false,
            twists: Twists::default(),
        }
    }
}

/// Whether a head may enter the cell that a tail leaves in the same tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    Free,
    Solid,
}

/// A speed that the player can change, from [`Self::SLOWEST`] to [`Self::FASTEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Speed(pub u32);

impl Speed {
    pub const SLOWEST: u32 = 1;
    pub const FASTEST: u32 = 10;
}

/// How long a step lasts, and what a food is worth.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pace {
    /// Both follow from a speed, which the player can change.
    Adjustable(Speed),
    /// The level has fixed both.
    Fixed { step_ms: u32, points: u32 },
}

impl Pace {
    /// Returns the time between two ticks, in milliseconds.
    pub fn step_ms(self) -> u32 {
        match self {
            Self::Adjustable(Speed(speed)) => STEP_MS_AT_NO_SPEED - STEP_MS_PER_SPEED * speed,
            Self::Fixed { step_ms, .. } => step_ms,
        }
    }

    /// Returns what a food is worth.
    pub fn points(self) -> u32 {
        match self {
            Self::Adjustable(Speed(speed)) => POINTS_PER_SPEED * speed,
            Self::Fixed { points, .. } => points,
        }
    }

    /// Returns what a food is worth at a step that lies between those of two speeds.
    pub(super) fn points_at_step(step_ms: u32) -> u32 {
        POINTS_PER_SPEED * STEP_MS_AT_NO_SPEED.saturating_sub(step_ms) / STEP_MS_PER_SPEED
    }

    /// Returns the speed that has this pace's step. It may be a fraction, or below 1.
    #[cfg(feature = "window")]
    pub fn as_speed(self) -> f32 {
        (STEP_MS_AT_NO_SPEED as f32 - self.step_ms() as f32) / STEP_MS_PER_SPEED as f32
    }

    /// Returns this pace with its speed changed by `change`, within the limits. A fixed pace stays.
    pub fn adjusted(self, change: i32) -> Self {
        let Self::Adjustable(Speed(speed)) = self else {
            return self;
        };
        let wanted = speed.saturating_add_signed(change);
        Self::Adjustable(Speed(wanted.clamp(Speed::SLOWEST, Speed::FASTEST)))
    }
}
