//! What a frame, a level and a decision of the autopilot cost.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use bevy::{ecs::system::Command, state::state::NextState, time::TimeUpdateStrategy};
use divan::Bencher;

use crate::{
    client::{
        app,
        editor::{Draft, OpenDraft, Pen, Tool},
        launch::{Launch, Opening},
        navigation::Screen,
        run::Phase,
        storage::{Folder, SavedDraft, SharedStore},
    },
    game::{self, Game, GameView, Rules, benches::coiled},
    level::{Level, Sketch, built_in},
    pilot::Pilots,
};

fn coiled_level(side: u16, length: usize) -> Level {
    let rules = Rules {
        peaceful: true,
        food: 0,
        ..Rules::default()
    };
    Level {
        name: "coiled".to_owned(),
        author: None,
        board: coiled(side, length).board,
        rules,
        par: None,
    }
}

#[divan::bench(args = [10, 1000, 10_000], sample_size = 12, sample_count = 50)]
fn frame_at_length(bencher: Bencher, length: usize) {
    run_frames(bencher, coiled_level(256, length));
}

/// Made peaceful, as nobody steers.
#[divan::bench(args = ["classic"], sample_size = 12, sample_count = 50)]
fn frame_on(bencher: Bencher, name: &str) {
    let mut level = built_in::named(name);
    level.rules.peaceful = true;
    run_frames(bencher, level);
}

/// All of a running game's frame but the drawing.
fn run_frames(bencher: Bencher, level: Level) {
    let opening = Opening::Level { level, file: None };
    let mut app = app::headless(
        Launch {
            opening,
            ..Launch::default()
        },
        SharedStore::new(Folder::open(None)),
    );
    app.insert_resource(TimeUpdateStrategy::ManualDuration(
        Duration::from_secs(1) / 60,
    ))
    .finish();
    app.update();
    app.insert_resource(NextState::Pending(Phase::Running));
    bencher.bench_local(|| app.update());
    assert!(GameView::of(app.world()).progress().ticks > 0);
}

/// A whole frame in which a line is dragged a cell further, with its share of the checking and saving.
#[divan::bench(args = [24, 256], sample_size = 128, sample_count = 12)]
fn editor_stroke_at_side(bencher: Bencher, side: u16) {
    let mut app = app::headless(Launch::default(), SharedStore::new(Folder::open(None)));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(
        Duration::from_secs(1) / 60,
    ))
    .finish();
    app.update();
    let sketch = Sketch::of(&Level {
        rules: Rules::default(),
        ..coiled_level(side, 10)
    });
    OpenDraft(SavedDraft::new(1, sketch, None)).apply(app.world_mut());
    app.insert_resource(NextState::Pending(Screen::Editor));
    let mut pen = Pen::default();
    pen.press(
        &mut app.world_mut().resource_mut::<Draft>(),
        Tool::Line,
        game::Cell::new(2, 8),
    )
    .expect("a line can begin");
    let mut columns = (2..20).cycle();
    bencher.bench_local(|| {
        pen.drag(
            &mut app.world_mut().resource_mut::<Draft>(),
            game::Cell::new(columns.next().unwrap_or(2), 12),
        );
        app.update();
    });
}

#[divan::bench(args = [64, 128, 256])]
fn load_level_at_side(bencher: Bencher, side: u16) {
    let text = coiled_level(side, 10).to_toml().replace("food = 0", "");
    bencher.bench(|| {
        Game::new(
            &Level::open("a.toml", &text)
                .expect("we wrote it")
                .level
                .setup(1, 1),
        )
    });
}

/// A walled square with fifty foods and these other keys. `symbol` draws the inside.
fn crowded_level(keys: &str, side: usize, symbol: impl Fn(usize, usize) -> char) -> Level {
    let mut map = String::new();
    for y in 0..side {
        for x in 0..side {
            let is_border = x == 0 || y == 0 || x == side - 1 || y == side - 1;
            map.push(if is_border { '#' } else { symbol(x, y) });
        }
        map.push('\n');
    }
    Level::open(
        "crowded.toml",
        &format!("food = 50\n{keys}\nmap = '''\n{map}'''"),
    )
    .expect("we drew it")
    .level
}

/// Two combs whose teeth interlock, so that most cells near a crate are a long way round for it.
#[divan::bench(args = ["[]", "['crates']"], sample_count = 20)]
fn start_in_combs_with_twists(bencher: Bencher, twists: &str) {
    let level = crowded_level(&format!("twists = {twists}"), 256, |x, y| match (x, y) {
        (2, 2) => '>',
        (8, 2 | 253) => '1',
        (_, 5) if x % 8 >= 4 => '#',
        (_, 250) if x % 8 < 4 => '#',
        (_, 5..=250) if x % 4 == 0 => '#',
        _ => '.',
    });
    bencher.bench(|| Game::new(&level.setup(1, 1)));
}

/// Eight snakes wait at a wall, while a hundred locked and shielded foods drift past their heads.
#[divan::bench(sample_size = 100, sample_count = 50)]
fn tick_among_drifting_locks(bencher: Bencher) {
    let keys = "peaceful = true\ntwists = ['warp', 'drift', 'keys', 'shields']";
    let level = crowded_level(keys, 64, |x, y| {
        if y == 1 && x < 16 && x % 2 == 1 {
            '^'
        } else {
            '.'
        }
    });
    let mut game = Game::new(&level.setup(1, 8));
    bencher.bench_local(|| game.tick());
    assert!(game.is_playing());
}

#[divan::bench(args = ["classic", "maze-30", "256 by 256"], sample_size = 1, sample_count = 30_000, max_time = 5)]
fn autopilot_decision_on(bencher: Bencher, name: &str) {
    let level = built_in::find(name).unwrap_or_else(|| Level {
        rules: Rules::default(),
        ..coiled_level(256, 10)
    });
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
