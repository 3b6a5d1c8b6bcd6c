//! Today's challenge.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{Navigate, Screen, menu::Menu, opening::OpenSystems};
use crate::{
    frame::Frame,
    level::daily,
    platform::Today,
    play::{Phase, Run, RunKind, StartRun},
    storage::Records,
    ui::{Tone, Widgets},
    words::Phrase,
};

const DAYS_LISTED: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Daily), spawn);
    app.add_systems(
        PreUpdate,
        follow_midnight
            .run_if(resource_changed::<Today>)
            .run_if(in_state(Phase::Waiting))
            .before(OpenSystems)
            .in_set(Frame::Open),
    );
}

fn spawn(mut menu: Menu, today: Res<Today>, records: Res<Records>) {
    let today = **today;
    menu.commands.preview(daily::level(today), 1);
    menu.beside_board("daily-title", |card| {
        card.text(Phrase::verbatim(today), Tone::Cheer);
        card.text("daily-about", Tone::Note);
        card.line("daily-best", records.daily.get(&today).map_or(Phrase::verbatim("–"), Phrase::verbatim), Tone::Body);
        card.line("daily-streak", Phrase::verbatim(records.streak(today)), Tone::Body);
        for (date, score) in records.daily.range(..today).rev().take(DAYS_LISTED) {
            card.line(Phrase::verbatim(date), Phrase::verbatim(score), Tone::Note);
        }
        card.button("play")
            .observe(|_: On<Activate>, mut commands: Commands, today: Res<Today>| commands.play(challenge(&today)));
    });
}

pub(super) fn challenge(today: &Today) -> StartRun {
    StartRun::new(daily::level(**today), RunKind::Solo)
}

pub(super) fn is_challenge(run: &Run) -> bool {
    matches!(run.kind, RunKind::Solo) && run.level.daily_date().is_some()
}

/// A challenge that nobody has begun gives way to the new day's.
fn follow_midnight(mut commands: Commands, screen: Res<State<Screen>>, run: Res<Run>, today: Res<Today>) {
    if *screen == Screen::Play && run.day != **today && is_challenge(&run) {
        commands.play(challenge(&today));
    }
}
