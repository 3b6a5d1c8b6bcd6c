//! Adding twists to a level, and saying why that cannot be done.

use super::Level;
use crate::{
    game::{Twist, twists::Twists},
    i18n::{Argument, Phrase, phrase},
};

pub fn names() -> String {
    Twists::ALL.names().collect::<Vec<_>>().join(", ")
}

/// From names as a player typed them.
pub fn parse<N: AsRef<str>>(typed: impl IntoIterator<Item = N>) -> Result<Twists, Phrase> {
    let unknown = |name: N| {
        phrase!(
            "refused-twist",
            name = Argument::excerpt(name.as_ref()),
            known = names()
        )
    };
    check(Twists::named(typed).map_err(unknown)?)
}

fn check(twists: Twists) -> Result<Twists, Phrase> {
    twists.clash().map_or(Ok(twists), |[first, second]| {
        Err(phrase!(
            "refused-clash",
            first = first.name(),
            second = second.name()
        ))
    })
}

pub fn title(twist: Twist) -> Phrase {
    phrase!(format!("twist-{}", twist.name()))
}

pub fn rule(twist: Twist) -> Phrase {
    phrase!(format!("rule-{}", twist.name()))
}

pub fn titles(twists: Twists) -> Phrase {
    Phrase::list(twists.iter().map(title), " + ")
}

impl Level {
    /// With `twists` besides its own, unless two clash.
    pub fn twisted(&self, twists: Twists) -> Result<Self, Phrase> {
        check(self.rules.twists.union(twists)).map(|all| self.with_twists(all))
    }

    /// For a set from the settings, which a player may have edited: what clashes is left out.
    pub fn with_fitting_twists(&self, twists: Twists) -> Self {
        self.with_twists(self.rules.twists.with_fitting(twists))
    }

    pub(super) fn with_twists(&self, twists: Twists) -> Self {
        let mut level = self.clone();
        level.rules.twists = twists;
        level
    }
}
