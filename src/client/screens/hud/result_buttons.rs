//! The buttons at the foot of the result card.

use std::sync::Arc;

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use super::{
    playing::restart,
    report::{Report, tight_row},
};
use crate::{
    client::{
        navigation::{Navigate, leave_game},
        platform::Host,
        run::{LastRun, Opponent, StartNextRound, StartRun},
        screens::{
            online,
            parts::{
                share_buttons::{self, RaceButton, Shared, WatchButton},
                share_run::ShareRunButton,
            },
        },
        settings::Action,
        storage::SharedStore,
        ui::{Caption, Refill, Shortcut, Tone, Widgets, columns},
    },
    i18n::Phrase,
    level::campaign::Maze,
};

/// Marks the row that More fills.
#[derive(Component)]
struct MoreRow;

/// Spawns the buttons that go on and that leave, and under them those for the game's replay.
pub fn spawn(foot: &mut ChildSpawnerCommands, report: &Report) {
    foot.spawn(columns(&[2.2, 1.0])).with_children(|row| {
        let mut onward = spawn_onward_button(row, report);
        onward.insert((Shortcut(&[Action::Yes]), AutoFocus));
        add_key_hint(&mut onward, 'y', report);

        let mut leave = row.button(report.run.leave_label());
        leave.insert(Shortcut(&[Action::No, Action::Back]));
        leave.observe(leave_game);
        add_key_hint(&mut leave, 'n', report);

        // Between rounds, one stray key must not throw the match away.
        if !report.last.has_next_round {
            row.spawn(Shortcut(&[Action::Restart])).observe(restart);
        }
    });

    // Between rounds, the players only want to go on.
    if report.last.has_next_round {
        return;
    }
    if report.run.current_match.is_some() {
        foot.spawn(tight_row()).with_children(|row| {
            row.small_button("watch")
                .insert(WatchButton(report.last.replay.clone()));
            row.small_button("more").observe(show_or_hide_more);
        });
        foot.section(MoreRow);
        return;
    }
    if !report.run.is_scored {
        let can_race = report.run.can_be_raced(Some(&report.last));
        foot.spawn(tight_row()).with_children(|row| {
            share_buttons::replay_buttons(row, &report.last.replay, can_race, &report.host);
        });
        return;
    }
    foot.spawn(tight_row())
        .with_children(|row| spawn_solo_buttons(row, report));
    foot.section(MoreRow);
}

/// Spawns Share and Watch, what a maze may need beside them, and the button that shows the rest.
fn spawn_solo_buttons(row: &mut ChildSpawnerCommands, report: &Report) {
    let replay = &report.last.replay;
    if next_maze(report).is_some() {
        row.small_button("play-again").observe(restart);
    }

    let mut shares = ShareRunButton {
        run: replay.clone(),
        answers: None,
    };
    if let Some(Opponent::Friend(_)) = report.run.opponent {
        shares.answers = report.run.raced.map(|raced| Arc::clone(raced));
        row.small_button("share-answer").insert(shares);
    } else {
        row.small_button("share").insert(shares);
    }
    row.small_button("watch")
        .insert(WatchButton(replay.clone()));

    if let Some(maze) = report.run.level.maze()
        && let Some(next) = maze.next()
        && report.records.is_unlocked(maze)
        && !report.records.is_unlocked(next)
    {
        let skip = move |_: On<Activate>, mut commands: Commands, store: Res<SharedStore>| {
            store.lock().skip_maze(maze);
            commands.play(StartRun::solo(next.level()));
        };
        row.small_button("skip-maze").observe(skip);
    }
    row.small_button("more").observe(show_or_hide_more);
}

/// Adds a row with the buttons that few players want, or takes it away again.
fn show_or_hide_more(
    _: On<Activate>,
    mut commands: Commands,
    section: Single<(Entity, Has<Children>), With<MoreRow>>,
    last: Res<LastRun>,
    host: Res<Host>,
) {
    let (section, is_shown) = *section;
    commands.refill(section, |section| {
        if is_shown {
            return;
        }
        section.spawn(tight_row()).with_children(|row| {
            let replay = last.replay.clone();
            if last.standings.is_some() {
                share_buttons::buttons(row, Shared::Run(replay), &host);
            } else {
                row.small_button("race").insert(RaceButton(replay.clone()));
                share_buttons::buttons(row, Shared::OwnRun(replay), &host);
            }
        });
    });
}

/// The maze after the one that has just been won, if there is one.
fn next_maze(report: &Report) -> Option<Maze> {
    if !report.last.is_victory {
        return None;
    }
    report.run.level.maze()?.next()
}

/// Spawns the button for the next round, for the next maze, or else for playing again.
fn spawn_onward_button<'a>(
    row: &'a mut ChildSpawnerCommands,
    report: &Report,
) -> EntityCommands<'a> {
    if report.run.is_online {
        let label = if report.last.has_next_round {
            "next-round"
        } else {
            "versus-rematch"
        };
        return online::ready_button(row, label);
    }
    if report.last.has_next_round {
        let mut button = row.big_button("next-round");
        button.observe(|_: On<Activate>, mut commands: Commands| {
            commands.queue(StartNextRound);
        });
        return button;
    }

    if let Some(next_maze) = next_maze(report) {
        let mut button = row.big_button("next-maze");
        button.observe(move |_: On<Activate>, mut commands: Commands| {
            commands.play(StartRun::solo(next_maze.level()));
        });
        return button;
    }

    let label = if report.run.current_match.is_some() {
        "versus-rematch"
    } else {
        "play-again"
    };
    let mut button = row.big_button(label);
    button.observe(restart);
    button
}

/// Writes the letter that presses a button into its corner.
fn add_key_hint(button: &mut EntityCommands, letter: char, report: &Report) {
    // Settings from an earlier release may have the letter bound to something else.
    if report.host.has_touch || report.settings.keys.uses_letter(letter) {
        return;
    }
    let corner = Node {
        position_type: PositionType::Absolute,
        top: px(1),
        right: px(6),
        ..default()
    };
    let caption = Caption(Phrase::verbatim(letter.to_ascii_uppercase()));
    button.with_child((caption, Tone::Note, corner));
}
