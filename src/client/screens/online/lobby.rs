//! A room's lobby: how to invite friends, who is there, and what will be played.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    invitation::{ChosenAddress, Invitation},
    members,
    question::RoomQuestion,
    ready_button, rules,
};
use crate::{
    client::{
        connection::{Online, ShownRoom},
        navigation::{GoTo, Navigate, Screen},
        run::StartRun,
        screens::{
            match_setup::options::ModeCard,
            parts::{demo, menu_card::Menu, twist_rules},
            typing::names::ask_own_name,
        },
        settings::Action,
        ui::{CardShape, Refill, RefreshScreen, Shortcut, Tone, Widgets, row},
    },
    game::{Pace, Speed},
    i18n::{Phrase, phrase},
    level::Level,
    net::{ClientMessage, MemberState, RoomRules, Stage, Status},
    versus::VersusMode,
};

/// The most of the window's height that the card takes when the arena lies above it.
const CARD_HEIGHT_PERCENT: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Lobby), spawn);
    app.add_systems(
        RefreshScreen,
        fill_room.run_if(resource_changed::<ShownRoom>.or_eager(resource_changed::<ChosenAddress>)),
    );
}

/// Marks the section that shows the room.
#[derive(Component)]
struct RoomSection;

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    let height_percent = if menu.layout.is_small {
        100.0
    } else {
        CARD_HEIGHT_PERCENT
    };
    menu.split(CardShape::Menu, height_percent)
        .footer(&mut menu.commands, "online-leave", observe(leave))
        .fill(&mut menu.commands, |card| {
            card.section(RoomSection);
            card.commands().run_system_cached(fill_room);
        });
}

/// Shows the room as it is now: in the card, and on the board beside it.
fn fill_room(
    mut commands: Commands,
    section: Single<Entity, With<RoomSection>>,
    room: Res<ShownRoom>,
    mut invitation: Invitation,
    mut was_connecting: Local<bool>,
) {
    let rules = room.rules.as_ref();
    let level = rules.and_then(|rules| rules.checked_level().ok());
    let (Some(rules), Some(level), Some(me)) = (rules, level, &room.me) else {
        *was_connecting = true;
        commands.run_system_cached(demo::keep);
        commands.refill(*section, |card| {
            card.text("online-connecting", Tone::Title);
            card.spawn((GoTo(Screen::Versus), Shortcut(&[Action::Back])));
        });
        return;
    };

    commands.preview(
        level.clone(),
        room.state.snakes.clamp(1, level.board.starts.len()),
    );

    commands.refill(*section, |card| {
        spawn_primary_button(card, &room);
        invitation.spawn(card);
        spawn_summary(card, &room, rules, &level);
        members::spawn_list(card, &room);
        spawn_own_buttons(card, me);
        if let Some(tally) = members::describe_tally(&room) {
            card.text(tally, Tone::Note);
        }
        spawn_explanation(card, &level);
    });

    // Until now the focus had nowhere to be but on Leave.
    if std::mem::take(&mut *was_connecting) {
        commands.run_system_cached(focus_primary_button);
    }
}

/// Marks the button that the player most likely wants.
#[derive(Component)]
struct PrimaryButton;

fn focus_primary_button(
    button: Single<Entity, With<PrimaryButton>>,
    mut focus: ResMut<InputFocus>,
) {
    focus.set(*button, FocusCause::Navigated);
}

/// Spawns Ready or, while a round is on, the way back to it.
///
/// Esc leads here from a game, so in the middle of a match a second one must not cost the seat.
fn spawn_primary_button(card: &mut ChildSpawnerCommands, room: &ShownRoom) {
    if room.status == Some(Status::Reconnecting) {
        card.text("online-reconnecting", Tone::Heading);
    }
    if room.state.stage == Stage::Round {
        card.big_button("online-to-round")
            .insert((PrimaryButton, Shortcut(&[Action::Back])))
            .observe(go_to_round);
    } else {
        ready_button(card, "online-ready").insert(PrimaryButton);
        card.spawn(Shortcut(&[Action::Back])).observe(leave_or_ask);
    }
}

/// Leaves the room, after a question if that would close it for friends.
fn leave(_: On<Activate>, mut commands: Commands, room: Res<ShownRoom>) {
    if room.is_on_own_server && room.has_company() {
        commands.queue(RoomQuestion::Leave);
    } else {
        commands.set_state(Screen::Versus);
    }
}

/// Leaves the room, after a question if there are friends in it.
fn leave_or_ask(_: On<Activate>, mut commands: Commands, room: Res<ShownRoom>) {
    if room.has_company() {
        commands.queue(RoomQuestion::Leave);
    } else {
        commands.set_state(Screen::Versus);
    }
}

/// Spawns the buttons by which the player sits out or plays again, and changes their name.
fn spawn_own_buttons(card: &mut ChildSpawnerCommands, me: &MemberState) {
    let is_sitting_out = me.is_sitting_out;
    let label = if is_sitting_out {
        "online-play-again"
    } else {
        "online-sit-out"
    };
    let toggle = move |_: On<Activate>, mut online: If<ResMut<Online>>| {
        online.send(&ClientMessage::SitOut(!is_sitting_out));
    };
    card.spawn(row()).with_children(|row| {
        row.small_button(label).observe(toggle);
        row.small_button("online-rename").observe(ask_own_name);
    });
}

fn go_to_round(_: On<Activate>, mut commands: Commands, online: If<Res<Online>>) {
    if let Some(round) = &online.round {
        commands.play(StartRun::online(round));
    }
}

/// Spawns what will be played. For the host it is a button, unless a match is on.
fn spawn_summary(
    card: &mut ChildSpawnerCommands,
    room: &ShownRoom,
    rules: &RoomRules,
    level: &Level,
) {
    let mut parts = vec![
        ModeCard::of(VersusMode::of(level)).title.into(),
        level.title(),
    ];
    parts.push(match level.rules.pace {
        Pace::Adjustable(Speed(speed)) => phrase!("online-speed", speed = speed),
        Pace::Fixed { step_ms, .. } => phrase!("online-step", ms = step_ms),
    });
    parts.push(phrase!("online-first-to", rounds = rules.rounds_to_win.0));
    if !rules.rivals.is_empty() {
        parts.push(phrase!("online-rival-count", count = rules.rivals.len()));
    }
    let summary = Phrase::list(parts, " · ");

    if room.is_host() && room.state.stage == Stage::Lobby {
        card.button("online-rules")
            .observe(rules::open)
            .with_children(|button| {
                button.text(summary, Tone::Note);
            });
    } else {
        card.text(summary, Tone::Small);
    }
}

/// Spawns how a round is won, and what each twist does.
fn spawn_explanation(card: &mut ChildSpawnerCommands, level: &Level) {
    card.text(ModeCard::of(VersusMode::of(level)).about, Tone::Note);
    twist_rules::spawn(card, level.rules.twists.iter());
}
