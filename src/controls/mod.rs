//! Keyboards, gamepads, mice and fingers, turned into [`Input`] and [`Pointer`] events in the order they happened.

mod bindings;
mod gamepad;
mod keyboard;
mod pointer;

use bevy::{
    prelude::*,
    window::{WindowEvent, WindowFocused, WindowOccluded},
};

pub use bindings::{Action, Bindings, SLOTS};
pub use keyboard::Keystroke;

use crate::{game::Heading, platform::Host, storage::Settings};

pub fn plugin(app: &mut App) {
    app.init_resource::<Signals>().init_resource::<pointer::Tracker>().add_systems(
        RunFixedMainLoop,
        (read_window, gamepad::read, dispatch)
            .chain()
            .in_set(ControlSystems)
            .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ControlSystems;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Steer(Heading),
    Faster,
    Slower,
    Pause,
    Restart,
    Mute,
    Fullscreen,
    Details,
    Confirm,
    Back,
    Yes,
    No,
    NextControl,
    PreviousControl,
    /// The player's attention is elsewhere: the window lost focus, a phone was turned, or a gamepad was unplugged.
    Interrupt,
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
pub struct Input {
    pub intent: Intent,
    pub device: Device,
    /// From a held key. Menus follow repeats; snakes do not.
    pub is_repeat: bool,
    /// Space also presses the focused button, wherever its binding means nothing.
    pub is_space: bool,
}

impl Input {
    fn new(intent: Intent, device: Device) -> Self {
        Self { intent, device, is_repeat: false, is_space: false }
    }
}

/// Positions are in logical pixels.
#[derive(Event, Clone, Copy, Debug)]
pub enum Pointer {
    Hover(Vec2),
    Click(Vec2),
    Drag { start: Vec2, to: Vec2, by: Vec2 },
    Scroll(f32),
}

/// While this exists, the next key arrives as a [`Keystroke`] event and has no meaning of its own.
#[derive(Resource)]
pub struct Rebinding {
    pub action: Action,
    pub slot: usize,
}

/// While this exists, I, J, K and L steer.
#[derive(Resource)]
pub struct IjklSteers;

enum Signal {
    Key(Keystroke),
    Input(Input),
    Pointer(Pointer),
}

#[derive(Resource, Default)]
pub struct Signals(Vec<Signal>);

impl Signals {
    pub fn send(&mut self, intent: Intent) {
        self.0.push(Signal::Input(Input::new(intent, Device::Other)));
    }
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut host: ResMut<Host>,
    mut modifiers: Local<keyboard::Modifiers>,
    mut was_upright: Local<Option<bool>>,
    mut tracker: ResMut<pointer::Tracker>,
    mut signals: ResMut<Signals>,
    mut has_had_focus: Local<bool>,
) {
    for event in events.read() {
        // X11 reports a new window as having lost the focus that it is about to get.
        *has_had_focus |= matches!(
            event,
            WindowEvent::WindowFocused(WindowFocused { focused: true, .. })
                | WindowEvent::KeyboardInput(_)
                | WindowEvent::TouchInput(_)
        );
        modifiers.follow(event);
        match event {
            WindowEvent::KeyboardInput(key) => {
                host.bypass_change_detection().has_seen_keys = true;
                signals.0.extend(Keystroke::read(key, &modifiers).map(Signal::Key));
            }
            WindowEvent::WindowResized(size) => {
                let is_upright = size.height > size.width;
                if was_upright.replace(is_upright) == Some(!is_upright) && host.has_touch {
                    signals.send(Intent::Interrupt);
                }
            }
            WindowEvent::WindowFocused(WindowFocused { focused: false, .. }) if !*has_had_focus => {}
            WindowEvent::WindowFocused(WindowFocused { focused: false, .. })
            | WindowEvent::WindowOccluded(WindowOccluded { occluded: true, .. }) => {
                signals.send(Intent::Interrupt);
            }
            other => tracker.follow(other, &mut signals.0),
        }
    }
}

/// Lets each signal take full effect before the next, so that "restart, then Up" works within one slow frame.
fn dispatch(world: &mut World) {
    let mut signals = std::mem::take(&mut world.resource_mut::<Signals>().0).into_iter().peekable();
    while let Some(signal) = signals.next() {
        // A hover can rebuild the page, and a click in the same frame would find its nodes not yet laid out.
        if let (Signal::Pointer(Pointer::Hover(_)), Some(Signal::Pointer(_))) = (&signal, signals.peek()) {
            continue;
        }
        match signal {
            Signal::Key(stroke) if world.contains_resource::<Rebinding>() => world.trigger(stroke),
            Signal::Key(stroke) => {
                let ijkl_steers = world.contains_resource::<IjklSteers>();
                if let Some(input) = stroke.meaning(&world.resource::<Settings>().keys, ijkl_steers) {
                    world.trigger(input);
                }
            }
            Signal::Input(input) => world.trigger(input),
            Signal::Pointer(pointer) => world.trigger(pointer),
        }
        world.flush();
        world.run_schedule(StateTransition);
    }
}
