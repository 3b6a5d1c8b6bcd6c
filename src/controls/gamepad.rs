//! Gamepads: the pad and the left stick steer, and the buttons stand in for keys.

use bevy::{
    ecs::entity::EntityHashMap,
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent},
    prelude::*,
};

use super::{Device, Input, Intent, Signal, Signals};
use crate::game::Heading;

const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.35;
/// How clearly one axis must lead, so that a stick held near a diagonal does not zigzag.
const AXIS_LEAD: f32 = 1.3;

pub(super) fn read(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    gamepads: Query<(Entity, &Gamepad)>,
    mut sticks: Local<EntityHashMap<Heading>>,
    mut signals: ResMut<Signals>,
) {
    let mut send = |intent, gamepad| signals.0.push(Signal::Input(Input::new(intent, Device::Gamepad(gamepad))));
    for change in buttons.read().filter(|change| change.state.is_pressed()) {
        if let Some(intent) = meaning(change.button) {
            send(intent, change.entity);
        }
    }
    for connection in connections.read().filter(|connection| connection.disconnected()) {
        send(Intent::Interrupt, connection.gamepad);
    }
    for (entity, gamepad) in &gamepads {
        let stick = gamepad.left_stick() * Vec2::new(1.0, -1.0);
        let reach = stick.abs();
        if stick.length() < STICK_RELEASED {
            sticks.remove(&entity);
        } else if stick.length() > STICK_PUSHED && reach.max_element() > AXIS_LEAD * reach.min_element() {
            let heading = super::pointer::heading_of(stick);
            if sticks.insert(entity, heading) != Some(heading) {
                send(Intent::Steer(heading), entity);
            }
        }
    }
}

fn meaning(button: GamepadButton) -> Option<Intent> {
    Some(match button {
        GamepadButton::DPadUp => Intent::Steer(Heading::Up),
        GamepadButton::DPadRight => Intent::Steer(Heading::Right),
        GamepadButton::DPadDown => Intent::Steer(Heading::Down),
        GamepadButton::DPadLeft => Intent::Steer(Heading::Left),
        GamepadButton::South => Intent::Confirm,
        GamepadButton::East | GamepadButton::Select => Intent::Back,
        GamepadButton::North => Intent::Restart,
        GamepadButton::Start => Intent::Pause,
        GamepadButton::RightTrigger => Intent::Faster,
        GamepadButton::LeftTrigger => Intent::Slower,
        _ => return None,
    })
}
