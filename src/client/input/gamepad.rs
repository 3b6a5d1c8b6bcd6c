//! Gamepads: the direction pad and the left stick steer, and the buttons stand in for keys.

use bevy::{
    ecs::entity::EntityHashMap,
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent},
    prelude::*,
};

use super::{ActionQueue, Device, touch::nearest_heading};
use crate::{client::settings::Action, game::Heading};

/// How far a stick must lean to count as pushed, as a share of its range.
const STICK_PUSHED: f32 = 0.6;
/// How far it must come back to count as released. The gap keeps a trembling stick from repeating.
const STICK_RELEASED: f32 = 0.35;
/// How many times further it must lean along one axis than the other, so that a diagonal does not
/// zigzag.
const AXIS_LEAD: f32 = 1.3;

/// Queues an action for each button that went down.
pub(super) fn read_buttons(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    mut queue: ResMut<ActionQueue>,
) {
    for change in changes.read() {
        if change.state.is_pressed()
            && let Some(action) = action_of(change.button)
        {
            queue.send_from(Device::Gamepad(change.entity), action);
        }
    }
}

/// Interrupts the game when a gamepad is unplugged.
pub(super) fn interrupt_on_unplugging(
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut queue: ResMut<ActionQueue>,
) {
    for connection in connections.read() {
        if connection.disconnected() {
            queue.send_from(Device::Gamepad(connection.gamepad), Action::Interrupt);
        }
    }
}

/// Queues a direction whenever a left stick is pushed a new way.
pub(super) fn read_sticks(
    gamepads: Query<(Entity, &Gamepad)>,
    mut queue: ResMut<ActionQueue>,
    mut pushed_ways: Local<EntityHashMap<Heading>>,
) {
    for (entity, gamepad) in &gamepads {
        let stick = gamepad.left_stick();
        if stick.length() < STICK_RELEASED {
            pushed_ways.remove(&entity);
            continue;
        }

        let is_along_an_axis = stick.abs().max_element() > AXIS_LEAD * stick.abs().min_element();
        if stick.length() <= STICK_PUSHED || !is_along_an_axis {
            continue;
        }

        // A stick's `y` points up, and the screen's points down.
        let heading = nearest_heading(Vec2::new(stick.x, -stick.y));
        let previous = pushed_ways.insert(entity, heading);
        if previous != Some(heading) {
            queue.send_from(Device::Gamepad(entity), Action::towards(heading));
        }
    }
}

/// The action that a button stands for, if any.
fn action_of(button: GamepadButton) -> Option<Action> {
    let action = match button {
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
    };
    Some(action)
}
