//! How the game ended, and what next.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use super::shown_run::ShownRunItem;
use super::{
    over_board::OverBoard,
    playing::{PhaseCards, restart},
    report::Report,
};
use crate::{
    client::{
        art::SpriteName,
        navigation::{Navigate, leave_game},
        platform::{Host, Request},
        run::{LastRun, Phase, StartNextRound, StartRun},
        screens::{
            menus::awards,
            parts::{badges, share_buttons},
        },
        settings::{Action, Settings},
        ui::{
            Caption, Floating, InputDelay, Paint, Shortcut, Tone, Widgets, centred_row, column,
            columns, row,
        },
    },
    game::{Crash, Death, Outcome, Progress, Seat, SnakeView, Snakes},
    i18n::{Phrase, Translator, phrase},
    level::campaign::Maze,
};

/// Keys that were being mashed at the moment of death must choose nothing.
const INPUT_DELAY_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        StateTransition,
        spawn.run_if(in_state(Phase::Ended)).in_set(PhaseCards),
    );
}

fn spawn(mut over: OverBoard, report: Report, snakes: Snakes, words: Res<Translator>) {
    let Report {
        run,
        last,
        progress,
        settings,
        host,
        ..
    } = &report;
    let champion = last
        .standings
        .as_ref()
        .and_then(|standings| standings.champion());
    let (headline, scorer) = match run.current_match {
        Some(_) => (
            round_headline(run, champion, progress.winner),
            progress.winner,
        ),
        None => (
            solo_headline(run, progress, snakes.get(Seat::FIRST)),
            Some(Seat::FIRST),
        ),
    };
    let spoken = scorer.map(|seat| {
        phrase!(
            "result-spoken",
            reason = headline.clone(),
            score = snakes.get(seat).score().points
        )
    });
    over.commands.write_message(Request::Announce(
        words.say(spoken.as_ref().unwrap_or(&headline)),
    ));
    over.commands.spawn((
        InputDelay::lasting(INPUT_DELAY_SECONDS),
        DespawnOnExit(Phase::Ended),
    ));

    let is_short = over.layout.is_short;
    let card = over
        .card("Result", Floating::over_board(0.5), ())
        .pin(&mut over.commands, |foot| {
            foot.spawn(columns(&[2.2, 1.0]))
                .with_children(|row| what_next(row, run, last, settings, host));
            foot.spawn(Node {
                column_gap: px(4),
                ..row()
            })
            .with_children(|row| {
                share_buttons::replay_buttons(row, &last.replay, run.can_be_raced(Some(last)), host)
            });
        });
    card.fill(&mut over.commands, |card| {
        match run.current_match {
            Some(_) => round_lines(card, headline, scorer, champion.is_some(), &snakes),
            None => report.lines(card, headline, is_short),
        }
        if !last.unlocked.is_empty() {
            awards::offer(card, &last.unlocked, settings);
        }
        report.split_lines(card);
    });
}

fn round_lines(
    card: &mut ChildSpawnerCommands,
    headline: Phrase,
    winner: Option<Seat>,
    is_final: bool,
    snakes: &Snakes,
) {
    if let Some(seat) = winner {
        card.spawn(centred_row()).with_children(|line| {
            badges::seat(line, seat, 44.0);
            if is_final {
                line.icon(SpriteName::Trophy, 52.0, Paint::Star);
            }
        });
    }
    card.text(headline, Tone::Title);
    card.spawn(column(0.0)).with_children(|list| {
        for line in snakes
            .iter()
            .filter_map(|snake| Some(who_hit_what(snake.seat(), snake.crash()?)))
        {
            list.text(line, Tone::Note);
        }
    });
}

fn what_next(
    row: &mut ChildSpawnerCommands,
    run: &ShownRunItem,
    last: &LastRun,
    settings: &Settings,
    host: &Host,
) {
    let name_key = |button: &mut EntityCommands, letter: char| {
        // Settings from an earlier release may have these letters bound.
        if !host.has_touch && !settings.keys.uses_letter(letter) {
            let corner = Node {
                position_type: PositionType::Absolute,
                top: px(1),
                right: px(6),
                ..default()
            };
            button.with_child((
                Caption(Phrase::verbatim(letter.to_ascii_uppercase())),
                Tone::Note,
                corner,
            ));
        }
    };
    let next_maze = run
        .level
        .maze()
        .filter(|_| last.is_victory)
        .and_then(Maze::next);
    let label = if last.has_next_round {
        "next-round"
    } else {
        next_maze.map_or("play-again", |_| "next-maze")
    };

    let mut onwards = row.big_button(label);
    name_key(onwards.insert((Shortcut(&[Action::Yes]), AutoFocus)), 'y');
    match next_maze {
        _ if last.has_next_round => onwards.observe(next_round),
        Some(maze) => onwards.observe(move |_: On<Activate>, mut commands: Commands| {
            commands.play(StartRun::solo(maze.level()))
        }),
        None => onwards.observe(restart),
    };
    name_key(
        row.button(run.leave_label())
            .insert(Shortcut(&[Action::No, Action::Back]))
            .observe(leave_game),
        'n',
    );
    // Between rounds, one stray key must not throw the match away.
    if !last.has_next_round {
        row.spawn(Shortcut(&[Action::Restart])).observe(restart);
    }
}

fn next_round(_: On<Activate>, mut commands: Commands) {
    commands.queue(StartNextRound);
}

fn round_headline(run: &ShownRunItem, champion: Option<Seat>, winner: Option<Seat>) -> Phrase {
    match (champion, winner) {
        (Some(seat), _) => phrase!("result-match", number = seat.0 + 1),
        (None, Some(seat)) => phrase!("result-round", number = seat.0 + 1),
        (None, None) if run.was_left_early => phrase!("result-left"),
        (None, None) => phrase!("result-draw"),
    }
}

fn solo_headline(run: &ShownRunItem, progress: &Progress, snake: SnakeView) -> Phrase {
    if let Some(thing) = snake
        .crash()
        .and_then(|crash| crash.thing)
        .filter(|_| run.seats.is_person_alone())
    {
        return phrase!(format!("hit-{}", thing.name()));
    }
    let id = match (
        progress.outcome,
        snake.crash().map(|crash| crash.death),
        run.seats.is_person_alone(),
    ) {
        (_, Some(Death::Wall), true) => "result-wall",
        (_, Some(_), true) => "result-self",
        (_, Some(_), false) if run.seats.has_programs() => "result-bot",
        (_, Some(Death::Wall), false) => "result-autopilot-wall",
        (_, Some(_), false) => "result-autopilot-self",
        (Outcome::Won, _, true) if run.level.maze().is_some_and(|maze| maze.next().is_none()) => {
            "result-campaign"
        }
        (Outcome::Won, ..) if progress.is_full => "result-filled",
        (Outcome::Won, ..) => "result-goal",
        _ if run.seats.is_person_alone() || run.seats.has_programs() => "result-left",
        _ => "result-gave-up",
    };
    id.into()
}

fn who_hit_what(seat: Seat, crash: Crash) -> Phrase {
    if let Some(thing) = crash.thing {
        return phrase!(format!("crash-{}", thing.name()), number = seat.0 + 1);
    }
    let id = match crash.death {
        Death::Wall => "crash-wall",
        Death::HeadOn => "crash-head-on",
        Death::OwnBody => "crash-self",
        Death::OtherBody => "crash-snake",
    };
    phrase!(
        id,
        number = seat.0 + 1,
        other = crash.with.unwrap_or(seat).0 + 1
    )
}
