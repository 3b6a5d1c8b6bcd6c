//! The desktop window opens as it was left: of the same size, and full screen if it was.

use bevy::{
    prelude::*,
    window::{WindowMode, WindowResized},
};

use crate::client::{frame::Frame, settings::Settings};

/// In logical pixels. The size comes from a file that may have been edited, and graphics adapters have limits.
const SIDES: (u32, u32) = (320, 4096);

pub(super) fn plugin(app: &mut App) {
    // Before the window is made, so that it does not open at one size and jump to another.
    app.world_mut()
        .run_system_cached(restore_size)
        .expect("the settings are loaded first");
    // After it is made: one that is born full screen has no size to go back to.
    app.add_systems(Startup, restore_mode)
        .add_systems(First, remember.in_set(Frame::Expire));
}

fn restore_size(settings: Res<Settings>, mut window: Single<&mut Window>) {
    if let Some(size) = settings.window_size {
        window.resolution = size.map(|side| side.clamp(SIDES.0, SIDES.1)).into();
    }
}

fn restore_mode(settings: Res<Settings>, mut window: Single<&mut Window>) {
    if settings.fullscreen {
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    }
}

fn remember(
    window: Single<&Window>,
    mut resizes: MessageReader<WindowResized>,
    mut settings: ResMut<Settings>,
) {
    // A drag resizes in every frame, so this waits for the next regular save.
    let settings = settings.bypass_change_detection();
    settings.fullscreen = window.mode != WindowMode::Windowed;
    if let Some(resized) = resizes
        .read()
        .last()
        .filter(|resized| !settings.fullscreen && resized.width > 0.0)
    {
        settings.window_size =
            Some([resized.width, resized.height].map(|side| side.round() as u32));
    }
}
