//! The ways to steer, and the assists. None of them changes a rule, so every replay verifies.

use serde::{Deserialize, Serialize};

/// What Left and Right mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Steering {
    /// The four keys, a swipe or a click name the way to go.
    #[default]
    Directions,
    /// Left and Right turn the snake to its own left and right, as do the halves of the screen.
    Turns,
}

impl Steering {
    pub const ALL: [Self; 2] = [Self::Directions, Self::Turns];
}

/// How fast the clock of a solo run goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clock {
    #[default]
    Full,
    ThreeQuarters,
    Half,
    Quarter,
    /// There is no clock: the snake moves one step for each press.
    StepByStep,
}

impl Clock {
    /// From the fastest to the slowest.
    pub const ALL: [Self; 5] = [
        Self::Full,
        Self::ThreeQuarters,
        Self::Half,
        Self::Quarter,
        Self::StepByStep,
    ];

    /// Whether a run with this clock is marked as assisted.
    pub fn is_assist(self) -> bool {
        self != Self::Full
    }

    /// How fast a step goes by, as a share of the level's own pace.
    pub fn speed(self) -> f32 {
        match self {
            Self::Full | Self::StepByStep => 1.0,
            Self::ThreeQuarters => 0.75,
            Self::Half => 0.5,
            Self::Quarter => 0.25,
        }
    }
}
