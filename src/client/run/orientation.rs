//! Turning a wide board to fit a phone that is held upright.

use bevy::prelude::*;

use super::components::{Run, Scenery};
use crate::client::{board_area::Orientation, frame::Frame, platform::Host};

/// How many times longer one side must be than the other. A shape nearer to a square gains too
/// little by turning.
const MIN_ASPECT_RATIO: f32 = 1.3;
/// The same for an arena, whose cells are small enough for any gain to count.
const MIN_ARENA_ASPECT_RATIO: f32 = 1.15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_orientation.in_set(Frame::FollowRun));
}

/// Turns the board of a game that is played or watched, if it is wide and the phone is upright.
fn choose_orientation(
    window: Single<&Window>,
    host: Res<Host>,
    run: Option<Single<&Run, Without<Scenery>>>,
    mut orientation: ResMut<Orientation>,
) {
    let is_upright_phone = host.has_touch && window.height() > MIN_ASPECT_RATIO * window.width();
    let is_board_wide = run.is_some_and(|run| {
        let board = &run.level.board;
        let ratio = if run.snakes > 1 {
            MIN_ARENA_ASPECT_RATIO
        } else {
            MIN_ASPECT_RATIO
        };
        f32::from(board.width) > ratio * f32::from(board.height)
    });

    if is_upright_phone && is_board_wide {
        orientation.set_if_neq(Orientation::Turned);
    } else {
        orientation.set_if_neq(Orientation::AsDrawn);
    }
}
