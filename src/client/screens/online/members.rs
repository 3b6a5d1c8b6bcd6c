//! The lobby's list of who is in the room.

use bevy::{prelude::*, ui_widgets::Activate};

use super::question::RoomQuestion;
use crate::{
    client::{
        art::SpriteName,
        connection::ShownRoom,
        screens::parts::badges,
        ui::{Paint, Tone, Widgets, centred_row, growing},
    },
    game::Seat,
    i18n::{Phrase, phrase},
    net::{ConnectionQuality, MemberState},
};

const BADGE_SIZE: f32 = 32.0;

/// Spawns a line for each member.
pub(super) fn spawn_list(card: &mut ChildSpawnerCommands, room: &ShownRoom) {
    for member in &room.state.members {
        card.spawn(centred_row())
            .with_children(|line| spawn_member(line, room, member));
    }
}

/// Spawns a member's snake, name, state and readiness, and for the host a way to remove them.
fn spawn_member(line: &mut ChildSpawnerCommands, room: &ShownRoom, member: &MemberState) {
    match member.seat {
        Some(seat) => badges::seat(line, seat, BADGE_SIZE),
        None => line.icon(SpriteName::WormEyes, BADGE_SIZE, Paint::Plain),
    };

    let texts_node = Node {
        align_items: AlignItems::Start,
        overflow: Overflow::clip_x(),
        ..growing()
    };
    line.spawn(texts_node).with_children(|texts| {
        texts
            .text(name_of(room, member), Tone::Body)
            .insert(TextLayout::no_wrap());
        texts
            .text(describe_member(room, member), Tone::Note)
            .insert(TextLayout::no_wrap());
    });

    if member.is_ready {
        line.icon(SpriteName::Check, 18.0, Paint::Gold);
        line.text("online-ready", Tone::Heading);
    }
    if room.is_host() && member.id != room.state.host {
        let question = RoomQuestion::Remove {
            id: member.id,
            name: name_of(room, member),
        };
        line.small_empty_button(phrase!("online-remove", name = name_of(room, member)))
            .with_children(|button| {
                let cross = Node {
                    width: px(16),
                    height: px(16),
                    margin: UiRect::horizontal(px(7)),
                    ..default()
                };
                button
                    .icon(SpriteName::Cross, 16.0, Paint::Text)
                    .insert(cross);
            })
            .observe(move |_: On<Activate>, mut commands: Commands| {
                commands.queue(question.clone());
            });
    }
}

/// What a member is called. One who gave no name has the number of their seat, as in a round, and
/// those without a seat have the numbers after the last.
fn name_of(room: &ShownRoom, member: &MemberState) -> Phrase {
    if !member.name.is_empty() {
        return Phrase::verbatim(&member.name);
    }
    let watchers = room
        .state
        .members
        .iter()
        .filter(|other| other.seat.is_none());
    let earlier_watchers = watchers.take_while(|other| other.id != member.id).count();
    let index = member
        .seat
        .map_or(room.state.snakes + earlier_watchers, Seat::index);
    phrase!("player-number", number = index + 1)
}

/// Says whether a member is the player, the host or only watching, and how their connection is.
fn describe_member(room: &ShownRoom, member: &MemberState) -> Phrase {
    let mut parts = Vec::new();
    if room.me.as_ref() == Some(member) {
        parts.push(phrase!("online-you"));
    }
    if member.id == room.state.host {
        parts.push(phrase!("online-host"));
    }
    if member.is_sitting_out {
        parts.push(phrase!("online-sitting-out"));
    } else if member.seat.is_none() {
        parts.push(phrase!("online-watches"));
    }
    parts.push(describe_connection(member.link));
    Phrase::list(parts, " · ")
}

/// Says how good a connection is.
pub fn describe_connection(link: ConnectionQuality) -> Phrase {
    match link {
        ConnectionQuality::Good => "online-link-good".into(),
        ConnectionQuality::Fair => "online-link-fair".into(),
        ConnectionQuality::Poor => "online-link-poor".into(),
        ConnectionQuality::Away => "online-link-away".into(),
    }
}

/// Says how many matches each member has won, once anybody has.
pub fn describe_tally(room: &ShownRoom) -> Option<Phrase> {
    let members = &room.state.members;
    if members.iter().all(|member| member.matches_won == 0) {
        return None;
    }
    let mut entries = Vec::new();
    for member in members {
        let wins = Phrase::verbatim(member.matches_won);
        entries.push(Phrase::list([name_of(room, member), wins], " "));
    }
    Some(phrase!(
        "online-tally",
        tally = Phrase::list(entries, " · ")
    ))
}
