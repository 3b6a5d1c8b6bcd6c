//! The button by which a player says that they are ready: in the lobby, and after a round.

use bevy::{prelude::*, ui_widgets::Activate};

use super::rules;
use crate::{
    client::{
        connection::{Online, session_time},
        navigation::Screen,
        ui::{Caption, RefreshScreen, Tone, Widgets},
    },
    i18n::{Phrase, phrase},
    net::{ClientMessage, Start, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RefreshScreen, show_readiness.after(rules::tell_if_choosing));
}

/// Marks the small line on the button, which says what it is waiting for.
#[derive(Component)]
struct ReadinessNote;

/// Spawns the button. Pressing it again takes the word back.
pub fn ready_button<'a>(
    parent: &'a mut ChildSpawnerCommands,
    label: &'static str,
) -> EntityCommands<'a> {
    let mut button = parent.big_button(label);
    button.with_child((
        ReadinessNote,
        Caption("online-press-when-ready".into()),
        Tone::Small,
    ));
    button.observe(toggle_readiness);
    button
}

/// Tells the room that the player is ready or, if they were, that they are not.
fn toggle_readiness(_: On<Activate>, mut commands: Commands, mut online: If<ResMut<Online>>) {
    if matches!(online.status, Status::Ended(_)) {
        // Leaving the result brings up the reason.
        commands.set_state(Screen::Lobby);
        return;
    }
    let is_ready = online.me().is_some_and(|me| me.is_ready);
    online.send(&ClientMessage::Ready(!is_ready));
}

/// Keeps the button's note in step with the room.
fn show_readiness(
    mut note: Single<&mut Caption, With<ReadinessNote>>,
    online: If<Res<Online>>,
    time: Res<Time<Real>>,
) {
    note.set_if_neq(Caption(describe_wait(&online, session_time(&time))));
}

/// Says what the next round is waiting for.
fn describe_wait(online: &Online, now: u64) -> Phrase {
    match online.status {
        Status::Ended(_) => return "online-closed".into(),
        Status::Connecting | Status::Reconnecting => return "online-reconnecting".into(),
        Status::Joined => {}
    }
    let is_ready = online.me().is_some_and(|me| me.is_ready);
    let own_part = if is_ready {
        "online-waiting"
    } else {
        "online-press-when-ready"
    };
    if let Some(seconds) = online.seconds_to_start(now) {
        let id = if is_ready {
            "online-starts-in"
        } else {
            "online-last-call"
        };
        return phrase!(id, seconds = seconds);
    }
    match online.room.start {
        Start::HostIsAway => "online-host-away".into(),
        Start::HostIsChoosing => "online-host-choosing".into(),
        Start::NeedsPlayers if is_ready => "online-needs-another".into(),
        Start::NeedsPlayers | Start::NeedsReadiness | Start::At(_) => own_part.into(),
    }
}
