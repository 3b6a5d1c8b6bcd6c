//! Which keys do what, and the rules for changing that.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, ExtraKeys, Keystroke, key::Key};
use crate::{
    game::Heading,
    i18n::{Phrase, phrase},
};

/// How many keys an action can have. The steering keys in one slot make a set, such as WASD.
pub const SLOTS: usize = 2;
/// The label of an action that has no key.
const NO_KEY: &str = "–";

/// The keys of each action. It holds only the actions that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, [Option<Key>; SLOTS]>);

impl Bindings {
    /// The key in each of an action's slots.
    pub fn keys(&self, action: Action) -> [Option<Key>; SLOTS] {
        match self.0.get(&action) {
            Some(keys) => keys.clone(),
            None => default_keys(action),
        }
    }

    /// The action and the slot that a keystroke is bound to.
    pub fn find(&self, stroke: &Keystroke) -> Option<(Action, usize)> {
        for action in Action::BINDABLE {
            if let Some(slot) = matching_slot(&self.keys(action), stroke) {
                return Some((action, slot));
            }
        }
        None
    }

    /// An action's keys, such as "Space / P", or a dash if it has none.
    pub fn label(&self, action: Action) -> Phrase {
        let keys: Vec<Key> = self.keys(action).into_iter().flatten().collect();
        if keys.is_empty() {
            return Phrase::verbatim(NO_KEY);
        }
        Phrase::list(keys.iter().map(Key::label), " / ")
    }

    /// One set of steering keys, such as "WASD".
    pub fn steering_label(&self, slot: usize) -> Phrase {
        let keys = self.steering_keys(slot);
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

    /// Every set of steering keys that is in use, such as "↑←↓→ / WASD".
    pub fn all_steering_label(&self) -> Phrase {
        let mut labels = Vec::new();
        for slot in 0..SLOTS {
            if !self.steering_keys(slot).is_empty() {
                labels.push(self.steering_label(slot));
            }
        }
        Phrase::list(labels, " / ")
    }

    /// Whether one set of steering keys has all four, and so can steer a snake by itself.
    pub fn is_steering_complete(&self, slot: usize) -> bool {
        self.steering_keys(slot).len() == Heading::ALL.len()
    }

    /// One set of steering keys, in the order of W, A, S and D.
    fn steering_keys(&self, slot: usize) -> Vec<Key> {
        let mut keys = Vec::new();
        for action in [Action::Up, Action::Left, Action::Down, Action::Right] {
            if let Some(key) = &self.keys(action)[slot] {
                keys.push(key.clone());
            }
        }
        keys
    }

    /// Whether an action that the player has changed has the key that types `letter`.
    pub fn uses_letter(&self, letter: char) -> bool {
        for slots in self.0.values() {
            for key in slots.iter().flatten() {
                if key.character() == Some(letter) {
                    return true;
                }
            }
        }
        false
    }

    /// A key of this set of steering keys that is one of the `extra` keys too.
    pub fn clash_with(&self, slot: usize, extra: ExtraKeys) -> Option<Key> {
        let is_extra = |key: &Key| extra.keys().iter().any(|&(code, _)| key.is_at(code));
        self.steering_keys(slot).into_iter().find(is_extra)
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

    /// Puts a key in a slot. Refuses, with the reason, one that is reserved or already in use.
    pub fn bind(&mut self, action: Action, slot: usize, stroke: &Keystroke) -> Result<(), Phrase> {
        // Steering goes by position, and commands by the letter typed.
        let key = match stroke.typed {
            Some(character) if !action.steers() => Key::Typed(character),
            _ => Key::at(stroke.code, stroke.typed),
        };
        if !may_be_bound(stroke, action) {
            return Err(phrase!("key-reserved", key = key.label()));
        }

        let mut keys = self.keys(action);
        if let Some((owner, earlier_slot)) = self.find(stroke) {
            if owner != action {
                return Err(phrase!(
                    "key-taken",
                    key = key.label(),
                    action = owner.name()
                ));
            }
            // The action has this key already, so its two keys change places.
            keys.swap(slot, earlier_slot);
        }
        keys[slot] = Some(key);
        self.0.insert(action, keys);
        Ok(())
    }
}

fn default_keys(action: Action) -> [Option<Key>; SLOTS] {
    let at = |code| Some(Key::at(code, None));
    let typed = |character| Some(Key::Typed(character));
    match action {
        Action::Up => [at(KeyCode::ArrowUp), at(KeyCode::KeyW)],
        Action::Left => [at(KeyCode::ArrowLeft), at(KeyCode::KeyA)],
        Action::Down => [at(KeyCode::ArrowDown), at(KeyCode::KeyS)],
        Action::Right => [at(KeyCode::ArrowRight), at(KeyCode::KeyD)],
        Action::Faster => [at(KeyCode::F3), typed('+')],
        Action::Slower => [at(KeyCode::F4), typed('-')],
        Action::Pause => [at(KeyCode::Space), typed('p')],
        Action::Restart => [typed('r'), None],
        Action::Mute => [typed('m'), None],
        Action::Details => [at(KeyCode::F1), None],
        Action::Fullscreen => [at(KeyCode::F11), None],
        _ => [None, None],
    }
}

/// The slot that holds the key that was pressed.
fn matching_slot(keys: &[Option<Key>; SLOTS], stroke: &Keystroke) -> Option<usize> {
    for (slot, key) in keys.iter().enumerate() {
        if let Some(key) = key
            && key.matches(stroke)
        {
            return Some(slot);
        }
    }
    None
}

/// Whether an action may have this key, if no other has it.
fn may_be_bound(stroke: &Keystroke, action: Action) -> bool {
    // A default key can always be put back, even a reserved one such as F11.
    if matching_slot(&default_keys(action), stroke).is_some() {
        return true;
    }
    // The arrows move the focus in menus, where a command on one would get in the way.
    if stroke.arrow().is_some() {
        return action.steers();
    }
    !stroke.is_reserved()
}
