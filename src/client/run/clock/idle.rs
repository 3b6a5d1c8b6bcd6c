//! Noticing when nobody is likely to be looking, so that the demo can stop and the app can rest.

use std::time::Duration;

use bevy::{prelude::*, window::WindowEvent};

use crate::client::{frame::Frame, input::ActionPressed};

/// After this long without any input, the player is taken to be away.
const IDLE_TIMEOUT: Duration = Duration::from_secs(15);

pub fn plugin(app: &mut App) {
    app.insert_resource(IdleTracker {
        is_focused: true,
        idle_for: Duration::ZERO,
    });
    app.add_systems(First, track_window_events.in_set(Frame::FollowWindow));
    app.add_observer(track_action);
}

/// Whether the window has the focus, and how long ago the player last did anything.
#[derive(Resource)]
pub struct IdleTracker {
    pub is_focused: bool,
    /// The time since the last input. It is zero in the frame of any input.
    pub idle_for: Duration,
}

impl IdleTracker {
    /// Whether somebody is likely to be looking at the window.
    pub fn is_player_present(&self) -> bool {
        self.is_focused && self.idle_for < IDLE_TIMEOUT
    }
}

/// The run's clock stops while the player is away.
#[derive(Component, Clone)]
pub struct StopsWhenIdle;

/// Counts the idle time up, and resets it on any event in the window.
fn track_window_events(
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut tracker: ResMut<IdleTracker>,
) {
    tracker.idle_for += time.delta();
    for event in events.read() {
        // This one is reported wherever on the desktop the mouse is.
        if matches!(event, WindowEvent::MouseMotion(_)) {
            continue;
        }
        if let WindowEvent::WindowFocused(focus) = event {
            tracker.is_focused = focus.focused;
        }
        tracker.idle_for = Duration::ZERO;
    }
}

/// Resets the idle time on any action. That covers gamepads, which send no window events.
fn track_action(_: On<ActionPressed>, mut tracker: ResMut<IdleTracker>) {
    tracker.idle_for = Duration::ZERO;
}
