//! What a tick, a food and a new game cost.

use std::{cell::RefCell, sync::Arc};

use divan::Bencher;

use super::{
    Board, Cell, Game, GamePress, Grid, Heading, LastStep, Revision, Rules, Seat, Setup, SnakeView,
    Start, Terrain, Twist, food, twists::Twists,
};

/// The side of the largest board.
const LARGEST_SIDE: u16 = 256;

/// Steers right along a row, down one, and so on. On a wrapping square this visits every cell in
/// turn.
pub fn heading_along_coil(side: u16, cell: Cell) -> Heading {
    if (cell.x + cell.y) % side == side - 1 {
        Heading::Down
    } else {
        Heading::Right
    }
}

/// Sets up a wrapping square with no food, and a snake that lies as [`heading_along_coil`] steers.
pub fn coiled(side: u16, length: usize) -> Setup {
    let mut board = Board {
        width: side,
        height: side,
        terrain: vec![Terrain::Floor; usize::from(side).pow(2)],
        starts: Vec::new(),
        foods: Vec::new(),
    };

    let mut body = Vec::new();
    let mut cell = Cell::default();
    for _ in 0..length {
        body.push(cell);
        cell = board.beside(cell, heading_along_coil(side, cell));
    }
    body.reverse();
    let heading = heading_along_coil(side, body[1]);
    board.starts.push(Start { heading, body });

    Setup {
        board: Arc::new(board),
        rules: Rules {
            food: 0,
            ..Rules::default()
        },
        revision: Revision::CURRENT,
        seed: 1,
        snakes: 1,
    }
}

/// Times a press and a tick, over and over in one game.
fn time_ticks(bencher: Bencher, mut game: Game, steer: impl Fn(SnakeView) -> Heading) {
    bencher.bench_local(|| {
        let heading = steer(game.view().snake(Seat::FIRST));
        game.press(Seat::FIRST, GamePress::Turn(heading));
        game.tick();
    });
    assert!(game.is_playing());
}

#[divan::bench(args = [10, 1000, 10_000], sample_size = 1000, sample_count = 300)]
fn tick_at_length(bencher: Bencher, length: usize) {
    let game = Game::new(&coiled(LARGEST_SIDE, length));
    time_ticks(bencher, game, |snake| {
        heading_along_coil(LARGEST_SIDE, snake.head())
    });
}

#[divan::bench(args = [16, 64, 256], sample_size = 1000, sample_count = 300)]
fn tick_at_board_side(bencher: Bencher, side: u16) {
    let game = Game::new(&coiled(side, 10));
    time_ticks(bencher, game, |snake| {
        heading_along_coil(side, snake.head())
    });
}

/// Times a plain tick as the window runs it, where every twist's run condition has to be asked.
#[divan::bench(sample_size = 1000, sample_count = 300)]
fn tick_with_every_twist_added_but_off(bencher: Bencher) {
    let game = Game::with_plugins_for(Twists::ALL, &coiled(LARGEST_SIDE, 10));
    time_ticks(bencher, game, |snake| {
        heading_along_coil(LARGEST_SIDE, snake.head())
    });
}

/// Times a tick with as many twists as can be on at once, in a peaceful level so that the snake
/// lives.
///
/// The food brings a twin, locks, shields and a toadstool. `swap` would take the snake off its
/// course, and `squeeze` would end the game.
#[divan::bench(args = [10, 1000, 10_000], sample_size = 100, sample_count = 300)]
fn twisted_tick_at_length(bencher: Bencher, length: usize) {
    let mut setup = coiled(LARGEST_SIDE, length);
    setup.rules.peaceful = true;
    setup.rules.food = 1;
    setup.rules.twists = Twists::default()
        .with_fitting(Twists::ALL)
        .without(Twist::Swap)
        .without(Twist::Squeeze);

    time_ticks(bencher, Game::new(&setup), |snake| {
        let is_blocked = snake.last_step() == LastStep::Stood;
        if is_blocked {
            snake.heading().clockwise()
        } else {
            heading_along_coil(LARGEST_SIDE, snake.head())
        }
    });
}

/// Times a small game's start and first tick, in which Bevy builds the schedules.
#[divan::bench(sample_size = 1, sample_count = 300)]
fn new_game_and_first_tick(bencher: Bencher) {
    let mut setup = coiled(16, 3);
    setup.rules.food = 1;
    bencher.bench_local(|| {
        let mut game = Game::new(&setup);
        game.tick();
        game
    });
}

#[divan::bench(args = [0, 99], sample_size = 1, sample_count = 100_000)]
fn place_food_at_percent_full(bencher: Bencher, percent: usize) {
    let area = usize::from(LARGEST_SIDE).pow(2);
    let length = (area * percent / 100).max(2);
    let mut world = Game::new(&coiled(LARGEST_SIDE, length)).world;
    world.resource_mut::<Rules>().food = 1;
    let restock = world.register_system(food::restock);

    // Both closures below need the world, in turn.
    let world = RefCell::new(world);
    let remove_food = || {
        let mut world = world.borrow_mut();
        if let Some(&food) = world.resource::<Grid>().edibles.first() {
            world.despawn(food);
            world.clear_trackers();
        }
    };
    bencher
        .with_inputs(remove_food)
        .bench_local_values(|()| world.borrow_mut().run_system(restock));
}
