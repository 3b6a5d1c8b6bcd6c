//! The two campaigns: rows of built-in mazes, each played on a seed of its own so that stars owe nothing to luck.

use super::{Level, built_in};

/// For each maze, the seed of the autopilot's median game among seeds 1 to 21: neither lucky nor unlucky.
const MAZE_SEEDS: [u64; 30] = [
    17, 11, 3, 8, 20, 1, 5, 6, 5, 15, 17, 7, 17, 7, 19, 16, 12, 21, 18, 8, 21, 7, 10, 3, 5, 19, 5,
    10, 16, 20,
];
const TWIST_SEEDS: [u64; 24] = [
    20, 5, 19, 11, 14, 6, 7, 7, 9, 12, 10, 14, 21, 17, 3, 16, 2, 2, 3, 18, 17, 16, 2, 1,
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Campaign {
    #[default]
    Mazes,
    Twists,
}

impl Campaign {
    pub const ALL: [Self; 2] = [Self::Mazes, Self::Twists];

    pub const fn length(self) -> usize {
        self.seeds().len()
    }

    pub fn mazes(self) -> impl DoubleEndedIterator<Item = Maze> {
        (1..=self.length()).map(move |number| self.maze(number))
    }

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Maze {
    pub campaign: Campaign,
    /// From 1.
    pub number: usize,
}

impl Maze {
    pub fn name(self) -> String {
        format!(
            "{}-{:02}",
            ["maze", "twist"][self.campaign as usize],
            self.number
        )
    }

    pub fn level(self) -> Level {
        built_in::named(&self.name())
    }

    pub fn seed(self) -> u64 {
        self.campaign.seeds()[self.number - 1]
    }

    pub fn previous(self) -> Option<Self> {
        (self.number > 1).then(|| self.campaign.maze(self.number - 1))
    }

    pub fn next(self) -> Option<Self> {
        (self.number < self.campaign.length()).then(|| self.campaign.maze(self.number + 1))
    }
}

impl Level {
    /// Its place in a campaign.
    pub fn maze(&self) -> Option<Maze> {
        let number = self.name.split_once('-')?.1.parse().ok()?;
        let mut mazes = Campaign::ALL
            .into_iter()
            .map(|campaign| campaign.maze(number));
        mazes.find(|maze| maze.name() == self.name && self.is_built_in())
    }
}
