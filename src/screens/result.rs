//! How the game ended, and what next.

use std::cmp::Ordering;

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    Navigate, leave_game,
    over_board::OverBoard,
    playing::{PhaseCards, restart},
    sharing,
};
use crate::{
    game::{Crash, Death, Grid, Outcome, Progress, Seat, SnakeView},
    level::built_in::{self, MAZES},
    platform::{Host, Request},
    play::{LastRun, Phase, Run, RunKind, StartRun},
    settings::{Action, Settings},
    ui::{Caption, InputDelay, Shortcut, Tone, Widgets, centred_row, column, row},
    words::{Phrase, Words, phrase},
};

/// Keys that were being mashed at the moment of death must choose nothing.
const INPUT_DELAY_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(StateTransition, spawn.run_if(in_state(Phase::Ended)).in_set(PhaseCards));
}

fn spawn(
    mut over: OverBoard,
    run: Res<Run>,
    last: Res<LastRun>,
    progress: Res<Progress>,
    grid: Res<Grid>,
    settings: Res<Settings>,
    host: Res<Host>,
    words: Res<Words>,
) {
    let headline = match &last.standings {
        Some(standings) => round_headline(&run, standings.champion(), progress.winner),
        None => solo_headline(&run, &progress, over.snakes.get(Seat::FIRST), &grid).into(),
    };
    let scorer = if run.versus().is_some() { progress.winner } else { Some(Seat::FIRST) };
    let spoken = scorer
        .map(|seat| phrase!("result-spoken", reason = headline.clone(), score = over.snakes.get(seat).score().points));
    let crashes: Vec<Phrase> =
        over.snakes.iter().filter_map(|snake| Some(who_hit_what(snake.seat(), snake.crash()?))).collect();
    over.commands.write_message(Request::Announce(words.say(spoken.as_ref().unwrap_or(&headline))));
    over.commands.spawn((InputDelay::lasting(INPUT_DELAY_SECONDS), DespawnOnExit(Phase::Ended)));

    over.card("Result", |card| {
        card.text(headline, Tone::Title);
        match run.versus() {
            Some(_) => {
                _ = card
                    .spawn(column(0.0))
                    .with_children(|list| crashes.into_iter().for_each(|line| _ = list.text(line, Tone::Note)))
            }
            None => score_lines(card, &run, &last),
        }
        card.spawn(row()).with_children(|row| question(row, &run, &last, &settings));
        card.spawn(row()).with_children(|row| sharing::replay_buttons(row, &last.replay, &host));
    });
}

fn score_lines(card: &mut ChildSpawnerCommands, run: &Run, last: &LastRun) {
    let result = &last.replay.result;
    card.spawn(centred_row()).with_children(|line| {
        line.text(phrase!("result-score", score = result.score), Tone::Body);
        if last.is_record {
            line.text("result-record", Tone::Cheer);
        }
        if let Some(stars) = run.level.stars(result.ticks).filter(|_| result.outcome == Outcome::Won) {
            line.stars(stars);
        }
    });
    if let Some(ghost) = run.raced() {
        let points = result.score.abs_diff(ghost.result.score);
        let verdict = match result.score.cmp(&ghost.result.score) {
            Ordering::Greater => phrase!("race-won", points = points),
            Ordering::Less => phrase!("race-lost", points = points),
            Ordering::Equal => phrase!("race-tied"),
        };
        card.text(verdict, Tone::Cheer);
    }
}

fn question(row: &mut ChildSpawnerCommands, run: &Run, last: &LastRun, settings: &Settings) {
    // Settings from an earlier release may have these letters bound.
    let answer = |label: &'static str, letter: char| match settings.keys.uses_letter(letter) {
        true => Phrase::from(label),
        false => phrase!("with-key", label = Phrase::from(label), key = letter.to_ascii_uppercase()),
    };
    let has_won = last.replay.result.outcome == Outcome::Won && run.is_scored();
    let next_maze = run.level.maze_number().filter(|&number| has_won && number < MAZES).map(|number| number + 1);
    let asked = if last.open_match.is_some() { "next-round" } else { next_maze.map_or("play-again", |_| "next-maze") };
    row.spawn(column(0.0)).with_child(Caption(asked.into()));

    let mut yes = row.button(answer("yes", 'y'));
    yes.insert(Shortcut(&[Action::Yes]));
    match next_maze {
        _ if last.open_match.is_some() => yes.observe(next_round),
        Some(number) => yes.observe(move |_: On<Activate>, mut commands: Commands| {
            commands.play(StartRun::new(built_in::maze(number), RunKind::Solo))
        }),
        None => yes.observe(restart),
    };
    row.button(answer("no", 'n')).insert(Shortcut(&[Action::No, Action::Back])).observe(leave_game);
    // Between rounds, one stray key must not throw the match away.
    if last.open_match.is_none() {
        row.spawn(Shortcut(&[Action::Restart])).observe(restart);
    }
}

fn next_round(_: On<Activate>, mut commands: Commands, run: Res<Run>, last: Res<LastRun>) {
    if let Some(standings) = last.standings.clone() {
        commands.play(StartRun { id: Some(run.id), ..StartRun::new(run.level.clone(), RunKind::Versus(standings)) });
    }
}

fn round_headline(run: &Run, champion: Option<Seat>, winner: Option<Seat>) -> Phrase {
    match (champion, winner) {
        (Some(seat), _) => phrase!("result-match", number = seat.0 + 1),
        (None, Some(seat)) => phrase!("result-round", number = seat.0 + 1),
        (None, None) if run.was_left => phrase!("result-left"),
        (None, None) => phrase!("result-draw"),
    }
}

fn solo_headline(run: &Run, progress: &Progress, snake: SnakeView, grid: &Grid) -> &'static str {
    match (progress.outcome, snake.crash().map(|crash| crash.death), run.is_scored()) {
        (_, Some(Death::Wall), true) => "result-wall",
        (_, Some(_), true) => "result-self",
        (_, Some(Death::Wall), false) => "result-autopilot-wall",
        (_, Some(_), false) => "result-autopilot-self",
        (Outcome::Won, ..) if snake.length() >= grid.open_floor().len() => "result-filled",
        (Outcome::Won, ..) => "result-goal",
        (.., true) => "result-left",
        (.., false) => "result-gave-up",
    }
}

fn who_hit_what(seat: Seat, crash: Crash) -> Phrase {
    let id = match crash.death {
        Death::Wall => "crash-wall",
        Death::HeadOn => "crash-head-on",
        Death::OwnBody => "crash-self",
        Death::OtherBody => "crash-snake",
    };
    phrase!(id, number = seat.0 + 1, other = crash.with.unwrap_or(seat).0 + 1)
}
