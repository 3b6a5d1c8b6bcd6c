//! The daily challenges: a maze, rules and a seed that follow from the date alone.
//!
//! Players on different releases must meet the same challenge, so a golden test pins the output.

use std::sync::Arc;

use chrono::{Datelike, NaiveDate};

use super::{Level, map::Drawing};
use crate::{
    game::{Board, Dice, Heading, Pace, Rules, Speed, Stream, Terrain, Twist, twists::Twists},
    i18n::Phrase,
};

/// Floor that the snake finds ahead of it, whatever else is drawn.
pub const RUNWAY: usize = 6;
/// Spelled out, so that a twist which is added later changes no day's mix.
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Challenge {
    /// The one with medals and a streak.
    Maze,
    /// Another maze, with two or three twists.
    Mix,
}

impl Challenge {
    pub fn level(self, date: NaiveDate) -> Level {
        let mut dice = Dice::new(seed(date), Stream::DailyMaze, self as u64);
        let (board, rules) = match self {
            Self::Maze => (maze(&mut dice), maze_rules(&mut dice)),
            Self::Mix => {
                let twists = Twists::surprise(&mut dice, &MIXED);
                (
                    maze(&mut dice),
                    Rules {
                        pace: Pace::Adjustable(Speed(6)),
                        twists,
                        ..Rules::default()
                    },
                )
            }
        };
        Level {
            name: format!("{}{date}", self.prefix()),
            author: None,
            board: Arc::new(board),
            rules,
            par: None,
        }
    }

    /// Which challenge a level is, and of which day.
    pub fn of(level: &Level) -> Option<(Self, NaiveDate)> {
        Self::named(&level.name).filter(|&(challenge, date)| challenge.level(date) == *level)
    }

    /// From a name such as `daily-2030-01-31`.
    pub fn named(name: &str) -> Option<(Self, NaiveDate)> {
        let read = |challenge: Self| {
            Some((
                challenge,
                name.strip_prefix(challenge.prefix())?.parse().ok()?,
            ))
        };
        [Self::Maze, Self::Mix].into_iter().find_map(read)
    }

    fn prefix(self) -> &'static str {
        ["daily-", "mix-"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// In points. A test has the autopilot reach gold on every day of ten years.
    pub fn target(self) -> u64 {
        [100, 250, 500][self as usize]
    }

    pub fn for_score(score: u64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| score >= medal.target())
    }

    pub fn next_after(score: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| score < medal.target())
    }

    pub fn name(self) -> Phrase {
        ["medal-bronze", "medal-silver", "medal-gold"][self as usize].into()
    }
}

pub fn seed(date: NaiveDate) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day())
}

pub fn level(date: NaiveDate) -> Level {
    Challenge::Maze.level(date)
}

/// By a name such as `daily-2030-01-31`, or `daily` for today's.
pub fn find(name: &str, today: NaiveDate) -> Option<Level> {
    let name = name.to_ascii_lowercase();
    let (challenge, date) =
        Challenge::named(&name).or_else(|| Challenge::named(&format!("{name}-{today}")))?;
    Some(challenge.level(date))
}

fn maze(dice: &mut Dice) -> Board {
    let mut sketch = SymmetricMaze::new(19 + 2 * dice.below(4), 15 + 2 * dice.below(3));
    sketch.add_border(dice);
    let wanted = 3 + dice.below(4);
    let mut placed = 0;
    for _ in 0..200 {
        let mut trial = sketch.clone();
        if placed < wanted && trial.add_obstacle(dice) && trial.is_fair() {
            sketch = trial;
            placed += 1;
        }
    }
    let mut trial = sketch.clone();
    if dice.below(2) == 0 && trial.add_portals(dice) && trial.is_fair() {
        sketch = trial;
    }
    sketch.board().expect("only fair sketches are kept")
}

fn maze_rules(dice: &mut Dice) -> Rules {
    Rules {
        pace: Pace::Adjustable(Speed(5 + dice.below(3) as u32)),
        food: [1, 1, 2, 3][dice.below(4)],
        bonus: dice.below(2) == 0,
        ..Rules::default()
    }
}

impl Level {
    /// Which challenge it is and of which day, even if it has been given more twists.
    pub fn twisted_challenge(&self) -> Option<(Challenge, NaiveDate)> {
        let (challenge, date) = Challenge::named(&self.name)?;
        let is_same = challenge.level(date).with_fitting_twists(self.rules.twists) == *self;
        is_same.then_some((challenge, date))
    }

    /// If it was the challenge of the day `from`, that of the day `to`, with any twists that were added to it.
    pub fn daily_moved_on(&self, from: NaiveDate, to: NaiveDate) -> Option<Self> {
        let (challenge, _) = self.twisted_challenge().filter(|&(_, date)| date == from)?;
        let mut added_twists = self.rules.twists;
        for twist in challenge.level(from).rules.twists.iter() {
            added_twists = added_twists.without(twist);
        }
        Some(challenge.level(to).with_fitting_twists(added_twists))
    }

    pub fn daily_seed(&self) -> Option<u64> {
        Challenge::of(self).map(|(_, date)| seed(date))
    }

    /// Whether a game with this seed counts for the medals and the streak of `day`.
    pub fn counts_for_day(&self, day: NaiveDate, game_seed: u64) -> bool {
        self.daily_date() == Some(day) && game_seed == seed(day)
    }

    /// The day whose challenge with medals this is.
    pub fn daily_date(&self) -> Option<NaiveDate> {
        Challenge::of(self)
            .filter(|&(challenge, _)| challenge == Challenge::Maze)
            .map(|(_, date)| date)
    }
}

/// A map in the making. Both sides are odd, and everything is mirrored about the middle row and column.
#[derive(Clone)]
struct SymmetricMaze {
    width: usize,
    height: usize,
    symbols: Vec<char>,
}

impl SymmetricMaze {
    fn new(width: usize, height: usize) -> Self {
        let mut symbols = vec!['.'; width * height];
        let tail = height / 2 * width + 3;
        symbols[tail..tail + 3].copy_from_slice(&['o', 'o', '>']);
        Self {
            width,
            height,
            symbols,
        }
    }

    fn mirrored(&self, x: usize, y: usize) -> [usize; 4] {
        let (far_x, far_y) = (self.width - 1 - x, self.height - 1 - y);
        [(x, y), (far_x, far_y), (far_x, y), (x, far_y)].map(|(x, y)| y * self.width + x)
    }

    fn add_wall(&mut self, x: usize, y: usize) {
        for index in self.mirrored(x, y) {
            self.symbols[index] = '#';
        }
    }

    /// Each pair of opposite sides is closed, or has a gap that wraps.
    fn add_border(&mut self, dice: &mut Dice) {
        let [across, down] =
            [self.width, self.height].map(|side| side / 2 + 1 - [0, 0, 2, 3][dice.below(4)]);
        (0..across).for_each(|x| self.add_wall(x, 0));
        (0..down).for_each(|y| self.add_wall(0, y));
    }

    /// A bar or a block, if it leaves two cells of floor all around it.
    fn add_obstacle(&mut self, dice: &mut Dice) -> bool {
        let length = 2 + dice.below(4);
        let (across, down) = [(length, 1), (1, length), (2, 2)][dice.below(3)];
        let (left, top) = (
            3 + dice.below(self.width / 2 - 2),
            3 + dice.below(self.height / 2 - 2),
        );
        let (right, bottom) = (
            (left + across).min(self.width / 2 + 1),
            (top + down).min(self.height / 2 + 1),
        );
        let has_room = self.is_clear(left - 2..right + 2, top - 2..bottom + 2);
        // One cell short of the middle would leave a one-cell slit between the obstacle and its mirror image.
        let leaves_slit = right == self.width / 2 || bottom == self.height / 2;
        for y in top..bottom {
            (left..right).for_each(|x| self.add_wall(x, y));
        }
        has_room && !leaves_slit
    }

    fn add_portals(&mut self, dice: &mut Dice) -> bool {
        for _ in 0..20 {
            let (x, y) = (
                2 + dice.below(self.width / 2 - 3),
                2 + dice.below(self.height / 2 - 3),
            );
            if self.is_clear(x - 1..x + 2, y - 1..y + 2) {
                for index in &self.mirrored(x, y)[..2] {
                    self.symbols[*index] = '1';
                }
                return true;
            }
        }
        false
    }

    fn is_clear(&self, xs: std::ops::Range<usize>, mut ys: std::ops::Range<usize>) -> bool {
        ys.all(|y| xs.clone().all(|x| self.symbols[y * self.width + x] == '.'))
    }

    fn board(&self) -> Option<Board> {
        Drawing::generated(self.width, self.symbols.clone())
            .board()
            .ok()
    }

    fn is_fair(&self) -> bool {
        self.board().is_some_and(|board| {
            let floor = board
                .terrain
                .iter()
                .filter(|&&terrain| terrain == Terrain::Floor)
                .count();
            let ahead = std::iter::successors(Some(board.starts[0].body[0]), |&cell| {
                Some(board.beside(cell, Heading::Right))
            });
            ahead
                .take(RUNWAY + 1)
                .all(|cell| board.at(cell) == Terrain::Floor)
                && board.open_floor(1).len() == floor
                && board.dead_ends().is_empty()
        })
    }
}
