//! Places and directions on the grid.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{grid, setup::InGame};

/// A place on the grid, counted from the top-left corner with `y` downwards.
///
/// The component is immutable: to move an entity, insert another `Cell`. That runs the two hooks
/// below, which keep the [`Grid`](super::Grid) up to date.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[component(immutable, on_insert = grid::enter_cell, on_discard = grid::leave_cell)]
#[require(InGame)]
#[serde(into = "[u16; 2]")]
pub struct Cell {
    pub x: u16,
    pub y: u16,
}

impl Cell {
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [u16; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

/// One of the four directions. On a snake, it is the direction that the head faces.
#[derive(
    Component,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    #[default]
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    /// All four headings, clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Returns the heading after a quarter turn to the right.
    pub fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// Returns the heading after a quarter turn to the left.
    pub fn anticlockwise(self) -> Self {
        self.clockwise().opposite()
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
        }
    }

    /// Returns one step in this direction, with `y` downwards.
    pub fn offset(self) -> IVec2 {
        match self {
            Self::Up => IVec2::NEG_Y,
            Self::Right => IVec2::X,
            Self::Down => IVec2::Y,
            Self::Left => IVec2::NEG_X,
        }
    }
}
