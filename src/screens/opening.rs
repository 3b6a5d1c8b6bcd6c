//! Opening what the launch asked for, and the files that are dropped, chosen, linked or edited.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use bevy::{prelude::*, window::RequestRedraw};

use super::{Navigate, Screen, demo, offer::Offered};
use crate::{
    frame::Frame,
    game::{Game, twists::Twists},
    launch::{Launch, Opening},
    level::{Level, custom},
    notice::Notice,
    platform::{FileKind, FileOpened},
    play::{FrameBudget, Run, RunKind, StartRun},
    replay::Replay,
    settings::Settings,
    storage::{self, Records, SharedStore},
    versus::Match,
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
        Opening::Seated { level, players } => {
            let kind = if players.len() > 1 { RunKind::Versus(Match::new(players)) } else { RunKind::Bot };
            commands.play(StartRun::new(level, kind));
        }
        Opening::Replay(replay) => commands.play(StartRun::new(replay.level.clone(), RunKind::Watch(replay.into()))),
        Opening::Data(file) => commands.write_message(file).run_system_cached(demo::start),
    }
}

fn open_level(commands: &mut Commands, level: Level, file: Option<PathBuf>) {
    commands.run_system_cached_with(keep, (level.clone(), file.clone()));
    commands.play(StartRun { file, ..StartRun::new(level, RunKind::Solo) });
}

/// Puts a player's level in the library, once. Of a file that is saved again and again, only the latest copy stays,
/// with those that have a score.
fn keep(
    In((level, file)): In<(Level, Option<PathBuf>)>,
    store: Res<SharedStore>,
    records: Res<Records>,
    mut settings: ResMut<Settings>,
    mut copies: Local<BTreeMap<PathBuf, Level>>,
) {
    if !level.is_players() {
        return;
    }
    let mut store = store.lock();
    let key = store.find_level(&level).unwrap_or_else(|| {
        let outdated = file.and_then(|file| copies.insert(file, level.clone()));
        if let Some(key) = outdated.filter(|old| records.best(&old.id()) == 0).and_then(|old| store.find_level(&old)) {
            store.remove_file(&key);
        }
        store.add_level(&level)
    });
    if level.board.starts.len() > 1 {
        settings.arena = key;
    }
}

fn receive(
    mut commands: Commands,
    mut files: MessageReader<FileOpened>,
    store: Res<SharedStore>,
    launch: Res<Launch>,
    run: Res<Run>,
    mut settings: ResMut<Settings>,
) {
    commands.write_message(Notice::Clear);
    let mut levels = 0_usize;
    for file in files.read() {
        let twists = if file.path.is_some() && file.path == run.file { launch.twists } else { default() };
        match open(&mut commands, file.clone(), &store, twists) {
            Ok(()) => levels += usize::from(FileKind::of(&file.name) == FileKind::Level),
            Err(problem) => _ = commands.write_message(Notice::Problem(problem)),
        }
    }
    if levels > 1 {
        commands.write_message(Notice::News(phrase!("own-opened", count = levels))).set_state(Screen::OwnLevels);
    }
}

fn open(
    commands: &mut Commands,
    FileOpened { name, text, path, is_link }: FileOpened,
    store: &SharedStore,
    settings: &mut ResMut<Settings>,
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
            let imported = store.lock().import(&text, settings).map_err(refuse)?;
            commands.write_message(Notice::News(imported.report()));
            commands.run_system_cached(storage::reload);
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
            if replay.level.name != custom::NAME {
                commands.run_system_cached_with(keep, (replay.level.clone(), None));
            }
            commands.insert_resource(Offered(replay.clone()));
            commands.set_state(Screen::Offer);
        }
        Ok(()) => commands.play(StartRun::new(replay.level.clone(), RunKind::Watch(replay.clone()))),
        Err(cause) => {
            _ = commands.write_message(Notice::Problem(phrase!("refused-file", file = file.as_str(), cause = cause)))
        }
    }
}
