//! Opening the levels and replays that are dropped, chosen, linked or edited.

use std::{path::PathBuf, sync::Arc};

use bevy::{platform::time::Instant, prelude::*};

use super::{launch, offer, versus::GuestArena, watching};
use crate::{
    game::Game,
    level::Level,
    platform::{FileKind, FileOpened},
    play::{FRAME_BUDGET, Run, RunKind},
    replay::Replay,
    storage::{self, SharedStore},
    ui::Notice,
    view::Awake,
    words::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    // Before the frame's state changes, so that a new board and its page appear together.
    app.add_systems(
        PreUpdate,
        (receive.run_if(on_message::<FileOpened>), verify.run_if(resource_exists::<Verifying>)).chain(),
    );
}

/// A replay that is being re-run, a slice of each frame, before it is believed.
#[derive(Resource)]
struct Verifying {
    replay: Replay,
    game: Game,
    file: String,
    is_link: bool,
}

pub(super) fn open_level(world: &mut World, level: Level, file: Option<PathBuf>) {
    if level.board.starts.len() > 1 && !level.is_built_in() {
        world.insert_resource(GuestArena { level: Some(level.clone()), is_chosen: true });
    }
    launch(world, Run { file, ..Run::new(world, level, RunKind::Solo) });
}

fn receive(world: &mut World) {
    let arrivals: Vec<FileOpened> = world.resource_mut::<Messages<FileOpened>>().drain().collect();
    world.write_message(Notice::Clear);
    for arrival in arrivals {
        if let Err(problem) = open(world, arrival) {
            world.write_message(Notice::Problem(problem));
        }
    }
}

fn open(world: &mut World, FileOpened { name, text, path, is_link }: FileOpened) -> Result<(), Phrase> {
    let refuse = |cause: Phrase| phrase!("refused-file", file = name.as_str(), cause = cause);
    match FileKind::of(&name) {
        FileKind::Level => {
            let opened = Level::open(&name, &text?)?;
            world.write_message_batch(opened.warnings.into_iter().map(Notice::Problem));
            open_level(world, opened.level, path);
        }
        FileKind::Replay => {
            let replay = Replay::decode(&text?).map_err(refuse)?;
            world.insert_resource(Verifying { game: Game::new(&replay.setup()), replay, file: name, is_link });
            world.write_message(Notice::Busy(true));
        }
        FileKind::Data => {
            let settings = world.resource::<SharedStore>().lock().import(&text?).map_err(refuse)?;
            world.insert_resource(settings);
            world.run_system_cached(storage::reload).expect("storage is set up first");
            world.write_message(Notice::News(phrase!("data-imported")));
        }
    }
    Ok(())
}

fn verify(world: &mut World) {
    world.resource_mut::<Awake>().redraw();
    let (started, verifying) = (Instant::now(), world.resource_mut::<Verifying>().into_inner());
    while verifying.replay.advance(&mut verifying.game) {
        if started.elapsed() > FRAME_BUDGET {
            return;
        }
    }
    let Some(Verifying { replay, game, file, is_link }) = world.remove_resource() else { return };
    world.write_message(Notice::Busy(false));
    match replay.confirm(&game) {
        Ok(()) if is_link => offer::present(world, Arc::new(replay)),
        Ok(()) => watching::watch(world, Arc::new(replay)),
        Err(cause) => _ = world.write_message(Notice::Problem(phrase!("refused-file", file = file, cause = cause))),
    }
}
