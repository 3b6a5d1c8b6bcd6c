//! Opening what the launch asked for, and the files that are dropped, chosen, linked or edited.

use std::{path::PathBuf, sync::Arc};

use bevy::{prelude::*, window::RequestRedraw};

use super::{Navigate, Screen, demo, offer::Offered, versus::GuestArena};
use crate::{
    frame::Frame,
    game::{Game, twists::Twists},
    launch::{Launch, Opening},
    level::Level,
    notice::Notice,
    platform::{FileKind, FileOpened},
    play::{FrameBudget, Run, RunKind, StartRun},
    replay::Replay,
    settings::Settings,
    storage::{self, SharedStore},
    words::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    // Before the frame's state changes, so that a new board and its page appear together.
    app.add_systems(
        PreUpdate,
        (receive.run_if(on_message::<FileOpened>), verify.run_if(resource_exists::<Verifying>))
            .chain()
            .in_set(OpenSystems)
            .in_set(Frame::Open),
    );
    // Bevy enters the first state before `Startup`, and its screen needs a game on the board.
    app.world_mut().run_system_cached(open_launch).expect("the launch is set up first");
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct OpenSystems;

/// A replay that is being re-run, a slice of each frame, before it is believed.
#[derive(Resource)]
struct Verifying {
    replay: Arc<Replay>,
    game: Game,
    file: String,
    is_link: bool,
}

fn open_launch(mut commands: Commands, mut launch: ResMut<Launch>, settings: Res<Settings>) {
    match std::mem::take(&mut launch.opening) {
        Opening::Welcome if !launch.twists.is_empty() => {
            open_level(&mut commands, settings.mode().twisted_to_fit(launch.twists), None);
        }
        Opening::Welcome => commands.run_system_cached(demo::start),
        Opening::Level { level, file } => open_level(&mut commands, level, file),
        Opening::Replay(replay) => commands.play(StartRun::new(replay.level.clone(), RunKind::Watch(replay.into()))),
        Opening::Data(file) => commands.write_message(file).run_system_cached(demo::start),
    }
}

fn open_level(commands: &mut Commands, level: Level, file: Option<PathBuf>) {
    if level.board.starts.len() > 1 && !level.is_built_in() {
        commands.insert_resource(GuestArena { level: Some(level.clone()), is_chosen: true });
    }
    commands.play(StartRun { file, ..StartRun::new(level, RunKind::Solo) });
}

fn receive(
    mut commands: Commands,
    mut files: MessageReader<FileOpened>,
    store: Res<SharedStore>,
    launch: Res<Launch>,
    run: Res<Run>,
) {
    commands.write_message(Notice::Clear);
    for file in files.read() {
        let twists = if file.path.is_some() && file.path == run.file { launch.twists } else { default() };
        if let Err(problem) = open(&mut commands, file.clone(), &store, twists) {
            commands.write_message(Notice::Problem(problem));
        }
    }
}

fn open(
    commands: &mut Commands,
    FileOpened { name, text, path, is_link }: FileOpened,
    store: &SharedStore,
    twists: Twists,
) -> Result<(), Phrase> {
    let refuse = |cause: Phrase| phrase!("refused-file", file = name.as_str(), cause = cause);
    match FileKind::of(&name) {
        FileKind::Level => {
            let opened = Level::open(&name, &text?)?;
            for warning in opened.warnings {
                commands.write_message(Notice::Problem(warning));
            }
            open_level(commands, opened.level.twisted(twists).map_err(refuse)?, path);
        }
        FileKind::Replay => {
            let replay = Arc::new(Replay::decode(&text?).map_err(refuse)?);
            commands.insert_resource(Verifying { game: Game::new(&replay.setup()), replay, file: name, is_link });
            commands.write_message(Notice::Busy(true));
        }
        FileKind::Data => {
            commands.insert_resource(store.lock().import(&text?).map_err(refuse)?);
            commands.write_message(Notice::News("data-imported".into())).run_system_cached(storage::reload);
            commands.run_system_cached(super::refresh);
        }
    }
    Ok(())
}

fn verify(
    mut commands: Commands,
    mut verifying: ResMut<Verifying>,
    budget: Res<FrameBudget>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    redraws.write(RequestRedraw);
    let Verifying { replay, game, file, is_link } = &mut *verifying;
    if budget.start().all(|_| replay.advance(game)) {
        return;
    }
    commands.write_message(Notice::Busy(false)).remove_resource::<Verifying>();
    match replay.confirm(game) {
        Ok(()) if *is_link => {
            commands.insert_resource(Offered(replay.clone()));
            commands.set_state(Screen::Offer);
        }
        Ok(()) => commands.play(StartRun::new(replay.level.clone(), RunKind::Watch(replay.clone()))),
        Err(cause) => {
            _ = commands.write_message(Notice::Problem(phrase!("refused-file", file = file.as_str(), cause = cause)))
        }
    }
}
