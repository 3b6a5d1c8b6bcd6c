//! Today's challenge.

use bevy::prelude::*;

use super::{Screen, play_level, preview, widgets::*};
use crate::{
    level::daily,
    platform::Today,
    play::{Phase, Run, RunKind},
    storage::Records,
    ui::{Frame, Page, Tone, Widget},
};

const DAYS_LISTED: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_midnight.run_if(resource_changed::<Today>));
}

pub(super) fn todays(world: &World) -> crate::level::Level {
    daily::level(**world.resource::<Today>())
}

/// A challenge that nobody has begun gives way to the new day's.
fn follow_midnight(world: &mut World) {
    let (run, phase) = (world.resource::<Run>(), world.resource::<State<Phase>>());
    let is_unbegun =
        matches!(run.kind, RunKind::Solo) && *phase == Phase::Waiting && run.day != **world.resource::<Today>();
    match super::current(world) {
        Screen::Daily => preview(world, todays(world), 1),
        Screen::Play if is_unbegun && run.level.daily_date().is_some() => {
            play_level(world, todays(world), RunKind::Solo)
        }
        _ => {}
    }
}

pub(super) fn page(world: &World) -> Page {
    let (today, records) = (**world.resource::<Today>(), world.resource::<Records>());
    let line =
        |label: String, value: String, tone| Widget::Spread(vec![Widget::Text(label, tone), Widget::Text(value, tone)]);
    let best = records.daily.get(&today).map_or_else(|| "–".to_owned(), u64::to_string);
    let mut card = vec![
        Widget::Text(today.to_string(), Tone::Cheer),
        text(world, "daily-about", Tone::Note),
        line(word(world, "daily-best"), best, Tone::Body),
        line(word(world, "daily-streak"), records.streak(today).to_string(), Tone::Body),
    ];
    card.extend(
        records
            .daily
            .range(..today)
            .rev()
            .take(DAYS_LISTED)
            .map(|(date, score)| line(date.to_string(), score.to_string(), Tone::Note)),
    );
    card.push(button(world, "play", |world| play_level(world, todays(world), RunKind::Solo)).into());
    menu(world, "daily-title", Frame::Beside, Screen::Welcome, card)
        .on_open(move |world| preview(world, daily::level(today), 1))
}
