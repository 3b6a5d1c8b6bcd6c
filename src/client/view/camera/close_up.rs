//! Following the walls of the twist `squeeze` as they close in.

use bevy::{prelude::*, window::RequestRedraw};

use super::{BoardRoom, framing::fitting_cell};
use crate::{
    client::{run::Scenery, view::scene::GameScene},
    game::{Snakes, twists::squeeze::Squeeze},
};

/// Any closer, and the snakes would seem to speed up.
const CLOSEST_ZOOM: f32 = 2.0;
/// How quickly the camera follows, as a rate of decay.
const FOLLOWING_RATE: f32 = 4.0;
/// This near to its goal, the movement ends.
const SNAP: f32 = 0.002;

/// How the view differs from that of the whole board.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(super) struct CloseUp {
    pub zoom: f32,
    /// From the middle of the board to that of the view, in cells.
    pub offset: Vec2,
    pub is_moving: bool,
}

impl Default for CloseUp {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            offset: Vec2::ZERO,
            is_moving: false,
        }
    }
}

/// Moves the [`CloseUp`] smoothly towards the floor that is left.
pub(super) fn follow_walls(
    scene: GameScene,
    squeeze: Res<Squeeze>,
    snakes: Snakes,
    room: BoardRoom,
    scenery: Query<(), With<Scenery>>,
    time: Res<Time>,
    mut close_up: ResMut<CloseUp>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let mut goal = CloseUp::default();
    if scene.allows_animation() && scenery.is_empty() {
        goal = close_up_of_floor(&scene, &squeeze, &snakes, room.rect());
    }

    close_up
        .zoom
        .smooth_nudge(&goal.zoom, FOLLOWING_RATE, time.delta_secs());
    close_up
        .offset
        .smooth_nudge(&goal.offset, FOLLOWING_RATE, time.delta_secs());
    let distance = (close_up.zoom - goal.zoom).abs() + close_up.offset.distance(goal.offset);

    let is_new_board = scene.setup.is_changed() || scene.orientation.is_changed();
    if distance < SNAP || is_new_board {
        *close_up = goal;
    } else {
        close_up.is_moving = true;
        redraws.write(RequestRedraw);
    }
}

/// Returns the view that fits the floor, and one ring of wall around it, into `area`.
fn close_up_of_floor(scene: &GameScene, squeeze: &Squeeze, snakes: &Snakes, area: Rect) -> CloseUp {
    let mut floor = Rect::EMPTY;
    for cell in squeeze.outline() {
        floor = floor.union_point(scene.centre(cell));
    }
    if floor.is_empty() {
        return CloseUp::default();
    }
    // Walls fall on a snake as it dies, and the result shows all of it.
    for snake in snakes.iter() {
        if snake.crash().is_some() && snake.has_just_died(&scene.progress) {
            for cell in snake.cells() {
                floor = floor.union_point(scene.centre(cell));
            }
        }
    }
    let board = scene.bounds();
    let view = floor.inflate(1.5).intersect(board);

    let zoom = fitting_cell(view, area) / fitting_cell(board, area);
    CloseUp {
        zoom: zoom.min(CLOSEST_ZOOM),
        offset: view.center() - board.center(),
        is_moving: false,
    }
}
