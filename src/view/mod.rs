//! Showing the game. This reads the game's entities and gives them sprites; it never moves one.

mod art;
mod camera;
mod effects;
mod face;
mod food;
mod pieces;
pub mod rest;
mod scenery;
mod snake;
pub mod sound;
mod stamps;
mod synth;
mod theme;
mod track;

use bevy::prelude::*;

pub use art::Art;
#[cfg(not(target_family = "wasm"))]
pub use art::decode_sprite;
pub use rest::Awake;
pub use scenery::thumbnail;
pub use theme::{Palette, THEMES, Theme};

use crate::{
    game::{Cell, Heading},
    platform::Host,
    storage::Settings,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Art>().init_resource::<Awake>();
    app.add_plugins((theme::plugin, camera::plugin, scenery::plugin, pieces::plugin, food::plugin));
    app.add_plugins((effects::plugin, stamps::plugin));
}

/// What is drawn over what.
mod layer {
    pub const FLOOR: f32 = 0.0;
    pub const GHOST: f32 = 1.0;
    pub const WRECK: f32 = 2.0;
    pub const SHADOW: f32 = 5.0;
    pub const WALL: f32 = 6.0;
    pub const FOOD: f32 = 7.0;
    pub const SNAKE: f32 = 8.0;
    /// Portals and the surround hide whatever slides into them.
    pub const PORTAL: f32 = 20.0;
    pub const SURROUND: f32 = 21.0;
    pub const EFFECT: f32 = 22.0;
}

const SHADOW_OFFSET: Vec2 = Vec2::new(0.0, -0.1);

/// A cell is one world unit, and the board's top-left corner is the origin.
fn centre(cell: Cell) -> Vec2 {
    Vec2::new(f32::from(cell.x) + 0.5, -f32::from(cell.y) - 0.5)
}

fn direction(heading: Heading) -> Vec2 {
    heading.offset().as_vec2() * Vec2::new(1.0, -1.0)
}

pub fn is_motion_reduced(settings: &Settings, host: &Host) -> bool {
    settings.reduced_motion.unwrap_or(host.prefers_reduced_motion)
}
