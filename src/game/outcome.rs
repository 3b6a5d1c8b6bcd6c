//! Counting ticks, and deciding when the game has ended.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Crash, Pace, Rules, Score, Seat, fullness::Fullness, snake::Roster};

/// Whether a game has ended, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Playing,
    /// A lone snake has died, or a round of several snakes has ended.
    Over,
    /// A lone snake has filled the board or reached the goal.
    Won,
    /// The player left while playing. The rules never set this; only reports use it.
    Quit,
}

/// How far the game has come.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Progress {
    pub ticks: u64,
    /// The game's duration. It is the sum of the ticks' steps, so pauses and stalls do not count.
    pub elapsed_ms: u64,
    pub outcome: Outcome,
    /// Whether the snakes have filled the board, which ends the game.
    pub is_full: bool,
    /// The snake that won a finished round of several, unless it was a draw.
    pub winner: Option<Seat>,
}

/// Counts the tick, and ends the game if it has been won or lost.
pub(super) fn decide_outcome(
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

    let is_goal_reached = match rules.goal {
        Some(goal) => living.iter().any(|(_, score)| score.eaten >= goal),
        None => false,
    };
    let is_complete = progress.is_full || is_goal_reached;

    let is_solo = roster.len() == 1;
    if is_solo {
        if living.is_empty() {
            progress.outcome = Outcome::Over;
        } else if is_complete {
            progress.outcome = Outcome::Won;
        }
    } else if is_complete || living.count() <= 1 {
        progress.outcome = Outcome::Over;
        progress.winner = sole_leader(&living);
    }
}

/// Finds the living snake with the most points. Returns `None` for a tie, or if none lives.
fn sole_leader(living: &Query<(&Seat, &Score), Without<Crash>>) -> Option<Seat> {
    let best = living.iter().map(|(_, score)| score.points).max()?;

    let mut leaders = Vec::new();
    for (&seat, score) in living {
        if score.points == best {
            leaders.push(seat);
        }
    }

    if leaders.len() == 1 {
        Some(leaders[0])
    } else {
        None
    }
}
