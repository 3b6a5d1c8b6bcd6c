//! The summary line: how a game went for its first snake.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::{Death, GameView, Outcome, Seat};

/// The result of a game. It is printed, and stored in replays, as one line of JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub level: String,
    pub seed: u64,
    pub outcome: Outcome,
    pub death: Option<Death>,
    pub ticks: u64,
    pub score: u64,
    pub length: usize,
}

impl Summary {
    /// Sums up a game. One that is still being played counts as quit.
    pub fn of(view: GameView, level: &str, seed: u64) -> Self {
        let progress = view.progress();
        let snake = view.snake(Seat::FIRST);
        let outcome = match progress.outcome {
            Outcome::Playing => Outcome::Quit,
            ended => ended,
        };
        Self {
            level: level.to_owned(),
            seed,
            outcome,
            death: snake.crash().map(|crash| crash.death),
            ticks: progress.ticks,
            score: snake.score().points,
            length: snake.length(),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let json = serde_json::to_string(self).map_err(|_| fmt::Error)?;
        formatter.write_str(&json)
    }
}
