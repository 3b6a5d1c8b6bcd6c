//! Each rules test is a picture, some presses and an outcome.

mod each_twist;
mod entities;
mod one_snake;
mod promises;
mod properties;
mod revisions;
mod schedules;
mod several_snakes;
mod snapshots;
mod trials;
mod twist_properties;

use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::{game::twists::Twists, level::Level};

/// A level from its keys and its rows, which are separated by white space.
pub fn level(keys: &str, rows: &str) -> Level {
    let map = rows.split_whitespace().collect::<Vec<_>>().join("\n");
    Level::open("test.toml", &format!("{keys}\nmap = '''\n{map}'''"))
        .unwrap()
        .level
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

/// One word a tick, as for `snake bot`, with `/` between the snakes.
pub fn run(game: &mut Game, ticks: &str) {
    for tick in ticks.split_whitespace() {
        for (presses, seat) in tick.split('/').zip(0..) {
            presses
                .chars()
                .filter_map(GamePress::from_letter)
                .for_each(|press| game.press(Seat(seat), press));
        }
        game.tick();
    }
}

fn played(keys: &str, rows: &str, ticks: &str) -> Game {
    let level = level(keys, rows);
    let mut game = Game::new(&level.setup(1, level.board.starts.len()));
    run(&mut game, ticks);
    game
}

fn body(game: &Game) -> Vec<[u16; 2]> {
    game.view()
        .snake(Seat::FIRST)
        .cells()
        .map(Into::into)
        .collect()
}

fn deaths(game: &Game) -> Vec<Option<Death>> {
    game.view()
        .snakes()
        .map(|snake| snake.crash().map(|crash| crash.death))
        .collect()
}

fn outcome(game: &Game) -> Outcome {
    game.view().progress().outcome
}

fn points(game: &Game) -> Vec<u64> {
    game.view()
        .snakes()
        .map(|snake| snake.score().points)
        .collect()
}

/// Starts a game in a world that has every twist's plugin, as the window's has.
fn window_like(setup: &Setup) -> Game {
    Game::with_plugins_for(Twists::ALL, setup)
}

pub fn checksum(game: &Game) -> u64 {
    Snapshot::take(&game.world).checksum()
}

/// Returns the events of the latest tick.
fn events(game: &Game) -> Vec<GameEvent> {
    let messages = game.world.resource::<Messages<GameEvent>>();
    messages.iter_current_update_messages().copied().collect()
}
