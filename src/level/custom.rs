//! The level that the custom game screen makes.

use std::{ops::RangeInclusive, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Level,
    map::{Drawing, FLOOR, SHORT_SNAKE, WALL},
};
use crate::game::{Board, Pace, Rules, Speed, twists::Twists};

/// The name of every custom level.
pub const NAME: &str = "custom";
pub const SIDES: RangeInclusive<u32> = 5..=64;
pub const FOODS: RangeInclusive<u32> = 1..=50;
pub const SPEEDS: RangeInclusive<u32> = Speed::SLOWEST..=Speed::FASTEST;

/// The choices of the custom game screen. `width` and `height` are the floor's, and walls go around
/// it.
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
    /// Makes the level. The numbers come from a settings file, which a player may have edited, so
    /// they are clamped.
    pub fn level(self) -> Level {
        let rules = Rules {
            pace: Pace::Adjustable(Speed(clamp(self.speed, SPEEDS))),
            food: clamp(self.food, FOODS),
            bonus: self.bonus,
            twists: Twists::default().with_fitting(self.twists),
            peaceful: self.peaceful,
            ..Rules::default()
        };
        Level {
            name: NAME.to_owned(),
            author: None,
            board: Arc::new(self.board()),
            rules,
            par: None,
        }
    }

    fn board(self) -> Board {
        let border = if self.walls { 1 } else { 0 };
        let width = clamp(self.width, SIDES) as usize + 2 * border;
        let height = clamp(self.height, SIDES) as usize + 2 * border;

        let mut symbols = vec![WALL; width * height];
        for y in border..height - border {
            for x in border..width - border {
                symbols[y * width + x] = FLOOR;
            }
        }

        // The snake lies on the middle row, an eighth of the way across.
        let tail = height / 2 * width + border + width / 8;
        symbols[tail..tail + SHORT_SNAKE.len()].copy_from_slice(&SHORT_SNAKE);

        Drawing::generated(width, symbols)
            .board()
            .expect("a rectangle with one snake is a valid map")
    }
}

fn clamp(value: u32, range: RangeInclusive<u32>) -> u32 {
    value.clamp(*range.start(), *range.end())
}
