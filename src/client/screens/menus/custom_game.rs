//! The screen for making a game to one's own taste.

use std::ops::RangeInclusive;

use bevy::{
    prelude::*,
    ui_widgets::{Activate, SliderValue, ValueChange},
};

use crate::{
    client::{
        navigation::{Navigate, Screen},
        platform::Host,
        run::{Run, StartRun},
        screens::{
            parts::{
                menu_card::Menu,
                share_buttons::{self, Shared},
            },
            twists,
        },
        settings::Settings,
        ui::{Refill, RefreshScreen, Widgets, row, set_switch},
    },
    game::twists::Twists,
    level::custom::{Custom, FOODS, SIDES, SPEEDS},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Custom), spawn);
    app.add_systems(
        RefreshScreen,
        (show_values, show_twists, update_preview)
            .run_if(resource_changed::<Settings>)
            .run_if(in_state(Screen::Custom)),
    );
}

/// A slider on this screen, by the number that it changes.
#[derive(Component, Clone, Copy)]
enum CustomSlider {
    Width,
    Height,
    Food,
    Speed,
}

impl CustomSlider {
    /// Returns the id of the slider's label.
    fn label(self) -> &'static str {
        match self {
            Self::Width => "custom-width",
            Self::Height => "custom-height",
            Self::Food => "custom-food",
            Self::Speed => "speed",
        }
    }

    /// Returns the values that the number may have.
    fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Width | Self::Height => SIDES,
            Self::Food => FOODS,
            Self::Speed => SPEEDS,
        }
    }

    /// Reads the number. A settings file may hold any, so it is brought within the range.
    fn get(self, custom: &Custom) -> u32 {
        let value = match self {
            Self::Width => custom.width,
            Self::Height => custom.height,
            Self::Food => custom.food,
            Self::Speed => custom.speed,
        };
        value.clamp(*self.range().start(), *self.range().end())
    }

    /// Changes the number.
    fn set(self, custom: &mut Custom, value: u32) {
        match self {
            Self::Width => custom.width = value,
            Self::Height => custom.height = value,
            Self::Food => custom.food = value,
            Self::Speed => custom.speed = value,
        }
    }
}

/// A switch on this screen, by the rule that it changes.
#[derive(Component, Clone, Copy)]
enum CustomSwitch {
    Walls,
    Bonus,
    Peaceful,
}

impl CustomSwitch {
    /// Returns the id of the switch's label.
    fn label(self) -> &'static str {
        match self {
            Self::Walls => "custom-walls",
            Self::Bonus => "custom-bonus",
            Self::Peaceful => "custom-peaceful",
        }
    }

    /// Reads the rule.
    fn is_on(self, custom: &Custom) -> bool {
        match self {
            Self::Walls => custom.walls,
            Self::Bonus => custom.bonus,
            Self::Peaceful => custom.peaceful,
        }
    }

    /// Changes the rule.
    fn set(self, custom: &mut Custom, is_on: bool) {
        match self {
            Self::Walls => custom.walls = is_on,
            Self::Bonus => custom.bonus = is_on,
            Self::Peaceful => custom.peaceful = is_on,
        }
    }
}

/// The section with the button that leads to the twists, and the twists that it shows now.
#[derive(Component)]
struct TwistSummary(Twists);

/// Spawns the screen.
fn spawn(mut menu: Menu, settings: Res<Settings>, host: Res<Host>) {
    let custom = &settings.custom;
    let level = custom.level();
    let chosen_twists = level.rules.twists;

    menu.commands.preview(level, 1);
    menu.beside_board("custom-title", |card| {
        card.big_button("play").observe(play);

        spawn_slider(card, CustomSlider::Width, custom);
        spawn_slider(card, CustomSlider::Height, custom);
        spawn_switch(card, CustomSwitch::Walls, custom);
        spawn_slider(card, CustomSlider::Food, custom);
        spawn_slider(card, CustomSlider::Speed, custom);
        spawn_switch(card, CustomSwitch::Bonus, custom);
        spawn_switch(card, CustomSwitch::Peaceful, custom);

        card.section(TwistSummary(chosen_twists))
            .with_children(|section| {
                twists::summary(section, chosen_twists, Screen::CustomTwists);
            });
        card.spawn(row()).with_children(|row| {
            share_buttons::buttons(row, Shared::CustomGame, &host);
        });
    });
}

/// Spawns the slider for one number.
fn spawn_slider(card: &mut ChildSpawnerCommands, slider: CustomSlider, custom: &Custom) {
    card.slider(slider.label(), slider.range(), slider.get(custom))
        .insert(slider)
        .observe(move_slider);
}

/// Spawns the switch for one rule.
fn spawn_switch(card: &mut ChildSpawnerCommands, switch: CustomSwitch, custom: &Custom) {
    card.switch(switch.label(), switch.is_on(custom))
        .insert(switch)
        .observe(flip_switch);
}

/// Stores a slider's new value.
fn move_slider(
    change: On<ValueChange<f32>>,
    sliders: Query<&CustomSlider>,
    mut settings: ResMut<Settings>,
) -> Result {
    let mut custom = settings.custom;
    sliders
        .get(change.source)?
        .set(&mut custom, change.value as u32);

    // A drag reports the same value many times, and each change to the settings is saved.
    if custom != settings.custom {
        settings.custom = custom;
    }
    Ok(())
}

/// Stores the new state of a switch.
fn flip_switch(
    change: On<ValueChange<bool>>,
    switches: Query<&CustomSwitch>,
    mut settings: ResMut<Settings>,
) -> Result {
    switches
        .get(change.source)?
        .set(&mut settings.custom, change.value);
    Ok(())
}

/// Makes each slider and switch show its value, which an import may have changed.
fn show_values(
    mut commands: Commands,
    sliders: Query<(Entity, &CustomSlider)>,
    switches: Query<(Entity, &CustomSwitch)>,
    settings: Res<Settings>,
) {
    for (entity, slider) in &sliders {
        let value = slider.get(&settings.custom);
        commands.entity(entity).insert(SliderValue(value as f32));
    }
    for (entity, switch) in &switches {
        set_switch(&mut commands, entity, switch.is_on(&settings.custom));
    }
}

/// Spawns the button that leads to the twists again, if they are no longer those that it shows.
fn show_twists(
    mut commands: Commands,
    summary: Single<(Entity, &mut TwistSummary)>,
    settings: Res<Settings>,
) {
    let (section, mut shown) = summary.into_inner();
    let chosen = settings.custom.level().rules.twists;
    if shown.0 != chosen {
        shown.0 = chosen;
        commands.refill(section, |section| {
            twists::summary(section, chosen, Screen::CustomTwists);
        });
    }
}

/// Puts the custom game on the board, unless it is there already.
fn update_preview(mut commands: Commands, run: Single<&Run>, settings: Res<Settings>) {
    let level = settings.custom.level();
    if run.level != level {
        commands.preview(level, 1);
    }
}

/// Starts the custom game.
fn play(_: On<Activate>, mut commands: Commands, settings: Res<Settings>) {
    commands.play(StartRun::solo(settings.custom.level()));
}
