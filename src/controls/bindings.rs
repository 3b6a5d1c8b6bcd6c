//! Which keys do what, and the rules for changing that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Intent, Keystroke};
use crate::{
    game::Heading,
    words::{Phrase, phrase},
};

/// Keys for each action.
pub const SLOTS: usize = 2;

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
}

impl Action {
    /// Steering comes first, so it wins where a position and a letter are the same key.
    pub const ALL: [Self; 11] = [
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

    pub fn intent(self) -> Intent {
        match self {
            Self::Up => Intent::Steer(Heading::Up),
            Self::Left => Intent::Steer(Heading::Left),
            Self::Down => Intent::Steer(Heading::Down),
            Self::Right => Intent::Steer(Heading::Right),
            Self::Faster => Intent::Faster,
            Self::Slower => Intent::Slower,
            Self::Pause => Intent::Pause,
            Self::Restart => Intent::Restart,
            Self::Mute => Intent::Mute,
            Self::Details => Intent::Details,
            Self::Fullscreen => Intent::Fullscreen,
        }
    }

    pub fn steers(self) -> bool {
        matches!(self.intent(), Intent::Steer(_))
    }

    pub fn name(self) -> Phrase {
        phrase!(match self {
            Self::Up => "action-up",
            Self::Left => "action-left",
            Self::Down => "action-down",
            Self::Right => "action-right",
            Self::Faster => "action-faster",
            Self::Slower => "action-slower",
            Self::Pause => "action-pause",
            Self::Restart => "action-restart",
            Self::Mute => "action-mute",
            Self::Details => "action-details",
            Self::Fullscreen => "action-fullscreen",
        })
    }

    fn default_keys(self) -> [Option<Key>; SLOTS] {
        let at = |code: &str| Some(Key::Position { code: code.to_owned(), typed: None });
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

    pub fn label(&self) -> Phrase {
        let text = match self {
            Self::Position { code, .. } if code == "Space" => return phrase!("key-space"),
            Self::Position { code, .. } if code.starts_with("Numpad") => code.replace("Numpad", "Num "),
            Self::Typed(character) | Self::Position { typed: Some(character), .. } => {
                character.to_uppercase().collect()
            }
            Self::Position { code, .. } => match code.as_str() {
                "ArrowUp" => "↑",
                "ArrowLeft" => "←",
                "ArrowDown" => "↓",
                "ArrowRight" => "→",
                other => other.trim_start_matches("Key"),
            }
            .to_owned(),
        };
        phrase!("verbatim", text = text)
    }
}

/// Holds only the actions that were changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, [Option<Key>; SLOTS]>);

impl Bindings {
    pub fn keys(&self, action: Action) -> [Option<Key>; SLOTS] {
        self.0.get(&action).cloned().unwrap_or_else(|| action.default_keys())
    }

    /// The action and slot that a keystroke is bound to.
    pub fn find(&self, stroke: &Keystroke) -> Option<(Action, usize)> {
        Action::ALL.into_iter().find_map(|action| {
            let slot = self.keys(action).iter().position(|key| key.as_ref().is_some_and(|key| key.matches(stroke)))?;
            Some((action, slot))
        })
    }

    /// Whether any action has the key that types `letter`.
    pub fn uses_letter(&self, letter: char) -> bool {
        let types =
            |key: &Key| matches!(key, Key::Typed(typed) | Key::Position { typed: Some(typed), .. } if *typed == letter);
        self.0.values().flatten().flatten().any(types)
    }

    /// A key of this set of steering keys that a player on I, J, K and L needs too.
    pub fn ijkl_clash(&self, slot: usize) -> Option<Key> {
        let keys = Action::ALL
            .into_iter()
            .filter(|action| action.steers())
            .filter_map(|action| self.keys(action)[slot].clone());
        keys.into_iter()
            .find(|key| matches!(key, Key::Position { code, .. } if super::keyboard::IJKL.contains(&code.as_str())))
    }

    /// Refuses, with the reason, a key that is already in use.
    pub fn bind(&mut self, action: Action, slot: usize, stroke: &Keystroke) -> Result<(), Phrase> {
        let key = match stroke.typed {
            Some(character) if !action.steers() => Key::Typed(character),
            typed => Key::Position { code: stroke.code.clone(), typed },
        };
        let is_default = action.default_keys().iter().flatten().any(|key| key.matches(stroke));
        if !is_default && (stroke.is_reserved() || (stroke.arrow().is_some() && !action.steers())) {
            return Err(phrase!("key-reserved", key = key.label()));
        }
        match self.find(stroke) {
            Some((owner, _)) if owner != action => Err(phrase!("key-taken", key = key.label(), action = owner.name())),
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
