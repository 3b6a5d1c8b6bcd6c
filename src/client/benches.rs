//! What a frame costs: all of its work but the drawing.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use divan::Bencher;

use crate::{
    benches::coiled_level,
    client::{
        app,
        editor::{Draft, OpenDraft, Pen, Tool},
        launch::{Launch, Opening},
        navigation::Screen,
        run::Phase,
        storage::{Folder, SavedDraft, SharedStore},
    },
    game::{Cell, GameView, Rules},
    level::{Level, Sketch, built_in},
};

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

/// An app whose first frame is over, and whose frames each last a sixtieth of a second.
fn started_app(opening: Opening) -> App {
    let launch = Launch {
        opening,
        ..Launch::default()
    };
    let mut app = app::headless(launch, SharedStore::new(Folder::open(None)));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(
        Duration::from_secs(1) / 60,
    ));
    app.finish();
    app.update();
    app
}

fn run_frames(bencher: Bencher, level: Level) {
    let mut app = started_app(Opening::Level { level, file: None });
    app.insert_resource(NextState::Pending(Phase::Running));
    bencher.bench_local(|| app.update());
    assert!(GameView::of(app.world()).progress().ticks > 0);
}

/// A whole frame in which a line is dragged a cell further, with its share of the checking and
/// saving.
#[divan::bench(args = [24, 256], sample_size = 128, sample_count = 12)]
fn editor_stroke_at_side(bencher: Bencher, side: u16) {
    let mut app = started_app(Opening::Welcome);
    let level = Level {
        rules: Rules::default(),
        ..coiled_level(side, 10)
    };
    OpenDraft(SavedDraft::new(1, Sketch::of(&level), None)).apply(app.world_mut());
    app.insert_resource(NextState::Pending(Screen::Editor));

    let mut pen = Pen::default();
    let mut draft = app.world_mut().resource_mut::<Draft>();
    pen.press(&mut draft, Tool::Line, Cell::new(2, 8))
        .expect("a line can begin");

    let mut column = 2;
    bencher.bench_local(|| {
        let mut draft = app.world_mut().resource_mut::<Draft>();
        pen.drag(&mut draft, Cell::new(column, 12));
        column = if column < 19 { column + 1 } else { 2 };
        app.update();
    });
}
