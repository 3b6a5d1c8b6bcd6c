//! The screen that offers somebody's run to race or to watch, from a link or a table of friends.

use std::sync::Arc;

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        navigation::{Navigate, Screen},
        notice::Notice,
        platform::Request,
        screens::parts::{
            friends,
            menu_card::Menu,
            share_buttons::{Races, Watches},
        },
        storage::{self, Records, SharedStore},
        ui::{Refill, RefreshScreen, Tone, Widgets, columns},
    },
    game::{Outcome, Progress, Speed},
    i18n::{Phrase, Translator, phrase},
    level::twisting,
    replay::Replay,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Offer), spawn);
    app.add_systems(
        RefreshScreen,
        fill_friends
            .run_if(resource_changed::<Records>)
            .run_if(in_state(Screen::Offer)),
    );
}

/// Marks the section with the level's table of friends.
#[derive(Component)]
struct FriendsSection;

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

/// Says how a lone snake's replay ends.
pub fn solo_verdict(replay: &Replay) -> Phrase {
    phrase!(
        "offer-result",
        score = replay.result.score,
        ticks = replay.result.ticks
    )
}

/// Spawns the screen, and has a screen reader say whose run it is and how it ends.
fn spawn(mut menu: Menu, offered: Res<Offered>, translator: Res<Translator>) {
    let Offered {
        replay,
        verdict,
        back,
    } = &*offered;
    let player = replay.player.as_deref().map(Phrase::verbatim);

    let spoken = Phrase::list(player.into_iter().chain([verdict.clone()]), " · ");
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
            spawn_solo_run(card, replay);
        } else {
            spawn_conditions(card, replay);
            card.text(verdict.clone(), Tone::Body);
            card.button("watch").insert(Watches(replay.clone()));
        }
        card.section(FriendsSection);
        card.commands().run_system_cached(fill_friends);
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

/// Spawns a lone snake's figures, and the buttons that race and watch it.
fn spawn_solo_run(card: &mut ChildSpawnerCommands, replay: &Arc<Replay>) {
    let speed = match replay.usual_speed() {
        Some(Speed(speed)) => Phrase::verbatim(speed),
        None => "speed-fixed".into(),
    };

    spawn_conditions(card, replay);
    card.text(solo_verdict(replay), Tone::Body);
    card.text(phrase!("offer-speed", speed = speed), Tone::Small);
    if replay.result.outcome == Outcome::Won {
        card.text("offer-won", Tone::Heading);
    }

    card.spawn(columns(&[2.2, 1.0])).with_children(|row| {
        row.big_button("race")
            .insert((Races(replay.clone()), AutoFocus));
        row.button("watch").insert(Watches(replay.clone()));
    });
}

/// Spawns the table in which the run is ranked, and a button that takes its friend out of that.
fn fill_friends(
    mut commands: Commands,
    section: Single<Entity, With<FriendsSection>>,
    offered: Res<Offered>,
    records: Res<Records>,
) {
    let table_id = offered.replay.table_id();
    let name = offered.replay.player.as_deref().unwrap_or_default();
    let table = records.friends.table(&table_id);

    commands.refill(*section, |section| {
        friends::spawn_table(section, &records, &table_id);
        if table.iter().any(|friend| friend.name == name) {
            section
                .small_button(phrase!("friend-remove", name = friends::name_of(name)))
                .observe(remove_friend);
        }
    });
}

/// Takes the friend whose run is on offer out of its table.
fn remove_friend(
    _: On<Activate>,
    mut commands: Commands,
    offered: Res<Offered>,
    store: Res<SharedStore>,
) {
    let name = offered.replay.player.as_deref().unwrap_or_default();
    let result = store.lock().remove_friend(&offered.replay.table_id(), name);
    if let Err(problem) = result {
        commands.write_message(Notice::Problem(problem));
    }
    // A reload of the page would open the link again, and bring the friend back.
    commands.write_message(Request::ForgetLink);
    commands.run_system_cached(storage::reload);
}
