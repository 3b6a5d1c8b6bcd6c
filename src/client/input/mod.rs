//! Keyboards, gamepads and swipes, turned into [`ActionPressed`] events in the order in which they
//! happened.
//!
//! Each device has a system that adds to the [`ActionQueue`]. Then `dispatch_actions` triggers one
//! event for each entry. Whatever cares for an action observes that event: the run for steering,
//! and the interface for its buttons.

mod dispatch;
mod gamepad;
mod keyboard;
mod touch;
mod window;

use std::collections::VecDeque;

use bevy::prelude::*;

pub use dispatch::{LayoutPending, Rebinding, SteersWithExtraKeys};
#[cfg(not(target_family = "wasm"))]
pub use dispatch::{TakesTyping, is_typing};

use crate::client::{
    frame::Frame,
    settings::{Action, ExtraKeys, Keystroke},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ActionQueue>();
    app.add_systems(
        RunFixedMainLoop,
        (
            window::read_window_events,
            window::interrupt_on_rotation,
            gamepad::read_buttons,
            gamepad::interrupt_on_unplugging,
            gamepad::read_sticks,
            dispatch::dispatch_actions,
        )
            .chain()
            .in_set(Frame::Input),
    );
}

/// Where an action came from. In a match, this decides whose snake it steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// The first key that is bound to an action. For steering these are the arrows, unless they
    /// were rebound.
    FirstKeys,
    /// The second key that is bound to an action. For steering these are WASD, unless they were
    /// rebound.
    SecondKeys,
    /// These steer only in a match that has a seat for them.
    ExtraKeys(ExtraKeys),
    Gamepad(Entity),
    Touch,
    /// A key with a fixed meaning, a button on the screen, or the window itself. It steers no
    /// snake.
    Other,
}

/// Triggered for each thing that the player asks for, whatever the device.
#[derive(Event, Clone, Copy, Debug)]
pub struct ActionPressed {
    pub action: Action,
    pub device: Device,
    /// Whether it came from a key that is held down. Menus follow repeats, but snakes do not.
    pub is_repeat: bool,
    /// Whether it came from Space, which also presses the focused button wherever its binding means
    /// nothing.
    pub is_space: bool,
}

impl ActionPressed {
    /// An action that comes from no key.
    pub fn new(action: Action, device: Device) -> Self {
        Self {
            action,
            device,
            is_repeat: false,
            is_space: false,
        }
    }
}

/// The input that has not been dispatched yet, oldest first.
#[derive(Resource, Default)]
pub struct ActionQueue(VecDeque<QueuedInput>);

/// An entry of the [`ActionQueue`].
enum QueuedInput {
    /// What a key means depends on the screen that the keys before it lead to, so it is worked out
    /// last.
    Key(Keystroke),
    Action(Action, Device),
}

impl ActionQueue {
    /// Queues an action that steers no snake.
    pub fn send(&mut self, action: Action) {
        self.send_from(Device::Other, action);
    }

    /// Queues an action from a device.
    pub fn send_from(&mut self, device: Device, action: Action) {
        self.0.push_back(QueuedInput::Action(action, device));
    }

    /// Queues a key whose meaning is still open.
    fn send_key(&mut self, stroke: Keystroke) {
        self.0.push_back(QueuedInput::Key(stroke));
    }
}
