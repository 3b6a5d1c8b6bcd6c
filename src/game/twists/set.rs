//! Sets of twists.

use serde::{Deserialize, Serialize};

use super::Twist;
use crate::game::Dice;

/// A set of twists, with one bit for each. Files store it as a list of names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Twists(u32);

impl Twists {
    /// The set of every twist, although some of them clash.
    pub const ALL: Self = Self((1 << Twist::ALL.len()) - 1);

    /// Makes a set from the names of its twists. Fails with the first name that is unknown.
    pub fn named<N: AsRef<str>>(names: impl IntoIterator<Item = N>) -> Result<Self, N> {
        let mut twists = Self::default();
        for name in names {
            match Twist::from_name(name.as_ref()) {
                Some(twist) => twists = twists.with(twist),
                None => return Err(name),
            }
        }
        Ok(twists)
    }

    /// Draws two or three twists that go together, out of `among`.
    pub fn surprise(dice: &mut Dice, among: &[Twist]) -> Self {
        let count = 2 + dice.below(2);
        let mut chosen = Self::default();
        for _ in 0..count {
            let mut candidates = among.to_vec();
            candidates.retain(|&twist| !chosen.has(twist) && chosen.clash_with(twist).is_none());
            if let Some(twist) = dice.pick(&candidates) {
                chosen = chosen.with(twist);
            }
        }
        chosen
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, twist: Twist) -> bool {
        self.0 & bit(twist) != 0
    }

    pub fn with(self, twist: Twist) -> Self {
        Self(self.0 | bit(twist))
    }

    pub fn without(self, twist: Twist) -> Self {
        Self(self.0 & !bit(twist))
    }

    /// Returns this set with `twist` switched on or off.
    pub fn switched(self, twist: Twist, is_on: bool) -> Self {
        if is_on {
            self.with(twist)
        } else {
            self.without(twist)
        }
    }

    /// Returns the twists that are in either set, whether or not they clash.
    pub fn union(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// Returns those of these twists that are not among `others`.
    pub fn difference(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Returns these twists, and as many of `others` as go with them.
    pub fn with_fitting(self, others: Self) -> Self {
        let mut twists = self;
        for twist in others.iter() {
            let fits = twists.clash_with(twist).is_none();
            twists = twists.switched(twist, fits);
        }
        twists
    }

    /// Lists the twists, in the order of [`Twist::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL
            .iter()
            .copied()
            .filter(move |&twist| self.has(twist))
    }

    /// Lists the names of the twists, in the order of [`Twist::ALL`].
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.iter().map(Twist::name)
    }

    /// Finds one of these twists that cannot be played with `twist`.
    pub fn clash_with(self, twist: Twist) -> Option<Twist> {
        self.iter().find(|&own| own.clashes_with(twist))
    }

    /// Finds two of these twists that cannot be played together.
    pub fn clash(self) -> Option<[Twist; 2]> {
        for twist in self.iter() {
            if let Some(other) = self.clash_with(twist) {
                return Some([twist, other]);
            }
        }
        None
    }
}

/// The bit that stands for a twist in a set.
fn bit(twist: Twist) -> u32 {
    1 << twist as u32
}

impl From<Twist> for Twists {
    fn from(twist: Twist) -> Self {
        Self(bit(twist))
    }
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
