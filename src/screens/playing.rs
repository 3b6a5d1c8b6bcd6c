//! The board in play: waiting, counting down, running and paused.

use bevy::prelude::*;

use super::{key_names, launch, leave_game, panel, result, watching, widgets::*};
use crate::{
    controls::{Action, Intent},
    game::{self, GamePress, GameView, Pace, Seat},
    pilot::Pilots,
    platform::Host,
    play::{self, Phase, PhaseClock, Run, RunKind},
    ui::{Button, Frame, Layout, Page, Tone, Widget},
    versus::Match,
    words::phrase,
};

pub(super) fn page(world: &World) -> Page {
    let phase = *world.resource::<State<Phase>>().get();
    let is_spectated = matches!(world.resource::<Run>().kind, RunKind::Watch(_) | RunKind::Autopilot);
    match phase {
        Phase::Ended => result::page(world),
        _ if is_spectated => watching::page(world),
        Phase::Waiting => waiting(world),
        Phase::Loading => over_board(world, "loading", vec![text(world, "loading", Tone::Body)]),
        Phase::Countdown => pausable(over_board(world, "countdown", vec![countdown(world)])),
        Phase::Running => running(world),
        Phase::Paused => paused(world),
    }
}

/// A page of the board and its panel, with `card` over the half of the board that matters less.
pub(super) fn over_board(world: &World, id: &'static str, card: Vec<Widget>) -> Page {
    let (mut panel, mut footer) = (panel::figures(world), Vec::new());
    let controls = if world.resource::<Layout>().is_tall { &mut footer } else { &mut panel };
    controls.push(Widget::Gap);
    controls.extend(panel::keys(world));
    controls.push(on_screen_buttons(world));
    let card_at_top = if card.len() == 1 { is_top_edge_clearer(world) } else { is_action_low(world) };
    Page::new(id, Frame::Play { panel, footer, card_at_top }, card)
}

/// A one-line hint covers only the middle of an edge, where it should hide no head or food.
fn is_top_edge_clearer(world: &World) -> bool {
    let (view, board) = (GameView::of(world), GameView::of(world).board());
    let things = view.snakes().map(|snake| snake.head()).chain(view.foods());
    let rows: Vec<u16> =
        things.filter(|cell| (board.width / 5..=board.width * 4 / 5).contains(&cell.x)).map(|cell| cell.y).collect();
    rows.iter().min() > rows.iter().map(|y| board.height - 1 - y).min().as_ref()
}

/// Whether the crash, or else the first snake's head, is in the lower half of the board.
pub(super) fn is_action_low(world: &World) -> bool {
    let view = GameView::of(world);
    let crashed = view.snakes().filter_map(|snake| snake.crash()).last().map(|crash| crash.cell);
    crashed.unwrap_or(view.snake(Seat::FIRST).head()).y > view.board().height / 2
}

fn on_screen_buttons(world: &World) -> Widget {
    let phase = *world.resource::<State<Phase>>().get();
    let is_live = matches!(phase, Phase::Waiting | Phase::Countdown | Phase::Running);
    let middle = match phase {
        Phase::Running | Phase::Countdown => button(world, "action-pause", pause),
        Phase::Paused => button(world, "resume", resume),
        _ => button(world, "menu", leave_game).enabled(phase != Phase::Loading),
    };
    let speed = |label: &str, press| {
        Button::new(label.to_owned(), move |world| game::press(world, Seat::FIRST, press)).enabled(is_live)
    };
    match GameView::of(world).pace() {
        Pace::Adjustable(_) => {
            Widget::Row(vec![middle.into(), row([speed("−", GamePress::Slower), speed("+", GamePress::Faster)])])
        }
        Pace::Fixed { .. } => middle.into(),
    }
}

fn waiting(world: &World) -> Page {
    let hint = match world.resource::<Host>().has_touch {
        true => phrase!("start-touch"),
        false => phrase!("start-keys", keys = key_names::all_steering(world)),
    };
    over_board(world, "waiting", vec![Widget::Text(say(world, hint), Tone::Body)]).on(Intent::Back, leave_game)
}

fn countdown(world: &World) -> Widget {
    let number = Widget::live(Tone::Title, |world| {
        world.resource::<PhaseClock>().countdown(world.resource(), world.resource()).max(1).to_string()
    });
    let round =
        world.resource::<Run>().versus().map(|contest| phrase!("versus-round", number = contest.rounds_played + 1));
    // One above the other, or round 1 at the count of 1 reads as round 11.
    Widget::Column(vec![Widget::Text(say(world, round.unwrap_or(phrase!("get-ready"))), Tone::Body), number])
}

fn running(world: &World) -> Page {
    if !world.resource::<Pilots>().are_alone(GameView::of(world)) {
        return pausable(over_board(world, "running", Vec::new()));
    }
    let skip = button(world, "versus-skip", |world| play::seek(world, u64::MAX));
    pausable(over_board(world, "rivals-alone", vec![skip.into()]))
}

fn pausable(page: Page) -> Page {
    page.on(Intent::Pause, pause).on(Intent::Back, pause).on(Intent::Interrupt, pause)
}

fn paused(world: &World) -> Page {
    let keyed = |id, keys: String, act: fn(&mut World)| match world.resource::<Host>().has_touch {
        true => button(world, id, act),
        false => button(world, id, act).with(Widget::Text(keys, Tone::Note)),
    };
    let buttons = [
        keyed("resume", key_names::of(world, Action::Pause), resume),
        keyed("action-restart", key_names::of(world, Action::Restart), restart),
        keyed("leave", word(world, "key-escape"), end_run),
    ];
    over_board(world, "paused", vec![text(world, "paused", Tone::Title), row(buttons)])
        .on(Intent::Pause, resume)
        .on(Intent::Restart, restart)
        .on(Intent::Back, end_run)
}

fn pause(world: &mut World) {
    play::enter(world, Phase::Paused);
}

fn resume(world: &mut World) {
    play::enter(world, Phase::Countdown);
}

fn end_run(world: &mut World) {
    play::leave(world);
}

/// The same level from the start; in versus, a new match.
pub(super) fn restart(world: &mut World) {
    let Run { level, kind, file, .. } = world.resource::<Run>().clone();
    let is_daily = matches!(kind, RunKind::Solo) && level.daily_date().is_some();
    let level = if is_daily { super::daily::todays(world) } else { level };
    let kind = match kind {
        RunKind::Versus(contest) => RunKind::Versus(Match::new(contest.players)),
        other => other,
    };
    launch(world, Run { file, ..Run::new(world, level, kind) });
}
