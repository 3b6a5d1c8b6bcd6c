//! What a jump in a long replay costs, once its timeline is loaded.

use std::sync::Arc;

use divan::Bencher;

use super::Timeline;
use crate::{
    game::{
        Dice, Game, GamePress, Heading, LastStep, Seat, Stream,
        benches::{coiled, heading_along_coil},
        twists::Twists,
    },
    level::{Level, built_in},
    replay::Replay,
};

const TICKS: u64 = 100_000;
const SIDE: u16 = 256;

/// Makes a peaceful level on the largest board, with a snake of this length and these twists.
fn coiled_level(length: usize, twists: &[&str]) -> Level {
    let mut level = built_in::named("zen");
    level.board = coiled(SIDE, length).board;
    level.rules.food = 3;
    level.rules.twists = Twists::named(twists).expect("these are twists");
    level
}

/// Records a snake that coils over the whole board, and turns aside at what stops it.
fn record(level: &Level) -> Replay {
    let mut game = Game::new(&level.setup(1, 1));
    for _ in 0..TICKS {
        let snake = game.view().snake(Seat::FIRST);
        let heading: Heading = if snake.last_step() == LastStep::Stood {
            snake.heading().clockwise()
        } else {
            heading_along_coil(SIDE, snake.head())
        };
        game.press(Seat::FIRST, GamePress::Turn(heading));
        game.tick();
    }
    assert!(game.is_playing());
    Replay::record(&game.world, level, 1)
}

/// Times jumps from one random tick to another, in a world that has every twist's plugin as the
/// window's has.
fn time_jumps(bencher: Bencher, level: &Level) {
    let replay = Arc::new(record(level));
    let mut game = Game::with_plugins_for(Twists::ALL, &replay.setup());
    let mut timeline = Timeline::new(replay);
    while timeline.load_tick() {}

    let mut dice = Dice::new(1, Stream::Pilot, 0);
    bencher.bench_local(|| {
        let tick = dice.below(TICKS as usize + 1) as u64;
        timeline.jump_towards(&mut game.world, tick);
        while game.view().progress().ticks < tick {
            timeline.skip_tick(&mut game.world);
        }
    });
}

#[divan::bench(args = [10, 1000, 10_000], sample_size = 1, sample_count = 300)]
fn jump_in_100_000_ticks_at_length(bencher: Bencher, length: usize) {
    time_jumps(bencher, &coiled_level(length, &[]));
}

#[divan::bench(sample_size = 1, sample_count = 300)]
fn twisted_jump_in_100_000_ticks(bencher: Bencher) {
    let twists = ["stones", "warp", "drift", "keys", "shields", "poison"];
    time_jumps(bencher, &coiled_level(1000, &twists));
}
