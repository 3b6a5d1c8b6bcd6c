//! What a key means. Steering goes by a key's place on the keyboard, and commands by the letter
//! that it types.

use bevy::{
    input::keyboard::{Key as LogicalKey, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{ActionPressed, Device};
use crate::client::settings::{Action, Bindings, ExtraKeys, Keystroke};

/// With one of these held, nearly every key belongs to the browser or the system.
const SHORTCUT_MODIFIERS: [KeyCode; 5] = [
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::AltLeft,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
];
const SHIFT_KEYS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];

/// The keys that are held down, as of the latest event.
///
/// `ButtonInput` will not do: it knows only the frame's end, and misses keys that are released in
/// another window.
#[derive(Default)]
pub(super) struct HeldKeys(Vec<KeyCode>);

impl HeldKeys {
    /// Takes note of a key that goes down or up. All count as released when the window comes or
    /// goes.
    pub fn update(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(key) => {
                self.0.retain(|&held| held != key.key_code);
                if key.state.is_pressed() {
                    self.0.push(key.key_code);
                }
            }
            WindowEvent::WindowFocused(_) | WindowEvent::WindowOccluded(_) => self.0.clear(),
            _ => {}
        }
    }

    /// Whether Ctrl, Alt or Cmd is held.
    pub fn has_shortcut_modifier(&self) -> bool {
        SHORTCUT_MODIFIERS.iter().any(|key| self.0.contains(key))
    }

    /// Whether either Shift key is held.
    fn has_shift(&self) -> bool {
        SHIFT_KEYS.iter().any(|key| self.0.contains(key))
    }
}

/// Describes a key that went down, unless it only modifies other keys.
pub(super) fn keystroke(key: &KeyboardInput, held_keys: &HeldKeys) -> Option<Keystroke> {
    if matches!(key.logical_key, LogicalKey::Shift | LogicalKey::AltGraph) {
        return None;
    }
    Some(Keystroke {
        code: key.key_code,
        typed: typed_character(key),
        is_repeat: key.repeat,
        is_shifted: held_keys.has_shift(),
    })
}

/// The action of a key that went down with Ctrl, Alt or Cmd held. Only a few such shortcuts are
/// ours.
pub(super) fn shortcut_action(key: &KeyboardInput, held_keys: &HeldKeys) -> Option<Action> {
    match typed_character(key)? {
        'z' if held_keys.has_shift() => Some(Action::Redo),
        'z' => Some(Action::Undo),
        'y' => Some(Action::Redo),
        'v' => Some(Action::Paste),
        _ => None,
    }
}

/// The action that a key stands for, if any.
pub(super) fn interpret(
    stroke: &Keystroke,
    bindings: &Bindings,
    extra_keys: &[ExtraKeys],
) -> Option<ActionPressed> {
    let (action, device) = action_and_device(stroke, bindings, extra_keys)?;
    Some(ActionPressed {
        action,
        device,
        is_repeat: stroke.is_repeat,
        is_space: stroke.code == KeyCode::Space,
    })
}

/// Looks a key up: among the extra keys that are in use, then the bindings, and then the fixed
/// keys.
fn action_and_device(
    stroke: &Keystroke,
    bindings: &Bindings,
    extra_keys: &[ExtraKeys],
) -> Option<(Action, Device)> {
    for &keys in extra_keys {
        if let Some(action) = keys.action_of(stroke.code) {
            return Some((action, Device::ExtraKeys(keys)));
        }
    }
    if let Some((action, slot)) = bindings.find(stroke) {
        let device = if slot == 0 {
            Device::FirstKeys
        } else {
            Device::SecondKeys
        };
        return Some((action, device));
    }
    let action = fixed_action(stroke, bindings)?;
    Some((action, Device::Other))
}

/// The action of a key that menus answer to, whatever the bindings.
fn fixed_action(stroke: &Keystroke, bindings: &Bindings) -> Option<Action> {
    match stroke.code {
        KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => return Some(Action::Confirm),
        KeyCode::Escape => return Some(Action::Back),
        KeyCode::Tab if stroke.is_shifted => return Some(Action::PreviousControl),
        KeyCode::Tab => return Some(Action::NextControl),
        _ => {}
    }

    match stroke.typed {
        Some('y') => return Some(Action::Yes),
        Some('n') => return Some(Action::No),
        Some('=') => {
            // On many layouts this is the + key without Shift, so it does whatever + is bound to.
            let plus = Keystroke {
                typed: Some('+'),
                ..stroke.clone()
            };
            let (action, _) = bindings.find(&plus)?;
            return Some(action);
        }
        _ => {}
    }

    if let Some(direction) = stroke.arrow() {
        return Some(direction);
    }
    let digit = letter_or_digit_at(stroke.code)?.to_digit(10)?;
    Some(Action::Digit(digit as u8))
}

/// The character that a key stands for in a command, in lower case.
fn typed_character(key: &KeyboardInput) -> Option<char> {
    let english = english_character(key.key_code);

    let character = match &key.logical_key {
        LogicalKey::Character(text) => {
            // A Russian or Greek layout has no P to pause with, so its letter keys count by their
            // place.
            let is_letter_key = english.is_some_and(|english| english.is_ascii_alphabetic());
            if is_letter_key && !text.is_ascii() {
                english?
            } else {
                text.chars().next()?
            }
        }
        // An input method keeps what is typed to itself.
        LogicalKey::Process | LogicalKey::Unidentified(_) => english?,
        _ => return None,
    };

    if character.is_whitespace() {
        return None;
    }
    Some(character.to_ascii_lowercase())
}

/// What the key at this place types on an English keyboard.
fn english_character(code: KeyCode) -> Option<char> {
    match code {
        KeyCode::Minus | KeyCode::NumpadSubtract => Some('-'),
        KeyCode::Equal => Some('='),
        KeyCode::NumpadAdd => Some('+'),
        _ => letter_or_digit_at(code),
    }
}

/// The letter or digit that a key's code is named after, as in `KeyP` and `Digit7`.
fn letter_or_digit_at(code: KeyCode) -> Option<char> {
    let name = format!("{code:?}");
    let symbol = name.strip_prefix("Key").or(name.strip_prefix("Digit"))?;
    symbol.chars().next()
}
