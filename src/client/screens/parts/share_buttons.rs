//! The buttons that watch, race, save and link a run, and that save and link a level.
//!
//! A component on a button says what it does, and an observer here does it.

use std::sync::Arc;

use bevy::{prelude::*, ui_widgets::Activate};

use super::share_links::{self, ShareLinks};
use crate::{
    client::{
        navigation::{Navigate, Screen},
        notice::Notice,
        platform::{Host, Request},
        run::{LastRun, ReturnsToResult, StartRun},
        settings::Settings,
        storage::SharedStore,
        ui::Widgets,
    },
    files::FileKind,
    i18n::Phrase,
    level::Level,
    replay::{Link, Replay},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch_replay);
    app.add_observer(race_replay);
    app.add_observer(share);
}

/// Makes a button play a replay back.
#[derive(Component)]
pub struct WatchButton(pub Arc<Replay>);

/// Makes a button start a race against a replay's ghost.
#[derive(Component)]
pub struct RaceButton(pub Arc<Replay>);

/// Makes a button save something as a file or, together with [`AsLink`], copy it as a link.
#[derive(Component, Clone)]
pub enum Shared {
    /// Anybody's run. It is signed if it turns out to be the player's.
    Run(Arc<Replay>),
    /// A run that the player has played alone.
    OwnRun(Arc<Replay>),
    Level(Level),
    /// The custom game, as it is when the button is pressed.
    CustomGame,
}

/// Makes a button with [`Shared`] copy a link rather than save a file.
#[derive(Component)]
pub struct AsLink;

/// A run or a level, as the text of its file.
struct SharedFile {
    name: String,
    text: String,
    /// The kind of link that can carry it.
    link: Link,
}

impl SharedFile {
    /// Writes a level as a file.
    fn of_level(level: &Level) -> Self {
        Self {
            name: format!("{}.toml", level.file_stem()),
            text: level.to_toml(),
            link: Link::Level,
        }
    }

    /// Writes a replay as a file, which fails for a run that has outgrown the format.
    fn of_replay(replay: &Replay) -> Result<Self, Phrase> {
        Ok(Self {
            name: replay.file_name(),
            text: replay.encode()?,
            link: Link::Replay,
        })
    }
}

/// Spawns the buttons that watch, race, save and link a run. Only a solo run can be raced.
pub fn replay_buttons(
    row: &mut ChildSpawnerCommands,
    replay: &Arc<Replay>,
    can_race: bool,
    host: &Host,
) {
    row.small_button("watch")
        .insert(WatchButton(replay.clone()));
    if can_race && replay.snakes == 1 {
        row.small_button("race").insert(RaceButton(replay.clone()));
    }
    buttons(row, Shared::Run(replay.clone()), host);
}

/// Spawns a button that saves something as a file, and one that copies it as a link.
pub fn buttons(row: &mut ChildSpawnerCommands, shared: Shared, host: &Host) {
    row.small_button("save-file").insert(shared.clone());
    row.small_button(copy_label(host)).insert((shared, AsLink));
}

/// Returns the label of a button with [`AsLink`]. With no site to link to, it copies a code.
pub fn copy_label(host: &Host) -> &'static str {
    if share_links::site(host).is_some() {
        "copy-link"
    } else {
        "copy-code"
    }
}

/// Plays back the replay of a [`WatchButton`].
fn watch_replay(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&WatchButton>,
    screen: Res<State<Screen>>,
    returning_runs: Query<(), With<ReturnsToResult>>,
) {
    let Ok(WatchButton(replay)) = buttons.get(activate.entity) else {
        return;
    };
    // A replay that is opened from a result leads back to it, even after Watch is pressed again.
    let returns_to_result = match screen.get() {
        Screen::Play => true,
        Screen::Watch => !returning_runs.is_empty(),
        _ => false,
    };

    let mut start = StartRun::watch(replay.clone());
    if returns_to_result {
        start = start.with(ReturnsToResult);
    }
    commands.play(start);
}

/// Starts a race against the replay of a [`RaceButton`].
fn race_replay(activate: On<Activate>, mut commands: Commands, buttons: Query<&RaceButton>) {
    if let Ok(RaceButton(replay)) = buttons.get(activate.entity) {
        commands.play(StartRun::race(replay.clone()));
    }
}

/// Saves or copies what a button has [`Shared`].
fn share(
    activate: On<Activate>,
    buttons: Query<(&Shared, Has<AsLink>)>,
    settings: Res<Settings>,
    store: Res<SharedStore>,
    last: Option<Res<LastRun>>,
    links: ShareLinks,
    mut requests: MessageWriter<Request>,
    mut notices: MessageWriter<Notice>,
) {
    let Ok((shared, as_link)) = buttons.get(activate.entity) else {
        return;
    };
    let mut store = store.lock();
    let file = match shared {
        Shared::Level(level) => Ok(SharedFile::of_level(level)),
        Shared::CustomGame => Ok(SharedFile::of_level(&settings.custom.level())),
        Shared::OwnRun(run) => SharedFile::of_replay(&store.sign(run, &settings)),
        Shared::Run(run) => {
            // The store knows nothing of a trial.
            let is_trial = last.is_some_and(|last| last.tested_draft && last.replay == *run);
            if is_trial || store.is_own_run(run) {
                SharedFile::of_replay(&store.sign(run, &settings))
            } else {
                SharedFile::of_replay(run)
            }
        }
    };
    let file = match file {
        Ok(file) => file,
        Err(problem) => {
            notices.write(Notice::Problem(problem));
            return;
        }
    };

    if as_link {
        requests.write(links.copy(&file.link.pack(&file.text)));
    } else {
        requests.write(Request::SaveFile {
            kind: FileKind::of(&file.name),
            name: file.name,
            text: file.text,
        });
    }
}
