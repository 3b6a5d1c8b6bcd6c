//! Tests of the rules. Most are a picture of a board, some presses and an outcome.
//!
//! In a picture, `#` is a wall, `.` floor, `*` a food and a digit a portal. A snake is a head, one
//! of `^ > v <`, with an `o` for each further segment.

mod collision;
mod each_twist;
mod entities;
mod food_and_score;
mod movement;
mod plain_properties;
mod promises;
mod revisions;
mod schedules;
mod several_snakes;
mod snapshots;
mod steering;
mod tour;
mod traps;
mod trials;
mod twist_properties;

use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::{game::twists::Twists, level::Level};

/// Makes a level from the keys of a level file, and a picture whose rows are separated by white
/// space.
pub fn level(keys: &str, rows: &str) -> Level {
    let map = rows.split_whitespace().collect::<Vec<_>>().join("\n");
    let file = format!("{keys}\nmap = '''\n{map}'''");
    Level::open("test.toml", &file).unwrap().level
}

/// Configures a property test to try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Runs a tick for each word of `ticks`, after the presses that the word spells.
///
/// The words are those of `snake bot`: `.` is no press, `UL` is up and then left, and `U/D` is up
/// for the first snake and down for the second.
pub fn run(game: &mut Game, ticks: &str) {
    for word in ticks.split_whitespace() {
        for (index, letters) in word.split('/').enumerate() {
            press_letters(game, Seat(index as u8), letters);
        }
        game.tick();
    }
}

/// Makes the presses that `letters` spell, for one snake.
fn press_letters(game: &mut Game, seat: Seat, letters: &str) {
    for letter in letters.chars() {
        if let Some(press) = GamePress::from_letter(letter) {
            game.press(seat, press);
        }
    }
}

/// Starts a [`level`] with all of its snakes, and then [`run`]s `ticks`.
fn played(keys: &str, rows: &str, ticks: &str) -> Game {
    let level = level(keys, rows);
    let mut game = Game::new(&level.setup(1, level.board.starts.len()));
    run(&mut game, ticks);
    game
}

/// Starts a game in a world that has every twist's plugin, as the window's has.
fn window_like(setup: &Setup) -> Game {
    Game::with_plugins_for(Twists::ALL, setup)
}

/// Returns the cells of the first snake, head first.
fn body(game: &Game) -> Vec<[u16; 2]> {
    let snake = game.view().snake(Seat::FIRST);
    snake.cells().map(Into::into).collect()
}

/// Returns the cells of the foods, oldest first.
fn foods(game: &Game) -> Vec<[u16; 2]> {
    game.view().foods().into_iter().map(Into::into).collect()
}

/// Returns how each snake has died, with `None` for one that lives.
fn deaths(game: &Game) -> Vec<Option<Death>> {
    game.view()
        .snakes()
        .map(|snake| snake.crash().map(|crash| crash.death))
        .collect()
}

/// Returns each snake's points.
fn points(game: &Game) -> Vec<u64> {
    game.view()
        .snakes()
        .map(|snake| snake.score().points)
        .collect()
}

fn outcome(game: &Game) -> Outcome {
    game.view().progress().outcome
}

/// Returns the events of the latest tick.
fn events(game: &Game) -> Vec<GameEvent> {
    let messages = game.world.resource::<Messages<GameEvent>>();
    messages.iter_current_update_messages().copied().collect()
}

pub fn checksum(game: &Game) -> u64 {
    Snapshot::take(&game.world).checksum()
}
