//! Triggering the queued input as events, and the ways in which other parts of the app can redirect
//! keys.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{ActionPressed, ActionQueue, QueuedInput, keyboard};
use crate::client::settings::{Action, ExtraKeys, Keystroke, Settings};

/// The keys that keep their usual meaning in a text field, as they leave it.
const KEYS_THAT_LEAVE_A_FIELD: [KeyCode; 4] = [
    KeyCode::Enter,
    KeyCode::NumpadEnter,
    KeyCode::Escape,
    KeyCode::Tab,
];

/// While this exists, keys are triggered as [`Keystroke`] events, and have no meaning of their own.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Rebinding {
    /// The action that the next key will be bound to.
    pub action: Action,
    /// Which of that action's keys it replaces.
    pub slot: usize,
}

/// Marks a text field. While it has the focus, keys are typed into it and are no commands, except
/// those that leave it.
#[derive(Component)]
pub struct TakesTyping;

/// A run condition: whether a text field has the focus.
#[cfg(not(target_family = "wasm"))]
pub fn is_typing(focus: Res<InputFocus>, fields: Query<(), With<TakesTyping>>) -> bool {
    focus.get().is_some_and(|focused| fields.contains(focused))
}

/// While an entity has this component, these keys steer. They lose their other meanings meanwhile.
#[derive(Component)]
pub struct SteersWithExtraKeys(pub Vec<ExtraKeys>);

/// Exists from a page's spawning until its first layout. The focus cannot move before that, so
/// directions wait.
#[derive(Resource)]
pub struct LayoutPending;

/// Triggers an event for each queued input.
///
/// Each one takes full effect before the next, state changes included. So "restart, then Up" works
/// even when both keys arrive in one slow frame.
pub(super) fn dispatch_actions(
    world: &mut World,
    extra_keys: &mut QueryState<&SteersWithExtraKeys>,
) {
    while let Some(input) = world.resource_mut::<ActionQueue>().0.pop_front() {
        if let QueuedInput::Key(stroke) = &input
            && world.contains_resource::<Rebinding>()
        {
            world.trigger(stroke.clone());
            apply_effects(world);
            continue;
        }

        let in_use = match extra_keys.single(world) {
            Ok(SteersWithExtraKeys(keys)) => keys.as_slice(),
            Err(_) => &[],
        };
        let Some(pressed) = interpret(world, &input, in_use) else {
            continue;
        };

        if pressed.action.steers() && world.contains_resource::<LayoutPending>() {
            // It waits for the next frame, and so does everything behind it.
            world.resource_mut::<ActionQueue>().0.push_front(input);
            return;
        }
        world.trigger(pressed);
        apply_effects(world);
    }
}

/// The action that an input stands for at this moment, if any.
fn interpret(
    world: &World,
    input: &QueuedInput,
    extra_keys: &[ExtraKeys],
) -> Option<ActionPressed> {
    match input {
        QueuedInput::Action(action, device) => Some(ActionPressed::new(*action, *device)),
        QueuedInput::Key(stroke) => {
            if goes_to_text_field(world, stroke) {
                return None;
            }
            let bindings = &world.resource::<Settings>().keys;
            keyboard::interpret(stroke, bindings, extra_keys)
        }
    }
}

/// Whether a key is being typed into a text field, and so is no command.
fn goes_to_text_field(world: &World, stroke: &Keystroke) -> bool {
    let Some(focused) = world.resource::<InputFocus>().get() else {
        return false;
    };
    let is_text_field = world.get::<TakesTyping>(focused).is_some();
    is_text_field && !KEYS_THAT_LEAVE_A_FIELD.contains(&stroke.code)
}

/// Applies the commands and the state changes that an event's observers asked for.
fn apply_effects(world: &mut World) {
    world.flush();
    world.run_schedule(StateTransition);
}
