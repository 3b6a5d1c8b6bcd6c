//! What a shared run says of whoever sent it, and of the run that it answers.

use serde::{Deserialize, Serialize};

use super::{Performance, Replay};
use crate::{game::random_seed, level::Level};

/// Tells one player from another, whatever they call themselves. It is random, and no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(u64);

impl PlayerId {
    pub fn random() -> Self {
        Self(random_seed())
    }
}

/// The run that another was raced against, and is the answer to. It has only the sender's word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnsweredRun {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player_id: Option<PlayerId>,
    score: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps_to_win: Option<u64>,
}

impl AnsweredRun {
    pub fn of(run: &Replay) -> Self {
        let performance = run.performance();
        Self {
            player: run.player.clone(),
            player_id: run.player_id,
            score: performance.points,
            steps_to_win: performance.steps_to_win,
        }
    }

    /// How well it did on the level of both runs.
    pub fn performance(&self, level: &Level) -> Performance {
        Performance {
            points: self.score,
            steps_to_win: self.steps_to_win,
            has_goal: level.rules.goal.is_some(),
        }
    }
}

impl Replay {
    /// Whether it says who sent it. Runs from earlier releases have at most a name.
    pub fn is_signed(&self) -> bool {
        self.player_id.is_some() || self.player.is_some()
    }
}
