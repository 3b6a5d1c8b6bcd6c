//! The level that the custom game screen makes.

use std::{ops::RangeInclusive, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Level, map::Drawing};
use crate::game::{Pace, Rules, Speed, twists::Twists};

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
    pub bonus: bool,
    pub twists: Twists,
}

impl Default for Custom {
    fn default() -> Self {
        Self {
            width: 17,
            height: 15,
            walls: true,
            food: 3,
            speed: 6,
            peaceful: false,
            bonus: true,
            twists: Twists::default(),
        }
    }
}

impl Custom {
    pub fn level(self) -> Level {
        // The numbers come from a settings file, which a player may have edited.
        let within =
            |value: u32, range: RangeInclusive<u32>| value.clamp(*range.start(), *range.end());
        let border = usize::from(self.walls);
        let [width, height] =
            [self.width, self.height].map(|side| within(side, SIDES) as usize + 2 * border);
        let is_floor = |index: usize| {
            (border..width - border).contains(&(index % width))
                && (border..height - border).contains(&(index / width))
        };
        let mut symbols: Vec<char> = (0..width * height)
            .map(|index| if is_floor(index) { '.' } else { '#' })
            .collect();
        let tail = height / 2 * width + border + width / 8;
        symbols[tail..tail + 3].copy_from_slice(&['o', 'o', '>']);

        let rules = Rules {
            pace: Pace::Adjustable(Speed(within(self.speed, SPEEDS))),
            food: within(self.food, FOODS),
            bonus: self.bonus,
            twists: Twists::default().with_fitting(self.twists),
            peaceful: self.peaceful,
            ..Rules::default()
        };
        let board = Drawing::generated(width, symbols)
            .board()
            .expect("a rectangle with one snake is a valid map");
        Level {
            name: NAME.to_owned(),
            author: None,
            board: Arc::new(board),
            rules,
            par: None,
        }
    }
}
