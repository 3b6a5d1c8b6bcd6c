//! Adding twists to a level, and saying why that cannot be done.

use super::Level;
use crate::{
    game::{Twist, twists::Twists},
    i18n::{Argument, Phrase, phrase},
};

/// Lists every twist, for help and for messages.
pub fn names() -> String {
    Twists::ALL.names().collect::<Vec<_>>().join(", ")
}

/// Reads the names of twists as a player typed them. It refuses one that is unknown, or two that
/// clash.
pub fn parse<N: AsRef<str>>(typed: impl IntoIterator<Item = N>) -> Result<Twists, Phrase> {
    let twists = Twists::named(typed).map_err(|unknown| {
        let name = Argument::excerpt(unknown.as_ref());
        phrase!("refused-twist", name = name, known = names())
    })?;
    refuse_clash(twists)?;
    Ok(twists)
}

fn refuse_clash(twists: Twists) -> Result<(), Phrase> {
    match twists.clash() {
        Some([first, second]) => Err(phrase!(
            "refused-clash",
            first = first.name(),
            second = second.name()
        )),
        None => Ok(()),
    }
}

/// A twist's name in the player's language.
pub fn title(twist: Twist) -> Phrase {
    phrase!(format!("twist-{}", twist.name()))
}

/// The sentence that explains a twist.
pub fn rule(twist: Twist) -> Phrase {
    phrase!(format!("rule-{}", twist.name()))
}

/// The names of several twists, joined by plus signs.
pub fn titles(twists: Twists) -> Phrase {
    Phrase::list(twists.iter().map(title), " + ")
}

impl Level {
    /// Returns the level with `twists` besides its own, unless two clash.
    pub fn twisted(&self, twists: Twists) -> Result<Self, Phrase> {
        let all = self.rules.twists.union(twists);
        refuse_clash(all)?;
        Ok(self.with_twists(all))
    }

    /// Returns the level with as many of `twists` as go with its own.
    ///
    /// It is for a set from the settings, which a player may have edited.
    pub fn with_fitting_twists(&self, twists: Twists) -> Self {
        self.with_twists(self.rules.twists.with_fitting(twists))
    }

    /// The twist whose medals can be won here: the only one of a mode in which a snake can die.
    pub fn twist_with_medals(&self) -> Option<Twist> {
        let twist = self.rules.twists.iter().next()?;
        let is_only_one = self.rules.twists == twist.into();
        if is_only_one && twist.works_alone() && !self.rules.peaceful && self.is_mode() {
            Some(twist)
        } else {
            None
        }
    }

    /// Returns the level with these twists in place of its own.
    pub(super) fn with_twists(&self, twists: Twists) -> Self {
        let mut level = self.clone();
        level.rules.twists = twists;
        level
    }
}
