//! Gamepads: the pad and the left stick steer, and the buttons stand in for keys.

use bevy::{
    ecs::entity::EntityHashMap,
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent},
    prelude::*,
};

use super::{ActionQueue, Device, Queued};
use crate::{client::settings::Action, game::Heading};

const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.35;
/// How clearly one axis must lead, so that a stick held near a diagonal does not zigzag.
const AXIS_LEAD: f32 = 1.3;

pub(super) fn read(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    gamepads: Query<(Entity, &Gamepad)>,
    mut sticks: Local<EntityHashMap<Heading>>,
    mut queue: ResMut<ActionQueue>,
) {
    let mut send = |action, gamepad| {
        queue
            .0
            .push_back(Queued::Action(action, Device::Gamepad(gamepad)))
    };
    for change in buttons.read().filter(|change| change.state.is_pressed()) {
        if let Some(action) = meaning(change.button) {
            send(action, change.entity);
        }
    }
    for connection in connections
        .read()
        .filter(|connection| connection.disconnected())
    {
        send(Action::Interrupt, connection.gamepad);
    }
    for (entity, gamepad) in &gamepads {
        let stick = gamepad.left_stick() * Vec2::new(1.0, -1.0);
        let reach = stick.abs();
        if stick.length() < STICK_RELEASED {
            sticks.remove(&entity);
        } else if stick.length() > STICK_PUSHED
            && reach.max_element() > AXIS_LEAD * reach.min_element()
        {
            let heading = super::touch::heading_of(stick);
            if sticks.insert(entity, heading) != Some(heading) {
                send(Action::towards(heading), entity);
            }
        }
    }
}

fn meaning(button: GamepadButton) -> Option<Action> {
    Some(match button {
        GamepadButton::DPadUp => Action::Up,
        GamepadButton::DPadRight => Action::Right,
        GamepadButton::DPadDown => Action::Down,
        GamepadButton::DPadLeft => Action::Left,
        GamepadButton::South => Action::Confirm,
        GamepadButton::East | GamepadButton::Select => Action::Back,
        GamepadButton::North => Action::Restart,
        GamepadButton::Start => Action::Pause,
        GamepadButton::RightTrigger => Action::Faster,
        GamepadButton::LeftTrigger => Action::Slower,
        GamepadButton::West => Action::NextControl,
        GamepadButton::LeftTrigger2 => Action::Undo,
        GamepadButton::RightTrigger2 => Action::Redo,
        _ => return None,
    })
}
