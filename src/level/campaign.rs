//! The two campaigns: rows of built-in mazes, each played on a seed of its own so that stars owe
//! nothing to luck.

use super::{Level, built_in};

/// For each maze, the seed of the autopilot's median game among seeds 1 to 21: neither lucky nor
/// unlucky.
const MAZE_SEEDS: [u64; 30] = [
    17, 11, 3, 8, 20, 1, 5, 6, 5, 15, 17, 7, 17, 7, 19, 16, 12, 21, 18, 8, 21, 7, 10, 3, 5, 19, 5,
    10, 16, 20,
];
const TWIST_SEEDS: [u64; 24] = [
    20, 5, 19, 11, 14, 6, 7, 7, 9, 12, 10, 14, 21, 17, 3, 16, 2, 2, 3, 18, 17, 16, 2, 1,
];

/// A row of mazes, in which winning one unlocks the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Campaign {
    #[default]
    Mazes,
    Twists,
}

impl Campaign {
    pub const ALL: [Self; 2] = [Self::Mazes, Self::Twists];

    /// How many mazes it has.
    pub const fn length(self) -> usize {
        self.seeds().len()
    }

    pub fn mazes(self) -> impl DoubleEndedIterator<Item = Maze> {
        (1..=self.length()).map(move |number| self.maze(number))
    }

    /// The maze with this number, counted from 1.
    pub fn maze(self, number: usize) -> Maze {
        Maze {
            campaign: self,
            number,
        }
    }

    const fn seeds(self) -> &'static [u64] {
        match self {
            Self::Mazes => &MAZE_SEEDS,
            Self::Twists => &TWIST_SEEDS,
        }
    }
}

/// A place in a campaign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Maze {
    pub campaign: Campaign,
    /// Counted from 1.
    pub number: usize,
}

impl Maze {
    /// The name of its level, such as `maze-07`.
    pub fn name(self) -> String {
        let prefix = match self.campaign {
            Campaign::Mazes => "maze",
            Campaign::Twists => "twist",
        };
        format!("{prefix}-{:02}", self.number)
    }

    pub fn level(self) -> Level {
        built_in::named(&self.name())
    }

    /// The seed that it is always played on in its campaign.
    pub fn seed(self) -> u64 {
        self.campaign.seeds()[self.number - 1]
    }

    pub fn previous(self) -> Option<Self> {
        if self.number <= 1 {
            return None;
        }
        Some(self.campaign.maze(self.number - 1))
    }

    pub fn next(self) -> Option<Self> {
        if self.number >= self.campaign.length() {
            return None;
        }
        Some(self.campaign.maze(self.number + 1))
    }
}

impl Level {
    /// Its place in a campaign, if it is one of their mazes, unchanged.
    pub fn maze(&self) -> Option<Maze> {
        let (_, number) = self.name.split_once('-')?;
        let number = number.parse().ok()?;
        for campaign in Campaign::ALL {
            let maze = campaign.maze(number);
            if maze.name() == self.name && self.is_built_in() {
                return Some(maze);
            }
        }
        None
    }
}
