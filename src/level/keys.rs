//! The keys that a level file may have, and what the value of each must be.

use std::ops::RangeInclusive;

use crate::{
    game::Speed,
    i18n::{Phrase, phrase},
};

/// The newest format of level file that this release reads.
pub(super) const FORMAT: u32 = 1;

/// What a key's value must be.
#[derive(Clone)]
pub(super) enum Expected {
    Text,
    Number(RangeInclusive<u32>),
    Flag,
    Tail,
    Names,
}

const KEYS: [(&str, Expected); 14] = [
    ("map", Expected::Text),
    ("name", Expected::Text),
    ("author", Expected::Text),
    ("speed", Expected::Number(Speed::SLOWEST..=Speed::FASTEST)),
    ("step_ms", Expected::Number(20..=2000)),
    ("points", Expected::Number(0..=1_000_000)),
    ("food", Expected::Number(1..=50)),
    ("tail", Expected::Tail),
    ("peaceful", Expected::Flag),
    ("goal", Expected::Number(1..=u32::MAX)),
    ("par", Expected::Number(1..=u32::MAX)),
    ("format", Expected::Number(1..=FORMAT)),
    ("bonus", Expected::Flag),
    ("twists", Expected::Names),
];

/// Lists the keys, for help and for messages.
pub fn key_names() -> String {
    KEYS.map(|(name, _)| name).join(", ")
}

/// The values that a key may have, if it is one that takes a number.
pub fn range_of(key: &str) -> Option<RangeInclusive<u32>> {
    match Expected::of(key)? {
        Expected::Number(range) => Some(range),
        _ => None,
    }
}

impl Expected {
    /// Looks up a key, which is in lower case. `None` if there is no such key.
    pub fn of(key: &str) -> Option<Self> {
        let (_, expected) = KEYS.into_iter().find(|(name, _)| *name == key)?;
        Some(expected)
    }

    /// Puts it in words, for a refusal.
    pub fn describe(self) -> Phrase {
        match self {
            Self::Text => phrase!("expected-text"),
            Self::Number(range) => {
                phrase!("expected-number", min = *range.start(), max = *range.end())
            }
            Self::Flag => phrase!("expected-flag"),
            Self::Tail => phrase!("expected-tail"),
            Self::Names => phrase!("expected-names"),
        }
    }
}
