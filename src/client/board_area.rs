//! Where the board lies in the window: what the camera and the interface tell each other.

use bevy::prelude::*;

use crate::game::{Board, Cell, Heading};

pub fn plugin(app: &mut App) {
    app.init_resource::<Orientation>()
        .init_resource::<Landmarks>()
        .init_resource::<Reserved>();
}

/// The node that the interface leaves empty, and in the middle of which the camera puts the board.
#[derive(Component)]
#[require(Name::new("Board area"))]
pub struct BoardArea;

/// Covers, for a moment, the spot where a click changed the screen, in case it was the first of two.
#[derive(Component)]
#[require(Name::new("Click guard"))]
pub struct ClickGuard;

/// What nothing should cover, in physical pixels: the heads, and a lone food.
#[derive(Resource, Default)]
pub struct Landmarks {
    pub shown: Vec<Rect>,
    /// Where they would be if nothing were [`Reserved`].
    pub usual: Vec<Rect>,
    /// While a game is under way on it, the whole board is better left uncovered too.
    pub board: Option<Rect>,
}

/// Physical pixels at the foot of the area that the board leaves to a card, which would otherwise hide a landmark.
#[derive(Resource, Default)]
pub struct Reserved(pub f32);

/// How the grid lies in the world. A cell is one unit, and the corner of cell (0, 0) is the origin.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Orientation {
    #[default]
    AsDrawn,
    /// A quarter anticlockwise. Only places turn, so pictures stay upright.
    Turned,
}

impl Orientation {
    pub fn centre(self, cell: Cell) -> Vec2 {
        self.to_world(Vec2::new(cell.x.into(), cell.y.into()) + 0.5)
    }

    pub fn direction(self, heading: Heading) -> Vec2 {
        self.to_world(heading.offset().as_vec2())
    }

    pub fn bounds(self, board: &Board) -> Rect {
        Rect::from_corners(
            Vec2::ZERO,
            self.to_world(Vec2::new(board.width.into(), board.height.into())),
        )
    }

    /// The heading that goes the way a player points on the screen.
    pub fn heading_for(self, on_screen: Heading) -> Heading {
        if self == Self::Turned {
            on_screen.clockwise()
        } else {
            on_screen
        }
    }

    fn to_world(self, on_grid: Vec2) -> Vec2 {
        let as_drawn = on_grid * Vec2::new(1.0, -1.0);
        if self == Self::Turned {
            as_drawn.perp()
        } else {
            as_drawn
        }
    }
}
