//! The steering keys of a third and a fourth player at one keyboard. They cannot be rebound.

use bevy::prelude::*;

use super::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtraKeys {
    Ijkl,
    NumberPad,
}

impl ExtraKeys {
    pub const ALL: [Self; 2] = [Self::Ijkl, Self::NumberPad];

    /// Lists each key with the way that it steers.
    pub(super) fn keys(self) -> &'static [(KeyCode, Action)] {
        match self {
            Self::Ijkl => &[
                (KeyCode::KeyI, Action::Up),
                (KeyCode::KeyJ, Action::Left),
                (KeyCode::KeyK, Action::Down),
                (KeyCode::KeyL, Action::Right),
            ],
            // The 2 has the arrow on it, and the 5 lies where a finger expects Down.
            Self::NumberPad => &[
                (KeyCode::Numpad8, Action::Up),
                (KeyCode::Numpad4, Action::Left),
                (KeyCode::Numpad5, Action::Down),
                (KeyCode::Numpad2, Action::Down),
                (KeyCode::Numpad6, Action::Right),
            ],
        }
    }

    /// The way that a key steers, if it is one of these.
    pub fn action_of(self, pressed: KeyCode) -> Option<Action> {
        let &(_, action) = self.keys().iter().find(|(code, _)| *code == pressed)?;
        Some(action)
    }
}
