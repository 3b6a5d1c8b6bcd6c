//! The card over a game that has ended: how it went, and what can be done next.

use bevy::prelude::*;

use super::{PlayPhase, headlines, over_board::OverBoard, podium, report::Report, result_buttons};
use crate::{
    client::{
        connection::ShownRoom,
        platform::Request,
        run::{LastMoment, Phase},
        screens::{menus::awards, online, parts::badges},
        ui::{Floating, InputDelay, Tone, Widgets, centred_row, column},
    },
    game::{Seat, Snakes},
    i18n::{Phrase, Translator, phrase},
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

/// Spawns the card, and has a screen reader say how the game ended and what it earned.
fn spawn(
    mut over: OverBoard,
    report: Report,
    snakes: Snakes,
    translator: Res<Translator>,
    room: Res<ShownRoom>,
) {
    let verdict = Verdict::of(&report, &snakes);
    let mut spoken = vec![verdict.spoken(&snakes)];
    spoken.extend(report.spoken_news());
    let spoken = Phrase::list(spoken, " · ");
    let announcement = translator.say(&spoken);
    over.commands.write_message(Request::Announce(announcement));

    over.commands.spawn((
        InputDelay::lasting(INPUT_DELAY_SECONDS),
        DespawnOnExit(Phase::Ended),
    ));

    let is_short = over.layout.is_short;
    let card = over.card("Result", Floating::over_board(0.5), ());
    let card = card.pin(&mut over.commands, |foot| {
        result_buttons::spawn(foot, &report)
    });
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
                let line = headlines::of_crash_in_round(run, snake, crash);
                list.text(line, Tone::Note);
            }
        }
    });
}
