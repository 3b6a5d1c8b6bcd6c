//! Which keys do what, and the rules for changing that.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::Heading,
    i18n::{Argument, Phrase, phrase},
};

/// Keys for each action.
pub const SLOTS: usize = 2;
/// Clockwise from the top.
pub const IJKL: [&str; 4] = ["KeyI", "KeyL", "KeyK", "KeyJ"];
const NO_KEY: &str = "–";
const ARROWS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/// What a key, a button or a swipe means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Faster,
    Slower,
    Pause,
    Restart,
    Mute,
    Details,
    Fullscreen,
    Confirm,
    Back,
    Yes,
    No,
    NextControl,
    PreviousControl,
    Undo,
    Redo,
    Paste,
    Digit(u8),
    /// The player's attention is elsewhere: the window lost focus, a phone was turned, or a gamepad was unplugged.
    Interrupt,
}

impl Action {
    /// Steering comes first, so it wins where a position and a letter are the same key.
    pub const BINDABLE: [Self; 11] = [
        Self::Up,
        Self::Left,
        Self::Down,
        Self::Right,
        Self::Faster,
        Self::Slower,
        Self::Pause,
        Self::Restart,
        Self::Mute,
        Self::Details,
        Self::Fullscreen,
    ];
    /// In the order of [`Heading::ALL`].
    const STEERING: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn towards(heading: Heading) -> Self {
        Self::STEERING[heading as usize]
    }

    pub fn heading(self) -> Option<Heading> {
        Heading::ALL
            .into_iter()
            .find(|&heading| Self::towards(heading) == self)
    }

    pub fn steers(self) -> bool {
        self.heading().is_some()
    }

    pub fn name(self) -> Phrase {
        phrase!(format!("action-{self:?}").to_lowercase())
    }

    fn default_keys(self) -> [Option<Key>; SLOTS] {
        let at = |code: &str| {
            Some(Key::Position {
                code: code.to_owned(),
                typed: None,
            })
        };
        let typed = |character| Some(Key::Typed(character));
        match self {
            Self::Up => [at("ArrowUp"), at("KeyW")],
            Self::Left => [at("ArrowLeft"), at("KeyA")],
            Self::Down => [at("ArrowDown"), at("KeyS")],
            Self::Right => [at("ArrowRight"), at("KeyD")],
            Self::Faster => [at("F3"), typed('+')],
            Self::Slower => [at("F4"), typed('-')],
            Self::Pause => [at("Space"), typed('p')],
            Self::Restart => [typed('r'), None],
            Self::Mute => [typed('m'), None],
            Self::Details => [at("F1"), None],
            Self::Fullscreen => [at("F11"), None],
            _ => [None, None],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Key {
    /// A place on the keyboard, by its W3C code. `typed` is only for showing it.
    Position {
        code: String,
        typed: Option<char>,
    },
    Typed(char),
}

impl Key {
    pub fn matches(&self, stroke: &Keystroke) -> bool {
        match self {
            Self::Position { code, .. } => *code == stroke.code,
            Self::Typed(character) => Some(*character) == stroke.typed,
        }
    }

    fn has_short_label(&self) -> bool {
        matches!(&self.label().arguments[..], [(_, Argument::Text(text))] if text.chars().count() == 1)
    }

    pub fn label(&self) -> Phrase {
        let text = match self {
            Self::Position { code, .. } if code == "Space" => return phrase!("key-space"),
            Self::Position { code, .. } if code.starts_with("Numpad") => {
                code.replace("Numpad", "Num ")
            }
            Self::Typed(character)
            | Self::Position {
                typed: Some(character),
                ..
            } => character.to_uppercase().collect(),
            Self::Position { code, .. } => match code.as_str() {
                "ArrowUp" => "↑",
                "ArrowLeft" => "←",
                "ArrowDown" => "↓",
                "ArrowRight" => "→",
                other => other.trim_start_matches("Key"),
            }
            .to_owned(),
        };
        Phrase::verbatim(text)
    }
}

#[derive(Event, Clone, Debug)]
pub struct Keystroke {
    /// The position, as a W3C code such as `KeyW`.
    pub code: String,
    /// In lower case.
    pub typed: Option<char>,
    pub is_repeat: bool,
    pub is_shifted: bool,
}

impl Keystroke {
    pub fn arrow(&self) -> Option<Action> {
        self.steering_among(ARROWS)
    }

    pub fn steering_among(&self, clockwise: [&str; 4]) -> Option<Action> {
        clockwise
            .iter()
            .position(|code| *code == self.code)
            .map(|index| Action::STEERING[index])
    }

    /// Menus need some of these, and browsers the rest.
    fn is_reserved(&self) -> bool {
        let function_key = self
            .code
            .strip_prefix('F')
            .and_then(|number| number.parse::<u8>().ok());
        ["Enter", "NumpadEnter", "Escape", "Tab"].contains(&self.code.as_str())
            || matches!(self.typed, Some('y' | 'n'))
            || function_key.is_some_and(|number| number > 4)
    }
}

/// Holds only the actions that were changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, [Option<Key>; SLOTS]>);

impl Bindings {
    pub fn keys(&self, action: Action) -> [Option<Key>; SLOTS] {
        self.0
            .get(&action)
            .cloned()
            .unwrap_or_else(|| action.default_keys())
    }

    /// The action and slot that a keystroke is bound to.
    pub fn find(&self, stroke: &Keystroke) -> Option<(Action, usize)> {
        Action::BINDABLE.into_iter().find_map(|action| {
            let slot = self
                .keys(action)
                .iter()
                .position(|key| key.as_ref().is_some_and(|key| key.matches(stroke)))?;
            Some((action, slot))
        })
    }

    /// An action's keys, such as "Space / P", or a dash if it has none.
    pub fn label(&self, action: Action) -> Phrase {
        if self.keys(action).iter().all(Option::is_none) {
            return Phrase::verbatim(NO_KEY);
        }
        Phrase::list(self.keys(action).iter().flatten().map(Key::label), " / ")
    }

    /// One set of steering keys, such as "WASD".
    pub fn steering_label(&self, slot: usize) -> Phrase {
        let keys: Vec<Key> = self.steering_keys(slot).collect();
        if keys.is_empty() {
            return Phrase::verbatim(NO_KEY);
        }
        let separator = if keys.iter().all(Key::has_short_label) {
            ""
        } else {
            " "
        };
        Phrase::list(keys.iter().map(Key::label), separator)
    }

    pub fn all_steering_label(&self) -> Phrase {
        let sets_in_use = (0..SLOTS).filter(|&slot| self.steering_keys(slot).next().is_some());
        Phrase::list(sets_in_use.map(|slot| self.steering_label(slot)), " / ")
    }

    /// Whether one set of steering keys has all four, and so can steer a snake by itself.
    pub fn is_steering_complete(&self, slot: usize) -> bool {
        self.steering_keys(slot).count() == Action::STEERING.len()
    }

    fn steering_keys(&self, slot: usize) -> impl Iterator<Item = Key> {
        Action::BINDABLE
            .into_iter()
            .filter(|action| action.steers())
            .filter_map(move |action| self.keys(action)[slot].clone())
    }

    /// Whether any action has the key that types `letter`.
    pub fn uses_letter(&self, letter: char) -> bool {
        let types = |key: &Key| matches!(key, Key::Typed(typed) | Key::Position { typed: Some(typed), .. } if *typed == letter);
        self.0.values().flatten().flatten().any(types)
    }

    /// A key of this set of steering keys that a player on I, J, K and L needs too.
    pub fn ijkl_clash(&self, slot: usize) -> Option<Key> {
        self.steering_keys(slot)
            .find(|key| matches!(key, Key::Position { code, .. } if IJKL.contains(&code.as_str())))
    }

    /// Empties a slot. Refuses, with the reason, to take the last key of steering or of Pause.
    pub fn unbind(&mut self, action: Action, slot: usize) -> Result<(), Phrase> {
        let mut keys = self.keys(action);
        keys[slot] = None;
        let is_essential = action.steers() || action == Action::Pause;
        if is_essential && keys.iter().all(Option::is_none) {
            return Err(phrase!("keys-last", action = action.name()));
        }
        self.0.insert(action, keys);
        Ok(())
    }

    /// Refuses, with the reason, a key that is already in use.
    pub fn bind(&mut self, action: Action, slot: usize, stroke: &Keystroke) -> Result<(), Phrase> {
        let key = match stroke.typed {
            Some(character) if !action.steers() => Key::Typed(character),
            typed => Key::Position {
                code: stroke.code.clone(),
                typed,
            },
        };
        let is_default = action
            .default_keys()
            .iter()
            .flatten()
            .any(|key| key.matches(stroke));
        if !is_default && (stroke.is_reserved() || (stroke.arrow().is_some() && !action.steers())) {
            return Err(phrase!("key-reserved", key = key.label()));
        }
        match self.find(stroke) {
            Some((owner, _)) if owner != action => Err(phrase!(
                "key-taken",
                key = key.label(),
                action = owner.name()
            )),
            earlier => {
                let mut keys = self.keys(action);
                if let Some((_, earlier_slot)) = earlier {
                    keys.swap(slot, earlier_slot);
                }
                keys[slot] = Some(key);
                self.0.insert(action, keys);
                Ok(())
            }
        }
    }
}
