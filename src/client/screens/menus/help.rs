//! How to play.

use bevy::prelude::*;

use crate::client::{
    navigation::Screen,
    platform::Host,
    screens::parts::menu_card::Menu,
    settings::{Action, Bindings, Settings},
    ui::{CardShape, Tone, Widgets, column},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Help), spawn);
}

fn spawn(mut menu: Menu, settings: Res<Settings>, host: Res<Host>) {
    menu.over_demo("help-title", Screen::Welcome, CardShape::Menu, |card| {
        for paragraph in ["help-aim", "help-deaths", "help-speed"]
            .into_iter()
            .chain(host.has_touch.then_some("help-touch"))
        {
            card.text(paragraph, Tone::Body);
        }
        if !host.lacks_keyboard() {
            list_keys(
                card,
                &settings.keys,
                Action::BINDABLE
                    .into_iter()
                    .filter(|action| !action.steers()),
            );
        }
        card.text("help-gamepad", Tone::Note);
    });
}

/// Steering, each of `actions`, and leaving.
pub fn list_keys(
    parent: &mut ChildSpawnerCommands,
    keys: &Bindings,
    actions: impl Iterator<Item = Action>,
) {
    parent.spawn(column(0.0)).with_children(|list| {
        list.line("action-steer", keys.all_steering_label(), Tone::Note);
        for action in actions {
            list.line(action.name(), keys.label(action), Tone::Note);
        }
        list.line("leave", "key-escape", Tone::Note);
    });
}
