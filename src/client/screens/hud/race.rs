//! Saying who has won a race against a ghost.

use std::cmp::Ordering;

use super::shown_run::ShownRunItem;
use crate::{
    client::{run::Opponent, screens::parts::amounts},
    game::Outcome,
    i18n::{Phrase, phrase},
    replay::Summary,
};

/// Says who won and by how much, if the run was a race. `ours` is how the run ended.
pub fn verdict(run: &ShownRunItem, ours: &Summary) -> Option<Phrase> {
    let theirs = &run.raced?.result;
    let have_both_won = ours.outcome == Outcome::Won && theirs.outcome == Outcome::Won;
    // A maze's crown goes by steps alone. Elsewhere they settle a tie between two wins.
    let is_for_mazes_crown = run.opponent == Some(&Opponent::Crown) && run.level.maze().is_some();

    if is_for_mazes_crown && !have_both_won {
        return Some(phrase!(
            "race-lost-outright",
            name = run.name_of_opponent()?
        ));
    }
    let (order, margin) = if is_for_mazes_crown || (have_both_won && ours.score == theirs.score) {
        let margin = amounts::steps(ours.ticks.abs_diff(theirs.ticks));
        (theirs.ticks.cmp(&ours.ticks), margin)
    } else {
        let margin = amounts::points(ours.score.abs_diff(theirs.score));
        (ours.score.cmp(&theirs.score), margin)
    };

    let verdict = match (order, run.name_of_opponent()) {
        (Ordering::Greater, Some(name)) => {
            phrase!("race-won-against", name = name, margin = margin)
        }
        (Ordering::Less, Some(name)) => phrase!("race-lost-to", name = name, margin = margin),
        (Ordering::Equal, Some(name)) => phrase!("race-tied-with", name = name),
        (Ordering::Greater, None) => phrase!("race-won", margin = margin),
        (Ordering::Less, None) => phrase!("race-lost", margin = margin),
        (Ordering::Equal, None) => phrase!("race-tied"),
    };
    Some(verdict)
}
