//! Opening what the launch asked for, and the files that are dropped, chosen, linked or edited.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    client::{
        launch::{Launch, Opening},
        library::{self, keep_in_library},
        navigation::{Navigate, OpenSystems, Screen},
        notice::Notice,
        platform::FileOpened,
        run::{Run, StartRun},
        screens::{
            self,
            checking::{self, Check},
            demo,
        },
        settings::Settings,
        storage::{self, SharedStore},
    },
    files::FileKind,
    game::twists::Twists,
    i18n::{Phrase, phrase},
    level::Level,
    replay::Replay,
    versus::Match,
};

pub fn plugin(app: &mut App) {
    // Before the frame's state changes, so that a new board and its page appear together.
    app.add_systems(
        PreUpdate,
        (
            receive.run_if(on_message::<FileOpened>),
            checking::advance.run_if(resource_exists::<Check>),
        )
            .chain()
            .in_set(OpenSystems),
    );
    // Bevy enters the first state before `Startup`, and its screen needs a game on the board.
    app.world_mut()
        .run_system_cached(open_launch)
        .expect("the launch is set up first");
}

fn open_launch(mut commands: Commands, mut launch: ResMut<Launch>, settings: Res<Settings>) {
    match std::mem::take(&mut launch.opening) {
        Opening::Welcome if !launch.twists.is_empty() => {
            open_level(
                &mut commands,
                settings.mode().with_fitting_twists(launch.twists),
                None,
            );
        }
        Opening::Welcome => commands.run_system_cached(demo::start),
        Opening::Level { level, file } => open_level(&mut commands, level, file),
        Opening::Seated { level, players } => {
            if players.len() > 1 {
                commands.play(StartRun::versus(level, Match::new(players)));
            } else {
                commands.play(StartRun::bot(level));
            }
        }
        Opening::Replay(replay) => commands.play(StartRun::watch(replay.into())),
        Opening::File(file) => commands.write_message(file).run_system_cached(demo::start),
    }
}

fn open_level(commands: &mut Commands, level: Level, file: Option<PathBuf>) {
    commands.run_system_cached_with(keep_in_library, (level.clone(), file.clone()));
    commands.play(StartRun::solo(level).with_file(file));
}

fn receive(
    mut commands: Commands,
    mut files: MessageReader<FileOpened>,
    store: Res<SharedStore>,
    launch: Res<Launch>,
    runs: Query<&Run>,
    mut settings: ResMut<Settings>,
) {
    commands.write_message(Notice::Clear);
    let mut levels = 0_usize;
    for file in files.read() {
        let twists = if file.path.is_some() && runs.iter().any(|run| run.file == file.path) {
            launch.twists
        } else {
            default()
        };
        match open(&mut commands, file.clone(), &store, &mut settings, twists) {
            Ok(kind) => levels += usize::from(kind == FileKind::Level),
            Err(problem) => _ = commands.write_message(Notice::Problem(problem)),
        }
    }
    if levels > 1 {
        commands
            .write_message(Notice::News(phrase!("own-opened", count = levels)))
            .set_state(Screen::OwnLevels);
    }
}

fn open(
    commands: &mut Commands,
    FileOpened {
        name,
        text,
        path,
        is_link,
    }: FileOpened,
    store: &SharedStore,
    settings: &mut ResMut<Settings>,
    twists: Twists,
) -> Result<FileKind, Phrase> {
    let refuse = |cause: Phrase| phrase!("refused-file", file = name.as_str(), cause = cause);
    let text = text?;
    let kind = FileKind::of_text(&name, &text);
    match kind {
        FileKind::Level => {
            let opened = Level::open(&name, &text)?;
            for warning in opened.warnings {
                commands.write_message(Notice::Problem(warning));
            }
            open_level(
                commands,
                opened.level.twisted(twists).map_err(refuse)?,
                path,
            );
            commands.remove_resource::<Check>();
        }
        FileKind::Replay => {
            let replay = Replay::decode(&text).map_err(refuse)?;
            commands.insert_resource(Check::new(replay, name, is_link));
        }
        FileKind::Data => {
            let imported = store.lock().import(&text, settings).map_err(refuse)?;
            commands.write_message(Notice::News(imported.report()));
            commands.run_system_cached(storage::reload);
            commands.run_system_cached(library::reload);
            commands.run_system_cached(screens::refresh);
        }
    }
    Ok(kind)
}
