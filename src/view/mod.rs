//! Showing the game. This reads the game's entities and gives them sprites; it never moves one.

mod camera;
mod effects;
mod face;
mod food;
mod pieces;
mod rest;
mod scenery;
mod snake;
mod sound;
mod stamps;
mod synth;
mod tiles;
mod track;

use bevy::prelude::*;

pub use scenery::thumbnail;
pub use synth::Chime;

use crate::{
    frame::Frame,
    game::{Board, Cell, Heading},
    play::Seek,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, pieces::plugin, rest::plugin, sound::plugin, tiles::plugin));
    app.init_resource::<effects::Effects>().init_resource::<stamps::Stamps>();
    let resting = (scenery::lay_out, tiles::dress, tiles::pop_in, pieces::dress, pieces::hide_ends).chain();
    let moving = (effects::age, effects::start, snake::paint, food::paint, effects::paint).chain();
    let curtain = scenery::draw_curtain.run_if(resource_exists::<Seek>);
    app.add_systems(Update, (resting, moving, curtain, stamps::show).chain().in_set(Frame::View));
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

fn size(board: &Board) -> Vec2 {
    Vec2::new(board.width.into(), board.height.into())
}

fn middle(board: &Board) -> Vec2 {
    size(board) * Vec2::new(0.5, -0.5)
}
