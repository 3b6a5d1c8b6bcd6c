//! The screen that offers somebody's run to race or to watch, from a link or a table of friends.

use std::sync::Arc;

use bevy::{input_focus::AutoFocus, prelude::*};

use super::offer_friends;
use crate::{
    client::{
        navigation::{Navigate, Screen},
        platform::Request,
        screens::parts::{
            amounts, friends,
            menu_card::Menu,
            race,
            share_buttons::{RaceButton, WatchButton},
        },
        storage::SharedStore,
        ui::{Tone, Widgets, columns},
    },
    game::{Outcome, Progress, Speed},
    i18n::{Phrase, Translator, phrase},
    level::twisting,
    replay::{Comparison, Replay},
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
    /// The screen that Back leads to.
    pub back: Screen,
}

/// Says how a replay ends: with its score or, among several snakes, with its winner. `end` is its
/// game's last state.
pub fn verdict(replay: &Replay, end: &Progress) -> Phrase {
    if replay.snakes == 1 {
        return solo_verdict(replay);
    }

    if let Some(seat) = end.winner {
        phrase!("result-round", name = replay.name_of(seat))
    } else if end.outcome == Outcome::Playing {
        "round-unfinished".into()
    } else {
        "result-draw".into()
    }
}

/// Says how a lone snake's replay ends.
pub fn solo_verdict(replay: &Replay) -> Phrase {
    amounts::points_in_steps(&replay.result)
}

/// What is said of a run that answers another.
struct Answer {
    /// Which of the two has won.
    verdict: Phrase,
    /// Whose the other run is, and how it did.
    note: Phrase,
}

impl Answer {
    fn of(replay: &Replay, store: &SharedStore) -> Option<Self> {
        let answered = replay.answers.as_ref()?;
        let first_run = answered.performance(&replay.level);
        let comparison = first_run.compare(replay.performance());
        let result = amounts::result(first_run);

        if store
            .lock()
            .is_player(answered.player_id, answered.player.as_deref())
        {
            return Some(Self {
                verdict: race::verdict(comparison, replay.player.as_ref().map(Phrase::verbatim)),
                note: phrase!("offer-answers-you", result = result),
            });
        }

        let sender = friends::name_of(replay.player.as_deref().unwrap_or_default());
        let challenger = friends::name_of(answered.player.as_deref().unwrap_or_default());
        let note = phrase!("offer-answers", name = challenger.clone(), result = result);
        let verdict = match comparison {
            Comparison::Better(margin) => race::won_by(challenger, margin),
            Comparison::Worse(margin) => race::won_by(sender, margin),
            Comparison::Tied => race::verdict(comparison, Some(challenger)),
        };
        Some(Self { verdict, note })
    }
}

/// Spawns the screen, and has a screen reader say whose run it is and how it ends.
fn spawn(
    mut menu: Menu,
    offered: Res<Offered>,
    store: Res<SharedStore>,
    translator: Res<Translator>,
) {
    let Offered {
        replay,
        verdict,
        back,
    } = &*offered;
    let player = replay.player.as_deref().map(Phrase::verbatim);
    let answer = Answer::of(replay, &store);

    let mut spoken = Vec::from_iter(player);
    spoken.push(verdict.clone());
    if let Some(answer) = &answer {
        spoken.push(answer.verdict.clone());
    }
    let spoken = Phrase::list(spoken, " · ");
    menu.commands
        .write_message(Request::Announce(translator.say(&spoken)));
    menu.commands.preview(replay.level.clone(), replay.snakes);

    let title = match replay.player.as_deref() {
        Some(name) => phrase!("offer-title-named", name = name),
        None => phrase!("offer-title"),
    };
    let card = menu.titled_beside_board(title, *back);
    card.fill(&mut menu.commands, |card| {
        card.text(replay.level.title(), Tone::Cheer);
        if let Some(author) = replay.level.author.as_deref() {
            card.text(phrase!("by-author", author = author), Tone::Note);
        }

        if replay.snakes == 1 {
            spawn_solo_run(card, replay, answer);
        } else {
            spawn_conditions(card, replay);
            card.text(verdict.clone(), Tone::Body);
            card.button("watch").insert(WatchButton(replay.clone()));
        }
        offer_friends::spawn(card);
    });
}

/// Spawns the twists that a run was played with, and whether it was assisted.
fn spawn_conditions(card: &mut ChildSpawnerCommands, replay: &Replay) {
    let twists = replay.level.rules.twists;
    if !twists.is_empty() {
        card.text(twisting::titles(twists), Tone::Small);
    }
    if replay.is_assisted {
        card.text("assisted", Tone::Note);
    }
}

/// Spawns a lone snake's figures, how it did as an answer, and the buttons that race and watch it.
fn spawn_solo_run(card: &mut ChildSpawnerCommands, replay: &Arc<Replay>, answer: Option<Answer>) {
    let speed = match replay.usual_speed() {
        Some(Speed(speed)) => Phrase::verbatim(speed),
        None => "speed-fixed".into(),
    };

    spawn_conditions(card, replay);
    card.text(solo_verdict(replay), Tone::Body);
    card.text(phrase!("offer-speed", speed = speed), Tone::Small);
    if let Some(answer) = answer {
        card.text(answer.verdict, Tone::Cheer);
        card.text(answer.note, Tone::Small);
    } else if replay.result.outcome == Outcome::Won {
        card.text("offer-won", Tone::Heading);
    }

    card.spawn(columns(&[2.2, 1.0])).with_children(|row| {
        row.big_button("race")
            .insert((RaceButton(replay.clone()), AutoFocus));
        row.button("watch").insert(WatchButton(replay.clone()));
    });
}
