//! What a tick and a food cost.

use std::{cell::RefCell, sync::Arc};

use divan::Bencher;

use super::{
    Board, Cell, Game, GamePress, Grid, Heading, LastStep, Revision, Rules, Seat, Setup, SnakeView,
    Start, Terrain, Twist, food, twists::Twists,
};

/// Right along a row, down one, and so on: on a wrapping square this visits every cell before any twice.
fn way_on(side: u16, cell: Cell) -> Heading {
    if (cell.x + cell.y) % side == side - 1 {
        Heading::Down
    } else {
        Heading::Right
    }
}

/// A wrapping square with no food, and a snake that lies along [`way_on`].
pub fn coiled(side: u16, length: usize) -> Setup {
    let terrain = vec![Terrain::Floor; usize::from(side).pow(2)];
    let mut board = Board {
        width: side,
        height: side,
        terrain,
        starts: Vec::new(),
        foods: Vec::new(),
    };
    let trail = std::iter::successors(Some(Cell::default()), |&cell| {
        Some(board.beside(cell, way_on(side, cell)))
    });
    let mut body: Vec<Cell> = trail.take(length).collect();
    body.reverse();
    board.starts.push(Start {
        heading: way_on(side, body[1]),
        body,
    });
    let rules = Rules {
        food: 0,
        ..Rules::default()
    };
    Setup {
        board: Arc::new(board),
        rules,
        revision: Revision::CURRENT,
        seed: 1,
        snakes: 1,
    }
}

fn ticks(bencher: Bencher, setup: &Setup, steer: impl Fn(SnakeView) -> Heading) {
    let mut game = Game::new(setup);
    bencher.bench_local(|| {
        game.press(
            Seat::FIRST,
            GamePress::Turn(steer(game.view().snake(Seat::FIRST))),
        );
        game.tick();
    });
    assert!(game.is_playing());
}

#[divan::bench(args = [10, 1000, 10_000], sample_size = 1000, sample_count = 300)]
fn tick_at_length(bencher: Bencher, length: usize) {
    ticks(bencher, &coiled(256, length), |snake| {
        way_on(256, snake.head())
    });
}

/// All that can be on at once but `swap`, which would take the snake off its course. Peaceful, so that it lives.
/// The food brings a twin, locks, shields and a toadstool, and the snake turns aside at what stops it.
#[divan::bench(args = [10, 1000, 10_000], sample_size = 100, sample_count = 300)]
fn twisted_tick_at_length(bencher: Bencher, length: usize) {
    let twists = Twists::default()
        .with_fitting(Twists::ALL)
        .without(Twist::Swap);
    let rules = Rules {
        twists,
        peaceful: true,
        food: 1,
        ..Rules::default()
    };
    ticks(
        bencher,
        &Setup {
            rules,
            ..coiled(256, length)
        },
        |snake| match snake.last_step() {
            LastStep::Stood => snake.heading().clockwise(),
            _ => way_on(256, snake.head()),
        },
    );
}

#[divan::bench(args = [16, 64, 256], sample_size = 1000, sample_count = 300)]
fn tick_at_board_side(bencher: Bencher, side: u16) {
    ticks(bencher, &coiled(side, 10), |snake| {
        way_on(side, snake.head())
    });
}

#[divan::bench(args = [0, 99], sample_size = 1, sample_count = 100_000)]
fn place_food_at_percent_full(bencher: Bencher, percent: usize) {
    let mut world = Game::new(&coiled(256, (256 * 256 * percent / 100).max(2))).world;
    world.resource_mut::<Rules>().food = 1;
    let (top_up, world) = (world.register_system(food::top_up), RefCell::new(world));
    let remove_food = || {
        let world = &mut *world.borrow_mut();
        if let Some(&food) = world.resource::<Grid>().edibles.first() {
            world.despawn(food);
            world.clear_trackers();
        }
    };
    bencher
        .with_inputs(remove_food)
        .bench_local_values(|()| world.borrow_mut().run_system(top_up));
}
