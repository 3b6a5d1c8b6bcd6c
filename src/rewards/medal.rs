//! Medals, and the scores that earn them in the daily challenges and with each twist.

use crate::{
    game::{Twist, twists::Twists},
    i18n::{Phrase, phrase},
};

/// The points for gold with a twist that makes the game no harder than most do.
const USUAL_TWIST_GOLD: u64 = 1000;

/// An award for a score.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// Every medal, from the lowest up.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> Phrase {
        match self {
            Self::Bronze => phrase!("medal-bronze"),
            Self::Silver => phrase!("medal-silver"),
            Self::Gold => phrase!("medal-gold"),
        }
    }

    /// Its name for a screen reader, which has no picture to go by.
    pub fn spoken_name(self) -> Phrase {
        phrase!("spoken-medal", medal = self.name())
    }
}

/// The scores that earn the three medals. Bronze is a fifth of gold, and silver half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Targets {
    gold: u64,
}

impl Targets {
    /// Those of the daily maze. A test has the autopilot reach gold on every day of ten years.
    pub const DAILY: Self = Self { gold: 500 };

    /// Those of a mode with this one twist. `docs/rewards.md` says how they were chosen.
    pub fn of_twist(twist: Twist) -> Self {
        let gold = match twist {
            Twist::Trail => 150,
            Twist::Squeeze => 400,
            Twist::Crates => 600,
            Twist::Stones | Twist::Mirror | Twist::Swap | Twist::Dark | Twist::Rush => 700,
            _ => USUAL_TWIST_GOLD,
        };
        Self { gold }
    }

    /// Those of a daily mix, which are lower than those of its hardest twist.
    pub fn of_mix(twists: Twists) -> Self {
        let mut gold = USUAL_TWIST_GOLD;
        for twist in twists.iter() {
            gold = gold.min(Self::of_twist(twist).gold);
        }
        // Three fifths, rounded down so that all three targets are whole.
        Self {
            gold: gold * 3 / 50 * 10,
        }
    }

    /// The points that earn a medal.
    pub fn points_for(self, medal: Medal) -> u64 {
        match medal {
            Medal::Bronze => self.gold / 5,
            Medal::Silver => self.gold / 2,
            Medal::Gold => self.gold,
        }
    }

    /// The best medal that a score earns.
    pub fn medal_for(self, score: u64) -> Option<Medal> {
        let mut medals = Medal::ALL.into_iter();
        medals.rfind(|&medal| score >= self.points_for(medal))
    }

    /// The lowest medal that a score does not earn yet.
    pub fn next_after(self, score: u64) -> Option<Medal> {
        let mut medals = Medal::ALL.into_iter();
        medals.find(|&medal| score < self.points_for(medal))
    }
}
