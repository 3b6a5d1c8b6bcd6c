//! Playing sounds, at once or after a delay.

use std::time::Duration;

use bevy::{audio::Volume, platform::collections::HashMap, prelude::*, window::RequestRedraw};

use super::{synth::Chime, tunes::Sound};
use crate::client::settings::{MAX_VOLUME, Settings};

/// The sounds that are yet to play.
#[derive(Resource, Default)]
pub(super) struct SoundQueue(Vec<QueuedSound>);

struct QueuedSound {
    sound: Sound,
    /// The factor by which it is played higher, and faster.
    pitch: f32,
    delay: Duration,
}

impl SoundQueue {
    /// Has a sound played in this frame, as it is written.
    pub fn play(&mut self, sound: Sound) {
        self.play_later(sound, 1.0, 0.0);
    }

    /// Has a sound played in this frame, higher or lower by the factor `pitch`.
    pub fn play_at_pitch(&mut self, sound: Sound, pitch: f32) {
        self.play_later(sound, pitch, 0.0);
    }

    /// Has a sound played after some seconds.
    pub fn play_later(&mut self, sound: Sound, pitch: f32, delay_seconds: f32) {
        // A whole ring of walls falls at once, and is heard once.
        let delay = Duration::from_secs_f32(delay_seconds);
        self.0
            .retain(|queued| queued.sound != sound || queued.delay != delay);
        self.0.push(QueuedSound {
            sound,
            pitch,
            delay,
        });
    }

    /// Drops every sound that has not yet begun.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// The audio asset of each sound.
#[derive(Resource)]
pub(super) struct Chimes(HashMap<Sound, Handle<Chime>>);

impl FromWorld for Chimes {
    fn from_world(world: &mut World) -> Self {
        let mut chimes = HashMap::new();
        for sound in Sound::all() {
            chimes.insert(sound, world.add_asset(Chime::of(&sound.notes())));
        }
        Self(chimes)
    }
}

/// Spawns an [`AudioPlayer`] for each sound whose delay is over, unless the game is muted.
pub(super) fn play_due_sounds(
    mut commands: Commands,
    settings: Res<Settings>,
    chimes: Res<Chimes>,
    mut queue: ResMut<SoundQueue>,
    mut latest_players: Local<HashMap<Sound, Entity>>,
) {
    let share = settings.volume.min(MAX_VOLUME) as f32 / MAX_VOLUME as f32;
    // Squared, because the ear hears ratios.
    let volume = Volume::Linear(share.powi(2));

    for QueuedSound { sound, pitch, .. } in queue.0.extract_if(.., |queued| queued.delay.is_zero())
    {
        if settings.muted {
            continue;
        }
        let player = commands
            .spawn((
                Name::new(format!("{sound:?} sound")),
                AudioPlayer(chimes.0[&sound].clone()),
                PlaybackSettings::ONCE.with_volume(volume).with_speed(pitch),
            ))
            .id();

        // Each replaces the last of its kind. With no audio device nothing ever finishes playing,
        // so `PlaybackSettings::DESPAWN` would leak them all.
        if let Some(previous) = latest_players.insert(sound, player) {
            commands.entity(previous).despawn();
        }
    }
}

/// Shortens the delay of each sound that is waiting.
pub(super) fn count_down_delays(
    time: Res<Time>,
    mut queue: ResMut<SoundQueue>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for queued in &mut queue.0 {
        queued.delay = queued.delay.saturating_sub(time.delta());
        // An idle app has too few frames to keep time.
        redraws.write(RequestRedraw);
    }
}
