//! The buttons that watch, race, save and link a run, and that save and link a level.

use std::sync::Arc;

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        navigation::{Navigate, Screen},
        notice::Notice,
        platform::{Host, Request},
        run::{ReturnsToResult, StartRun},
        settings::Settings,
        ui::Widgets,
    },
    files::FileKind,
    level::Level,
    replay::{Link, Replay},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(race)
        .add_observer(share);
}

#[derive(Component)]
pub struct Watches(pub Arc<Replay>);

#[derive(Component)]
pub struct Races(pub Arc<Replay>);

#[derive(Component, Clone)]
pub enum Shared {
    Run(Arc<Replay>),
    Level(Level),
    /// As it is when the button is pressed.
    CustomGame,
}

#[derive(Component)]
pub struct AsLink;

pub fn replay_buttons(
    row: &mut ChildSpawnerCommands,
    replay: &Arc<Replay>,
    can_race: bool,
    host: &Host,
) {
    row.small_button("watch").insert(Watches(replay.clone()));
    if can_race && replay.snakes == 1 {
        row.small_button("race").insert(Races(replay.clone()));
    }
    buttons(row, Shared::Run(replay.clone()), host);
}

pub fn buttons(row: &mut ChildSpawnerCommands, shared: Shared, host: &Host) {
    row.small_button("save-file").insert(shared.clone());
    row.small_button(copy_label(host)).insert((shared, AsLink));
}

/// The desktop has no address to make a link of.
pub fn copy_label(host: &Host) -> &'static str {
    if host.is_browser {
        "copy-link"
    } else {
        "copy-code"
    }
}

fn watch(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&Watches>,
    screen: Res<State<Screen>>,
    returning: Query<(), With<ReturnsToResult>>,
) {
    let Ok(Watches(replay)) = buttons.get(activate.entity) else {
        return;
    };
    let returns_to_result = match screen.get() {
        Screen::Play => true,
        Screen::Watch => !returning.is_empty(),
        _ => false,
    };
    let mut start = StartRun::watch(replay.clone());
    if returns_to_result {
        start = start.with(ReturnsToResult);
    }
    commands.play(start);
}

fn race(activate: On<Activate>, mut commands: Commands, buttons: Query<&Races>) {
    if let Ok(Races(replay)) = buttons.get(activate.entity) {
        commands.play(StartRun::race(replay.clone()));
    }
}

fn share(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<(&Shared, Has<AsLink>)>,
    settings: Res<Settings>,
) {
    let Ok((shared, as_link)) = buttons.get(activate.entity) else {
        return;
    };
    let file_of = |level: &Level| {
        (
            Link::Level,
            format!("{}.toml", level.file_stem()),
            Ok(level.to_toml()),
        )
    };
    let (link, name, text) = match shared {
        Shared::Run(replay) => (Link::Replay, replay.file_name(), replay.encode()),
        Shared::Level(level) => file_of(level),
        Shared::CustomGame => file_of(&settings.custom.level()),
    };
    match text {
        Ok(text) if as_link => commands.write_message(Request::CopyLink {
            fragment: link.pack(&text),
        }),
        Ok(text) => commands.write_message(Request::SaveFile {
            kind: FileKind::of(&name),
            name,
            text,
        }),
        Err(problem) => commands.write_message(Notice::Problem(problem)),
    };
}
