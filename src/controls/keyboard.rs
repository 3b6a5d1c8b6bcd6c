//! What a key means. Steering goes by position and commands by the letter typed.

use bevy::{
    input::keyboard::{Key as LogicalKey, KeyboardInput},
    prelude::*,
};

use super::{Bindings, Device, Input, Intent};
use crate::game::Heading;

/// With one of these held, a key belongs to the browser or the system.
const SHORTCUT_MODIFIERS: [KeyCode; 5] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::AltLeft, KeyCode::SuperLeft, KeyCode::SuperRight];

#[derive(Event, Clone, Debug)]
pub struct Keystroke {
    /// The position, as a W3C code such as `KeyW`.
    pub code: String,
    /// In lower case.
    pub typed: Option<char>,
    pub is_repeat: bool,
    is_shifted: bool,
}

impl Keystroke {
    pub(super) fn read(key: &KeyboardInput, held: &ButtonInput<KeyCode>) -> Option<Self> {
        // A quick shortcut is pressed and released within one frame.
        let was_held = |code: &KeyCode| held.pressed(*code) || held.just_pressed(*code);
        let is_modifier = matches!(key.logical_key, LogicalKey::Shift | LogicalKey::AltGraph);
        if !key.state.is_pressed() || is_modifier || SHORTCUT_MODIFIERS.iter().any(was_held) {
            return None;
        }
        let code = format!("{:?}", key.key_code);
        let typed = match &key.logical_key {
            // A Russian or Greek layout types no P, so there the letter is the one that the key has in English.
            LogicalKey::Character(text) if !text.is_ascii() && code.starts_with("Key") => code.chars().last(),
            LogicalKey::Character(text) => text.chars().next().filter(|character| !character.is_whitespace()),
            _ => None,
        };
        let typed = typed.map(|character| character.to_ascii_lowercase());
        Some(Self {
            code,
            typed,
            is_repeat: key.repeat,
            is_shifted: [KeyCode::ShiftLeft, KeyCode::ShiftRight].iter().any(was_held),
        })
    }

    pub(super) fn meaning(&self, bindings: &Bindings, ijkl_steers: bool) -> Option<Input> {
        let bound =
            bindings.find(self).map(|(action, slot)| (action.intent(), [Device::FirstKeys, Device::SecondKeys][slot]));
        let ijkl = self.heading_among(["KeyI", "KeyL", "KeyK", "KeyJ"]).filter(|_| ijkl_steers);
        let (intent, device) = match (bound, ijkl) {
            (Some(steering @ (Intent::Steer(_), _)), _) => steering,
            (_, Some(heading)) => (Intent::Steer(heading), Device::IjklKeys),
            (Some(command), None) => command,
            (None, None) => (self.fixed_meaning(bindings)?, Device::Other),
        };
        Some(Input { intent, device, is_repeat: self.is_repeat, is_space: self.code == "Space" })
    }

    /// The keys that menus answer to, whatever the bindings.
    fn fixed_meaning(&self, bindings: &Bindings) -> Option<Intent> {
        match (self.code.as_str(), self.typed) {
            ("Enter" | "NumpadEnter" | "Space", _) => Some(Intent::Confirm),
            ("Escape", _) => Some(Intent::Back),
            ("Tab", _) => Some(if self.is_shifted { Intent::PreviousControl } else { Intent::NextControl }),
            (_, Some('y')) => Some(Intent::Yes),
            (_, Some('n')) => Some(Intent::No),
            // On many layouts this is the + key without Shift.
            (_, Some('=')) => Some(bindings.find(&Self { typed: Some('+'), ..self.clone() })?.0.intent()),
            _ => self.arrow().map(Intent::Steer),
        }
    }

    pub(super) fn arrow(&self) -> Option<Heading> {
        self.heading_among(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"])
    }

    fn heading_among(&self, clockwise: [&str; 4]) -> Option<Heading> {
        clockwise.iter().position(|code| *code == self.code).map(|index| Heading::ALL[index])
    }

    /// Menus need some of these, and browsers the rest.
    pub(super) fn is_reserved(&self) -> bool {
        let function_key = self.code.strip_prefix('F').and_then(|number| number.parse::<u8>().ok());
        ["Enter", "NumpadEnter", "Escape", "Tab"].contains(&self.code.as_str())
            || function_key.is_some_and(|number| number > 4)
    }
}
