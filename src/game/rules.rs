//! The settings that a level gives a game.

use bevy::prelude::*;

use super::twists::Twists;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The pace at the start. The [`Pace`] resource is the current one.
    pub pace: Pace,
    pub food: u32,
    pub tail: Tail,
    pub peaceful: bool,
    pub goal: Option<u32>,
    pub bonus: bool,
    pub twists: Twists,
}

impl Default for Rules {
    fn default() -> Self {
        let pace = Pace::Adjustable(Speed(5));
        Self {
            pace,
            food: 1,
            tail: Tail::Free,
            peaceful: false,
            goal: None,
            bonus: false,
            twists: default(),
        }
    }
}

/// Whether a head may enter the cell that a tail leaves in the same tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    Free,
    Solid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(pub u32);

impl Speed {
    pub const SLOWEST: u32 = 1;
    pub const FASTEST: u32 = 10;
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Adjustable(Speed),
    Fixed { step_ms: u32, points: u32 },
}

impl Pace {
    pub fn step_ms(self) -> u32 {
        match self {
            Self::Adjustable(Speed(speed)) => 350 - 30 * speed,
            Self::Fixed { step_ms, .. } => step_ms,
        }
    }

    /// What a food is worth.
    pub fn points(self) -> u32 {
        match self {
            Self::Adjustable(Speed(speed)) => 2 * speed,
            Self::Fixed { points, .. } => points,
        }
    }

    pub(super) fn shifted(self, by: i32) -> Self {
        match self {
            Self::Adjustable(Speed(speed)) => Self::Adjustable(Speed(
                speed
                    .saturating_add_signed(by)
                    .clamp(Speed::SLOWEST, Speed::FASTEST),
            )),
            fixed => fixed,
        }
    }
}
