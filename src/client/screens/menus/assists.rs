//! The screen for choosing a way to steer, and the assists.

use bevy::{prelude::*, ui_widgets::ValueChange};

use super::settings::sample_level;
use crate::{
    client::{
        navigation::{Navigate, Screen},
        screens::parts::menu_card::Menu,
        settings::{Clock, Settings, Steering},
        ui::{Refill, RefreshScreen, Tone, Widgets},
    },
    i18n::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Assists), spawn);
    app.add_systems(
        RefreshScreen,
        fill_choices.run_if(resource_changed::<Settings>),
    );
}

/// Marks the section with the choices and what they mean.
#[derive(Component)]
struct Choices;

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    menu.commands.preview(sample_level(), 1);
    let card = menu.titled_beside_board("assists-title", Screen::Settings);
    card.fill(&mut menu.commands, |card| {
        card.section(Choices);
        card.commands().run_system_cached(fill_choices);
        card.text("assists-about", Tone::Note);
    });
}

/// Spawns the two choices. The way to steer has a note on how it works.
fn fill_choices(
    mut commands: Commands,
    section: Single<Entity, With<Choices>>,
    settings: Res<Settings>,
) {
    let ways = Steering::ALL.map(name_of_steering).to_vec();
    let clocks = Clock::ALL.map(name_of_clock).to_vec();
    let explanation = match settings.steering {
        Steering::Directions => "steering-about-directions",
        Steering::Turns => "steering-about-turns",
    };
    // As tall as the longer note, so that the choice under it holds still.
    let room_for_note = Node {
        min_height: px(80),
        ..default()
    };

    commands.refill(*section, |section| {
        section
            .choice("action-steer", ways, settings.steering as usize)
            .observe(choose_steering);
        section.text(explanation, Tone::Note).insert(room_for_note);
        section
            .choice("assists-clock", clocks, settings.clock as usize)
            .observe(choose_clock);
    });
}

fn name_of_steering(steering: Steering) -> Phrase {
    match steering {
        Steering::Directions => "steering-directions".into(),
        Steering::Turns => "steering-turns".into(),
    }
}

fn name_of_clock(clock: Clock) -> Phrase {
    match clock {
        Clock::Full => "clock-full".into(),
        Clock::StepByStep => "clock-steps".into(),
        slowed => Phrase::verbatim(format!("{}%", 100.0 * slowed.speed())),
    }
}

fn choose_steering(change: On<ValueChange<usize>>, mut settings: ResMut<Settings>) {
    settings.steering = Steering::ALL[change.value];
}

fn choose_clock(change: On<ValueChange<usize>>, mut settings: ResMut<Settings>) {
    settings.clock = Clock::ALL[change.value];
}
