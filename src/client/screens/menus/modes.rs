//! Choosing a mode.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        launch::Launch,
        navigation::{Navigate, Screen},
        run::StartRun,
        screens::parts::menu_card::{Menu, Previews},
        settings::Settings,
        ui::{Caption, Tone, Widgets},
    },
    i18n::phrase,
    level::built_in::{self, MODES},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Modes), spawn);
}

fn spawn(mut menu: Menu, settings: Res<Settings>) {
    menu.beside_board("modes-title", |card| {
        for level in MODES.map(built_in::named) {
            card.button(level.title())
                .with_child((
                    Caption(phrase!(format!("about-{}", level.name))),
                    Tone::Note,
                ))
                .insert_if(AutoFocus, || level.name == settings.mode)
                .insert(Previews(level))
                .observe(choose);
        }
    });
}

fn choose(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&Previews>,
    mut settings: ResMut<Settings>,
    mut launch: ResMut<Launch>,
) -> Result {
    let Previews(level) = buttons.get(activate.entity)?;
    (settings.mode, launch.level) = (level.name.clone(), None);
    commands.play(StartRun::solo(level.clone()));
    Ok(())
}
