//! The screen that says how to play.

use bevy::prelude::*;

use crate::client::{
    navigation::Screen,
    platform::Host,
    screens::parts::menu_card::Menu,
    settings::{Action, Bindings, Settings},
    ui::{CardShape, Refill, RefreshScreen, Tone, Widgets, column},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Help), spawn);
    app.add_systems(
        RefreshScreen,
        fill_key_list.run_if(resource_changed::<Settings>),
    );
}

/// Marks the section that lists the keys.
#[derive(Component)]
struct KeyList;

/// Spawns the screen.
fn spawn(mut menu: Menu, host: Res<Host>) {
    menu.over_demo("help-title", Screen::Welcome, CardShape::Menu, |card| {
        card.text("help-aim", Tone::Body);
        card.text("help-deaths", Tone::Body);
        card.text("help-speed", Tone::Body);
        if host.has_touch {
            card.text("help-touch", Tone::Body);
        }
        if !host.lacks_keyboard() {
            card.section(KeyList);
            card.commands().run_system_cached(fill_key_list);
        }
        if !host.has_touch {
            card.text("help-mouse", Tone::Note);
        }
        card.text("help-gamepad", Tone::Note);
        card.text("help-assists", Tone::Note);
    });
}

/// Lists the keys as they are bound now.
fn fill_key_list(
    mut commands: Commands,
    section: Single<Entity, With<KeyList>>,
    settings: Res<Settings>,
) {
    let actions = Action::BINDABLE
        .into_iter()
        .filter(|action| !action.steers());
    commands.refill(*section, |section| {
        list_keys(section, &settings.keys, actions);
    });
}

/// Spawns a line for the steering keys, one for each of `actions`, and one for leaving.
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
