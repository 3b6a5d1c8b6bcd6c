//! Doing next to nothing while nothing moves.
//!
//! At rest the app still looks in a few times a second, because gamepads and edited files send no
//! window events. With the camera off, those frames draw nothing and cost little.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    controls::Input,
    play::{Glide, Phase, Run, RunKind, Seek},
    ui::Stale,
};

/// Enough for a change to pass through layout, scrolling and the renderer.
const FRAMES_TO_SETTLE: u32 = 4;
const DEMO_PATIENCE: Duration = Duration::from_secs(15);
const LOOK_IN: Duration = Duration::from_millis(400);
const LOOK_IN_WITH_GAMEPAD: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<Input>, time: Res<Time<Real>>, mut awake: ResMut<Awake>| awake.notice_player(&time));
    app.add_systems(Update, (wake_for_window, wake_for_game));
    app.add_systems(PostUpdate, pace_frames.before(bevy::camera::CameraUpdateSystems));
}

#[derive(Resource)]
pub struct Awake {
    frames: u32,
    player_seen: Duration,
    is_focused: bool,
}

impl Default for Awake {
    fn default() -> Self {
        Self { frames: 3 * FRAMES_TO_SETTLE, player_seen: Duration::ZERO, is_focused: true }
    }
}

impl Awake {
    /// Call this in every frame that changes the picture.
    pub fn redraw(&mut self) {
        self.frames = self.frames.max(FRAMES_TO_SETTLE);
    }

    /// Whether somebody is likely to be looking.
    pub fn has_audience(&self, time: &Time<Real>) -> bool {
        self.is_focused && time.elapsed() < self.player_seen + DEMO_PATIENCE
    }

    fn notice_player(&mut self, time: &Time<Real>) {
        self.player_seen = time.elapsed();
        self.redraw();
    }
}

fn wake_for_window(mut events: MessageReader<WindowEvent>, time: Res<Time<Real>>, mut awake: ResMut<Awake>) {
    for event in events.read() {
        match event {
            // Reported wherever on the desktop the mouse is.
            WindowEvent::MouseMotion(_) => continue,
            WindowEvent::WindowFocused(focus) => awake.is_focused = focus.focused,
            _ => {}
        }
        awake.notice_player(&time);
    }
}

fn wake_for_game(
    time: Res<Time<Real>>,
    phase: Res<State<Phase>>,
    run: Res<Run>,
    glide: Res<Glide>,
    seek: Option<Res<Seek>>,
    stale: Res<Stale>,
    mut awake: ResMut<Awake>,
) {
    let is_moving = match phase.get() {
        Phase::Running => !matches!(run.kind, RunKind::Demo) || awake.has_audience(&time),
        Phase::Countdown | Phase::Loading => true,
        Phase::Ended => **glide < 1.0,
        Phase::Waiting | Phase::Paused => false,
    };
    if is_moving || seek.is_some() || stale.is_changed() || run.is_changed() {
        awake.redraw();
    }
}

fn pace_frames(
    time: Res<Time<Real>>,
    gamepads: Query<(), With<Gamepad>>,
    mut awake: ResMut<Awake>,
    mut camera: Single<&mut Camera>,
    mut winit: ResMut<WinitSettings>,
    mut rested_frames: Local<u32>,
) {
    let wait = if gamepads.is_empty() || !awake.is_focused { LOOK_IN } else { LOOK_IN_WITH_GAMEPAD };
    let is_awake = awake.frames > 0;
    awake.frames = awake.frames.saturating_sub(1);
    *rested_frames = if is_awake { 0 } else { rested_frames.saturating_add(1) };
    // An early frame with no event is the system asking for a repaint, as when the window is uncovered.
    let is_repaint = *rested_frames > FRAMES_TO_SETTLE && time.delta() < wait.mul_f32(0.8);
    camera.is_active = is_awake || is_repaint;

    let mode = if is_awake { UpdateMode::Continuous } else { UpdateMode::reactive_low_power(wait) };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}
