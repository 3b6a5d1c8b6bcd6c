//! Numbers with their units, so that points are never taken for apples or steps.

use crate::{
    i18n::{Phrase, phrase},
    replay::{Performance, Summary},
};

pub fn points(count: u64) -> Phrase {
    if count == 1 {
        phrase!("one-point")
    } else {
        phrase!("points", count = count)
    }
}

pub fn steps(count: u64) -> Phrase {
    if count == 1 {
        phrase!("one-step")
    } else {
        phrase!("steps", count = count)
    }
}

/// How far a game has come, such as `20 points in 36 steps`.
pub fn points_in_steps(game: &Summary) -> Phrase {
    phrase!(
        "offer-result",
        points = points(game.score),
        steps = steps(game.ticks)
    )
}

/// What a run is ranked by, such as `20 points` or `a win in 36 steps`.
pub fn result(run: Performance) -> Phrase {
    match run.steps_to_goal() {
        Some(count) => phrase!("win-in-steps", steps = steps(count)),
        None => points(run.points),
    }
}

/// The same for a label such as Best, which leaves little room: `20` or `36 steps`.
pub fn short_result(run: Performance) -> Phrase {
    match run.steps_to_goal() {
        Some(count) => steps(count),
        None => Phrase::verbatim(run.points),
    }
}
