//! Watching a replay or the autopilot: pause, step, speed and the timeline.

use std::sync::Arc;

use bevy::prelude::*;

use super::{key_names, launch, leave_game, panel, play_level, widgets::*};
use crate::{
    controls::{Action, Intent},
    game::{GameView, Heading},
    platform::Host,
    play::{self, LastRun, Phase, Playback, Run, RunKind, Seek},
    replay::{Link, Replay},
    ui::{Button, Frame, Layout, Page, Stale, Tone, Widget},
    words::phrase,
};

/// While it runs, left and right jump by this share of a replay.
const JUMP_DIVISOR: u64 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (|world: &World| is_at_end(world)).pipe(notice_end));
}

/// The card at a replay's end comes and goes as the timeline is dragged.
fn notice_end(In(is_at_end): In<bool>, mut was_at_end: Local<bool>, mut stale: ResMut<Stale>) {
    if std::mem::replace(&mut *was_at_end, is_at_end) != is_at_end {
        stale.set_changed();
    }
}

pub(super) fn watch(world: &mut World, replay: Arc<Replay>) {
    let is_in_game = world.get_resource::<Run>().filter(|_| super::current(world) == super::Screen::Play);
    let returns_to = is_in_game.and_then(|run| match run.is_concluded {
        true => world.resource::<LastRun>().open_match.clone().map(Box::new),
        false => run.returns_to.clone(),
    });
    launch(world, Run { returns_to, ..Run::new(world, replay.level.clone(), RunKind::Watch(replay)) });
}

pub(super) fn watch_button(world: &World, replay: &Arc<Replay>) -> Button {
    let replay = replay.clone();
    button(world, "watch", move |world| watch(world, replay.clone()))
}

pub(super) fn race_button(world: &World, replay: &Arc<Replay>) -> Option<Button> {
    let raced = replay.clone();
    (replay.snakes == 1).then(|| button(world, "race", move |world| race(world, raced.clone())))
}

fn race(world: &mut World, replay: Arc<Replay>) {
    play_level(world, replay.level.clone(), RunKind::Race(replay));
}

/// Watch, race, save and link.
pub(super) fn replay_buttons(world: &World, replay: &Arc<Replay>) -> Vec<Button> {
    let shared = replay.clone();
    let sharing = sharing(world, Link::Replay, move |_| Ok((shared.file_name(), shared.encode()?)));
    std::iter::once(watch_button(world, replay)).chain(race_button(world, replay)).chain(sharing).collect()
}

pub(super) fn page(world: &World) -> Page {
    let is_paused = *world.resource::<State<Phase>>() == Phase::Paused;
    let (replay, layout) = (watched(world), world.resource::<Layout>());
    let mut panel = panel::figures(world);
    if !layout.is_tall && !layout.is_short && !world.resource::<Host>().has_touch {
        panel.extend([Widget::Gap, keys(world)]);
    }

    let speed = Widget::live(Tone::Body, |world| format!("{}×", world.resource::<Playback>().speed));
    let mut footer = vec![Widget::Spread(vec![Widget::live(Tone::Note, position), speed])];
    footer.extend(replay.is_some().then_some(Widget::Meter { read: fraction_played, seek: Some(seek_to_fraction) }));
    let symbol = |label: &str, act: fn(&mut World)| Button::new(label.to_owned(), act);
    footer.push(Widget::Row(vec![
        button(world, "menu", leave_game).into(),
        row([symbol("←", |world| nudge(world, -1)).enabled(replay.is_some()), symbol("→", |world| nudge(world, 1))]),
        button(world, if is_paused { "resume" } else { "action-pause" }, toggle).into(),
        row([symbol("−", slower), symbol("+", faster)]),
    ]));

    // Once it has played to the end, a card offers what else can be done with it.
    let card = match replay.filter(|_| is_paused && is_at_end(world)) {
        Some(replay) => vec![
            text(world, "replay-ended", Tone::Body),
            row(replay_buttons(world, &replay).into_iter().map(Button::small)),
        ],
        None => Vec::new(),
    };
    let has_card = !card.is_empty();
    let page = Page::new(
        if has_card { "watched" } else { "watching" },
        Frame::Play { panel, footer, card_at_top: super::playing::is_action_low(world) },
        card,
    )
    .on(Intent::Back, leave_game)
    .on(Intent::Pause, toggle)
    .on(Intent::Interrupt, |world| play::enter(world, Phase::Paused))
    .on(Intent::Restart, |world| {
        _ = watched(world).filter(|replay| replay.snakes == 1).map(|replay| race(world, replay))
    });
    if has_card {
        return page.on(Intent::Steer(Heading::Left), |world| nudge(world, -1));
    }
    page.on(Intent::Confirm, toggle)
        .on(Intent::Faster, faster)
        .on(Intent::Slower, slower)
        .on(Intent::Steer(Heading::Up), faster)
        .on(Intent::Steer(Heading::Down), slower)
        .on(Intent::Steer(Heading::Left), |world| nudge(world, -1))
        .on(Intent::Steer(Heading::Right), |world| nudge(world, 1))
}

fn keys(world: &World) -> Widget {
    let line = |id, keys: &str| key_names::line(word(world, id), keys.to_owned());
    let mut lines = vec![
        line("action-pause", &key_names::of(world, Action::Pause)),
        line("speed", "↑ ↓"),
        line("replay-step", "← →"),
    ];
    if watched(world).is_some_and(|replay| replay.snakes == 1) {
        lines.push(line("race", &key_names::of(world, Action::Restart)));
    }
    lines.push(line("leave", &word(world, "key-escape")));
    Widget::Column(lines)
}

fn watched(world: &World) -> Option<Arc<Replay>> {
    if let RunKind::Watch(replay) = &world.resource::<Run>().kind { Some(replay.clone()) } else { None }
}

/// The tick on show, or the one being sought.
fn tick(world: &World) -> u64 {
    world.get_resource::<Seek>().map_or(GameView::of(world).progress().ticks, |seek| seek.tick)
}

fn last_tick(world: &World) -> u64 {
    watched(world).map_or(u64::MAX, |replay| replay.result.ticks)
}

fn is_at_end(world: &World) -> bool {
    watched(world).is_some_and(|replay| tick(world) >= replay.result.ticks)
}

fn position(world: &World) -> String {
    say(
        world,
        match watched(world) {
            Some(replay) => phrase!("replay-position", tick = tick(world), ticks = replay.result.ticks),
            None => phrase!("autopilot-position", tick = tick(world)),
        },
    )
}

fn fraction_played(world: &World) -> f32 {
    tick(world) as f32 / last_tick(world).max(1) as f32
}

fn seek_to_fraction(world: &mut World, fraction: f32) {
    play::seek(world, (f64::from(fraction) * last_tick(world) as f64).round() as u64);
}

/// One tick while paused; a jump while running. The autopilot has no past to go back to.
fn nudge(world: &mut World, sign: i64) {
    let is_paused = *world.resource::<State<Phase>>() == Phase::Paused;
    let stride = match watched(world) {
        None if sign < 0 => return,
        _ if is_paused => 1,
        None => 1000,
        Some(replay) => replay.result.ticks.div_ceil(JUMP_DIVISOR),
    };
    play::seek(world, tick(world).saturating_add_signed(sign * stride as i64).min(last_tick(world)));
}

fn toggle(world: &mut World) {
    let is_paused = *world.resource::<State<Phase>>() == Phase::Paused;
    if is_paused && is_at_end(world) {
        play::seek(world, 0);
    }
    play::enter(world, if is_paused { Phase::Running } else { Phase::Paused });
}

fn faster(world: &mut World) {
    world.resource_mut::<Playback>().scale(2.0);
}

fn slower(world: &mut World) {
    world.resource_mut::<Playback>().scale(0.5);
}
