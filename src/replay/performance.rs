//! The one rule for which of two runs is better. Results, tables, crowns and awards all ask it.

use std::cmp::Ordering;

use super::{Replay, Summary};
use crate::{game::Outcome, level::Level};

/// How well a lone snake's run did.
#[derive(Clone, Copy, Debug)]
pub struct Performance {
    pub points: u64,
    /// The steps that it took, if it won.
    pub steps_to_win: Option<u64>,
    /// Whether its level has a goal.
    pub has_goal: bool,
}

/// How one run did against another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Better(Margin),
    Worse(Margin),
    Tied,
}

/// What lies between two runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Margin {
    Points(u64),
    Steps(u64),
    /// Only one of them has won.
    Outright,
}

impl Performance {
    pub fn of(result: &Summary, level: &Level) -> Self {
        Self {
            points: result.score,
            steps_to_win: (result.outcome == Outcome::Won).then_some(result.ticks),
            has_goal: level.rules.goal.is_some(),
        }
    }

    /// The steps that it took to reach its level's goal, if it did.
    pub fn steps_to_goal(self) -> Option<u64> {
        if self.has_goal {
            self.steps_to_win
        } else {
            None
        }
    }

    /// Whether it has anything to be ranked by.
    pub fn is_worth_ranking(self) -> bool {
        self.points > 0 || self.steps_to_win.is_some()
    }

    /// Compares it with another run on the same level.
    ///
    /// Points decide, unless a run has reached the goal or they are equal. Then a win beats a loss,
    /// and of two wins the one with fewer steps is better.
    pub fn compare(self, other: Self) -> Comparison {
        let goes_by_points = self.steps_to_goal().is_none() && other.steps_to_goal().is_none();
        if goes_by_points && self.points > other.points {
            return Comparison::Better(Margin::Points(self.points - other.points));
        }
        if goes_by_points && self.points < other.points {
            return Comparison::Worse(Margin::Points(other.points - self.points));
        }

        let steps = if goes_by_points {
            (self.steps_to_win, other.steps_to_win)
        } else {
            (self.steps_to_goal(), other.steps_to_goal())
        };
        match steps {
            (Some(ours), Some(theirs)) if ours < theirs => {
                Comparison::Better(Margin::Steps(theirs - ours))
            }
            (Some(ours), Some(theirs)) if ours > theirs => {
                Comparison::Worse(Margin::Steps(ours - theirs))
            }
            (Some(_), None) => Comparison::Better(Margin::Outright),
            (None, Some(_)) => Comparison::Worse(Margin::Outright),
            _ => Comparison::Tied,
        }
    }

    pub fn beats(self, other: Self) -> bool {
        matches!(self.compare(other), Comparison::Better(_))
    }

    /// The order for sorting runs with the best first.
    pub fn best_first(self, other: Self) -> Ordering {
        match self.compare(other) {
            Comparison::Better(_) => Ordering::Less,
            Comparison::Worse(_) => Ordering::Greater,
            Comparison::Tied => Ordering::Equal,
        }
    }

    /// Its place among these runs, counted from 1. Runs that tie share a place.
    pub fn place_among(self, runs: impl IntoIterator<Item = Self>) -> usize {
        1 + runs.into_iter().filter(|other| other.beats(self)).count()
    }
}

impl Replay {
    /// How well its first snake did.
    pub fn performance(&self) -> Performance {
        Performance::of(&self.result, &self.level)
    }

    /// Whether it can have a row in its level's tables. A daily challenge takes only its own seed.
    pub fn can_be_ranked(&self) -> bool {
        let has_other_seed = self
            .level
            .daily_seed()
            .is_some_and(|seed| seed != self.result.seed);
        self.snakes == 1 && !has_other_seed && self.performance().is_worth_ranking()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks that the runs, each its points and the steps of a win, go from the best to the worst.
    fn assert_ranked(has_goal: bool, runs: &[(u64, Option<u64>)]) {
        let runs = runs.iter().map(|&(points, steps_to_win)| Performance {
            points,
            steps_to_win,
            has_goal,
        });
        for (index, run) in runs.clone().enumerate() {
            assert_eq!(run.place_among(runs.clone()), index + 1, "{run:?}");
            for (other_index, other) in runs.clone().enumerate() {
                assert_eq!(run.best_first(other), index.cmp(&other_index));
            }
        }
    }

    #[test]
    fn with_a_goal_wins_go_by_steps_and_losses_follow_by_points() {
        assert_ranked(
            true,
            &[(6, Some(36)), (60, Some(52)), (90, None), (2, None)],
        );
    }

    #[test]
    fn without_a_goal_points_come_first_and_a_full_board_settles_a_tie() {
        assert_ranked(
            false,
            &[
                (90, None),
                (60, Some(36)),
                (60, Some(52)),
                (60, None),
                (6, Some(9)),
            ],
        );
    }
}
