//! The first screen, with the autopilot playing behind it.

use bevy::prelude::*;

use super::{Origin, Screen, current, play_level, show, widgets::*};
use crate::{
    level::{Level, built_in, custom::Custom},
    platform::Host,
    play::{self, OfferedRuns, Phase, Run, RunKind},
    storage::{SavedRuns, Settings},
    ui::{Button, Frame, Page, Tone, Widget},
    view::{Art, is_motion_reduced},
    words::phrase,
};

/// In logical pixels.
const DEMO_CELL: f32 = 36.0;

pub(super) fn page(world: &World) -> Page {
    let logo =
        Widget::Picture { image: world.resource::<Art>().sprite("icon"), size: Vec2::splat(68.0), color: Color::WHITE };
    let mut card = vec![Widget::Huddle(vec![logo, text(world, "title", Tone::Logo)])];

    let play = button(world, "play", |world| play_level(world, chosen_mode(world), RunKind::Solo));
    let mut first_row = vec![play.with(Widget::Text(chosen_mode(world).title(world.resource()), Tone::Note))];
    if let Some(run) = world.resource::<SavedRuns>().first() {
        let level = run.replay.level.title(world.resource());
        let detail = match &run.contest {
            Some(_) => phrase!("versus-on", level = level),
            None => phrase!("level-and-score", level = level, score = run.replay.result.score),
        };
        first_row.insert(0, button(world, "continue", resume).with(Widget::Text(say(world, detail), Tone::Note)));
    }
    card.push(row(first_row
        .into_iter()
        .enumerate()
        .map(|(index, button): (usize, Button)| button.focused_first(index == 0))));

    let pair = |left: (&str, Screen), right: (&str, Screen)| {
        Widget::Row(vec![link(world, left.0, left.1), link(world, right.0, right.1)])
    };
    card.extend([
        pair(("modes-title", Screen::Modes), ("campaign-title", Screen::Campaign)),
        pair(("daily-title", Screen::Daily), ("versus-title", Screen::Versus)),
        pair(("custom-title", Screen::Custom), ("own-title", Screen::OwnLevels)),
        pair(("scores-title", Screen::Scores), ("settings-title", Screen::Settings)),
        button(world, "watch-autopilot", |world| play_level(world, chosen_mode(world), RunKind::Autopilot)).into(),
    ]);
    let mut last_row = vec![link(world, "help-title", Screen::Help)];
    if !world.resource::<Host>().is_browser {
        last_row.push(button(world, "quit", |world| _ = world.write_message(AppExit::Success)).into());
    }
    card.push(Widget::Row(last_row));
    Page::new("welcome", Frame::Backdrop, card).on_open(|world| {
        let offered = world.resource::<SavedRuns>().first().map(|run| run.id);
        world.resource_mut::<OfferedRuns>().extend(offered);
        keep_scenery(world);
    })
}

fn chosen_mode(world: &World) -> Level {
    let named = world.resource::<crate::app::Launch>().level.clone();
    named
        .or_else(|| built_in::find(&world.resource::<Settings>().mode))
        .unwrap_or_else(|| built_in::named(built_in::DEFAULT))
}

fn resume(world: &mut World) {
    let Some(run) = world.resource::<SavedRuns>().first().cloned() else { return };
    play::resume(world, run);
    world.insert_resource(Origin(Screen::Welcome));
    show(world, Screen::Play);
}

/// On a board of the window's own shape.
pub(super) fn start_demo(world: &mut World) {
    let window = world.query::<&Window>().single(world).map_or(Vec2::ZERO, Window::size);
    let cells = (window / DEMO_CELL).as_uvec2().saturating_sub(UVec2::splat(2));
    let level = Custom {
        width: cells.x,
        height: cells.y,
        food: 3,
        speed: 7,
        twists: crate::level::custom::ChosenTwists(default()),
        ..default()
    }
    .level();
    play::begin(world, Run::new(world, level, RunKind::Demo));
}

/// For menus over the dimmed board: a game that was just left gives way to the demo.
pub(super) fn keep_scenery(world: &mut World) {
    if !matches!(world.resource::<Run>().kind, RunKind::Demo) {
        start_demo(world);
    }
    let moves = current(world) == Screen::Welcome && !is_motion_reduced(world.resource(), world.resource());
    play::enter(world, if moves { Phase::Running } else { Phase::Paused });
}
