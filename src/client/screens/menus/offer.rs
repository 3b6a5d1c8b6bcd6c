//! The screen that offers somebody's run, which came in a link, to watch or to race.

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

/// The run that the screen offers. Insert this before going to the screen.
#[derive(Resource)]
pub struct Offered {
    pub replay: Arc<Replay>,
    /// How it ends. See [`verdict`].
    pub verdict: Phrase,
}

/// Says how a replay ends: with its score or, among several snakes, with its winner. `end` is its
/// game's last state.
pub fn verdict(replay: &Replay, end: &Progress) -> Phrase {
    if replay.snakes == 1 {
        return phrase!(
            "offer-result",
            score = replay.result.score,
            ticks = replay.result.ticks
        );
    }

    if let Some(seat) = end.winner {
        phrase!(
            "result-round",
            name = phrase!("snake-number", number = seat.0 + 1)
        )
    } else if end.outcome == Outcome::Playing {
        "round-unfinished".into()
    } else {
        "result-draw".into()
    }
}

/// Spawns the screen, and has a screen reader say how the run ends.
fn spawn(mut menu: Menu, offered: Res<Offered>, translator: Res<Translator>) {
    let Offered { replay, verdict } = &*offered;
    let is_solo = replay.snakes == 1;

    menu.commands
        .write_message(Request::Announce(translator.say(verdict)));
    menu.commands.preview(replay.level.clone(), replay.snakes);

    menu.beside_board("offer-title", |card| {
        card.text(replay.level.title_with_twists(), Tone::Cheer);
        if let Some(author) = replay.level.author.as_deref() {
            card.text(phrase!("by-author", author = author), Tone::Note);
        }
        card.text(verdict.clone(), Tone::Body);
        if is_solo && replay.result.outcome == Outcome::Won {
            card.text("offer-won", Tone::Heading);
        }

        card.button("watch").insert(Watches(replay.clone()));
        if is_solo {
            card.button("race").insert(Races(replay.clone()));
        }
    });
}
