//! Saying who has won a race between two runs.

use super::amounts;
use crate::{
    i18n::{Phrase, phrase},
    replay::{Comparison, Margin},
};

/// Says how the player did against somebody or, with no name, against a ghost.
pub fn verdict(comparison: Comparison, name: Option<Phrase>) -> Phrase {
    let Some(name) = name else {
        return verdict_on_ghost(comparison);
    };
    match comparison {
        Comparison::Better(margin) => match amount(margin) {
            Some(margin) => phrase!("race-won-against", name = name, margin = margin),
            None => phrase!("race-won-outright-against", name = name),
        },
        Comparison::Worse(margin) => won_by(name, margin),
        Comparison::Tied => phrase!("race-tied-with", name = name),
    }
}

/// Says that somebody else has won, and by how much.
pub fn won_by(name: Phrase, margin: Margin) -> Phrase {
    match amount(margin) {
        Some(margin) => phrase!("race-lost-to", name = name, margin = margin),
        None => phrase!("race-lost-outright-to", name = name),
    }
}

fn verdict_on_ghost(comparison: Comparison) -> Phrase {
    match comparison {
        Comparison::Better(margin) => match amount(margin) {
            Some(margin) => phrase!("race-won", margin = margin),
            None => phrase!("race-won-outright"),
        },
        Comparison::Worse(margin) => match amount(margin) {
            Some(margin) => phrase!("race-lost", margin = margin),
            None => phrase!("race-lost-outright"),
        },
        Comparison::Tied => phrase!("race-tied"),
    }
}

/// A margin with its unit, if it can be counted.
fn amount(margin: Margin) -> Option<Phrase> {
    match margin {
        Margin::Points(points) => Some(amounts::points(points)),
        Margin::Steps(steps) => Some(amounts::steps(steps)),
        Margin::Outright => None,
    }
}
