//! Which sound goes with what.

use bevy::{audio::Volume, prelude::*};

use super::synth::{Chime, Note};
use crate::{
    frame::Frame,
    game::{GameEvent, Score},
    play::{Playback, Run, RunEnded},
    settings::{MAX_VOLUME, Settings},
};

/// Successive meals climb a pentatonic scale, so that the hundredth does not sound like the last.
const MEAL_PITCHES: [f32; 5] = [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().init_resource::<Chimes>();
    app.add_systems(Update, (follow_game, sample_volume, play).chain().in_set(Frame::View));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
enum Sound {
    Turn,
    Eat,
    Bonus,
    Faster,
    Slower,
    Crash,
    Record,
    Win,
}

impl Sound {
    const ALL: [Self; 8] =
        [Self::Turn, Self::Eat, Self::Bonus, Self::Faster, Self::Slower, Self::Crash, Self::Record, Self::Win];

    fn notes(self) -> Vec<Note> {
        let slide = |seconds, pitch, loudness| Note { start: 0.0, seconds, pitch, loudness };
        let tune = |first: f32, gap: f32, seconds: f32, pitches: &[f32]| {
            let note = |(index, &pitch): (usize, &f32)| Note {
                start: first + gap * index as f32,
                seconds,
                pitch: [pitch; 2],
                loudness: 0.22,
            };
            pitches.iter().enumerate().map(note).collect()
        };
        match self {
            Self::Turn => vec![slide(0.045, [330.0, 260.0], 0.09)],
            Self::Eat => {
                vec![slide(0.07, [260.0, 520.0], 0.25), Note { start: 0.04, ..slide(0.16, [523.0, 523.0], 0.28) }]
            }
            Self::Bonus => tune(0.0, 0.05, 0.2, &[784.0, 1047.0, 1319.0]),
            Self::Faster => tune(0.0, 0.05, 0.09, &[440.0, 587.0]),
            Self::Slower => tune(0.0, 0.05, 0.09, &[587.0, 440.0]),
            Self::Crash => vec![slide(0.28, [190.0, 55.0], 0.45), slide(0.12, [283.0, 120.0], 0.2)],
            // Late, so as to follow the crash.
            Self::Record => tune(0.3, 0.09, 0.4, &[523.0, 659.0, 784.0, 1047.0]),
            Self::Win => tune(0.1, 0.11, 0.5, &[392.0, 523.0, 659.0, 784.0, 659.0, 1047.0]),
        }
    }
}

/// By [`Sound`]: the chime, and the entity that last played it.
#[derive(Resource)]
struct Chimes([(Handle<Chime>, Option<Entity>); Sound::ALL.len()]);

impl FromWorld for Chimes {
    fn from_world(world: &mut World) -> Self {
        Self(Sound::ALL.map(|sound| (world.add_asset(Chime::of(&sound.notes())), None)))
    }
}

fn follow_game(
    mut events: MessageReader<GameEvent>,
    run: Res<Run>,
    playback: Res<Playback>,
    mut endings: MessageReader<RunEnded>,
    mut sounds: MessageWriter<Sound>,
) {
    if run.is_scenery() || playback.is_hurried() {
        events.clear();
        return endings.clear();
    }
    sounds.write_batch(events.read().filter_map(|event| match *event {
        GameEvent::Turned { seat } => run.is_steered_by_person(seat).then_some(Sound::Turn),
        GameEvent::SpeedChanged { faster } => Some(if faster { Sound::Faster } else { Sound::Slower }),
        GameEvent::Ate { .. } => Some(Sound::Eat),
        GameEvent::Scored { .. } => Some(Sound::Bonus),
        GameEvent::Crashed { .. } => Some(Sound::Crash),
    }));
    let cheered = endings.read().filter(|ended| ended.is_won || ended.is_record);
    sounds.write_batch(cheered.map(|ended| if ended.is_won { Sound::Win } else { Sound::Record }));
}

fn sample_volume(settings: Res<Settings>, mut heard: Local<Option<(u32, bool)>>, mut sounds: MessageWriter<Sound>) {
    let level = (settings.volume, settings.muted);
    if heard.replace(level).is_some_and(|earlier| earlier != level) {
        sounds.write(Sound::Eat);
    }
}

fn play(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    settings: Res<Settings>,
    scores: Query<&Score>,
    mut chimes: ResMut<Chimes>,
) {
    // Squared, because the ear hears ratios.
    let volume = Volume::Linear((settings.volume.min(MAX_VOLUME) as f32 / MAX_VOLUME as f32).powi(2));
    let meals: u32 = scores.iter().map(|score| score.eaten).sum();
    for &sound in sounds.read().filter(|_| !settings.muted) {
        let speed = if sound == Sound::Eat { MEAL_PITCHES[meals as usize % MEAL_PITCHES.len()] } else { 1.0 };
        let (chime, player) = &mut chimes.0[sound as usize];
        let playing = commands.spawn((
            Name::new("Sound"),
            AudioPlayer(chime.clone()),
            PlaybackSettings::ONCE.with_volume(volume).with_speed(speed),
        ));
        // Each replaces the last of its kind. With no audio device, `PlaybackSettings::DESPAWN` would leak them all.
        if let Some(earlier) = player.replace(playing.id()) {
            commands.entity(earlier).despawn();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_short_and_free_of_clipping_and_clicks() {
        for sound in Sound::ALL {
            let samples: Vec<f32> = Chime::of(&sound.notes()).collect();
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.05..0.9).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.len() < 60_000, "{sound:?}");
            assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
        }
    }
}
