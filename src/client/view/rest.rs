//! Doing next to nothing while nothing moves.
//!
//! At rest the app still runs a few frames a second, because gamepads and edited files send no
//! window events. With the camera off, those frames draw nothing and cost little.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};

use crate::client::{
    frame::Frame,
    run::{Glide, IdleTracker, Phase, Run, Seek, StopsWhenIdle},
    theme::Theme,
};

/// Enough for a change to pass through layout, scrolling and the renderer.
const FRAMES_TO_SETTLE: u32 = 4;
const RESTING_FRAME: Duration = Duration::from_millis(400);
const RESTING_FRAME_WITH_GAMEPAD: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (redraw_for_game, pace_frames).chain().in_set(Frame::Rest),
    );
}

fn redraw_for_game(
    phase: Res<State<Phase>>,
    new_runs: Query<(), Changed<Run>>,
    idle_runs: Query<(), With<StopsWhenIdle>>,
    theme: Res<Theme>,
    glide: Res<Glide>,
    idle: Res<IdleTracker>,
    seek: Option<Res<Seek>>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let is_moving = match phase.get() {
        Phase::Running => idle_runs.is_empty() || idle.is_player_present(),
        Phase::Countdown | Phase::Loading => true,
        Phase::Ended => **glide < 1.0,
        Phase::Waiting | Phase::Paused => false,
    };
    if is_moving
        || seek.is_some()
        || idle.idle_for.is_zero()
        || !new_runs.is_empty()
        || theme.is_changed()
    {
        redraws.write(RequestRedraw);
    }
}

fn pace_frames(
    time: Res<Time<Real>>,
    idle: Res<IdleTracker>,
    gamepads: Query<(), With<Gamepad>>,
    mut redraws: MessageReader<RequestRedraw>,
    mut camera: Single<&mut Camera>,
    mut winit: ResMut<WinitSettings>,
    mut still_frames: Local<u32>,
) {
    *still_frames = if redraws.read().count() > 0 {
        0
    } else {
        still_frames.saturating_add(1)
    };
    let is_awake = *still_frames < FRAMES_TO_SETTLE;
    let wait = if gamepads.is_empty() || !idle.is_focused {
        RESTING_FRAME
    } else {
        RESTING_FRAME_WITH_GAMEPAD
    };
    // An early frame with no event is the system asking for a repaint, as when the window is uncovered.
    let is_repaint = *still_frames >= 2 * FRAMES_TO_SETTLE && time.delta() < wait.mul_f32(0.8);
    camera.is_active = is_awake || is_repaint;

    let mode = if is_awake {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(wait)
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}
