//! The list of twists: their names, and which of them cannot be played together.

use bevy::prelude::*;

/// A change to the rules that a level can switch on.
///
/// It is also the set of that twist's systems, which run only in a game that has the twist on.
///
/// Twists run in this order, and level ids and menus list them in it, so a new one goes last.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(serde::Deserialize))]
pub enum Twist {
    Stones,
    Swap,
    Warp,
    Drift,
    Crates,
    Keys,
    Shields,
    Poison,
    Holes,
    Mirror,
    Trail,
    Dark,
    Duel,
    Feast,
    Squeeze,
    Rush,
}

/// The pairs of twists that cannot be played together.
const CLASHES: &[(Twist, Twist)] = &[
    (Twist::Crates, Twist::Warp),
    (Twist::Crates, Twist::Drift),
    (Twist::Crates, Twist::Shields),
    (Twist::Trail, Twist::Swap),
    (Twist::Trail, Twist::Crates),
    (Twist::Trail, Twist::Mirror),
];

impl Twist {
    /// Every twist, in the order of the enum.
    pub const ALL: &[Self] = &[
        Self::Stones,
        Self::Swap,
        Self::Warp,
        Self::Drift,
        Self::Crates,
        Self::Keys,
        Self::Shields,
        Self::Poison,
        Self::Holes,
        Self::Mirror,
        Self::Trail,
        Self::Dark,
        Self::Duel,
        Self::Feast,
        Self::Squeeze,
        Self::Rush,
    ];

    /// The name that level files, level ids, `--twist`, messages and sprites know this twist by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stones => "stones",
            Self::Swap => "swap",
            Self::Warp => "warp",
            Self::Drift => "drift",
            Self::Crates => "crates",
            Self::Keys => "keys",
            Self::Shields => "shields",
            Self::Poison => "poison",
            Self::Holes => "holes",
            Self::Mirror => "mirror",
            Self::Trail => "trail",
            Self::Dark => "dark",
            Self::Duel => "duel",
            Self::Feast => "feast",
            Self::Squeeze => "squeeze",
            Self::Rush => "rush",
        }
    }

    /// Finds the twist with this name, ignoring case and surrounding spaces.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.trim();
        Self::ALL
            .iter()
            .copied()
            .find(|twist| twist.name().eq_ignore_ascii_case(name))
    }

    /// Whether it does anything in a game of one snake.
    pub fn works_alone(self) -> bool {
        !matches!(self, Self::Duel | Self::Feast)
    }

    /// Whether this twist and `other` cannot be played together.
    pub fn clashes_with(self, other: Self) -> bool {
        CLASHES.contains(&(self, other)) || CLASHES.contains(&(other, self))
    }
}
