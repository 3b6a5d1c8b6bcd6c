//! The revisions of the rules.
//!
//! A replay holds only presses, so it must be run under the rules that it was played under, faults
//! included. `docs/rules.md` lists what each revision changed.

/// Which edition of the rules a game follows. Later ones compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Revision {
    First = 1,
    /// Mends faults of `mirror`, `trail` and `holes`.
    Second = 2,
    /// Mends food that only a dead snake could reach, and `swap` onto another head.
    Third = 3,
}

impl Revision {
    /// The revision that every new game follows.
    pub const CURRENT: Self = Self::Third;

    /// Returns the number that replay files know this revision by.
    pub fn number(self) -> u64 {
        self as u64
    }

    /// Finds the revision with this number, if this release has it.
    pub fn from_number(number: u64) -> Option<Self> {
        [Self::First, Self::Second, Self::Third]
            .into_iter()
            .find(|revision| revision.number() == number)
    }
}
