//! Numbers with their units, so that points are never taken for apples or steps.

use crate::i18n::{Phrase, phrase};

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
