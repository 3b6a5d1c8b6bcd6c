//! The summary line: how a game went for its first snake.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::{Death, GameView, Outcome, Seat};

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
    pub fn of(view: GameView, level: &str, seed: u64) -> Self {
        let (progress, snake) = (view.progress(), view.snake(Seat::FIRST));
        Self {
            level: level.to_owned(),
            seed,
            outcome: if progress.outcome == Outcome::Playing {
                Outcome::Quit
            } else {
                progress.outcome
            },
            death: snake.crash().map(|crash| crash.death),
            ticks: progress.ticks,
            score: snake.score().points,
            length: snake.length(),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
