//! The resources that nearly every system reads in order to draw a game.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::snake::Sways;
use crate::{
    client::{
        board_area::Orientation, platform::Host, run::Glide, settings::Settings, theme::Theme,
    },
    game::{Cell, Edible, Heading, Pace, Progress, Seat, Setup, Twist},
};

/// The game that is on the board, and how it is to look. It is for reading only.
#[derive(SystemParam)]
pub struct GameScene<'w, 's> {
    pub theme: Res<'w, Theme>,
    pub orientation: Res<'w, Orientation>,
    pub setup: Res<'w, Setup>,
    pub progress: Res<'w, Progress>,
    pub pace: Res<'w, Pace>,
    glide: Res<'w, Glide>,
    sways: Res<'w, Sways>,
    settings: Res<'w, Settings>,
    host: Res<'w, Host>,
    foods: Query<'w, 's, &'static Cell, With<Edible>>,
}

impl GameScene<'_, '_> {
    /// Returns how far the picture has come from the previous tick (0) to the latest (1).
    ///
    /// It is always 1 in a theme that moves cell by cell.
    pub fn glide(&self) -> f32 {
        self.shown_glide(**self.glide)
    }

    /// Returns the same for another game, which has this glide.
    pub fn shown_glide(&self, glide: f32) -> f32 {
        if self.theme.is_tiled() { 1.0 } else { glide }
    }

    /// Returns how far a head is drawn from its true place. In a tiled theme it keeps to its cell.
    pub fn sway(&self, seat: Seat) -> Vec2 {
        if self.theme.is_tiled() {
            Vec2::ZERO
        } else {
            self.sways.of(seat)
        }
    }

    /// Whether things may be animated. The player can ask for less motion.
    pub fn allows_animation(&self) -> bool {
        !self.settings.is_motion_reduced(&self.host)
    }

    /// Whether the theme or the orientation has changed since this system last ran.
    pub fn is_restyled(&self) -> bool {
        self.theme.is_changed() || self.orientation.is_changed()
    }

    pub fn has_twist(&self, twist: Twist) -> bool {
        self.setup.rules.twists.has(twist)
    }

    /// Returns the middle of a cell, in the world.
    pub fn centre(&self, cell: Cell) -> Vec2 {
        self.orientation.centre(cell)
    }

    /// Returns one step in a heading, in the world.
    pub fn direction(&self, heading: Heading) -> Vec2 {
        self.orientation.direction(heading)
    }

    /// Returns the part of the world that the board covers.
    pub fn bounds(&self) -> Rect {
        self.orientation.bounds(&self.setup.board)
    }

    /// Lists where in the world the foods are.
    pub fn food_places(&self) -> impl Iterator<Item = Vec2> {
        self.foods.iter().map(|&cell| self.centre(cell))
    }
}

/// A run condition, for systems that draw only what twists put on the board.
pub fn has_twists(setup: Res<Setup>) -> bool {
    !setup.rules.twists.is_empty()
}
