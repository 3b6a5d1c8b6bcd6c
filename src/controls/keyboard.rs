//! What a key means. Steering goes by position and commands by the letter typed.

use bevy::{
    input::keyboard::{Key as LogicalKey, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{Bindings, Device, Input, Intent};
use crate::game::Heading;

/// With one of these held, a key belongs to the browser or the system.
const SHORTCUT_MODIFIERS: [KeyCode; 5] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::AltLeft, KeyCode::SuperLeft, KeyCode::SuperRight];

const SHIFTS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
pub(super) const IJKL: [&str; 4] = ["KeyI", "KeyL", "KeyK", "KeyJ"];

/// The keys held as of each event. `ButtonInput` knows only the frame's end, and misses releases made elsewhere.
#[derive(Default)]
pub(super) struct Modifiers(Vec<KeyCode>);

impl Modifiers {
    pub fn follow(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(key) => {
                self.0.retain(|&held| held != key.key_code);
                self.0.extend(key.state.is_pressed().then_some(key.key_code));
            }
            WindowEvent::WindowFocused(_) | WindowEvent::WindowOccluded(_) => self.0.clear(),
            _ => {}
        }
    }

    fn any(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.0.contains(key))
    }
}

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
    pub(super) fn read(key: &KeyboardInput, held: &Modifiers) -> Option<Self> {
        let is_modifier = matches!(key.logical_key, LogicalKey::Shift | LogicalKey::AltGraph);
        if !key.state.is_pressed() || is_modifier || held.any(&SHORTCUT_MODIFIERS) {
            return None;
        }
        let code = format!("{:?}", key.key_code);
        let typed = match &key.logical_key {
            // A Russian or Greek layout types no P, and an input method keeps what is typed to itself.
            LogicalKey::Character(text) if !text.is_ascii() && code.starts_with("Key") => english_character(&code),
            LogicalKey::Process | LogicalKey::Unidentified(_) => english_character(&code),
            LogicalKey::Character(text) => text.chars().next().filter(|character| !character.is_whitespace()),
            _ => None,
        };
        let typed = typed.map(|character| character.to_ascii_lowercase());
        Some(Self { code, typed, is_repeat: key.repeat, is_shifted: held.any(&SHIFTS) })
    }

    pub(super) fn meaning(&self, bindings: &Bindings, ijkl_steers: bool) -> Option<Input> {
        let bound =
            bindings.find(self).map(|(action, slot)| (action.intent(), [Device::FirstKeys, Device::SecondKeys][slot]));
        let ijkl = self.heading_among(IJKL).filter(|_| ijkl_steers);
        let (intent, device) = match (bound, ijkl) {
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
            || matches!(self.typed, Some('y' | 'n'))
            || function_key.is_some_and(|number| number > 4)
    }
}

/// What the key at this position types on an English keyboard.
fn english_character(code: &str) -> Option<char> {
    match code {
        "Minus" | "NumpadSubtract" => Some('-'),
        "Equal" => Some('='),
        "NumpadAdd" => Some('+'),
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit"))?.chars().next(),
    }
}
