//! The medals of the daily challenge.

use crate::i18n::{Phrase, phrase};

/// An award for a score in the daily maze.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// Every medal, from the lowest up.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The points that earn it. A test has the autopilot reach gold on every day of ten years.
    pub fn target(self) -> u64 {
        match self {
            Self::Bronze => 100,
            Self::Silver => 250,
            Self::Gold => 500,
        }
    }

    /// The best medal that a score earns.
    pub fn for_score(score: u64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| score >= medal.target())
    }

    /// The lowest medal that a score does not earn yet.
    pub fn next_after(score: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| score < medal.target())
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Bronze => phrase!("medal-bronze"),
            Self::Silver => phrase!("medal-silver"),
            Self::Gold => phrase!("medal-gold"),
        }
    }
}
