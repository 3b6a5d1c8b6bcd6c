//! Turning a wide board to fit a phone that is held upright.

use bevy::prelude::*;

use super::Run;
use crate::client::{board_area::Orientation, frame::Frame, platform::Host};

/// A board nearer to square than this gains too little.
const WIDE: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_window.in_set(Frame::Screens));
}

fn follow_window(
    window: Single<&Window>,
    host: Res<Host>,
    run: Res<Run>,
    mut orientation: ResMut<Orientation>,
) {
    let is_upright_phone = host.has_touch && window.height() > WIDE * window.width();
    let is_wide = f32::from(run.level.board.width) > WIDE * f32::from(run.level.board.height);
    let turns = is_upright_phone && is_wide && !run.is_scenery();
    orientation.set_if_neq(if turns {
        Orientation::Turned
    } else {
        Orientation::AsDrawn
    });
}
