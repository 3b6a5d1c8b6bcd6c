//! Numbers with their units, so that points are never taken for apples or steps.

use crate::{
    i18n::{Phrase, phrase},
    replay::Performance,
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

/// What a run is ranked by, such as `20 points` or `36-step win`.
pub fn result(run: Performance) -> Phrase {
    match run.steps_to_goal() {
        Some(count) => phrase!("win-in-steps", count = count),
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
