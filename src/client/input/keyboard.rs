//! What a key means. Steering goes by position and commands by the letter typed.

use bevy::{
    input::keyboard::{Key as LogicalKey, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{ActionPressed, Device};
use crate::client::settings::{Action, Bindings, IJKL, Keystroke};

/// With one of these held, a key belongs to the browser or the system.
const SHORTCUT_MODIFIERS: [KeyCode; 5] = [
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::AltLeft,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
];

pub(super) const LEAVE_A_FIELD: [KeyCode; 4] = [
    KeyCode::Enter,
    KeyCode::NumpadEnter,
    KeyCode::Escape,
    KeyCode::Tab,
];
const SHIFTS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];

/// The keys held as of each event. `ButtonInput` knows only the frame's end, and misses releases made elsewhere.
#[derive(Default)]
pub(super) struct Modifiers(Vec<KeyCode>);

impl Modifiers {
    pub fn follow(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(key) => {
                self.0.retain(|&held| held != key.key_code);
                self.0
                    .extend(key.state.is_pressed().then_some(key.key_code));
            }
            WindowEvent::WindowFocused(_) | WindowEvent::WindowOccluded(_) => self.0.clear(),
            _ => {}
        }
    }

    fn any(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.0.contains(key))
    }
}

pub(super) fn read(key: &KeyboardInput, held: &Modifiers) -> Option<Keystroke> {
    let is_modifier = matches!(key.logical_key, LogicalKey::Shift | LogicalKey::AltGraph);
    if !key.state.is_pressed() || is_modifier || held.any(&SHORTCUT_MODIFIERS) {
        return None;
    }
    Some(Keystroke {
        code: key.key_code,
        typed: typed(key),
        is_repeat: key.repeat,
        is_shifted: held.any(&SHIFTS),
    })
}

fn typed(key: &KeyboardInput) -> Option<char> {
    let code = format!("{:?}", key.key_code);
    let typed = match &key.logical_key {
        // A Russian or Greek layout types no P, and an input method keeps what is typed to itself.
        LogicalKey::Character(text) if !text.is_ascii() && code.starts_with("Key") => {
            english_character(&code)
        }
        LogicalKey::Process | LogicalKey::Unidentified(_) => english_character(&code),
        LogicalKey::Character(text) => text
            .chars()
            .next()
            .filter(|character| !character.is_whitespace()),
        _ => None,
    };
    typed.map(|character| character.to_ascii_lowercase())
}

/// The few keys that are ours with Ctrl or Cmd held.
pub(super) fn chord(key: &KeyboardInput, held: &Modifiers) -> Option<Action> {
    if !key.state.is_pressed() || !held.any(&SHORTCUT_MODIFIERS) {
        return None;
    }
    match typed(key)? {
        'z' if !held.any(&SHIFTS) => Some(Action::Undo),
        'z' | 'y' => Some(Action::Redo),
        'v' => Some(Action::Paste),
        _ => None,
    }
}

pub(super) fn meaning(
    stroke: &Keystroke,
    bindings: &Bindings,
    ijkl_steers: bool,
) -> Option<ActionPressed> {
    let (action, device) = match (
        stroke.steering_among(IJKL).filter(|_| ijkl_steers),
        bindings.find(stroke),
    ) {
        (Some(action), _) => (action, Device::IjklKeys),
        (None, Some((action, slot))) => (action, [Device::FirstKeys, Device::SecondKeys][slot]),
        (None, None) => (fixed_meaning(stroke, bindings)?, Device::Other),
    };
    Some(ActionPressed {
        action,
        device,
        is_repeat: stroke.is_repeat,
        is_space: stroke.code == KeyCode::Space,
    })
}

/// The keys that menus answer to, whatever the bindings.
fn fixed_meaning(stroke: &Keystroke, bindings: &Bindings) -> Option<Action> {
    match (stroke.code, stroke.typed) {
        (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space, _) => Some(Action::Confirm),
        (KeyCode::Escape, _) => Some(Action::Back),
        (KeyCode::Tab, _) => Some(if stroke.is_shifted {
            Action::PreviousControl
        } else {
            Action::NextControl
        }),
        (_, Some('y')) => Some(Action::Yes),
        (_, Some('n')) => Some(Action::No),
        // On many layouts this is the + key without Shift.
        (_, Some('=')) => Some(
            bindings
                .find(&Keystroke {
                    typed: Some('+'),
                    ..stroke.clone()
                })?
                .0,
        ),
        (code, _) => stroke.arrow().or_else(|| {
            format!("{code:?}")
                .strip_prefix("Digit")?
                .parse()
                .ok()
                .map(Action::Digit)
        }),
    }
}

/// What the key at this position types on an English keyboard.
fn english_character(code: &str) -> Option<char> {
    match code {
        "Minus" | "NumpadSubtract" => Some('-'),
        "Equal" => Some('='),
        "NumpadAdd" => Some('+'),
        _ => code
            .strip_prefix("Key")
            .or(code.strip_prefix("Digit"))?
            .chars()
            .next(),
    }
}
