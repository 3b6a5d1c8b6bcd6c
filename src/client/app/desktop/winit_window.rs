//! What Bevy's `Window` does not offer, and so is asked of winit's window behind it.
//!
//! That may be touched only on the main thread, where `NonSendMarker` keeps a system.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::client::art;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
    app.add_systems(Update, apply_input_method_at_once);
}

fn set_icon(_main_thread: NonSendMarker) -> Result {
    let image = art::decode_sprite(art::SpriteName::Icon);
    let size = image.size();
    let icon = Icon::from_rgba(image.data.unwrap_or_default(), size.x, size.y)?;
    WINIT_WINDOWS.with_borrow(|winit| {
        for window in winit.windows.values() {
            window.set_window_icon(Some(icon.clone()));
        }
    });
    Ok(())
}

/// Makes winit switch the input method as soon as it is turned on or off.
///
/// Under X11 it waits for its next event, so the first key typed would miss the input method.
/// Setting the title causes an event.
fn apply_input_method_at_once(
    window: Single<&Window>,
    mut was_enabled: Local<bool>,
    _main_thread: NonSendMarker,
) {
    if window.ime_enabled == *was_enabled {
        return;
    }
    *was_enabled = window.ime_enabled;
    WINIT_WINDOWS.with_borrow(|winit| {
        for winit_window in winit.windows.values() {
            winit_window.set_title(&window.title);
        }
    });
}
