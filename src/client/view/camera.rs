//! Fitting the board into its part of the window, or following the head on a board too large for that.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    math::Affine2,
    prelude::*,
    window::RequestRedraw,
};

use super::track::Track;
use crate::{
    client::{
        board_area::{BoardArea, Landmarks, Orientation, Reserved},
        frame::Frame,
        platform::Host,
        run::{Glide, Phase, PlaysMatch, Scenery, Seats},
        settings::Settings,
    },
    game::{BelongsTo, Cell, Food, Seat, Setup, SnakeView, Snakes},
};

/// In logical pixels.
const SMALLEST_CELL: f32 = 6.0;
const FOLLOWING_CELL: f32 = 20.0;
/// How quickly the board makes room for a card, as a rate of decay.
const GIVING_WAY: f32 = 14.0;
/// Around the board, as a share of its area's shorter side.
pub(super) const MARGIN: f32 = 0.015;
/// Between the world, where `y` grows upwards, and the window.
const FLIP: Vec2 = Vec2::new(1.0, -1.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InView>()
        .add_systems(Startup, spawn_camera);
    app.add_systems(
        PostUpdate,
        give_way
            .pipe(frame_board)
            .pipe(mark_landmarks)
            .in_set(FrameBoard)
            .in_set(Frame::Camera),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct FrameBoard;

/// The part of the world that shows, if that is not the whole board.
#[derive(Resource, Default)]
pub(super) struct InView(pub Option<Rect>);

fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Name::new("Camera"),
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

/// Returns how many pixels are reserved for a card by now.
fn give_way(
    reserved: Res<Reserved>,
    time: Res<Time>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut given: Local<f32>,
    mut redraws: MessageWriter<RequestRedraw>,
) -> f32 {
    if *given != reserved.0 {
        given.smooth_nudge(&reserved.0, GIVING_WAY, time.delta_secs());
        if (*given - reserved.0).abs() < 2.0 || settings.is_motion_reduced(&host) {
            *given = reserved.0;
        }
        redraws.write(RequestRedraw);
    }
    *given
}

/// Returns what takes a point of the world to the window: as shown, and as it would be with nothing reserved.
fn frame_board(
    In(reserved): In<f32>,
    window: Single<&Window>,
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    setup: Res<Setup>,
    scenery: Query<(), With<Scenery>>,
    glide: Res<Glide>,
    orientation: Res<Orientation>,
    snakes: Snakes,
    mut camera: Single<&mut Transform, With<Camera>>,
    mut in_view: ResMut<InView>,
) -> [Affine2; 2] {
    let ((node, place), scale) = (*area, window.scale_factor());
    let room = (node.size - 2.0 * MARGIN * node.size.min_element()).max(Vec2::ONE);
    let whole = Rect::from_center_size(place.translation, room);
    let left = Rect {
        max: (whole.max - Vec2::Y * reserved).max(whole.min + 1.0),
        ..whole
    };
    let bounds = orientation.bounds(&setup.board);
    let head = Track::new(snakes.get(Seat::FIRST), **glide, &setup, *orientation).head_position();

    let fitting = |area: Rect| (area.size() / bounds.size()).min_element();
    let smallest = if setup.snakes == 1 && scenery.is_empty() {
        SMALLEST_CELL * scale
    } else {
        0.0
    };
    let follows = fitting(whole) < smallest;
    let [shown, usual] = [left, whole].map(|area| {
        let cell = if follows {
            FOLLOWING_CELL * scale
        } else {
            fitting(area).max(smallest)
        };
        fit(bounds, head, cell, area)
    });

    let to_world = |pixel: Vec2| shown.inverse().transform_point2(pixel);
    camera.set_if_neq(camera_over(
        to_world(window.physical_size().as_vec2() / 2.0),
        shown.x_axis.x / scale,
    ));
    in_view.0 = follows.then(|| Rect::from_corners(to_world(left.min), to_world(left.max)));
    [shown, usual]
}

/// A camera over `middle`, to which a cell is this many logical pixels.
pub(super) fn camera_over(middle: Vec2, cell: f32) -> Transform {
    Transform::from_translation(middle.extend(0.0)).with_scale(Vec2::splat(1.0 / cell).extend(1.0))
}

/// Centres the board in `area` or, if it is larger, `head` as far as that leaves no gap at the edges.
fn fit(board: Rect, head: Vec2, cell: f32, area: Rect) -> Affine2 {
    // On whole physical pixels, so that no seam opens between tiles.
    let cell = if cell >= 2.0 { cell.floor() } else { cell };
    let slack = ((board.size() - area.size() / cell) / 2.0).max(Vec2::ZERO);
    let focus = head.clamp(board.center() - slack, board.center() + slack);
    Affine2::from_scale_angle_translation(
        FLIP * cell,
        0.0,
        (area.center() - focus * FLIP * cell).round(),
    )
}

fn mark_landmarks(
    In(framings): In<[Affine2; 2]>,
    run: Single<(&Seats, Has<PlaysMatch>, Has<Scenery>)>,
    phase: Res<State<Phase>>,
    setup: Res<Setup>,
    orientation: Res<Orientation>,
    snakes: Snakes,
    foods: Query<(), With<Food>>,
    wanted: Query<&Cell, Or<(With<Food>, With<BelongsTo>)>>,
    mut landmarks: ResMut<Landmarks>,
) {
    let around = |at: Vec2| Rect::from_center_size(at, Vec2::splat(1.2));
    let has_ended = *phase == Phase::Ended;
    let (seats, is_match, is_scenery) = *run;
    let matters = |snake: &SnakeView| {
        has_ended || (snake.crash().is_none() && (!is_match || seats.is_person(snake.seat())))
    };
    // With the cell that each is about to enter, or has hit.
    let heads = snakes.iter().filter(matters).map(|snake| {
        let head = orientation.centre(snake.head());
        around(head).union(around(head + orientation.direction(snake.heading())))
    });
    let food = wanted
        .iter()
        .filter(|_| !has_ended && foods.count() == 1)
        .map(|&cell| around(orientation.centre(cell)));
    let places: Vec<Rect> = heads.chain(food).filter(|_| !is_scenery).collect();
    [landmarks.shown, landmarks.usual] = framings.map(|framing| {
        places
            .iter()
            .map(|&place| in_window(place, framing))
            .collect()
    });
    let is_under_way = matches!(phase.get(), Phase::Countdown | Phase::Running) && !is_scenery;
    landmarks.board =
        is_under_way.then(|| in_window(orientation.bounds(&setup.board), framings[0]));
}

fn in_window(place: Rect, framing: Affine2) -> Rect {
    Rect::from_corners(
        framing.transform_point2(place.min),
        framing.transform_point2(place.max),
    )
}
