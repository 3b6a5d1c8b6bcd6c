//! Keeping the whole window on the screen when it opens, however small that is or far it is scaled.

use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};

/// What a title bar and a taskbar take from a screen's height, in logical pixels. Winit cannot tell.
const BARS_HEIGHT: f32 = 90.0;

/// Shrinks the window if it is too large for its screen, and puts it in the middle.
pub(super) fn fit_to_screen(window: Single<(Entity, &mut Window)>, _main_thread: NonSendMarker) {
    let (entity, mut window) = window.into_inner();
    let monitor = WINIT_WINDOWS.with_borrow(|winit| winit.get_window(entity)?.current_monitor());
    // Wayland does not say yet, and fits the window itself.
    let Some(monitor) = monitor else {
        return;
    };

    let screen = UVec2::new(monitor.size().width, monitor.size().height);
    let bars = (BARS_HEIGHT * window.scale_factor()) as u32;
    let room = screen.saturating_sub(UVec2::new(0, bars));
    let size = window.physical_size().min(room);
    let is_too_large = size != window.physical_size();
    if is_too_large {
        window.resolution.set_physical_resolution(size.x, size.y);
    }

    // Windows opens each window a little lower than the last, even if it then hangs off the screen.
    if is_too_large || cfg!(windows) {
        let corner = IVec2::new(monitor.position().x, monitor.position().y);
        window.position.set(corner + (room - size).as_ivec2() / 2);
    }
}
