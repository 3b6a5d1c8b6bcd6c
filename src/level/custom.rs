//! The level that the custom game screen makes.

use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Level, map::Drawing};
use crate::game::{
    Pace, Rules, Speed,
    twists::{TWISTS, Twists},
};

pub const NAME: &str = "custom";
pub const SIDES: RangeInclusive<u32> = 5..=64;
pub const FOODS: RangeInclusive<u32> = 1..=50;
pub const SPEEDS: RangeInclusive<u32> = Speed::SLOWEST..=Speed::FASTEST;

/// `width` and `height` are the floor's; walls go around it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Custom {
    pub width: u32,
    pub height: u32,
    pub walls: bool,
    pub food: u32,
    pub speed: u32,
    pub peaceful: bool,
    #[serde(flatten)]
    pub twists: ChosenTwists,
}

/// Stored as one flag for each twist, beside the other fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, Value>", into = "BTreeMap<String, Value>")]
pub struct ChosenTwists(pub Twists);

impl Default for ChosenTwists {
    fn default() -> Self {
        Self(TWISTS.iter().fold(Twists::default(), |twists, twist| twists.with(twist.name, twist.is_suggested)))
    }
}

impl TryFrom<BTreeMap<String, Value>> for ChosenTwists {
    type Error = &'static str;

    fn try_from(flags: BTreeMap<String, Value>) -> Result<Self, Self::Error> {
        let mut stored = TWISTS.iter().filter_map(|twist| Some((twist.name, flags.get(twist.name)?)));
        stored.try_fold(Self::default(), |Self(twists), (name, flag)| {
            Ok(Self(twists.with(name, flag.as_bool().ok_or(name)?)))
        })
    }
}

impl From<ChosenTwists> for BTreeMap<String, Value> {
    fn from(ChosenTwists(twists): ChosenTwists) -> Self {
        TWISTS.iter().map(|twist| (twist.name.to_owned(), twists.has(twist.name).into())).collect()
    }
}

impl Default for Custom {
    fn default() -> Self {
        Self { width: 17, height: 15, walls: true, food: 3, speed: 6, peaceful: false, twists: ChosenTwists::default() }
    }
}

impl Custom {
    pub fn level(self) -> Level {
        // The numbers come from a settings file, which a player may have edited.
        let within = |value: u32, range: RangeInclusive<u32>| value.clamp(*range.start(), *range.end());
        let border = usize::from(self.walls);
        let [width, height] = [self.width, self.height].map(|side| within(side, SIDES) as usize + 2 * border);
        let is_floor = |index: usize| {
            (border..width - border).contains(&(index % width)) && (border..height - border).contains(&(index / width))
        };
        let mut symbols: Vec<char> = (0..width * height).map(|index| if is_floor(index) { '.' } else { '#' }).collect();
        let tail = height / 2 * width + border + width / 8;
        symbols[tail..tail + 3].copy_from_slice(&['o', 'o', '>']);

        let rules = Rules {
            pace: Pace::Adjustable(Speed(within(self.speed, SPEEDS))),
            food: within(self.food, FOODS),
            twists: self.twists.0,
            peaceful: self.peaceful,
            ..Rules::default()
        };
        let board = Drawing::generated(width, symbols).board().expect("a rectangle with one snake is a valid map");
        Level { name: NAME.to_owned(), author: None, board: Arc::new(board), rules, par: None }
    }
}
