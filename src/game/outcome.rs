//! Counting ticks, and deciding when the game has ended.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Crash, Pace, Rules, Score, Seat, fullness::Fullness, snake::Roster};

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
    /// Whether the snakes have filled the board, which ends the game.
    pub is_full: bool,
    /// Who took a finished round of several snakes.
    pub winner: Option<Seat>,
}

pub(super) fn judge(
    rules: Res<Rules>,
    pace: Res<Pace>,
    fullness: Fullness,
    roster: Res<Roster>,
    mut progress: ResMut<Progress>,
    living: Query<(&Seat, &Score), Without<Crash>>,
) {
    progress.ticks += 1;
    progress.elapsed_ms += u64::from(pace.step_ms());

    progress.is_full = fullness.is_full();
    let reached_goal = living
        .iter()
        .any(|(_, score)| rules.goal.is_some_and(|goal| score.eaten >= goal));
    if roster.0.len() == 1 {
        if living.is_empty() {
            progress.outcome = Outcome::Over;
        } else if progress.is_full || reached_goal {
            progress.outcome = Outcome::Won;
        }
    } else if living.iter().count() <= 1 || progress.is_full || reached_goal {
        let best = living.iter().map(|(_, score)| score.points).max();
        let mut leaders = living
            .iter()
            .filter(|(_, score)| Some(score.points) == best);
        progress.outcome = Outcome::Over;
        progress.winner = match (leaders.next(), leaders.next()) {
            (Some((&seat, _)), None) => Some(seat),
            _ => None,
        };
    }
}
