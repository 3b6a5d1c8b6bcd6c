//! What a key, a button or a swipe can mean.

use serde::{Deserialize, Serialize};

use crate::{
    game::Heading,
    i18n::{Phrase, phrase},
};

/// Something that a player asks for, whichever device it came from.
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
    /// The player's attention is elsewhere: the window lost the focus, a phone was turned, or a
    /// gamepad was unplugged.
    Interrupt,
}

impl Action {
    /// The actions whose keys a player can change.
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

    /// The action that steers towards `heading`.
    pub fn towards(heading: Heading) -> Self {
        match heading {
            Heading::Up => Self::Up,
            Heading::Right => Self::Right,
            Heading::Down => Self::Down,
            Heading::Left => Self::Left,
        }
    }

    /// The way that this action steers, if it does.
    pub fn heading(self) -> Option<Heading> {
        match self {
            Self::Up => Some(Heading::Up),
            Self::Right => Some(Heading::Right),
            Self::Down => Some(Heading::Down),
            Self::Left => Some(Heading::Left),
            _ => None,
        }
    }

    pub fn steers(self) -> bool {
        self.heading().is_some()
    }

    /// What the Keys screen calls one of the [`Self::BINDABLE`] actions.
    pub fn name(self) -> Phrase {
        phrase!(format!("action-{self:?}").to_lowercase())
    }
}
