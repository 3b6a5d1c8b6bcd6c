//! Exporting and importing all of a player's data, and clearing the scores.

use bevy::prelude::*;

use super::{Screen, show, widgets::*};
use crate::{
    platform::{FileKind, Request, Today},
    storage::SharedStore,
    ui::{Frame, Notice, Page, Tone},
    words::phrase,
};

pub(super) fn page(world: &World) -> Page {
    let card = vec![
        text(world, "data-about", Tone::Note),
        button(world, "data-export", export).into(),
        button(world, "data-import", |world| _ = world.write_message(Request::ChooseFile)).into(),
        link(world, "data-clear", Screen::ClearScores),
    ];
    menu(world, "data-title", Frame::Backdrop, Screen::Settings, card)
}

pub(super) fn question(world: &World) -> Page {
    let card = vec![
        text(world, "clear-about", Tone::Body),
        row([button(world, "clear-no", |world| show(world, Screen::Data)), button(world, "clear-yes", clear)]),
    ];
    menu(world, "clear-title", Frame::Backdrop, Screen::Data, card)
}

fn export(world: &mut World) {
    let text = world.resource::<SharedStore>().lock().export(world.resource());
    let name = format!("snake-{}.snakedata", **world.resource::<Today>());
    world.write_message(Request::SaveFile { kind: FileKind::Data, name, text });
}

fn clear(world: &mut World) {
    let cleared = world.resource::<SharedStore>().lock().clear_scores();
    world.write_message(cleared.map_or_else(Notice::Problem, |()| Notice::News(phrase!("clear-done"))));
    show(world, Screen::Data);
}
