//! Fitting the board into its part of the window, or following the head on a board too large for that.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    math::Affine2,
    prelude::*,
};

use super::track::Track;
use crate::{
    board_area::{BoardArea, BoardShift, Landmarks, Orientation},
    frame::Frame,
    game::{Cell, Edible, Seat, Setup, SnakeView, Snakes},
    play::{Glide, Phase, Run},
};

/// In logical pixels.
const SMALLEST_CELL: f32 = 6.0;
const FOLLOWING_CELL: f32 = 20.0;
/// Around the board, as a share of its area's shorter side.
const MARGIN: f32 = 0.015;
/// Between the world, where `y` grows upwards, and the window.
const FLIP: Vec2 = Vec2::new(1.0, -1.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InView>().add_systems(Startup, spawn_camera);
    app.add_systems(PostUpdate, frame_board.pipe(mark_landmarks).in_set(Frame::Camera));
}

/// The part of the world that shows, if that is not the whole board.
#[derive(Resource, Default)]
pub(super) struct InView(pub Option<Rect>);

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

/// Returns what takes a point of the world to the window. Works in physical pixels and keeps cells on whole ones, so that no seam opens between tiles.
fn frame_board(
    window: Single<&Window>,
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    setup: Res<Setup>,
    run: Res<Run>,
    glide: Res<Glide>,
    orientation: Res<Orientation>,
    shift: Res<BoardShift>,
    snakes: Snakes,
    mut camera: Single<&mut Transform, With<Camera>>,
    mut in_view: ResMut<InView>,
) -> Affine2 {
    let (node, place) = *area;
    let (scale, middle) = (window.scale_factor(), window.physical_size().as_vec2() / 2.0);
    let room = (node.size - 2.0 * MARGIN * node.size.min_element()).max(Vec2::ONE);
    let area = Rect::from_center_size(place.translation, room);
    let bounds = orientation.bounds(&setup.board);

    let fitting = (area.size() / bounds.size()).min_element();
    let follows = fitting < SMALLEST_CELL * scale && setup.snakes == 1 && !run.is_scenery();
    let cell = if follows { FOLLOWING_CELL * scale } else { fitting };
    let cell = if cell >= 2.0 { cell.floor() } else { cell };

    // A board that is larger than its area leaves no gap at its edges.
    let slack = ((bounds.size() - area.size() / cell) / 2.0).max(Vec2::ZERO);
    let head = Track::new(snakes.get(Seat::FIRST), **glide, &setup, *orientation).head_position();
    let focus = head.clamp(bounds.center() - slack, bounds.center() + slack);
    let origin = (area.center() - focus * FLIP * cell).round();

    let to_world = |pixel: Vec2| (pixel - origin - Vec2::Y * shift.0.round()) / cell * FLIP;
    let transform =
        Transform::from_translation(to_world(middle).extend(0.0)).with_scale(Vec2::splat(scale / cell).extend(1.0));
    camera.set_if_neq(transform);
    in_view.0 = follows.then(|| Rect::from_corners(to_world(area.min), to_world(area.max)));
    Affine2::from_scale_angle_translation(FLIP * cell, 0.0, origin)
}

fn mark_landmarks(
    In(to_window): In<Affine2>,
    run: Res<Run>,
    phase: Res<State<Phase>>,
    orientation: Res<Orientation>,
    snakes: Snakes,
    foods: Query<&Cell, With<Edible>>,
    mut landmarks: ResMut<Landmarks>,
) {
    let around =
        |at: Vec2| Rect::from_corners(to_window.transform_point2(at - 0.6), to_window.transform_point2(at + 0.6));
    let has_ended = *phase == Phase::Ended;
    let matters = |snake: &SnakeView| {
        has_ended || (snake.crash().is_none() && (run.versus().is_none() || run.is_steered_by_person(snake.seat())))
    };
    // With the cell that each is about to enter, or has hit.
    let heads = snakes.iter().filter(matters).map(|snake| {
        let head = orientation.centre(snake.head());
        around(head).union(around(head + orientation.direction(snake.heading())))
    });
    let food = foods.single().ok().filter(|_| !has_ended).map(|&cell| around(orientation.centre(cell)));
    landmarks.0 = if run.is_scenery() { Vec::new() } else { heads.chain(food).collect() };
}
