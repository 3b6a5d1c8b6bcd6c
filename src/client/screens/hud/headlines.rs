//! The sentences that say how a game ended.

use super::shown_run::ShownRunItem;
use crate::{
    game::{Crash, Death, Outcome, Progress, Seat, SnakeView},
    i18n::{Phrase, phrase},
};

/// Says who won the round or, if it was the last, the match.
pub fn of_round(run: &ShownRunItem, champion: Option<Seat>, winner: Option<Seat>) -> Phrase {
    if let Some(seat) = champion {
        phrase!("result-match", name = run.name_of(seat))
    } else if let Some(seat) = winner {
        phrase!("result-round", name = run.name_of(seat))
    } else if run.was_left_early {
        phrase!("result-left")
    } else {
        phrase!("result-draw")
    }
}

/// Says how the game of a lone snake ended, whether a person, a bot or the autopilot steered it.
pub fn of_lone_snake(run: &ShownRunItem, progress: &Progress, crash: Option<Crash>) -> Phrase {
    if let Some(crash) = crash {
        return of_lone_crash(run, crash);
    }
    if progress.outcome == Outcome::Won {
        return of_win(run, progress);
    }

    // The game was still going. Only the autopilot stops of its own accord.
    if run.seats.has_people() || run.seats.has_programs() {
        phrase!("result-left")
    } else {
        phrase!("result-gave-up")
    }
}

/// Says what a lone snake ran into.
fn of_lone_crash(run: &ShownRunItem, crash: Crash) -> Phrase {
    if run.seats.has_programs() {
        return phrase!("result-bot");
    }

    let has_hit_wall = crash.death == Death::Wall;
    if !run.seats.has_people() {
        return if has_hit_wall {
            phrase!("result-autopilot-wall")
        } else {
            phrase!("result-autopilot-self")
        };
    }

    if let Some(thing) = crash.thing {
        phrase!(format!("hit-{}", thing.name()))
    } else if has_hit_wall {
        phrase!("result-wall")
    } else {
        phrase!("result-self")
    }
}

/// Says what a lone snake has won.
fn of_win(run: &ShownRunItem, progress: &Progress) -> Phrase {
    let is_last_maze = run.level.maze().is_some_and(|maze| maze.next().is_none());
    if is_last_maze && run.seats.has_people() {
        phrase!("result-campaign")
    } else if progress.is_full {
        phrase!("result-filled")
    } else {
        phrase!("result-goal")
    }
}

/// Says who trapped one of several snakes, or else what it ran into.
pub fn of_crash_in_round(run: &ShownRunItem, snake: SnakeView, crash: Crash) -> Phrase {
    let seat = snake.seat();
    let name = run.name_of(seat);
    if let Some(trapper) = snake.trapped_by() {
        return phrase!("crash-trap", name = run.name_of(trapper), other = name);
    }
    if let Some(thing) = crash.thing {
        return phrase!(format!("crash-{}", thing.name()), name = name);
    }

    let message = match crash.death {
        Death::Wall => "crash-wall",
        Death::HeadOn => "crash-head-on",
        Death::OwnBody => "crash-self",
        Death::OtherBody => "crash-snake",
    };
    // Only the messages about another snake use its name.
    let other_seat = crash.with.unwrap_or(seat);
    phrase!(message, name = name, other = run.name_of(other_seat))
}
