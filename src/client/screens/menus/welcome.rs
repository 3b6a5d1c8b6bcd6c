//! The first screen, with the autopilot playing beside it.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{saved_game, welcome_tiles};
use crate::{
    client::{
        art::SpriteName,
        launch::Launch,
        navigation::{GoTo, Navigate, Screen},
        platform::Host,
        run::StartRun,
        screens::{
            library,
            parts::{demo, menu_card::Menu},
        },
        settings::{Action, Settings},
        storage::SavedRuns,
        ui::{
            Caption, CardShape, Layout, Paint, Refill, RefreshScreen, Shortcut, Tone, Widgets,
            centred_row, row,
        },
    },
    level::Level,
};

/// The most of a stacked window's height that the card takes, so that the demo always shows.
const CARD_HEIGHT_PERCENT: f32 = 80.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Welcome), spawn);

    let is_play_row_outdated = resource_changed::<SavedRuns>
        .or_eager(resource_changed::<Settings>)
        .or_eager(resource_changed::<Launch>);
    app.add_systems(
        RefreshScreen,
        (
            fill_play_row.run_if(is_play_row_outdated),
            fill_last_row.run_if(resource_changed::<SavedRuns>),
        ),
    );
}

/// Marks the row with Continue and Play.
#[derive(Component)]
struct PlayRow;

/// Marks the row at the bottom, which may offer the saved games.
#[derive(Component)]
struct LastRow;

/// Spawns the screen.
fn spawn(mut menu: Menu, layout: Res<Layout>) {
    menu.commands.run_system_cached(demo::keep);

    let card = menu.split(CardShape::Menu, CARD_HEIGHT_PERCENT);
    card.fill(&mut menu.commands, |body| {
        spawn_logo(body, &layout);

        body.spawn((PlayRow, row()));
        body.commands().run_system_cached(fill_play_row);

        welcome_tiles::spawn(body);

        body.spawn(row()).with_children(|row| {
            row.small_button("awards-title")
                .insert(GoTo(Screen::Awards));
            row.small_button("scores-title")
                .insert(GoTo(Screen::Scores));
            row.small_button("settings-title")
                .insert(GoTo(Screen::Settings));
            row.small_button("help-title").insert(GoTo(Screen::Help));
        });

        body.spawn((LastRow, row()));
        body.commands().run_system_cached(fill_last_row);

        // A level or a replay can be pasted here too, though no button says so.
        body.spawn(Shortcut(&[Action::Paste]))
            .observe(library::list::paste);
    });
}

/// Spawns the game's icon and name, which are smaller in a short window.
fn spawn_logo(body: &mut ChildSpawnerCommands, layout: &Layout) {
    let icon_size = if layout.is_short { 34.0 } else { 64.0 };
    let tone = if layout.is_short {
        Tone::Title
    } else {
        Tone::Logo
    };

    body.spawn(centred_row()).with_children(|logo| {
        logo.icon(SpriteName::Icon, icon_size, Paint::Plain);
        logo.text("title", tone);
    });
}

/// Spawns Play and, if a run is saved, Continue for the one that was played last.
fn fill_play_row(
    mut commands: Commands,
    row: Single<Entity, With<PlayRow>>,
    saved_runs: Res<SavedRuns>,
    launch: Res<Launch>,
    settings: Res<Settings>,
) {
    let level = level_to_play(&launch, &settings);
    commands.refill(*row, |row| {
        if let Some(run) = saved_runs.first() {
            saved_game::continue_button(row, run, saved_game::describe(run));
        }
        row.big_button("play")
            .with_child((Caption(level.title_with_twists()), Tone::Small))
            .observe(play);
    });
}

/// Spawns the small buttons at the bottom.
fn fill_last_row(
    mut commands: Commands,
    row: Single<Entity, With<LastRow>>,
    saved_runs: Res<SavedRuns>,
    host: Res<Host>,
) {
    commands.refill(*row, |row| {
        row.small_button("own-title")
            .insert(GoTo(Screen::OwnLevels));
        // With only one saved run, Continue is enough.
        if saved_runs.len() > 1 {
            row.small_button("saved-list")
                .insert(GoTo(Screen::SavedGames));
        }
        row.small_button("watch-autopilot").observe(watch_autopilot);
        if !host.is_browser {
            row.small_button("quit").observe(quit);
        }
    });
}

/// Returns the level that the launch asked for, or else the mode that the player chose last.
fn level_to_play(launch: &Launch, settings: &Settings) -> Level {
    match &launch.level {
        Some(level) => level.clone(),
        None => settings.mode(),
    }
}

/// Starts a game.
fn play(_: On<Activate>, mut commands: Commands, launch: Res<Launch>, settings: Res<Settings>) {
    commands.play(StartRun::solo(level_to_play(&launch, &settings)));
}

/// Has the autopilot play the level that Play would start.
fn watch_autopilot(
    _: On<Activate>,
    mut commands: Commands,
    launch: Res<Launch>,
    settings: Res<Settings>,
) {
    commands.play(StartRun::autopilot(level_to_play(&launch, &settings)));
}

/// Ends the program.
fn quit(_: On<Activate>, mut exits: MessageWriter<AppExit>) {
    exits.write(AppExit::Success);
}
