//! A tiny synthesiser. Each of our sounds is a few notes and bursts of noise, so they are written
//! as code rather than stored as files.

use std::{
    f32::consts::{PI, TAU},
    time::Duration,
};

use bevy::{
    audio::{ChannelCount, SampleRate, Source},
    prelude::*,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::game::random_seed;

/// In samples a second.
pub(super) const SAMPLE_RATE: u32 = 44_100;
/// How long a note takes to reach its full loudness. Any quicker and it would click.
const ATTACK_SECONDS: f32 = 0.004;
/// How many multiples of its pitch a horn's note has.
const HORN_HARMONICS: u32 = 6;
/// Noise is about as loud as a tone if its band lies at this pitch. A higher band lets more through.
const NOISE_REFERENCE_HERTZ: f32 = 26_000.0;

/// What a note is played on.
#[derive(Clone, Copy)]
pub(super) enum Voice {
    /// A soft, struck tone that fades at once.
    Bell,
    /// A bright tone that holds, and then fades.
    Horn,
    /// A hiss around the note's pitch: a crunch if that is high, and a rumble if it is low.
    Noise,
}

impl Voice {
    /// Returns a note of one pitch.
    pub fn steady(self, hertz: f32, seconds: f32, loudness: f32) -> Note {
        self.slide(hertz, hertz, seconds, loudness)
    }

    /// Returns a note that slides from one pitch to another.
    pub fn slide(self, from_hertz: f32, to_hertz: f32, seconds: f32, loudness: f32) -> Note {
        Note {
            voice: self,
            start: 0.0,
            seconds,
            from_hertz,
            to_hertz,
            loudness,
            filters: default(),
        }
    }

    /// Returns steady notes that begin `gap` seconds apart, and each last for `seconds`.
    pub fn tune(self, pitches: &[f32], gap: f32, seconds: f32, loudness: f32) -> Vec<Note> {
        let mut notes = Vec::new();
        for (index, &hertz) in pitches.iter().enumerate() {
            notes.push(self.steady(hertz, seconds, loudness).at(gap * index as f32));
        }
        notes
    }
}

/// One note of a sound.
#[derive(Clone, Copy)]
pub(super) struct Note {
    voice: Voice,
    /// When it begins, in seconds from the start of its sound.
    start: f32,
    seconds: f32,
    from_hertz: f32,
    to_hertz: f32,
    /// From 0 to 1.
    loudness: f32,
    /// Noise goes through both, as one alone would leave a hiss on a thud.
    filters: [BandPass; 2],
}

impl Note {
    /// Makes it begin some seconds into its sound.
    pub fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    /// Returns the height of its wave at some seconds into its sound. Call it for each sample in
    /// turn, with a new random number from -1 to 1.
    fn sample(&mut self, time: f32, white_noise: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.seconds).contains(&age) {
            return 0.0;
        }
        let progress = age / self.seconds;
        let attack = (age / ATTACK_SECONDS).min(1.0);
        let fade = (1.0 - progress).powi(2);

        // How far the wave has come depends on the mean of the pitches so far.
        let phase = TAU * age * self.from_hertz.lerp(self.to_hertz, progress / 2.0);

        let wave = match self.voice {
            Voice::Bell => {
                // The two overtones are faded twice, so they die sooner than the tone itself.
                let overtones = 0.3 * (2.0 * phase).sin() + 0.1 * (3.0 * phase).sin();
                fade * (phase.sin() + fade * overtones)
            }
            Voice::Horn => (1.0 - progress.powi(2)).powi(2) * horn_wave(phase),
            Voice::Noise => {
                let hertz = self.from_hertz.lerp(self.to_hertz, progress);
                let gain = (NOISE_REFERENCE_HERTZ / hertz).sqrt();
                let [first, second] = &mut self.filters;
                fade * gain * second.pass(first.pass(white_noise, hertz), hertz)
            }
        };
        self.loudness * attack * wave
    }
}

/// Returns the height of a sawtooth wave whose sharpest harmonics are left out.
fn horn_wave(phase: f32) -> f32 {
    let mut height = 0.0;
    for harmonic in 1..=HORN_HARMONICS {
        let multiple = harmonic as f32;
        height += (multiple * phase).sin() / multiple;
    }
    0.6 * height
}

/// A state-variable filter, which lets about an octave and a half around one pitch through.
///
/// It is stable up to a sixth of the sample rate.
#[derive(Clone, Copy, Default)]
struct BandPass {
    low: f32,
    band: f32,
}

impl BandPass {
    fn pass(&mut self, input: f32, hertz: f32) -> f32 {
        let step = 2.0 * (PI * hertz / SAMPLE_RATE as f32).sin();
        self.low += step * self.band;
        let high = input - self.low - self.band;
        self.band += step * high;
        self.band
    }
}

/// An audio asset that is made of notes.
#[derive(Asset, TypePath)]
pub struct Tune(pub(super) Vec<Note>);

impl Tune {
    /// Returns how long it takes until the last note has ended.
    pub(super) fn seconds(&self) -> f32 {
        let mut seconds: f32 = 0.0;
        for note in &self.0 {
            seconds = seconds.max(note.start + note.seconds);
        }
        seconds
    }

    /// Starts to play it. The seed decides its noise.
    pub(super) fn samples(&self, seed: u64) -> Samples {
        Samples {
            notes: self.0.clone(),
            noise: Xoshiro256PlusPlus::seed_from_u64(seed),
            played: 0,
            count: (self.seconds() * SAMPLE_RATE as f32) as u32,
        }
    }
}

// Bevy plays any asset that can give it a `Source` of samples.
impl Decodable for Tune {
    type Decoder = Samples;

    /// The noise is new each time, so no two bites sound quite alike.
    fn decoder(&self) -> Samples {
        self.samples(random_seed())
    }
}

/// One playing of a [`Tune`]. It works out each sample when it is asked for.
pub struct Samples {
    notes: Vec<Note>,
    noise: Xoshiro256PlusPlus,
    played: u32,
    count: u32,
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == self.count {
            return None;
        }
        let time = self.played as f32 / SAMPLE_RATE as f32;
        self.played += 1;

        let white_noise = self.noise.random_range(-1.0..1.0);
        let mut sum = 0.0;
        for note in &mut self.notes {
            sum += note.sample(time, white_noise);
        }
        Some(sum)
    }
}

impl Source for Samples {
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
