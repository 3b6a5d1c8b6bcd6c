//! Showing the game. This reads the game's entities and gives them sprites; it never moves one.

mod camera;
mod darkness;
mod draft;
mod effects;
mod face;
mod food;
mod pieces;
mod rest;
mod scenery;
mod signs;
mod skin;
mod snake;
mod stamps;
mod things;
mod tiles;
mod track;

use bevy::prelude::*;

pub use scenery::thumbnail;

use crate::client::{frame::Frame, run::Seek};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        draft::plugin,
        pieces::plugin,
        rest::plugin,
        tiles::plugin,
    ));
    app.init_resource::<effects::Effects>()
        .init_resource::<stamps::Stamps>()
        .init_resource::<darkness::Sheet>();
    let resting = (
        scenery::lay_out,
        scenery::show_mist,
        tiles::sync_sprites,
        tiles::pop_in,
        tiles::slide,
        pieces::sync_sprites,
    )
        .chain();
    let moving = (
        effects::age,
        effects::start,
        snake::paint,
        signs::paint,
        food::paint,
        effects::paint,
    )
        .chain();
    let twists = (snake::paint_images, things::paint_links, darkness::paint).chain();
    let curtain = scenery::draw_curtain.run_if(resource_exists::<Seek>);
    app.configure_sets(
        Update,
        draft::DraftSystems
            .after(scenery::draw_curtain)
            .before(stamps::show),
    );
    app.add_systems(
        Update,
        (resting, moving, twists, curtain, stamps::show)
            .chain()
            .in_set(Frame::View),
    );
}

/// What is drawn over what.
mod layer {
    pub const FLOOR: f32 = 0.0;
    /// Snakes that are no obstacle: the ghost, and the dead among several.
    pub const PHANTOM: f32 = 1.0;
    /// The floor again, half clear, so that phantoms are seen through without their own pieces showing.
    pub const MIST: f32 = 4.0;
    pub const SHADOW: f32 = 5.0;
    pub const IMAGE: f32 = 5.1;
    pub const PORTAL: f32 = 5.5;
    pub const WALL: f32 = 6.0;
    pub const FOOD: f32 = 7.0;
    pub const GUARD: f32 = 7.5;
    pub const SNAKE: f32 = 8.0;
    /// A portal's darkness and the surround hide whatever slides into them.
    pub const DARKNESS: f32 = 20.0;
    pub const NIGHT: f32 = 20.5;
    pub const SURROUND: f32 = 21.0;
    pub const EFFECT: f32 = 22.0;
}
