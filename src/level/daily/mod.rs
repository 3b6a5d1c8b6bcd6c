//! The daily challenges: a maze, rules and a seed that follow from the date alone.
//!
//! Players on different releases must meet the same challenge, so a golden test pins the output.

mod maze;

use std::sync::Arc;

use chrono::{Datelike, NaiveDate};

use super::Level;
use crate::game::{Dice, Pace, Rules, Speed, Stream, Twist, twists::Twists};

/// The twists that a mix draws from. They are spelled out, so that one which is added later changes
/// no day's mix.
const MIXED: [Twist; 12] = [
    Twist::Stones,
    Twist::Swap,
    Twist::Warp,
    Twist::Drift,
    Twist::Crates,
    Twist::Keys,
    Twist::Shields,
    Twist::Poison,
    Twist::Holes,
    Twist::Mirror,
    Twist::Trail,
    Twist::Dark,
];
const MIX_SPEED: Speed = Speed(6);

/// The two challenges that each day has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Challenge {
    /// The one with medals and a streak.
    Maze,
    /// Another maze, with two or three twists.
    Mix,
}

impl Challenge {
    /// Generates this challenge's level for a day.
    pub fn level(self, date: NaiveDate) -> Level {
        let mut dice = Dice::new(seed(date), Stream::DailyMaze, self as u64);
        // The two roll their dice in different orders, which have to stay.
        let (board, rules) = match self {
            Self::Maze => {
                let board = maze::generate(&mut dice);
                (board, maze_rules(&mut dice))
            }
            Self::Mix => {
                let rules = mix_rules(&mut dice);
                (maze::generate(&mut dice), rules)
            }
        };
        Level {
            name: self.level_name(date),
            author: None,
            board: Arc::new(board),
            rules,
            par: None,
        }
    }

    /// The name of this challenge's level for a day, such as `daily-2030-01-31`.
    pub fn level_name(self, date: NaiveDate) -> String {
        format!("{}{date}", self.prefix())
    }

    /// Tells which challenge a level is, and of which day. One that only borrows the name is none.
    pub fn of(level: &Level) -> Option<(Self, NaiveDate)> {
        let (challenge, date) = Self::named(&level.name)?;
        if challenge.level(date) != *level {
            return None;
        }
        Some((challenge, date))
    }

    /// Reads a name such as `daily-2030-01-31`.
    pub fn named(name: &str) -> Option<(Self, NaiveDate)> {
        for challenge in [Self::Maze, Self::Mix] {
            if let Some(date) = name.strip_prefix(challenge.prefix()) {
                return Some((challenge, date.parse().ok()?));
            }
        }
        None
    }

    /// What comes before the date in the level's name.
    fn prefix(self) -> &'static str {
        match self {
            Self::Maze => "daily-",
            Self::Mix => "mix-",
        }
    }
}

fn maze_rules(dice: &mut Dice) -> Rules {
    const FOOD_COUNTS: [u32; 4] = [1, 1, 2, 3];
    Rules {
        pace: Pace::Adjustable(Speed(5 + dice.below(3) as u32)),
        food: FOOD_COUNTS[dice.below(FOOD_COUNTS.len())],
        bonus: dice.below(2) == 0,
        ..Rules::default()
    }
}

fn mix_rules(dice: &mut Dice) -> Rules {
    Rules {
        pace: Pace::Adjustable(MIX_SPEED),
        twists: Twists::surprise(dice, &MIXED),
        ..Rules::default()
    }
}

/// The seed of a day's games, which is its date as a number such as 20300131.
pub fn seed(date: NaiveDate) -> u64 {
    let year = u64::from(date.year().unsigned_abs());
    year * 10_000 + u64::from(date.month() * 100 + date.day())
}

/// Generates a day's challenge with medals.
pub fn level(date: NaiveDate) -> Level {
    Challenge::Maze.level(date)
}

/// Finds a challenge by a name such as `daily-2030-01-31`, or `daily` for today's.
pub fn find(name: &str, today: NaiveDate) -> Option<Level> {
    let name = name.to_ascii_lowercase();
    let name_with_today = format!("{name}-{today}");
    let (challenge, date) = Challenge::named(&name).or(Challenge::named(&name_with_today))?;
    Some(challenge.level(date))
}

impl Level {
    /// Tells which challenge it is and of which day, even if it has been given more twists.
    pub fn twisted_challenge(&self) -> Option<(Challenge, NaiveDate)> {
        let (challenge, date) = Challenge::named(&self.name)?;
        if challenge.level(date).with_fitting_twists(self.rules.twists) != *self {
            return None;
        }
        Some((challenge, date))
    }

    /// If it is a challenge of the day `from`, returns that of the day `to`, with any twists that
    /// were added to it.
    pub fn daily_moved_on(&self, from: NaiveDate, to: NaiveDate) -> Option<Self> {
        let (challenge, date) = self.twisted_challenge()?;
        if date != from {
            return None;
        }
        let mut added_twists = self.rules.twists;
        for twist in challenge.level(from).rules.twists.iter() {
            added_twists = added_twists.without(twist);
        }
        Some(challenge.level(to).with_fitting_twists(added_twists))
    }

    /// The seed of its day, if it is a challenge.
    pub fn daily_seed(&self) -> Option<u64> {
        let (_, date) = Challenge::of(self)?;
        Some(seed(date))
    }

    /// Whether a game with this seed counts for the medals and the streak of `day`.
    pub fn counts_for_day(&self, day: NaiveDate, game_seed: u64) -> bool {
        self.daily_date() == Some(day) && game_seed == seed(day)
    }

    /// The day whose challenge with medals this is.
    pub fn daily_date(&self) -> Option<NaiveDate> {
        match Challenge::of(self)? {
            (Challenge::Maze, date) => Some(date),
            (Challenge::Mix, _) => None,
        }
    }
}
