//! What is chosen before a match: the mode, the speed and the number of rounds.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    game::{Pace, Speed, Twist, twists::Twists},
    i18n::Phrase,
    level::Level,
};

/// What kind of match is played. Each works on any arena.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum VersusMode {
    /// The last snake alive wins, and the arena sees to it that there soon is one.
    #[default]
    Battle,
    /// The arena's own rules, which are usually a race to a number of foods.
    Race,
    /// Tails never move.
    LightCycles,
}

impl VersusMode {
    /// Every mode, in the order in which they are offered.
    pub const ALL: [Self; 3] = [Self::Battle, Self::Race, Self::LightCycles];

    /// Tells which mode a level is played in.
    pub fn of(level: &Level) -> Self {
        let has_twists_of = |mode: Self| {
            mode.twists()
                .iter()
                .all(|twist| level.rules.twists.has(twist))
        };
        if has_twists_of(Self::Battle) && level.rules.goal.is_none() {
            Self::Battle
        } else if has_twists_of(Self::LightCycles) {
            Self::LightCycles
        } else {
            Self::Race
        }
    }

    /// Returns the twists that it adds to an arena.
    pub fn twists(self) -> Twists {
        match self {
            Self::Battle => Twists::from(Twist::Duel)
                .with(Twist::Feast)
                .with(Twist::Squeeze),
            Self::Race => Twists::default(),
            Self::LightCycles => Twist::Trail.into(),
        }
    }
}

/// How many rounds it takes to win a match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct RoundsToWin(pub u8);

impl RoundsToWin {
    pub const RANGE: RangeInclusive<u8> = 1..=5;

    /// Whether it is the number that a saved match need not state.
    pub(super) fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

impl Default for RoundsToWin {
    fn default() -> Self {
        Self(3)
    }
}

impl TryFrom<u8> for RoundsToWin {
    type Error = &'static str;

    fn try_from(rounds: u8) -> Result<Self, Self::Error> {
        if !Self::RANGE.contains(&rounds) {
            return Err("a match is won in one to five rounds");
        }
        Ok(Self(rounds))
    }
}

/// The speed that a match is played at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct MatchSpeed(pub u32);

impl MatchSpeed {
    pub const RANGE: RangeInclusive<u32> = Speed::SLOWEST..=Speed::FASTEST;
}

impl TryFrom<u32> for MatchSpeed {
    type Error = &'static str;

    fn try_from(speed: u32) -> Result<Self, Self::Error> {
        if !Self::RANGE.contains(&speed) {
            return Err("there is no such speed");
        }
        Ok(Self(speed))
    }
}

/// The choices of the Versus screen that hold on any arena.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchOptions {
    #[serde(rename = "way")]
    pub mode: VersusMode,
    /// `None` leaves each arena its own. One with a fixed pace always keeps that.
    pub speed: Option<MatchSpeed>,
    pub rounds: RoundsToWin,
}

impl MatchOptions {
    /// Returns the level that a match in this arena plays. It is refused if one of the arena's own
    /// twists clashes with the mode's.
    pub fn level(self, arena: &Level) -> Result<Level, Phrase> {
        let mut level = arena.twisted(self.mode.twists())?;
        if self.mode == VersusMode::Battle {
            level.rules.goal = None;
        }
        if let Some(MatchSpeed(speed)) = self.speed
            && matches!(level.rules.pace, Pace::Adjustable(_))
        {
            level.rules.pace = Pace::Adjustable(Speed(speed));
        }
        Ok(level)
    }
}
