//! Showing the game, or the editor's draft. This reads the game's entities and gives them sprites.
//! It never moves one.
//!
//! One unit of the world is one cell. Sprites come about in two ways:
//!
//! - What stays on its cell has a [`Sprite`] on its own entity. An observer adds that, and a
//!   `sync_sprites` system updates it when something has changed. See [`tiles`].
//! - What moves in every frame is added to the [`Canvas`](canvas::Canvas) by a `draw_` system,
//!   afresh each time.

mod board;
mod camera;
mod canvas;
mod darkness;
mod draft;
mod effects;
mod food;
mod idle;
mod layer;
mod marks;
mod placed_sprite;
mod scene;
mod snake;
mod tiles;
mod twist_art;

use bevy::prelude::*;

pub use board::thumbnail;
pub use camera::GameFraming;

use crate::client::{frame::Frame, run::Seek};

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            ViewSystems::Board,
            ViewSystems::Tiles.run_if(board::shows_game),
            ViewSystems::Effects,
            ViewSystems::Snakes.run_if(board::shows_game),
            ViewSystems::Overlays.run_if(board::shows_game),
            ViewSystems::Draft.run_if(board::shows_draft),
            ViewSystems::ShowCanvas,
        )
            .chain()
            .in_set(Frame::View),
    );

    app.add_plugins((
        board::plugin,
        tiles::plugin,
        effects::plugin,
        snake::plugin,
        draft::plugin,
        canvas::plugin,
        camera::plugin,
        idle::plugin,
    ));

    app.init_resource::<darkness::DarknessImage>();
    app.add_systems(
        Update,
        (
            food::draw_eaten_food,
            food::draw_bonus_timers,
            food::draw_offscreen_pointers,
            (
                marks::draw_marks,
                twist_art::draw_links_to_food,
                darkness::draw_darkness,
            )
                .chain()
                .run_if(scene::has_twists),
            (
                effects::draw_knockouts,
                effects::draw_points,
                effects::draw_bursts,
                effects::draw_confetti,
            )
                .chain()
                .run_if(any_with_component::<effects::Effect>),
            board::dim_while_seeking.run_if(resource_exists::<Seek>),
        )
            .chain()
            .in_set(ViewSystems::Overlays),
    );
}

/// The steps that make a frame's picture, in the order in which they run.
///
/// What lies over what is a matter of [`layer`]s, and not of this order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ViewSystems {
    /// Finds out which board is shown, and lays its floor.
    Board,
    /// Updates the sprites of walls, food and other things that sit on one cell.
    Tiles,
    /// Ends old effects, and starts new ones.
    Effects,
    /// Updates the sprites of the snakes' segments, and draws their heads and tails.
    Snakes,
    /// Draws everything else that moves in a game.
    Overlays,
    /// Draws the editor's draft.
    Draft,
    /// Turns all that was drawn into sprite entities.
    ShowCanvas,
}
