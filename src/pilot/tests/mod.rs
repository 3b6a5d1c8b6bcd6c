//! Tests of the computer players, and what they share.

mod autopilot;
mod autopilot_with_twists;
mod battles;
mod rivals;

use chrono::NaiveDate;

use super::*;
use crate::{
    game::{Game, Outcome, Progress, Twist, tests::level, twists::Twists},
    level::{Level, built_in, daily},
};

/// Lets the pilots play until the game ends, they give up, or `is_done`.
fn play_until(game: &mut Game, mut pilots: Pilots, is_done: impl Fn(GameView) -> bool) {
    while game.is_playing() && !is_done(game.view()) && pilots.steer(&mut game.world) {
        game.tick();
    }
}

/// Lets the autopilot play a new game until it ends, or `is_done`.
fn solve_until(level: &Level, seed: u64, is_done: impl Fn(GameView) -> bool) -> Game {
    let mut game = Game::new(&level.setup(seed, 1));
    let pilots = Pilots::autopilot(game.view());
    play_until(&mut game, pilots, is_done);
    game
}

/// Lets the autopilot play a whole game.
fn solve(level: &Level, seed: u64) -> Progress {
    solve_until(level, seed, |_| false).view().progress()
}

/// Tries so many days' challenges, and returns the days on which `passes` is false.
///
/// These are the longest tests by far, so the days are shared out among the processor's cores.
fn failing_days(day_count: usize, passes: fn(NaiveDate) -> bool) -> Vec<NaiveDate> {
    let first_day = NaiveDate::from_ymd_opt(2026, 12, 1).unwrap();
    let days: Vec<NaiveDate> = first_day.iter_days().take(day_count).collect();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);

    std::thread::scope(|scope| {
        let mut workers = Vec::new();
        for share in days.chunks(day_count.div_ceil(cores)) {
            workers.push(scope.spawn(move || {
                let mut failing = share.to_vec();
                failing.retain(|&day| !passes(day));
                failing
            }));
        }
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap())
            .collect()
    })
}
