//! The screen with the game's version and its credits.

use bevy::prelude::*;

use crate::{
    client::{
        navigation::Screen,
        screens::parts::menu_card::Menu,
        ui::{CardShape, Tone, Widgets},
    },
    i18n::phrase,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Credits), spawn);
}

fn spawn(mut menu: Menu) {
    menu.over_demo("credits-title", Screen::Settings, CardShape::Menu, |card| {
        card.text(phrase!("credits-version", version = VERSION), Tone::Body);
        card.text("credits-engine", Tone::Body);
        card.text("credits-fonts", Tone::Body);
        card.text("credits-licence", Tone::Note);
    });
}
