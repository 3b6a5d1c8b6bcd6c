//! A tiny synthesiser. Our sounds are a few soft notes each, so they are written as notes rather
//! than stored as files.

use std::{f32::consts::TAU, ops::Range, sync::Arc, time::Duration};

use bevy::{
    audio::{ChannelCount, SampleRate, Source},
    prelude::*,
};

/// In samples a second.
const SAMPLE_RATE: u32 = 44_100;
/// How long a note takes to reach its full loudness. Any quicker and it would click.
const ATTACK_SECONDS: f32 = 0.006;

/// A struck tone, which fades away. Its pitch may slide meanwhile.
#[derive(Clone, Copy)]
pub(super) struct Note {
    /// When it begins, in seconds from the start of its sound.
    start: f32,
    seconds: f32,
    from_hertz: f32,
    to_hertz: f32,
    /// From 0 to 1.
    loudness: f32,
}

impl Note {
    /// Returns a note of one pitch.
    pub fn steady(hertz: f32, seconds: f32, loudness: f32) -> Self {
        Self::slide(hertz, hertz, seconds, loudness)
    }

    /// Returns a note that slides from one pitch to another.
    pub fn slide(from_hertz: f32, to_hertz: f32, seconds: f32, loudness: f32) -> Self {
        Self {
            start: 0.0,
            seconds,
            from_hertz,
            to_hertz,
            loudness,
        }
    }

    /// Makes it begin some seconds into its sound.
    pub fn starting_at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    /// Returns the height of its wave at some seconds into its sound.
    fn sample(self, time: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.seconds).contains(&age) {
            return 0.0;
        }
        let progress = age / self.seconds;

        // How far the wave has come depends on the mean of the pitches so far.
        let mean_hertz = self.from_hertz.lerp(self.to_hertz, progress / 2.0);
        let phase = TAU * age * mean_hertz;

        let attack = (age / ATTACK_SECONDS).min(1.0);
        let fade = (1.0 - progress).powi(2);
        // The two overtones are faded twice, so they die sooner than the tone itself.
        let overtones = 0.3 * (2.0 * phase).sin() + 0.1 * (3.0 * phase).sin();
        self.loudness * attack * fade * (phase.sin() + fade * overtones)
    }
}

/// An audio asset that is made of notes. As an iterator, it works out its samples as it plays.
#[derive(Asset, TypePath, Clone)]
pub struct Chime {
    notes: Arc<[Note]>,
    /// The numbers of the samples that are yet to play.
    samples_left: Range<u32>,
}

impl Chime {
    /// Returns a chime that lasts until the last of these notes has ended.
    pub(super) fn of(notes: &[Note]) -> Self {
        let mut seconds: f32 = 0.0;
        for note in notes {
            seconds = seconds.max(note.start + note.seconds);
        }
        Self {
            notes: notes.into(),
            samples_left: 0..(seconds * SAMPLE_RATE as f32) as u32,
        }
    }
}

// Bevy plays any asset that can give it a `Source` of samples. A chime gives a copy of itself.
impl Decodable for Chime {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Iterator for Chime {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let time = self.samples_left.next()? as f32 / SAMPLE_RATE as f32;
        Some(self.notes.iter().map(|note| note.sample(time)).sum())
    }
}

impl Source for Chime {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
