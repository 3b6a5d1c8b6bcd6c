//! Rules that a level can switch on. Each is one file, a row in [`TWISTS`] and a `twist-NAME` message.
//!
//! Level files, their ids, the custom game and `--help` all follow from the table.

pub mod bonus;

use bevy::prelude::*;

use super::Rules;

pub struct Twist {
    /// Its key in a level file.
    pub name: &'static str,
    /// Whether a new player's custom game has it.
    pub is_suggested: bool,
    plugin: fn(&mut App),
}

/// Level ids depend on this order, so new rows go last.
pub const TWISTS: &[Twist] = &[Twist { name: "bonus", is_suggested: true, plugin: bonus::plugin }];

pub(super) fn plugin(app: &mut App) {
    for twist in TWISTS {
        (twist.plugin)(app);
    }
}

/// A set of [`TWISTS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists(u32);

impl Twists {
    pub fn has(self, name: &str) -> bool {
        self.0 & bit(name) != 0
    }

    pub fn with(self, name: &str, is_on: bool) -> Self {
        Self(if is_on { self.0 | bit(name) } else { self.0 & !bit(name) })
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        TWISTS.iter().map(|twist| twist.name).filter(move |name| self.has(name))
    }
}

fn bit(name: &str) -> u32 {
    1 << TWISTS.iter().position(|twist| twist.name == name).expect("a twist's name comes from the table")
}

/// A run condition for a twist's systems.
fn is_on(name: &'static str) -> impl Fn(Res<Rules>) -> bool {
    move |rules| rules.twists.has(name)
}
