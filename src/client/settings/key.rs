//! Keys: one that has just been pressed, and one that is stored in a binding.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Action;
use crate::{
    game::Heading,
    i18n::{Argument, Phrase, phrase},
};

/// The arrow keys, clockwise from the top.
const ARROWS: [KeyCode; 4] = [
    KeyCode::ArrowUp,
    KeyCode::ArrowRight,
    KeyCode::ArrowDown,
    KeyCode::ArrowLeft,
];
/// The keys that work the menus, whatever the bindings.
const MENU_KEYS: [KeyCode; 4] = [
    KeyCode::Enter,
    KeyCode::NumpadEnter,
    KeyCode::Escape,
    KeyCode::Tab,
];
/// Browsers keep the function keys above this one for themselves.
const LAST_FREE_FUNCTION_KEY: u8 = 4;

/// A key that has just been pressed.
#[derive(Event, Clone, Debug)]
pub struct Keystroke {
    /// Its place on the keyboard, whatever the layout.
    pub code: KeyCode,
    /// The character that it types, in lower case.
    pub typed: Option<char>,
    pub is_repeat: bool,
    pub is_shifted: bool,
}

impl Keystroke {
    /// The way that this key points, if it is an arrow key.
    pub fn arrow(&self) -> Option<Action> {
        let index = ARROWS.iter().position(|&code| code == self.code)?;
        Some(Action::towards(Heading::ALL[index]))
    }

    /// Whether the menus or the browser need this key, so that it cannot be bound.
    pub(super) fn is_reserved(&self) -> bool {
        let answers_questions = matches!(self.typed, Some('y' | 'n'));
        if MENU_KEYS.contains(&self.code) || answers_questions {
            return true;
        }
        match function_key_number(self.code) {
            Some(number) => number > LAST_FREE_FUNCTION_KEY,
            None => false,
        }
    }
}

/// A key in a binding, as the settings file holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Key {
    /// A place on the keyboard, so that WASD keeps its shape in any layout.
    Position {
        /// The name of its [`KeyCode`], such as `KeyW`.
        code: String,
        /// What it typed when it was bound. This is only for its label.
        typed: Option<char>,
    },
    /// Whichever key types this character, so that P pauses in any layout.
    Typed(char),
}

impl Key {
    /// The key at a place on the keyboard.
    pub(super) fn at(code: KeyCode, typed: Option<char>) -> Self {
        Self::Position {
            code: name_of(code),
            typed,
        }
    }

    /// Whether this key is bound by its place, and that place is `wanted`.
    pub(super) fn is_at(&self, wanted: KeyCode) -> bool {
        match self {
            Self::Position { code, .. } => *code == name_of(wanted),
            Self::Typed(_) => false,
        }
    }

    /// Whether this is the key that was pressed.
    pub fn matches(&self, stroke: &Keystroke) -> bool {
        match self {
            Self::Position { .. } => self.is_at(stroke.code),
            Self::Typed(character) => stroke.typed == Some(*character),
        }
    }

    /// The character that this key types, if that is known.
    pub(super) fn character(&self) -> Option<char> {
        match self {
            Self::Position { typed, .. } => *typed,
            Self::Typed(character) => Some(*character),
        }
    }

    /// What is printed on the key.
    pub fn label(&self) -> Phrase {
        match self {
            Self::Position { code, typed } => position_label(code, *typed),
            Self::Typed(character) => Phrase::verbatim(character.to_uppercase()),
        }
    }

    /// Whether its label is one character, so that several need no spaces between them.
    pub(super) fn has_short_label(&self) -> bool {
        match &self.label().arguments[..] {
            [(_, Argument::Text(text))] => text.chars().count() == 1,
            _ => false,
        }
    }
}

fn position_label(code: &str, typed: Option<char>) -> Phrase {
    if code == "Space" {
        return phrase!("key-space");
    }
    if code.starts_with("Numpad") {
        return Phrase::verbatim(code.replace("Numpad", "Num "));
    }
    if let Some(character) = typed {
        return Phrase::verbatim(character.to_uppercase());
    }
    Phrase::verbatim(match code {
        "ArrowUp" => "↑",
        "ArrowLeft" => "←",
        "ArrowDown" => "↓",
        "ArrowRight" => "→",
        other => other.trim_start_matches("Key"),
    })
}

/// A key's name in the W3C's list, from which Bevy takes the names of its variants.
fn name_of(code: KeyCode) -> String {
    format!("{code:?}")
}

/// The 5 of F5.
fn function_key_number(code: KeyCode) -> Option<u8> {
    name_of(code).strip_prefix('F')?.parse().ok()
}
