//! The desktop window opens as it was left: of the same size, and full screen if it was.

use bevy::{
    prelude::*,
    window::{WindowMode, WindowResized},
};

use super::window_fit::fit_to_screen;
use crate::client::{frame::Frame, settings::Settings};

// The limits of a window's side, in logical pixels. The size comes from a file that may have been
// edited, and graphics adapters have limits.
const SHORTEST_SIDE: u32 = 320;
const LONGEST_SIDE: u32 = 4096;

pub(super) fn plugin(app: &mut App) {
    // Before the window is made, so that it does not open at one size and jump to another.
    app.world_mut()
        .run_system_cached(restore_size)
        .expect("the settings are loaded first");
    // After it is made: one that is born full screen has no size to go back to.
    app.add_systems(Startup, (fit_to_screen, restore_mode).chain());
    app.add_systems(First, remember.in_set(Frame::FollowWindow));
}

fn restore_size(settings: Res<Settings>, mut window: Single<&mut Window>) {
    if let Some(size) = settings.window_size {
        window.resolution = size
            .map(|side| side.clamp(SHORTEST_SIDE, LONGEST_SIDE))
            .into();
    }
}

fn restore_mode(settings: Res<Settings>, mut window: Single<&mut Window>) {
    if settings.fullscreen {
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    }
}

/// Keeps the window's size and mode in the settings.
fn remember(
    window: Single<&Window>,
    mut resizes: MessageReader<WindowResized>,
    mut settings: ResMut<Settings>,
) {
    // A drag resizes in every frame, so this waits for the next regular save.
    let settings = settings.bypass_change_detection();
    settings.fullscreen = window.mode != WindowMode::Windowed;
    for resized in resizes.read() {
        let is_minimised = resized.width <= 0.0;
        if !settings.fullscreen && !is_minimised {
            settings.window_size =
                Some([resized.width.round() as u32, resized.height.round() as u32]);
        }
    }
}
