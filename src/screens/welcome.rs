//! The first screen, with the autopilot playing behind it.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{GoTo, Navigate, Screen, menu::Menu};
use crate::{
    launch::Launch,
    level::built_in,
    platform::Host,
    play::{OfferedRuns, RunKind, StartRun},
    settings::Settings,
    storage::{SavedRun, SavedRuns},
    ui::{Caption, CardShape, Paint, Tone, Widgets, centred_row, columns, row},
    words::{Phrase, phrase},
};

const LINKS: [(&str, Screen); 8] = [
    ("modes-title", Screen::Modes),
    ("campaign-title", Screen::Campaign),
    ("daily-title", Screen::Daily),
    ("versus-title", Screen::Versus),
    ("custom-title", Screen::Custom),
    ("own-title", Screen::OwnLevels),
    ("scores-title", Screen::Scores),
    ("settings-title", Screen::Settings),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Welcome), spawn);
}

fn spawn(
    mut menu: Menu,
    launch: Res<Launch>,
    settings: Res<Settings>,
    host: Res<Host>,
    saved: Res<SavedRuns>,
    mut offered: ResMut<OfferedRuns>,
) {
    let level = launch
        .level
        .clone()
        .or_else(|| built_in::find(&settings.mode))
        .unwrap_or_else(|| built_in::named(built_in::MODES[0]));
    let start = |kind: RunKind| {
        let level = level.clone();
        move |_: On<Activate>, mut commands: Commands| commands.play(StartRun::new(level.clone(), kind.clone()))
    };
    offered.extend(saved.first().map(|run| run.id));
    menu.bare_over_demo(CardShape::Menu).fill(&mut menu.commands, |card| {
        card.spawn(centred_row()).with_children(|logo| {
            logo.icon("icon", 68.0, Paint::Plain);
            logo.text("title", Tone::Logo);
        });
        card.spawn(row()).with_children(|row| {
            if let Some(run) = saved.first() {
                row.button("continue").with_child((Caption(describe(run)), Tone::Note)).observe(resume);
            }
            row.button("play").with_child((Caption(level.title()), Tone::Note)).observe(start(RunKind::Solo));
        });
        card.spawn(columns(&[1.0; 2])).with_children(|grid| {
            for (label, screen) in LINKS {
                grid.button(label).insert(GoTo(screen));
            }
        });
        card.button("watch-autopilot").observe(start(RunKind::Autopilot));
        card.spawn(row()).with_children(|row| {
            row.button("help-title").insert(GoTo(Screen::Help));
            if !host.is_browser {
                row.button("quit")
                    .observe(|_: On<Activate>, mut exits: MessageWriter<AppExit>| _ = exits.write(AppExit::Success));
            }
        });
    });
}

fn describe(run: &SavedRun) -> Phrase {
    let level = run.replay.level.title();
    match run.contest {
        Some(_) => phrase!("versus-on", level = level),
        None => phrase!("level-and-score", level = level, score = run.replay.result.score),
    }
}

fn resume(_: On<Activate>, mut commands: Commands, saved: Res<SavedRuns>) {
    if let Some(run) = saved.first() {
        commands.resume(run.clone());
    }
}
