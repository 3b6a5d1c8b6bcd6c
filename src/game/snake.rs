//! The components of a snake and of its segments.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Cell, Heading, Thing, TurnQueue, grid::Occupant, movement::Aim, setup::InGame};

/// Which snake this is, from 0 in the reading order of the starts.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seat(pub u8);

impl Seat {
    pub const FIRST: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The snake entities, by seat.
#[derive(Resource)]
pub(super) struct Roster(pub Vec<Entity>);

/// A snake's [`Segment`] entities, head first; never empty.
#[derive(Component, Deref)]
#[require(InGame, TurnQueue, Aim, LastStep::Stood, Score, Name::new("Snake"))]
pub struct Body(pub(super) VecDeque<Entity>);

impl Body {
    pub fn head(&self) -> Entity {
        self.0[0]
    }

    pub fn tail(&self) -> Entity {
        self.0[self.0.len() - 1]
    }
}

/// One cell of a snake, and the way the head passed through it.
#[derive(Component, Clone, Copy, Debug)]
#[require(Occupant, Name::new("Segment"))]
pub struct Segment {
    pub seat: Seat,
    pub entered: Heading,
    pub left: Heading,
}

#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Score {
    pub points: u64,
    pub eaten: u32,
}

/// What the snake did in the latest tick.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum LastStep {
    Stood,
    Grew {
        has_eaten: bool,
    },
    /// It ate, and then its tail became its head.
    Reversed,
    /// The tail left this cell, which the snake had entered that way.
    Slid {
        vacated: Cell,
        entered: Heading,
    },
}

/// Marks a dead snake, which keeps its body but is no longer in the grid.
#[derive(Component, Clone, Copy, Debug)]
pub struct Crash {
    pub death: Death,
    pub cell: Cell,
    /// The other snake involved.
    pub with: Option<Seat>,
    /// What it hit, if a twist put that there.
    pub thing: Option<Thing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Death {
    Wall,
    HeadOn,
    #[serde(rename = "self")]
    OwnBody,
    #[serde(rename = "snake")]
    OtherBody,
}
