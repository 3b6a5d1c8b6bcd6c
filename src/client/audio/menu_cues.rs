//! Which sound goes with what happens in a menu or a lobby.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};

use super::{playback::SoundQueue, tunes::Sound};
use crate::{
    client::{
        connection::ShownRoom,
        settings::Settings,
        ui::{Control, FocusMoved, Silent},
    },
    net::{MemberId, Status},
};

pub(super) fn queue_move(_: On<FocusMoved>, mut queue: ResMut<SoundQueue>) {
    queue.play(Sound::MenuMove);
}

/// Queues a sound for a button that is pressed.
pub(super) fn queue_press(
    activate: On<Activate>,
    controls: Query<(), (With<Control>, Without<Silent>)>,
    mut queue: ResMut<SoundQueue>,
) {
    if controls.contains(activate.entity) {
        queue.play(Sound::MenuChoose);
    }
}

/// Queues a sound for a switch or a choice that gets a new value.
pub(super) fn queue_change<T: Send + Sync + 'static>(
    _: On<ValueChange<T>>,
    mut queue: ResMut<SoundQueue>,
) {
    queue.play(Sound::MenuChoose);
}

/// Queues a bite when the volume changes, so that the player hears the new one.
pub(super) fn queue_volume_sample(
    settings: Res<Settings>,
    mut known_loudness: Local<Option<f32>>,
    mut queue: ResMut<SoundQueue>,
) {
    let previous = known_loudness.replace(settings.loudness());
    if previous.is_some_and(|previous| previous != settings.loudness()) {
        queue.play(Sound::Eat);
    }
}

/// Rings the doorbell when somebody joins the room that the player is in.
pub(super) fn queue_arrival(
    room: Res<ShownRoom>,
    mut newest_member: Local<Option<MemberId>>,
    mut queue: ResMut<SoundQueue>,
) {
    if room.status != Some(Status::Joined) {
        *newest_member = None;
        return;
    }
    // A room gives each new member a higher id.
    let newest = room.state.members.iter().map(|member| member.id).max();
    if newest_member.is_some() && newest > *newest_member {
        queue.play(Sound::Arrival);
    }
    *newest_member = newest;
}
