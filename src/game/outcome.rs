//! Counting ticks, and deciding when the game has ended.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Body, Crash, Grid, Pace, Rules, Score, Seat, snake::Roster};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Playing,
    Over,
    Won,
    /// Never reached by the rules: it is how a game that was left while playing is reported.
    Quit,
}

#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Progress {
    pub ticks: u64,
    /// The sum of the ticks' steps, so pauses and stalls do not count.
    pub elapsed_ms: u64,
    pub outcome: Outcome,
    /// Who took a finished round of several snakes.
    pub winner: Option<Seat>,
}

pub(super) fn judge(
    rules: Res<Rules>,
    pace: Res<Pace>,
    grid: Res<Grid>,
    roster: Res<Roster>,
    mut progress: ResMut<Progress>,
    living: Query<(&Seat, &Body, &Score), Without<Crash>>,
) {
    progress.ticks += 1;
    progress.elapsed_ms += u64::from(pace.step_ms());

    let filled = living.iter().map(|(_, body, _)| body.len()).sum::<usize>() >= grid.open_floor().len();
    let reached_goal = living.iter().any(|(_, _, score)| rules.goal.is_some_and(|goal| score.eaten >= goal));
    if roster.0.len() == 1 {
        if living.is_empty() {
            progress.outcome = Outcome::Over;
        } else if filled || reached_goal {
            progress.outcome = Outcome::Won;
        }
    } else if living.iter().count() <= 1 || filled || reached_goal {
        let best = living.iter().map(|(_, _, score)| score.points).max();
        let mut leaders = living.iter().filter(|(_, _, score)| Some(score.points) == best);
        progress.outcome = Outcome::Over;
        progress.winner = match (leaders.next(), leaders.next()) {
            (Some((&seat, ..)), None) => Some(seat),
            _ => None,
        };
    }
}
