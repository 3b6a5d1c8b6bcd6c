//! Making a game to one's own taste.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};

use super::twists;
use crate::{
    client::{
        navigation::{Navigate, Screen},
        platform::Host,
        run::StartRun,
        screens::parts::{
            menu_card::Menu,
            share_buttons::{self, Shared},
        },
        settings::Settings,
        ui::{Widgets, row},
    },
    level::custom::{Custom, FOODS, SIDES, SPEEDS},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Custom), spawn);
}

fn spawn(mut menu: Menu, settings: Res<Settings>, host: Res<Host>) {
    let custom = settings.custom;
    menu.commands.preview(custom.level(), 1);
    menu.beside_board("custom-title", |card| {
        card.big_button("play").observe(play);
        card.slider("custom-width", SIDES, custom.width)
            .observe(set(|custom, width: f32| custom.width = width as u32));
        card.slider("custom-height", SIDES, custom.height)
            .observe(set(|custom, height: f32| custom.height = height as u32));
        card.switch("custom-walls", custom.walls)
            .observe(set(|custom, walls| custom.walls = walls));
        card.slider("custom-food", FOODS, custom.food)
            .observe(set(|custom, food: f32| custom.food = food as u32));
        card.slider("speed", SPEEDS, custom.speed)
            .observe(set(|custom, speed: f32| custom.speed = speed as u32));
        card.switch("custom-bonus", custom.bonus)
            .observe(set(|custom, bonus| custom.bonus = bonus));
        card.switch("custom-peaceful", custom.peaceful)
            .observe(set(|custom, peaceful| custom.peaceful = peaceful));
        twists::summary(card, custom.level().rules.twists, Screen::CustomTwists);
        card.spawn(row())
            .with_children(|row| share_buttons::buttons(row, Shared::CustomGame, &host));
    });
}

fn set<T: Copy + Send + Sync + 'static>(
    apply: impl Fn(&mut Custom, T) + Send + Sync + 'static,
) -> impl Fn(On<ValueChange<T>>, Commands, ResMut<Settings>) {
    move |change, mut commands, mut settings| {
        let mut custom = settings.custom;
        apply(&mut custom, change.value);
        if custom != settings.custom {
            settings.custom = custom;
            commands.preview(custom.level(), 1);
        }
    }
}

fn play(_: On<Activate>, mut commands: Commands, settings: Res<Settings>) {
    commands.play(StartRun::solo(settings.custom.level()));
}
