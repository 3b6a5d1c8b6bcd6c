//! The chequered floor, and the frame around it.

use bevy::prelude::*;

use super::{BoardSource, ShownBoard, cell_image};
use crate::{
    client::{
        art::Art,
        run::Ghost,
        theme::Theme,
        view::{layer, placed_sprite::PlacedSprite},
    },
    game::{Crash, Setup},
};

/// In cells. It is enough to hide the part of a snake that hangs over an edge as it wraps.
const SURROUND_THICKNESS: f32 = 2.0;
/// In cells: the thin line that shows where the board ends.
const EDGE_LINE_THICKNESS: f32 = 0.12;
const PHANTOM_FADE_OPACITY: f32 = 0.45;

/// Marks the entities that show the floor and its surround.
#[derive(Component, Default)]
#[require(Name::new("Floor"))]
pub struct Floor;

/// Marks a half-transparent copy of the floor, which lies over the ghost and over dead snakes.
///
/// If their own sprites were transparent instead, every overlap between those would show.
#[derive(Component)]
#[require(Floor, Visibility::Hidden)]
pub struct PhantomFade;

/// Spawns the floor again whenever the board or the theme has changed.
pub fn spawn_floor(
    mut commands: Commands,
    art: Res<Art>,
    theme: Res<Theme>,
    board: Res<ShownBoard>,
    mut images: ResMut<Assets<Image>>,
    old_floor: Query<Entity, With<Floor>>,
) {
    if !board.is_changed() && !theme.is_changed() {
        return;
    }
    for entity in &old_floor {
        commands.entity(entity).despawn();
    }

    let chequers = images.add(cell_image(board.size, |cell| theme.floor_at(cell)));
    let floor = board.cover_with(chequers.clone(), layer::FLOOR);
    commands.spawn((Floor, floor.into_bundle(&art)));

    // On a draft, nothing is a phantom and nothing slides over an edge.
    if board.source == BoardSource::Draft {
        return;
    }

    let fade = board
        .cover_with(chequers, layer::PHANTOM_FADE)
        .tinted(Color::WHITE.with_alpha(PHANTOM_FADE_OPACITY));
    commands.spawn((PhantomFade, fade.into_bundle(&art)));

    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let surround = strip_beside(board.bounds(), side, SURROUND_THICKNESS, layer::SURROUND)
            .tinted(*theme.palette.background);
        let line = strip_beside(
            board.bounds(),
            side,
            EDGE_LINE_THICKNESS,
            layer::SURROUND + 0.1,
        )
        .tinted(*theme.palette.button);
        commands.spawn((Floor, surround.into_bundle(&art)));
        commands.spawn((Floor, line.into_bundle(&art)));
    }
}

/// Places a strip along the outside of one side of the board, long enough to fill the corners.
fn strip_beside(board: Rect, side: Vec2, thickness: f32, z: f32) -> PlacedSprite {
    let middle = board.center() + side * (board.size() + thickness) / 2.0;
    let across = side.abs() * thickness;
    let along = side.perp().abs() * (board.size() + 2.0 * thickness);
    PlacedSprite::rectangle(middle, z).stretched(across + along)
}

/// Shows the [`PhantomFade`] only while there are phantoms, as it costs a pass over the board.
pub fn fade_phantoms(
    mut fade: Single<&mut Visibility, With<PhantomFade>>,
    setup: Res<Setup>,
    ghost: Option<Single<&Ghost>>,
    dead_snakes: Query<(), With<Crash>>,
) {
    let has_dead_among_several = setup.snakes > 1 && !dead_snakes.is_empty();
    if ghost.is_some() || has_dead_among_several {
        fade.set_if_neq(Visibility::Inherited);
    } else {
        fade.set_if_neq(Visibility::Hidden);
    }
}
