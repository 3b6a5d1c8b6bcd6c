//! The screen on which a match is set up: the mode, the arena, the players and the twists.

mod names;
mod seats;
mod starting;

use bevy::prelude::*;

use super::{
    match_setup::{
        MatchSetup, arenas,
        options::{self, MatchChoice},
    },
    twists,
};
use crate::client::{
    library::{self, Library},
    navigation::{Navigate, Screen},
    platform::Host,
    screens::parts::menu_card::Menu,
    settings::Settings,
    storage::SavedRuns,
    ui::{Refill, RefreshScreen, Tone, Widgets},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(names::plugin);
    app.add_observer(keep_choice);
    app.add_systems(OnEnter(Screen::Versus), (library::reload, spawn).chain());

    let is_outdated = resource_changed::<Settings>
        .or_eager(resource_changed::<SavedRuns>)
        .or_eager(resource_changed::<Library>);
    app.add_systems(RefreshScreen, fill_options.run_if(is_outdated));
}

/// Marks the section with Play and Continue.
#[derive(Component)]
struct StartButtons;

/// Marks the section that holds the other controls.
#[derive(Component)]
struct MatchControls;

/// Keeps what is chosen on this screen in the settings.
fn keep_choice(
    choice: On<MatchChoice>,
    screen: Res<State<Screen>>,
    mut settings: ResMut<Settings>,
) {
    if *screen != Screen::Versus {
        return;
    }
    choice.apply_to(&mut settings.versus);
    if let MatchChoice::Arena(arena) = &*choice {
        settings.arena.clone_from(&arena.key);
    }
}

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    // Play stays in view, however far the list under it is scrolled.
    let card = menu
        .titled_beside_board("versus-title", Screen::Welcome)
        .subtitle(&mut menu.commands, |subtitle| {
            subtitle.section(StartButtons);
        });
    card.fill(&mut menu.commands, |card| {
        card.section(MatchControls);
        card.commands().run_system_cached(fill_options);
        card.text("versus-own", Tone::Note);
    });
}

/// Shows the match as it is set up now: in the controls, and on the board beside them.
fn fill_options(
    mut commands: Commands,
    start_buttons: Single<Entity, With<StartButtons>>,
    section: Single<Entity, With<MatchControls>>,
    setup: MatchSetup,
    saved_runs: Res<SavedRuns>,
    host: Res<Host>,
) {
    let settings = &setup.settings;
    let level = setup.shown_level();
    let new_match = setup.new_match();
    commands.preview(level.clone(), new_match.players.len().max(1));

    commands.refill(*start_buttons, |card| {
        starting::spawn_buttons(card, &saved_runs, &level);
    });
    commands.refill(*section, |card| {
        options::spawn_modes(card, settings.versus.mode);
        arenas::spawn_choice(card, arenas::all_arenas(&setup.library), &settings.arena);
        seats::spawn_rows(card, &setup, &host);
        names::spawn_link(card, &new_match);
        options::spawn_speed(card, level.rules.pace);
        options::spawn_rounds(card, settings.versus.rounds);
        twists::summary(card, level.rules.twists, Screen::VersusTwists);
    });
}
