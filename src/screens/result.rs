//! How the game ended, and what next.

use bevy::prelude::*;

use super::{leave_game, play_level, playing, watching, widgets::*};
use crate::{
    controls::Intent,
    game::{Crash, Death, Happening, Outcome, Seat, Sight},
    level::built_in::{self, MAZES},
    pilot::Pilots,
    platform::Request,
    play::{LastRun, Match, Phase, Purpose, Run},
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
fn notice_crashes(mut happenings: MessageReader<Happening>, mut stale: ResMut<Stale>) {
    if happenings.read().any(|happening| *happening == Happening::Crashed) {
        stale.set_changed();
    }
}

fn announce(world: &World, mut commands: Commands) {
    if !world.resource::<Run>().is_scenery() {
        let score = world.resource::<LastRun>().replay.result.score;
        commands.write_message(Request::Announce(say(
            world,
            phrase!("result-spoken", reason = headline(world), score = score),
        )));
    }
}

pub(super) fn page(world: &World) -> Page {
    let (run, last) = (world.resource::<Run>(), world.resource::<LastRun>());
    let mut card = vec![Widget::Text(say(world, headline(world)), Tone::Title)];
    if run.versus().is_some() {
        let crashes = Sight::of(world).snakes().filter_map(|snake| Some(who_hit_what(snake.seat(), snake.crash()?)));
        card.push(Widget::Column(crashes.map(|line| Widget::Text(say(world, line), Tone::Note)).collect()));
    } else {
        let result = &last.replay.result;
        let mut line = vec![Widget::Text(say(world, phrase!("result-score", score = result.score)), Tone::Body)];
        line.extend(last.is_record.then(|| text(world, "result-record", Tone::Cheer)));
        line.extend(run.level.stars(result.ticks).filter(|_| result.outcome == Outcome::Won).map(Widget::Stars));
        card.push(Widget::Huddle(line));
    }

    let (question, yes) = next_step(world);
    card.push(Widget::Row(vec![
        Widget::Column(vec![text(world, question, Tone::Body)]),
        button(world, "yes", yes).into(),
        button(world, "no", leave_game).into(),
    ]));
    card.push(row(watching::replay_buttons(world, &last.replay).into_iter().map(Button::small)));
    let page = playing::over_board(world, "result", card).on(Intent::Yes, yes).on(Intent::Restart, playing::restart);
    Page { deaf_for: DEAF_SECONDS, ..page.on(Intent::No, leave_game).on(Intent::Back, leave_game) }
}

fn headline(world: &World) -> Phrase {
    let (run, sight) = (world.resource::<Run>(), Sight::of(world));
    let (progress, snake) = (sight.progress(), sight.snake(Seat::FIRST));
    if let Some(contest) = run.versus() {
        return match (contest.champion(), progress.winner) {
            (Some(seat), _) => phrase!("result-match", number = seat.0 + 1),
            (None, Some(seat)) => phrase!("result-round", number = seat.0 + 1),
            (None, None) if was_left(world) => phrase!("result-left"),
            (None, None) => phrase!("result-draw"),
        };
    }
    phrase!(match (progress.outcome, snake.crash()) {
        (_, Some(Crash { death: Death::Wall, .. })) => "result-wall",
        (_, Some(_)) => "result-self",
        (Outcome::Won, _) if snake.length() >= sight.grid().open_floor().len() => "result-filled",
        (Outcome::Won, _) => "result-goal",
        _ if matches!(run.purpose, Purpose::Autopilot) => "result-gave-up",
        _ => "result-left",
    })
}

/// Whether a round ended with a person still alive and the rules not done with it.
fn was_left(world: &World) -> bool {
    Sight::of(world).is_playing() && !world.resource::<Pilots>().are_alone(Sight::of(world))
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
    let has_won = Sight::of(world).progress().outcome == Outcome::Won && run.is_scored();
    match (run.versus().map(Match::champion), run.level.maze_number()) {
        (Some(None), _) if !was_left(world) => ("next-round", |world| {
            let Run { level, purpose, .. } = world.resource::<Run>().clone();
            play_level(world, level, purpose);
        }),
        (_, Some(..MAZES)) if has_won => ("next-maze", |world| {
            let next = world.resource::<Run>().level.maze_number().map_or(1, |number| number + 1);
            play_level(world, built_in::maze(next), Purpose::Solo);
        }),
        _ => ("play-again", playing::restart),
    }
}
