//! Reading medals and crowns off the [`Records`].

use chrono::NaiveDate;

use super::Records;
use crate::{
    client::storage::Feat,
    game::{Twist, twists::Twists},
    level::{Level, daily::Challenge},
    rewards::{Medal, Targets},
};

/// How far a player has come towards the three medals of something.
#[derive(Clone, Copy)]
pub struct MedalStanding {
    pub targets: Targets,
    pub best_score: u64,
}

impl MedalStanding {
    pub fn earned(self) -> Option<Medal> {
        self.targets.medal_for(self.best_score)
    }

    pub fn next(self) -> Option<Medal> {
        self.targets.next_after(self.best_score)
    }
}

impl Records {
    /// The medals that a run on this level counts for, if it is begun on this day.
    pub fn medal_standing(&self, level: &Level, day: NaiveDate) -> Option<MedalStanding> {
        match Challenge::of(level) {
            Some((Challenge::Maze, date)) if date <= day => Some(self.daily_standing(date)),
            Some((Challenge::Maze, _)) => None,
            Some((Challenge::Mix, date)) => Some(self.mix_standing(date, level.rules.twists)),
            None => Some(self.twist_standing(level.twist_with_medals()?)),
        }
    }

    /// The medals of a day's maze.
    pub fn daily_standing(&self, day: NaiveDate) -> MedalStanding {
        MedalStanding {
            targets: Targets::DAILY,
            best_score: self.daily_best(day),
        }
    }

    /// The medals of a day's mix, which has these twists.
    pub fn mix_standing(&self, day: NaiveDate, twists: Twists) -> MedalStanding {
        MedalStanding {
            targets: Targets::of_mix(twists),
            best_score: self.mix_best(day),
        }
    }

    /// The medals of a twist, from whichever mode.
    pub fn twist_standing(&self, twist: Twist) -> MedalStanding {
        MedalStanding {
            targets: Targets::of_twist(twist),
            best_score: self.feat(Feat::TwistScore(twist)),
        }
    }

    /// Whether the crown of the maze or the daily challenge with this name has been earned.
    pub fn has_crown(&self, level_name: &str) -> bool {
        self.crowns.contains(level_name)
    }

    /// Whether a level's crown is the next thing to play for: it has three stars or gold already.
    pub fn is_crown_next(&self, level: &Level) -> bool {
        if self.has_crown(&level.name) {
            return false;
        }
        if let Some(maze) = level.maze() {
            return self.maze_stars(maze) == 3;
        }
        let Some(day) = level.daily_date() else {
            return false;
        };
        self.daily_standing(day).earned() == Some(Medal::Gold)
    }
}
