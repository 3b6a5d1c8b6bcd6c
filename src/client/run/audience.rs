//! Whether anybody is likely to be looking. The demo stops when nobody is.

use std::time::Duration;

use bevy::{prelude::*, window::WindowEvent};

use crate::client::{frame::Frame, input::ActionPressed};

const PATIENCE: Duration = Duration::from_secs(15);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Audience {
        is_focused: true,
        idle_for: Duration::ZERO,
    });
    app.add_observer(|_: On<ActionPressed>, mut audience: ResMut<Audience>| {
        audience.idle_for = Duration::ZERO
    });
    app.add_systems(First, watch_window.in_set(Frame::Expire));
}

#[derive(Resource)]
pub struct Audience {
    pub is_focused: bool,
    /// Zero in the frame of any input.
    pub idle_for: Duration,
}

impl Audience {
    pub fn is_present(&self) -> bool {
        self.is_focused && self.idle_for < PATIENCE
    }
}

fn watch_window(
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut audience: ResMut<Audience>,
) {
    audience.idle_for += time.delta();
    for event in events.read() {
        match event {
            // Reported wherever on the desktop the mouse is.
            WindowEvent::MouseMotion(_) => continue,
            WindowEvent::WindowFocused(focus) => audience.is_focused = focus.focused,
            _ => {}
        }
        audience.idle_for = Duration::ZERO;
    }
}
