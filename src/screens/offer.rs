//! Somebody's run, opened from a link.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Screen, preview, show, watching, widgets::*};
use crate::{
    replay::Replay,
    ui::{Frame, Page, Tone, Widget},
    words::phrase,
};

#[derive(Resource)]
struct Offered(Arc<Replay>);

pub(super) fn present(world: &mut World, replay: Arc<Replay>) {
    preview(world, replay.level.clone(), replay.snakes);
    world.insert_resource(Offered(replay));
    show(world, Screen::Offer);
}

pub(super) fn page(world: &World) -> Page {
    let replay = &world.resource::<Offered>().0;
    let about = phrase!("level-and-score", level = replay.level.title(world.resource()), score = replay.result.score);
    let mut card = vec![Widget::Text(say(world, about), Tone::Cheer), watching::watch_button(world, replay).into()];
    card.extend(watching::race_button(world, replay).map(Widget::from));
    menu(world, "offer-title", Frame::Beside, Screen::Welcome, card)
}
