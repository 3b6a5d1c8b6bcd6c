//! Where the board lies in the window: what the camera and the interface tell each other.

use bevy::{math::U16Vec2, prelude::*};

use crate::game::{Board, Cell, Heading};

pub fn plugin(app: &mut App) {
    app.init_resource::<Orientation>();
    app.init_resource::<Landmarks>();
    app.init_resource::<Reserved>();
}

/// Marks the node that the interface leaves empty. The camera puts the board in its middle.
#[derive(Component)]
#[require(Name::new("Board area"))]
pub struct BoardArea;

/// The parts of the window that nothing should cover, in physical pixels. The camera writes this.
#[derive(Resource, Default)]
pub struct Landmarks {
    /// Where the heads and a lone food are now.
    pub shown: Vec<Rect>,
    /// Where they would be if nothing were [`Reserved`].
    pub usual: Vec<Rect>,
    /// The whole board, while a game is under way on it. That is better left uncovered too.
    pub board: Option<Rect>,
}

/// How many physical pixels the board must leave free at the foot of its area.
///
/// The interface writes this, for a card that would otherwise hide one of the [`Landmarks`].
#[derive(Resource, Default)]
pub struct Reserved(pub f32);

/// How the grid lies in the world.
///
/// A cell is one unit, and the outer corner of cell (0, 0) is the origin.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Orientation {
    /// As in the level's file.
    #[default]
    AsDrawn,
    /// Turned a quarter anticlockwise. Only places turn, so pictures stay upright.
    Turned,
}

impl Orientation {
    /// Returns the middle of a cell, in the world.
    pub fn centre(self, cell: Cell) -> Vec2 {
        self.to_world(Vec2::new(cell.x.into(), cell.y.into()) + 0.5)
    }

    /// Returns one step in a heading, in the world.
    pub fn direction(self, heading: Heading) -> Vec2 {
        self.to_world(heading.offset().as_vec2())
    }

    /// Returns the part of the world that a board covers.
    pub fn bounds(self, board: &Board) -> Rect {
        self.bounds_of_size(U16Vec2::new(board.width, board.height))
    }

    /// Returns the part of the world that a board of this many cells covers.
    pub fn bounds_of_size(self, size: U16Vec2) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.to_world(size.as_vec2()))
    }

    /// Returns the heading on the grid that goes the way a player points on the screen.
    pub fn heading_for(self, on_screen: Heading) -> Heading {
        match self {
            Self::AsDrawn => on_screen,
            Self::Turned => on_screen.clockwise(),
        }
    }

    /// Converts from the grid, where `y` grows downwards, to the world, where it grows upwards.
    fn to_world(self, on_grid: Vec2) -> Vec2 {
        let as_drawn = Vec2::new(on_grid.x, -on_grid.y);
        match self {
            Self::AsDrawn => as_drawn,
            Self::Turned => as_drawn.perp(),
        }
    }
}
