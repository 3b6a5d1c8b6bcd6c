//! The card over a game that has ended: how it went, and what can be done next.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use super::{
    PlayPhase, headlines, over_board::OverBoard, playing::restart, podium, report::Report,
};
use crate::{
    client::{
        connection::ShownRoom,
        navigation::{Navigate, leave_game},
        platform::Request,
        run::{LastMoment, Phase, StartNextRound, StartRun},
        screens::{
            menus::awards,
            online,
            parts::{badges, share_buttons},
        },
        settings::Action,
        ui::{
            Caption, Floating, InputDelay, Shortcut, Tone, Widgets, centred_row, column, columns,
            row,
        },
    },
    game::{Seat, Snakes},
    i18n::{Phrase, Translator, phrase},
    level::campaign::Maze,
    versus::Match,
};

/// How long the card ignores input, so that keys which were being mashed at the moment of death
/// choose nothing.
pub const INPUT_DELAY_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(PlayPhase(Phase::Ended)),
        spawn.run_if(not(any_with_component::<LastMoment>)),
    );
}

/// How a game ended, in short.
struct Verdict {
    headline: Phrase,
    /// The snake that the headline is about: the lone one, or the round's winner.
    seat: Option<Seat>,
}

impl Verdict {
    /// Sums up the game on the board.
    fn of(report: &Report, snakes: &Snakes) -> Self {
        if report.run.current_match.is_none() {
            let crash = snakes.get(Seat::FIRST).crash();
            return Self {
                headline: headlines::of_lone_snake(&report.run, &report.progress, crash),
                seat: Some(Seat::FIRST),
            };
        }

        let champion = report.last.standings.as_ref().and_then(Match::champion);
        let winner = report.progress.winner;
        Self {
            headline: headlines::of_round(&report.run, champion, winner),
            seat: winner,
        }
    }

    /// What a screen reader says: the headline, with its snake's score.
    fn spoken(&self, snakes: &Snakes) -> Phrase {
        let reason = self.headline.clone();
        let Some(seat) = self.seat else {
            return reason;
        };
        let score = snakes.get(seat).score().points;
        phrase!("result-spoken", reason = reason, score = score)
    }
}

/// Spawns the card, and has a screen reader say how the game ended.
fn spawn(
    mut over: OverBoard,
    report: Report,
    snakes: Snakes,
    translator: Res<Translator>,
    room: Res<ShownRoom>,
) {
    let verdict = Verdict::of(&report, &snakes);
    let announcement = translator.say(&verdict.spoken(&snakes));
    over.commands.write_message(Request::Announce(announcement));

    over.commands.spawn((
        InputDelay::lasting(INPUT_DELAY_SECONDS),
        DespawnOnExit(Phase::Ended),
    ));

    let is_short = over.layout.is_short;
    let card = over.card("Result", Floating::over_board(0.5), ());
    let card = card.pin(&mut over.commands, |foot| spawn_buttons(foot, &report));
    card.fill(&mut over.commands, |card| {
        if let Some(standings) = &report.last.standings
            && standings.champion().is_some()
        {
            card.text(verdict.headline, Tone::Title);
            podium::spawn(card, standings);
            if let Some(tally) = online::describe_tally(&room) {
                card.text(tally, Tone::Heading);
            }
        } else if report.run.current_match.is_some() {
            spawn_round_summary(card, verdict, &report, &snakes);
        } else {
            report.spawn_summary(card, verdict.headline, is_short);
        }
        if !report.last.unlocked.is_empty() {
            awards::offer(card, &report.last.unlocked, &report.settings);
        }
        report.spawn_splits(card);
    });
}

/// Spawns who has won the round, the crash that ended it, and how each person died.
fn spawn_round_summary(
    card: &mut ChildSpawnerCommands,
    verdict: Verdict,
    report: &Report,
    snakes: &Snakes,
) {
    let run = &report.run;
    card.spawn(centred_row()).with_children(|line| {
        if let Some(winner) = verdict.seat {
            badges::seat(line, winner, 36.0);
        }
        line.text(verdict.headline, Tone::Title);
    });

    card.spawn(column(0.0)).with_children(|list| {
        for snake in snakes.iter() {
            let is_of_interest =
                snake.has_just_died(&report.progress) || run.seats.is_person(snake.seat());
            if is_of_interest && let Some(crash) = snake.crash() {
                let line = headlines::of_crash_in_round(run, snake.seat(), crash);
                list.text(line, Tone::Note);
            }
        }
    });
}

/// Spawns the buttons that go on and that leave, and under them those for the game's replay.
fn spawn_buttons(foot: &mut ChildSpawnerCommands, report: &Report) {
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
    let replay_row = Node {
        column_gap: px(4),
        ..row()
    };
    let can_race = report.run.can_be_raced(Some(&report.last));
    foot.spawn(replay_row).with_children(|row| {
        share_buttons::replay_buttons(row, &report.last.replay, can_race, &report.host);
    });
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

    if report.last.is_victory
        && let Some(next_maze) = report.run.level.maze().and_then(Maze::next)
    {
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
