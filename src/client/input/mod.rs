//! Keyboards, gamepads and swipes, turned into [`ActionPressed`] events in the order they happened.

mod gamepad;
mod keyboard;
mod touch;

use std::collections::VecDeque;

use bevy::{
    prelude::*,
    window::{WindowEvent, WindowFocused, WindowOccluded},
};

use crate::client::{
    frame::Frame,
    platform::Host,
    settings::{Action, Keystroke, Settings},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ActionQueue>();
    app.add_systems(
        RunFixedMainLoop,
        (read_window, notice_turning, gamepad::read, dispatch)
            .chain()
            .in_set(Frame::Input),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// The two sets of steering keys: the arrows and WASD, unless rebound.
    FirstKeys,
    SecondKeys,
    /// These steer only in versus, and keep their other meanings elsewhere.
    IjklKeys,
    Gamepad(Entity),
    Touch,
    Other,
}

#[derive(Event, Clone, Copy, Debug)]
pub struct ActionPressed {
    pub action: Action,
    pub device: Device,
    /// From a held key. Menus follow repeats; snakes do not.
    pub is_repeat: bool,
    /// Space also presses the focused button, wherever its binding means nothing.
    pub is_space: bool,
}

/// While this exists, keys arrive as [`Keystroke`] events and have no meaning of their own.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Rebinding {
    pub action: Action,
    pub slot: usize,
}

/// While this exists, keys belong to a text field, except those that leave it.
#[derive(Resource)]
pub struct Typing;

/// While any entity has this component, I, J, K and L steer.
#[derive(Component)]
pub struct SteersWithIjkl;

/// Exists from a page's spawning until its first layout. The focus cannot move before that, so directions wait.
#[derive(Resource)]
pub struct LayoutPending;

#[derive(Resource, Default)]
pub struct ActionQueue(VecDeque<Queued>);

enum Queued {
    /// What a key means depends on the keys before it, so it is worked out last.
    Key(Keystroke),
    Action(Action, Device),
}

impl ActionQueue {
    pub fn send(&mut self, action: Action) {
        self.send_from(Device::Other, action);
    }

    pub fn send_from(&mut self, device: Device, action: Action) {
        self.0.push_back(Queued::Action(action, device));
    }
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut host: ResMut<Host>,
    mut queue: ResMut<ActionQueue>,
    mut modifiers: Local<keyboard::Modifiers>,
    mut swipes: Local<touch::Swipes>,
    mut has_had_focus: Local<bool>,
) {
    for event in events.read() {
        modifiers.follow(event);
        match event {
            WindowEvent::KeyboardInput(key) => {
                (host.has_seen_keys, *has_had_focus) = (true, true);
                queue
                    .0
                    .extend(keyboard::read(key, &modifiers).map(Queued::Key));
                queue.0.extend(
                    keyboard::chord(key, &modifiers)
                        .map(|action| Queued::Action(action, Device::Other)),
                );
            }
            WindowEvent::TouchInput(touch) => {
                *has_had_focus = true;
                queue.0.extend(
                    swipes
                        .follow(touch)
                        .map(|way| Queued::Action(Action::towards(way), Device::Touch)),
                );
            }
            WindowEvent::WindowFocused(WindowFocused { focused: true, .. }) => {
                *has_had_focus = true
            }
            // X11 reports a new window as having lost the focus that it is about to get.
            WindowEvent::WindowFocused(_) if *has_had_focus => queue.send(Action::Interrupt),
            WindowEvent::WindowOccluded(WindowOccluded { occluded: true, .. }) => {
                queue.send(Action::Interrupt)
            }
            _ => {}
        }
    }
}

fn notice_turning(
    window: Single<&Window>,
    host: Res<Host>,
    mut queue: ResMut<ActionQueue>,
    mut was_upright: Local<bool>,
) {
    let is_upright = window.height() > window.width();
    if std::mem::replace(&mut *was_upright, is_upright) != is_upright && host.has_touch {
        queue.send(Action::Interrupt);
    }
}

/// Lets each action take full effect before the next, so that "restart, then Up" works within one slow frame.
fn dispatch(world: &mut World, ijkl_users: &mut QueryState<(), With<SteersWithIjkl>>) {
    while let Some(queued) = world.resource_mut::<ActionQueue>().0.pop_front() {
        let pressed = match &queued {
            Queued::Key(stroke) if world.contains_resource::<Rebinding>() => {
                world.trigger(stroke.clone());
                None
            }
            Queued::Key(stroke)
                if world.contains_resource::<Typing>()
                    && !keyboard::LEAVE_A_FIELD.contains(&stroke.code) =>
            {
                None
            }
            Queued::Key(stroke) => keyboard::meaning(
                stroke,
                &world.resource::<Settings>().keys,
                ijkl_users.iter(world).next().is_some(),
            ),
            &Queued::Action(action, device) => Some(ActionPressed {
                action,
                device,
                is_repeat: false,
                is_space: false,
            }),
        };
        match pressed {
            Some(pressed)
                if pressed.action.steers() && world.contains_resource::<LayoutPending>() =>
            {
                return world.resource_mut::<ActionQueue>().0.push_front(queued);
            }
            Some(pressed) => world.trigger(pressed),
            None => {}
        }
        world.flush();
        world.run_schedule(StateTransition);
    }
}
