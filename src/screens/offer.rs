//! Somebody's run, opened from a link.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Screen, preview, show, watching, widgets::*};
use crate::{
    platform::Request,
    replay::Replay,
    ui::{Frame, Page, Tone, Widget},
    words::phrase,
};

#[derive(Resource)]
struct Offered(Arc<Replay>);

pub(super) fn present(world: &mut World, replay: Arc<Replay>) {
    preview(world, replay.level.clone(), replay.snakes);
    world.write_message(Request::Announce(describe(world, &replay)));
    world.insert_resource(Offered(replay));
    show(world, Screen::Offer);
}

pub(super) fn page(world: &World) -> Page {
    let replay = &world.resource::<Offered>().0;
    let title = Widget::Text(replay.level.title(world.resource()), Tone::Cheer);
    let mut card =
        vec![title, Widget::Text(describe(world, replay), Tone::Body), watching::watch_button(world, replay).into()];
    card.extend(watching::race_button(world, replay).map(Widget::from));
    menu(world, "offer-title", Frame::Beside, Screen::Welcome, card)
}

fn describe(world: &World, replay: &Replay) -> String {
    say(world, phrase!("offer-result", score = replay.result.score, ticks = replay.result.ticks))
}
