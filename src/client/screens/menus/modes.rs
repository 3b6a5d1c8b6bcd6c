//! The screen for choosing a mode.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        art::SpriteName,
        launch::Launch,
        navigation::{Navigate, Screen},
        run::StartRun,
        screens::parts::menu_card::{Menu, Previews},
        settings::Settings,
        ui::{Paint, Tone, Widgets, growing, left_aligned, spread},
    },
    i18n::phrase,
    level::built_in::{self, MODES},
};

/// The picture of each of the [`MODES`].
const PICTURES: [SpriteName; MODES.len()] = [
    SpriteName::ModeArcade,
    SpriteName::ModeClassic,
    SpriteName::ModeSteady,
    SpriteName::ModePocket,
    SpriteName::ModeSprint,
    SpriteName::ModeZen,
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Modes), spawn);
}

/// Spawns the screen, with a button for each mode. The focus starts on the one played last.
fn spawn(mut menu: Menu, settings: Res<Settings>) {
    menu.beside_board("modes-title", |card| {
        for (name, picture) in MODES.into_iter().zip(PICTURES) {
            let level = built_in::named(name);
            let description = phrase!(format!("about-{name}"));

            let mut button = card.empty_button(level.title());
            button.with_children(|button| {
                button.spawn(spread()).with_children(|line| {
                    line.icon(picture, 52.0, Paint::Plain);
                    line.spawn(growing()).with_children(|texts| {
                        texts.text(level.title(), Tone::Body).insert(left_aligned());
                        texts.text(description, Tone::Note).insert(left_aligned());
                    });
                });
            });
            button.insert(Previews(level)).observe(play_mode);
            if name == settings.mode {
                button.insert(AutoFocus);
            }
        }
    });
}

/// Starts a game in a button's mode, which the welcome screen's Play then starts too.
fn play_mode(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&Previews>,
    mut settings: ResMut<Settings>,
    mut launch: ResMut<Launch>,
) -> Result {
    let Previews(level) = buttons.get(activate.entity)?;
    settings.mode = level.name.clone();
    // From here on the player's choice outranks the level that the launch asked for.
    launch.level = None;

    commands.play(StartRun::solo(level.clone()));
    Ok(())
}
