//! The board under everything else: its floor, its surround and its portals.
//!
//! The floor, the surround and the camera follow the [`ShownBoard`], which describes either the
//! game's board or the editor's draft.

mod floor;
mod images;
mod passages;

use bevy::{math::U16Vec2, prelude::*};

pub use images::{cell_image, symbol_color, thumbnail};
pub use passages::portal_sprites;

use super::{ViewSystems, canvas::Canvas, layer, placed_sprite::PlacedSprite};
use crate::{
    client::{
        board_area::Orientation,
        editor::{Draft, ShowingDraft},
        theme::Theme,
    },
    game::{Heading, Setup},
};

/// How strongly the board is dimmed during a seek.
const SEEKING_DIM: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownBoard>();
    app.add_systems(
        Update,
        (
            describe_game.run_if(not(resource_exists::<ShowingDraft>)),
            describe_draft.run_if(resource_exists::<ShowingDraft>),
            floor::spawn_floor,
            passages::spawn_passages,
            floor::fade_phantoms.run_if(shows_game),
        )
            .chain()
            .in_set(ViewSystems::Board),
    );
}

/// Describes the board that the window shows.
#[derive(Resource, Default, PartialEq)]
pub struct ShownBoard {
    source: BoardSource,
    /// In cells, before it is turned.
    size: U16Vec2,
    orientation: Orientation,
}

/// Whose board it is.
#[derive(Clone, Copy, Default, PartialEq)]
enum BoardSource {
    #[default]
    Game,
    Draft,
}

impl ShownBoard {
    /// Returns the part of the world that the board covers.
    pub fn bounds(&self) -> Rect {
        self.orientation.bounds_of_size(self.size)
    }

    /// Stretches an image of the unturned board over the board as it lies.
    pub fn cover_with(&self, image: Handle<Image>, z: f32) -> PlacedSprite {
        PlacedSprite::from_image(image, self.bounds().center(), z)
            .stretched(self.size.as_vec2())
            .facing(self.orientation.direction(Heading::Right))
    }
}

/// A run condition: whether the window shows a game.
pub fn shows_game(board: Res<ShownBoard>) -> bool {
    board.source == BoardSource::Game
}

/// A run condition: whether the window shows the editor's draft.
pub fn shows_draft(board: Res<ShownBoard>) -> bool {
    board.source == BoardSource::Draft
}

/// Makes the game's board the one that is shown.
fn describe_game(setup: Res<Setup>, orientation: Res<Orientation>, mut board: ResMut<ShownBoard>) {
    board.set_if_neq(ShownBoard {
        source: BoardSource::Game,
        size: U16Vec2::new(setup.board.width, setup.board.height),
        orientation: *orientation,
    });
}

/// Makes the draft's map the board that is shown. It is never turned.
fn describe_draft(draft: Res<Draft>, mut board: ResMut<ShownBoard>) {
    board.set_if_neq(ShownBoard {
        source: BoardSource::Draft,
        size: draft.size().as_u16vec2(),
        orientation: Orientation::AsDrawn,
    });
}

/// Dims the board during a long seek, as the ticks on the way are not the one that was asked for.
pub fn dim_while_seeking(mut canvas: ResMut<Canvas>, board: Res<ShownBoard>, theme: Res<Theme>) {
    let bounds = board.bounds();
    canvas.add(
        PlacedSprite::rectangle(bounds.center(), layer::EFFECT)
            .stretched(bounds.size())
            .tinted(theme.palette.card.with_alpha(SEEKING_DIM)),
    );
}
