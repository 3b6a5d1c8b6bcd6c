//! The components of a snake and of its segments.
//!
//! A snake is one entity with a [`Body`], which lists a further entity for each [`Segment`].

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Cell, Heading, Thing, TurnQueue, grid::Occupant, movement::Aim, setup::InGame};

/// Which snake this is, counted from 0 in the reading order of the map's starts.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// The only seat of a solo game.
    pub const FIRST: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The snake entities, in the order of their seats.
///
/// A query's order differs from one world to another. Where the order matters, use this list.
#[derive(Resource, Deref)]
pub(super) struct Roster(pub Vec<Entity>);

/// A snake's [`Segment`] entities, head first. Never empty.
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

/// One cell of a snake. Its two headings tell the view whether to draw it straight or as a corner.
#[derive(Component, Clone, Copy, Debug, Hash)]
#[require(Occupant, Name::new("Segment"))]
pub struct Segment {
    pub seat: Seat,
    /// The heading with which the head came into this cell.
    pub entered: Heading,
    /// The heading with which the head left this cell.
    pub left: Heading,
}

/// What a snake has achieved.
#[derive(Component, Clone, Copy, Debug, Default, Hash)]
pub struct Score {
    pub points: u64,
    /// The number of foods eaten.
    pub eaten: u32,
    /// The number of ticks that it has lived through.
    pub ticks_lived: u64,
}

/// What a snake did in the latest tick. The view animates the step from this.
#[derive(Component, Clone, Copy, Debug, PartialEq, Hash)]
pub enum LastStep {
    /// It did not move.
    Stood,
    /// Its head moved on, and its tail stayed.
    Grew { has_eaten: bool },
    /// It ate, and then its tail became its head.
    Reversed,
    /// Its head moved on, and its tail left the cell `vacated`, which it had `entered` that way.
    Slid { vacated: Cell, entered: Heading },
}

/// Marks a dead snake, and says how it died. The snake keeps its body, but is no longer an
/// obstacle.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub struct Crash {
    pub death: Death,
    /// The cell that the head tried to enter.
    pub cell: Cell,
    /// The other snake involved, if there was one.
    pub with: Option<Seat>,
    /// What the snake hit, if a twist put that there.
    pub thing: Option<Thing>,
}

/// A cause of death, as in the table in `docs/rules.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Death {
    /// The snake hit a wall, or something else that is solid.
    Wall,
    HeadOn,
    #[serde(rename = "self")]
    OwnBody,
    #[serde(rename = "snake")]
    OtherBody,
}
