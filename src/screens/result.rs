//! How the game ended, and what next.

use bevy::prelude::*;

use super::{launch, leave_game, play_level, playing, watching, widgets::*};
use crate::{
    controls::Intent,
    game::{Crash, Death, GameEvent, GameView, Outcome, Seat},
    level::built_in::{self, MAZES},
    platform::Request,
    play::{LastRun, Phase, Run, RunKind},
    storage::Settings,
    ui::{Button, Notice, Page, PageSystems, Stale, Tone, Widget},
    words::{Phrase, phrase},
};

/// Keys that were being mashed at the moment of death must choose nothing.
const DEAF_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        StateTransition,
        announce.run_if(resource_exists_and_changed::<LastRun>.and_then(in_state(Phase::Ended))).in_set(PageSystems),
    );
    app.add_systems(Update, notice_crashes);
    app.add_systems(
        OnTransition { exited: Phase::Waiting, entered: Phase::Running },
        |run: Res<Run>, mut notices: MessageWriter<Notice>| {
            notices.write_batch(run.is_scored().then_some(Notice::Clear));
        },
    );
}

/// In versus the round may go on, with the offer to skip it.
fn notice_crashes(mut events: MessageReader<GameEvent>, mut stale: ResMut<Stale>) {
    if events.read().any(|event| matches!(event, GameEvent::Crashed { .. })) {
        stale.set_changed();
    }
}

fn announce(world: &World, mut commands: Commands) {
    if !world.resource::<Run>().is_scenery() {
        let view = GameView::of(world);
        let scorer = if view.snakes().len() == 1 { Some(Seat::FIRST) } else { view.progress().winner };
        let spoken = scorer.map_or(headline(world), |seat| {
            phrase!("result-spoken", reason = headline(world), score = view.snake(seat).score().points)
        });
        commands.write_message(Request::Announce(say(world, spoken)));
    }
}

pub(super) fn page(world: &World) -> Page {
    let (run, last) = (world.resource::<Run>(), world.resource::<LastRun>());
    let mut card = vec![Widget::Text(say(world, headline(world)), Tone::Title)];
    if run.versus().is_some() {
        let crashes = GameView::of(world).snakes().filter_map(|snake| Some(who_hit_what(snake.seat(), snake.crash()?)));
        card.push(Widget::Column(crashes.map(|line| Widget::Text(say(world, line), Tone::Note)).collect()));
    } else {
        let result = &last.replay.result;
        let mut line = vec![Widget::Text(say(world, phrase!("result-score", score = result.score)), Tone::Body)];
        line.extend(last.is_record.then(|| text(world, "result-record", Tone::Cheer)));
        line.extend(run.level.stars(result.ticks).filter(|_| result.outcome == Outcome::Won).map(Widget::Stars));
        card.push(Widget::Huddle(line));
        if let RunKind::Race(ghost) = &run.kind {
            let points = result.score.abs_diff(ghost.result.score);
            let verdict = match result.score.cmp(&ghost.result.score) {
                std::cmp::Ordering::Greater => phrase!("race-won", points = points),
                std::cmp::Ordering::Less => phrase!("race-lost", points = points),
                std::cmp::Ordering::Equal => phrase!("race-tied"),
            };
            card.push(Widget::Text(say(world, verdict), Tone::Cheer));
        }
    }

    let (question, yes) = next_step(world);
    // An earlier release let these letters be bound.
    let answer = |id, letter: char| match world.resource::<Settings>().keys.uses_letter(letter) {
        true => word(world, id),
        false => say(world, phrase!("with-key", label = word(world, id), key = letter.to_ascii_uppercase())),
    };
    card.push(Widget::Row(vec![
        Widget::Column(vec![text(world, question, Tone::Body)]),
        Button::new(answer("yes", 'y'), yes).into(),
        Button::new(answer("no", 'n'), leave_game).into(),
    ]));
    card.push(row(watching::replay_buttons(world, &last.replay).into_iter().map(Button::small)));
    let page = playing::over_board(world, "result", card).on(Intent::Yes, yes);
    let page = if last.open_match.is_some() { page } else { page.on(Intent::Restart, playing::restart) };
    Page { deaf_for: DEAF_SECONDS, ..page.on(Intent::No, leave_game).on(Intent::Back, leave_game) }
}

fn headline(world: &World) -> Phrase {
    let (run, view) = (world.resource::<Run>(), GameView::of(world));
    let (progress, snake) = (view.progress(), view.snake(Seat::FIRST));
    if let Some(contest) = &world.resource::<LastRun>().standings {
        return match (contest.champion(), progress.winner) {
            (Some(seat), _) => phrase!("result-match", number = seat.0 + 1),
            (None, Some(seat)) => phrase!("result-round", number = seat.0 + 1),
            (None, None) if run.was_left => phrase!("result-left"),
            (None, None) => phrase!("result-draw"),
        };
    }
    phrase!(match (progress.outcome, snake.crash()) {
        (_, Some(Crash { death: Death::Wall, .. })) if !run.is_scored() => "result-autopilot-wall",
        (_, Some(_)) if !run.is_scored() => "result-autopilot-self",
        (_, Some(Crash { death: Death::Wall, .. })) => "result-wall",
        (_, Some(_)) => "result-self",
        (Outcome::Won, _) if snake.length() >= view.grid().open_floor().len() => "result-filled",
        (Outcome::Won, _) => "result-goal",
        _ if matches!(run.kind, RunKind::Autopilot) => "result-gave-up",
        _ => "result-left",
    })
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

/// The question to ask, and what yes does.
fn next_step(world: &World) -> (&'static str, fn(&mut World)) {
    let run = world.resource::<Run>();
    let has_won = GameView::of(world).progress().outcome == Outcome::Won && run.is_scored();
    match (&world.resource::<LastRun>().open_match, run.level.maze_number()) {
        (Some(_), _) => ("next-round", |world| {
            let Run { id, level, .. } = world.resource::<Run>().clone();
            let Some(standings) = world.resource::<LastRun>().standings.clone() else { return };
            launch(world, Run { id, ..Run::new(world, level, RunKind::Versus(standings)) });
        }),
        (_, Some(..MAZES)) if has_won => ("next-maze", |world| {
            let next = world.resource::<Run>().level.maze_number().map_or(1, |number| number + 1);
            play_level(world, built_in::maze(next), RunKind::Solo);
        }),
        _ => ("play-again", playing::restart),
    }
}
