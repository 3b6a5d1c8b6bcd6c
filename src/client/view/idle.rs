//! Doing next to nothing while nothing moves.
//!
//! Whatever changes the picture writes a [`RequestRedraw`]. Without those, the app still runs a few
//! frames a second, because gamepads and edited files send no window events. The camera is off in
//! those frames, so they draw nothing and cost little.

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

/// How many frames a change needs to pass through layout, scrolling and the renderer.
const FRAMES_TO_SETTLE: u32 = 4;
/// The time between idle frames.
const IDLE_FRAME: Duration = Duration::from_millis(400);
/// A gamepad's buttons are noticed only when a frame runs, so with one they come more often.
const IDLE_FRAME_WITH_GAMEPAD: Duration = Duration::from_millis(50);
/// An idle frame that comes before this share of its time was not caused by our timer.
const EARLY_SHARE: f32 = 0.8;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            redraw_while_game_moves,
            redraw_after_changes,
            sleep_unless_redrawn,
        )
            .chain()
            .in_set(Frame::PaceFrames),
    );
}

/// Asks for this frame to be drawn if the game on the board is in motion.
fn redraw_while_game_moves(
    phase: Res<State<Phase>>,
    glide: Res<Glide>,
    seek: Option<Res<Seek>>,
    idle: Res<IdleTracker>,
    stops_when_idle: Single<Has<StopsWhenIdle>, With<Run>>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let is_moving = match phase.get() {
        Phase::Running => !*stops_when_idle || idle.is_player_present(),
        Phase::Countdown | Phase::Loading => true,
        // The last step is still drawn to its end.
        Phase::Ended => **glide < 1.0,
        Phase::Waiting | Phase::Paused => false,
    };
    if is_moving || seek.is_some() {
        redraws.write(RequestRedraw);
    }
}

/// Asks for this frame to be drawn after any input, a new run or a new theme.
fn redraw_after_changes(
    idle: Res<IdleTracker>,
    changed_runs: Query<(), Changed<Run>>,
    theme: Res<Theme>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let has_input = idle.idle_for.is_zero();
    if has_input || !changed_runs.is_empty() || theme.is_changed() {
        redraws.write(RequestRedraw);
    }
}

/// Switches the camera off and slows the app down once nothing has asked for a redraw for a while.
fn sleep_unless_redrawn(
    time: Res<Time<Real>>,
    idle: Res<IdleTracker>,
    gamepads: Query<(), With<Gamepad>>,
    mut redraws: MessageReader<RequestRedraw>,
    mut camera: Single<&mut Camera>,
    mut winit: ResMut<WinitSettings>,
    mut still_frames: Local<u32>,
) {
    if redraws.read().count() > 0 {
        *still_frames = 0;
    } else {
        *still_frames = still_frames.saturating_add(1);
    }
    let is_awake = *still_frames < FRAMES_TO_SETTLE;

    let listens_to_gamepad = idle.is_focused && !gamepads.is_empty();
    let idle_frame = if listens_to_gamepad {
        IDLE_FRAME_WITH_GAMEPAD
    } else {
        IDLE_FRAME
    };

    // An early frame with no event is the system asking for a repaint, as when the window is
    // uncovered. The first few after falling asleep are early in any case.
    let is_early = time.delta() < idle_frame.mul_f32(EARLY_SHARE);
    let is_repaint = is_early && *still_frames >= 2 * FRAMES_TO_SETTLE;
    camera.is_active = is_awake || is_repaint;

    let mode = if is_awake {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(idle_frame)
    };
    winit.focused_mode = mode;
    winit.unfocused_mode = mode;
}
