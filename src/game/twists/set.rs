//! Sets of twists, and which of them go together.

use serde::{Deserialize, Serialize};

use super::{TWISTS, Twist};
use crate::game::Dice;

/// Stored as a list of names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Twists(u32);

impl Twists {
    pub const ALL: Self = Self((1 << TWISTS.len()) - 1);

    /// Fails with the first name that is not in the table.
    pub fn named<N: AsRef<str>>(names: impl IntoIterator<Item = N>) -> Result<Self, N> {
        names.into_iter().try_fold(Self::default(), |twists, name| {
            let row = TWISTS
                .iter()
                .find(|twist| twist.name.eq_ignore_ascii_case(name.as_ref().trim()));
            row.map(|twist| twists.with(twist.name, true)).ok_or(name)
        })
    }

    /// Two or three of `among` that go together.
    pub fn surprise(dice: &mut Dice, among: &[&'static str]) -> Self {
        (0..2 + dice.below(2)).fold(Self::default(), |twists, _| {
            let fits = |name: &&str| !twists.has(name) && twists.obstacle_to(name).is_none();
            let fitting: Vec<&str> = among.iter().copied().filter(fits).collect();
            dice.pick(&fitting)
                .map_or(twists, |name| twists.with(name, true))
        })
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, name: &str) -> bool {
        !self.is_empty() && self.0 & bit(name) != 0
    }

    pub fn with(self, name: &str, is_on: bool) -> Self {
        Self(if is_on {
            self.0 | bit(name)
        } else {
            self.0 & !bit(name)
        })
    }

    pub fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.iter().map(|twist| twist.name)
    }

    /// One of these that cannot be played with `name`.
    pub fn obstacle_to(self, name: &str) -> Option<&'static str> {
        let theirs = TWISTS[bit(name).ilog2() as usize].clashes;
        self.iter()
            .find(|twist| twist.clashes.contains(&name) || theirs.contains(&twist.name))
            .map(|twist| twist.name)
    }

    /// Two of these that cannot be played together.
    pub fn clash(self) -> Option<[&'static str; 2]> {
        self.names()
            .find_map(|name| Some([name, self.obstacle_to(name)?]))
    }

    /// These, and as many of `others` as go with them.
    pub fn with_fitting(self, others: Self) -> Self {
        others.names().fold(self, |twists, name| {
            twists.with(name, twists.obstacle_to(name).is_none())
        })
    }

    pub(in crate::game) fn iter(self) -> impl Iterator<Item = &'static Twist> {
        TWISTS
            .iter()
            .zip(0..)
            .filter(move |(_, row)| self.0 & (1 << row) != 0)
            .map(|(twist, _)| twist)
    }
}

fn bit(name: &str) -> u32 {
    1 << TWISTS
        .iter()
        .position(|twist| twist.name == name)
        .expect("a twist's name comes from the table")
}

impl TryFrom<Vec<String>> for Twists {
    type Error = String;

    fn try_from(names: Vec<String>) -> Result<Self, String> {
        Self::named(names)
    }
}

impl From<Twists> for Vec<String> {
    fn from(twists: Twists) -> Self {
        twists.names().map(String::from).collect()
    }
}
