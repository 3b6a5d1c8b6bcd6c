//! Reading the window's events: keys, touches, and whatever takes the player's attention from the
//! game.

use bevy::{input::keyboard::KeyboardInput, prelude::*, window::WindowEvent};

use super::{
    ActionQueue, Device,
    keyboard::{self, HeldKeys},
    touch::Swipes,
};
use crate::client::{
    platform::Host,
    settings::{Action, Settings, Steering},
};

/// Queues the frame's keys, swipes and interruptions.
///
/// It reads `WindowEvent`, which keeps all of them in order. `ButtonInput` would not tell which of
/// two keys came first.
pub(super) fn read_window_events(
    mut events: MessageReader<WindowEvent>,
    settings: Res<Settings>,
    mut host: ResMut<Host>,
    mut queue: ResMut<ActionQueue>,
    mut held_keys: Local<HeldKeys>,
    mut swipes: Local<Swipes>,
    mut has_had_focus: Local<bool>,
) {
    for event in events.read() {
        held_keys.update(event);

        match event {
            WindowEvent::KeyboardInput(key) => {
                *has_had_focus = true;
                host.has_seen_keys = true;
                queue_key(key, &held_keys, &mut queue);
            }
            WindowEvent::TouchInput(touch) => {
                *has_had_focus = true;
                // Where a tap turns the snake, one that slides must not turn it twice.
                if let Some(heading) = swipes.update(touch)
                    && settings.steering == Steering::Directions
                {
                    queue.send_from(Device::Touch, Action::towards(heading));
                }
            }
            WindowEvent::WindowFocused(focus) => {
                // X11 reports a new window as having lost the focus that it is about to get.
                if focus.focused {
                    *has_had_focus = true;
                } else if *has_had_focus {
                    queue.send(Action::Interrupt);
                }
            }
            WindowEvent::WindowOccluded(change) if change.occluded => queue.send(Action::Interrupt),
            _ => {}
        }
    }
}

/// Queues a key that went down: as a shortcut if Ctrl, Alt or Cmd is held, and otherwise as itself.
fn queue_key(key: &KeyboardInput, held_keys: &HeldKeys, queue: &mut ActionQueue) {
    if !key.state.is_pressed() {
        return;
    }
    if held_keys.has_shortcut_modifier() {
        if let Some(action) = keyboard::shortcut_action(key, held_keys) {
            queue.send(action);
        }
    } else if let Some(stroke) = keyboard::keystroke(key, held_keys) {
        queue.send_key(stroke);
    }
}

/// Interrupts the game when a phone is turned between upright and sideways.
pub(super) fn interrupt_on_rotation(
    window: Single<&Window>,
    host: Res<Host>,
    mut queue: ResMut<ActionQueue>,
    mut was_upright: Local<bool>,
) {
    let is_upright = window.height() > window.width();
    if host.has_touch && is_upright != *was_upright {
        queue.send(Action::Interrupt);
    }
    *was_upright = is_upright;
}
