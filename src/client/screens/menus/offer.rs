//! Somebody's run, opened from a link.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    client::{
        navigation::{Navigate, Screen},
        platform::Request,
        screens::parts::{
            menu_card::Menu,
            share_buttons::{Races, Watches},
        },
        ui::{Tone, Widgets},
    },
    game::{Outcome, Progress},
    i18n::{Phrase, Translator, phrase},
    replay::Replay,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Offer), spawn);
}

#[derive(Resource)]
pub struct Offered {
    pub replay: Arc<Replay>,
    pub verdict: Phrase,
}

/// How a replay ends: with its score or, among several snakes, with its winner. `end` is its game's last state.
pub fn verdict(replay: &Replay, end: &Progress) -> Phrase {
    if replay.snakes == 1 {
        return phrase!(
            "offer-result",
            score = replay.result.score,
            ticks = replay.result.ticks
        );
    }
    match end.winner {
        Some(seat) => phrase!("result-round", number = seat.0 + 1),
        None if end.outcome == Outcome::Playing => "round-unfinished".into(),
        None => "result-draw".into(),
    }
}

fn spawn(mut menu: Menu, offered: Res<Offered>, words: Res<Translator>) {
    let Offered { replay, verdict } = &*offered;
    menu.commands
        .write_message(Request::Announce(words.say(verdict)));
    menu.commands.preview(replay.level.clone(), replay.snakes);
    menu.beside_board("offer-title", |card| {
        card.text(replay.level.title_with_twists(), Tone::Cheer);
        if let Some(author) = replay.level.author.as_deref() {
            card.text(phrase!("by-author", author = author), Tone::Note);
        }
        card.text(verdict.clone(), Tone::Body);
        if replay.snakes == 1 && replay.result.outcome == Outcome::Won {
            card.text("offer-won", Tone::Heading);
        }
        card.button("watch").insert(Watches(replay.clone()));
        if replay.snakes == 1 {
            card.button("race").insert(Races(replay.clone()));
        }
    });
}
