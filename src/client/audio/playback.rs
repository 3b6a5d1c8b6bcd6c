//! Playing sounds, at once or after a delay.

use std::time::Duration;

use bevy::{audio::Volume, platform::collections::HashMap, prelude::*, window::RequestRedraw};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{synth::Tune, tunes::Sound};
use crate::{
    client::{settings::Settings, ui::Lifetime},
    game::random_seed,
};

/// The most by which a sound that [varies](Sound::varies) is played higher or lower. It is about a
/// semitone.
const PITCH_SPREAD: f32 = 0.06;
/// How long a sound may take to reach the speakers.
const LONGEST_LATENCY: Duration = Duration::from_secs(1);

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
    /// Has a sound played in this frame.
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

    /// Drops every sound that was to play in a later frame.
    pub fn drop_delayed(&mut self) {
        self.0.retain(|queued| queued.delay.is_zero());
    }
}

/// The audio asset of each sound.
#[derive(Resource)]
pub(super) struct Tunes(HashMap<Sound, Handle<Tune>>);

impl FromWorld for Tunes {
    fn from_world(world: &mut World) -> Self {
        let mut tunes = HashMap::new();
        for sound in Sound::all() {
            tunes.insert(sound, world.add_asset(sound.tune()));
        }
        Self(tunes)
    }
}

/// Shortens the delay of each sound that is waiting.
pub(super) fn count_down_delays(time: Res<Time>, mut queue: ResMut<SoundQueue>) {
    for queued in &mut queue.0 {
        queued.delay = queued.delay.saturating_sub(time.delta());
    }
}

/// Spawns an [`AudioPlayer`] for each sound whose delay is over, unless the game is silent.
pub(super) fn play_due_sounds(
    mut commands: Commands,
    settings: Res<Settings>,
    tunes: Res<Tunes>,
    mut queue: ResMut<SoundQueue>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    // Squared, because the ear hears ratios.
    let volume = Volume::Linear(settings.loudness().powi(2));

    for due in queue.0.extract_if(.., |queued| queued.delay.is_zero()) {
        if settings.loudness() == 0.0 {
            continue;
        }
        let sound = due.sound;
        let mut pitch = due.pitch;
        if sound.varies() {
            let mut dice = Xoshiro256PlusPlus::seed_from_u64(random_seed());
            pitch *= 1.0 + dice.random_range(-PITCH_SPREAD..PITCH_SPREAD);
        }
        let length = Duration::from_secs_f32(sound.tune().seconds() / pitch);

        commands.spawn((
            Name::new(format!("{sound:?} sound")),
            AudioPlayer(tunes.0[&sound].clone()),
            PlaybackSettings::ONCE.with_volume(volume).with_speed(pitch),
            // With no audio device nothing finishes, so `PlaybackSettings::DESPAWN` would leak.
            Lifetime::new((length + LONGEST_LATENCY).as_secs_f32()),
        ));
    }

    // An idle app has too few frames to keep time.
    if !queue.0.is_empty() {
        redraws.write(RequestRedraw);
    }
}
