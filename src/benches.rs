//! What a frame, a level and a decision of the autopilot cost.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use bevy::{state::state::NextState, time::TimeUpdateStrategy};
use divan::Bencher;

use crate::{
    app,
    game::{Game, GameView, Rules, benches::coiled},
    launch::{Launch, Opening},
    level::{Level, built_in},
    pilot::Pilots,
    play::Phase,
    storage::{Folder, SharedStore},
};

fn coiled_level(side: u16, length: usize) -> Level {
    let rules = Rules { peaceful: true, food: 0, ..Rules::default() };
    Level { name: "coiled".to_owned(), author: None, board: coiled(side, length).board, rules, par: None }
}

/// All of a running game's frame but the drawing.
#[divan::bench(args = [10, 1000, 10_000], sample_size = 12, sample_count = 50)]
fn frame_at_length(bencher: Bencher, length: usize) {
    let opening = Opening::Level { level: coiled_level(256, length), file: None };
    let mut app = app::headless(Launch { opening, ..Launch::default() }, SharedStore::new(Folder::open(None)));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60)).finish();
    app.update();
    app.insert_resource(NextState::Pending(Phase::Running));
    bencher.bench_local(|| app.update());
    assert!(GameView::of(app.world()).progress().ticks > 0);
}

#[divan::bench(args = [64, 128, 256])]
fn load_level_at_side(bencher: Bencher, side: u16) {
    let text = coiled_level(side, 10).to_toml().replace("food = 0", "");
    bencher.bench(|| Game::new(&Level::open("a.toml", &text).expect("we wrote it").level.setup(1, 1)));
}

#[divan::bench(args = ["classic", "maze-30", "256 by 256"], sample_size = 1, sample_count = 30_000, max_time = 5)]
fn autopilot_decision_on(bencher: Bencher, name: &str) {
    let level = built_in::find(name).unwrap_or_else(|| Level { rules: Rules::default(), ..coiled_level(256, 10) });
    let start = || {
        let game = Game::new(&level.setup(1, 1));
        (Pilots::autopilot(game.view()), game)
    };
    let (state, has_decided) = (RefCell::new(start()), Cell::new(false));
    let tick = || {
        let state = &mut *state.borrow_mut();
        if has_decided.replace(true) {
            state.1.tick();
        }
        if !state.1.is_playing() {
            *state = start();
        }
    };
    bencher.with_inputs(tick).bench_local_values(|()| {
        let (pilots, game) = &mut *state.borrow_mut();
        pilots.steer(&mut game.world)
    });
}
