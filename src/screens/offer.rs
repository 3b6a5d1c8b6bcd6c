//! Somebody's run, opened from a link.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Navigate, Screen,
    menu::Menu,
    sharing::{Races, Watches},
};
use crate::{
    game::Outcome,
    platform::Request,
    replay::Replay,
    ui::{Tone, Widgets},
    words::{Words, phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Offer), spawn);
}

#[derive(Resource)]
pub(super) struct Offered(pub Arc<Replay>);

fn spawn(mut menu: Menu, offered: Res<Offered>, words: Res<Words>) {
    let replay = &offered.0;
    let result = phrase!("offer-result", score = replay.result.score, ticks = replay.result.ticks);
    menu.commands.write_message(Request::Announce(words.say(&result)));
    menu.commands.preview(replay.level.clone(), replay.snakes);
    menu.beside_board("offer-title", |card| {
        card.text(replay.level.title(), Tone::Cheer);
        if let Some(author) = replay.level.author.as_deref() {
            card.text(phrase!("by-author", author = author), Tone::Note);
        }
        card.text(result, Tone::Body);
        if replay.snakes == 1 && replay.result.outcome == Outcome::Won {
            card.text("offer-won", Tone::Heading);
        }
        card.button("watch").insert(Watches(replay.clone()));
        if replay.snakes == 1 {
            card.button("race").insert(Races(replay.clone()));
        }
    });
}
