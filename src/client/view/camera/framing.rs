//! Deciding what the camera shows.
//!
//! A game's board is fitted into its room or, if it is too large for that, follows the head.
//! A draft is zoomed and panned by the player.

use bevy::{math::Affine2, prelude::*, window::RequestRedraw};

use super::{BoardRoom, CameraTarget, close_up::CloseUp};
use crate::{
    client::{
        board_area::{Orientation, Reserved},
        editor::{Draft, Viewport},
        platform::Host,
        run::{Glide, Scenery},
        settings::Settings,
        view::{board::ShownBoard, snake::SnakePath},
    },
    game::{Setup, Snakes},
};

/// In logical pixels. If a lone player's cells would be smaller, the camera follows the head.
const SMALLEST_CELL: f32 = 6.0;
/// In logical pixels: the side of a cell while the camera follows the head.
const FOLLOWING_CELL: f32 = 20.0;
/// From this size up, a cell is a whole number of pixels.
const SMALLEST_ROUNDED_CELL: f32 = 2.0;
/// How quickly the board makes room for a card, as a rate of decay.
const MAKING_ROOM_RATE: f32 = 14.0;
/// Within this many pixels of its goal, that movement ends.
const MAKING_ROOM_SNAP: f32 = 2.0;
/// Converts between the world, where `y` grows upwards, and the window, where it grows downwards.
const FLIP_Y: Vec2 = Vec2::new(1.0, -1.0);

/// Where a game's board lies in the window.
#[derive(Resource, Default)]
pub struct GameFraming {
    /// Takes a place in the world to its pixel.
    pub to_window: Affine2,
    /// The same, as it would be if no room were made for a card.
    pub to_window_without_card: Affine2,
    /// The part of the world that is in view, while the camera follows the head.
    pub followed_view: Option<Rect>,
}

/// How many of the [`Reserved`] pixels the board has given up so far.
#[derive(Resource, Default)]
pub(super) struct RoomForCard(f32);

/// Moves the [`RoomForCard`] smoothly towards what the interface has reserved.
pub(super) fn make_room_for_card(
    reserved: Res<Reserved>,
    time: Res<Time>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut room: ResMut<RoomForCard>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if room.0 == reserved.0 {
        return;
    }
    room.0
        .smooth_nudge(&reserved.0, MAKING_ROOM_RATE, time.delta_secs());

    let is_nearly_there = (room.0 - reserved.0).abs() < MAKING_ROOM_SNAP;
    if is_nearly_there || settings.is_motion_reduced(&host) {
        room.0 = reserved.0;
    }
    redraws.write(RequestRedraw);
}

/// Works out where the game's board lies in the window, and aims the camera accordingly.
pub(super) fn frame_game(
    room: BoardRoom,
    room_for_card: Res<RoomForCard>,
    close_up: Res<CloseUp>,
    board: Res<ShownBoard>,
    scenery: Query<(), With<Scenery>>,
    setup: Res<Setup>,
    glide: Res<Glide>,
    orientation: Res<Orientation>,
    snakes: Snakes,
    mut framing: ResMut<GameFraming>,
    mut target: ResMut<CameraTarget>,
) {
    let Some(first_snake) = snakes.iter().next() else {
        return;
    };
    let head = SnakePath::new(first_snake, **glide, &setup, *orientation).head_position();
    let bounds = board.bounds();

    let whole_room = room.rect();
    let mut room_above_card = whole_room;
    room_above_card.max = (whole_room.max - Vec2::Y * room_for_card.0).max(whole_room.min + 1.0);

    // Several snakes cannot all be followed, and a board beside a menu is there to be seen whole.
    let can_follow = setup.snakes == 1 && scenery.is_empty();
    let scale_factor = room.window.scale_factor();
    let smallest_cell = if can_follow {
        SMALLEST_CELL * scale_factor
    } else {
        0.0
    };
    let is_following = fitting_cell(bounds, whole_room) < smallest_cell;

    let place_in = |area: Rect| {
        if is_following {
            let cell_pixels = (FOLLOWING_CELL * scale_factor).floor();
            let middle = followed_middle(bounds, head, area.size() / cell_pixels);
            return place_board(middle, cell_pixels, area);
        }
        let whole_board = fitting_cell(bounds, area).max(smallest_cell);
        let mut cell_pixels = whole_board * close_up.zoom;
        // A zoom by whole pixels would jerk.
        if !close_up.is_moving {
            cell_pixels = whole_pixels(cell_pixels);
        }
        // Above a card, a large board may not fit even with the smallest cells.
        let middle = followed_middle(bounds, head, area.size() / whole_board);
        place_board(middle + close_up.offset, cell_pixels, area)
    };
    let to_window = place_in(room_above_card);
    let to_world = to_window.inverse();

    framing.to_window = to_window;
    framing.to_window_without_card = place_in(whole_room);
    framing.followed_view = if is_following {
        Some(transformed(room_above_card, to_world))
    } else {
        None
    };

    target.middle = to_world.transform_point2(room.window_middle());
    target.cell_pixels = to_window.x_axis.x;
}

/// Tells the editor's [`Viewport`] how much room it has, and aims the camera at what it shows.
pub(super) fn frame_draft(
    room: BoardRoom,
    draft: Res<Draft>,
    mut viewport: ResMut<Viewport>,
    mut target: ResMut<CameraTarget>,
) {
    let fitted = viewport.fitted(room.rect(), draft.size());
    viewport.set_if_neq(fitted);

    target.middle = viewport.point_at(room.window_middle()) * FLIP_Y;
    target.cell_pixels = viewport.cell_pixels();
}

/// Returns the side of a cell, in pixels, at which the whole board just fits in an area.
pub(super) fn fitting_cell(board: Rect, area: Rect) -> f32 {
    whole_pixels((area.size() / board.size()).min_element())
}

/// Rounds the side of a cell down, so that no seam opens between tiles.
fn whole_pixels(cell_pixels: f32) -> f32 {
    // A zoom from one whole size to another may fall a hair short of it.
    const SLACK: f32 = 0.001;
    if cell_pixels >= SMALLEST_ROUNDED_CELL {
        (cell_pixels + SLACK).floor()
    } else {
        cell_pixels
    }
}

/// Returns the place to centre on: the head, as far as that leaves no gap at an edge of the board.
fn followed_middle(board: Rect, head: Vec2, cells_in_view: Vec2) -> Vec2 {
    let overhang = ((board.size() - cells_in_view) / 2.0).max(Vec2::ZERO);
    head.clamp(board.center() - overhang, board.center() + overhang)
}

/// Returns the mapping from the world to the window that puts `middle` in the middle of `area`.
fn place_board(middle: Vec2, cell_pixels: f32, area: Rect) -> Affine2 {
    let origin_pixel = (area.center() - middle * FLIP_Y * cell_pixels).round();
    Affine2::from_scale_angle_translation(FLIP_Y * cell_pixels, 0.0, origin_pixel)
}

/// Takes a rectangle from the world to the window, or back.
pub(super) fn transformed(rect: Rect, mapping: Affine2) -> Rect {
    Rect::from_corners(
        mapping.transform_point2(rect.min),
        mapping.transform_point2(rect.max),
    )
}
