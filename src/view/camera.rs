//! Fitting the board into its part of the window, or following the head on a board too large for that.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};

use super::{size, track::Track};
use crate::{
    frame::Frame,
    game::{Seat, Setup, Snakes},
    play::{Glide, Run},
    theme::BoardArea,
};

/// In logical pixels.
const SMALLEST_CELL: f32 = 6.0;
const FOLLOWING_CELL: f32 = 20.0;
const MARGIN: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InView>().add_systems(Startup, spawn_camera);
    app.add_systems(PostUpdate, frame_board.in_set(Frame::Camera));
}

/// The part of the world that shows, if that is not the whole board.
#[derive(Resource, Default)]
pub(super) struct InView(pub Option<Rect>);

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

/// Works in physical pixels and keeps cells on whole ones, so that no seam opens between tiles.
fn frame_board(
    window: Single<&Window>,
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    setup: Res<Setup>,
    run: Res<Run>,
    glide: Res<Glide>,
    snakes: Snakes,
    mut camera: Single<&mut Transform, With<Camera>>,
    mut in_view: ResMut<InView>,
) {
    let (node, place) = *area;
    let (scale, middle) = (window.scale_factor(), window.physical_size().as_vec2() / 2.0);
    let area = Rect::from_center_size(place.translation, (node.size - 2.0 * MARGIN * scale).max(Vec2::ONE));
    let cells = size(&setup.board);

    let fitting = (area.size() / cells).min_element();
    let follows = fitting < SMALLEST_CELL * scale && setup.snakes == 1 && !run.is_scenery();
    let cell = if follows { FOLLOWING_CELL * scale } else { fitting };
    let cell = if cell >= 2.0 { cell.floor() } else { cell };
    let size = cells * cell;

    // A board that fits sits as near the window's middle as it can; a larger one leaves no gap at its edges.
    let wanted = if follows {
        let head = Track::new(snakes.get(Seat::FIRST), **glide).head_position();
        area.center() - head * Vec2::new(1.0, -1.0) * cell
    } else {
        middle - size / 2.0
    };
    let limits = Rect::from_corners(area.min, area.max - size);
    let corner = wanted.clamp(limits.min, limits.max).round();

    let to_world = |pixel: Vec2| (pixel - corner) / cell * Vec2::new(1.0, -1.0);
    let transform =
        Transform::from_translation(to_world(middle).extend(0.0)).with_scale(Vec2::splat(scale / cell).extend(1.0));
    camera.set_if_neq(transform);
    in_view.0 = follows.then(|| Rect::from_corners(to_world(area.min), to_world(area.max)));
}
