//! A tiny synthesiser. Our sounds are a few soft notes each, so they are written as notes rather than stored.

use std::{f32::consts::TAU, ops::Range, sync::Arc, time::Duration};

use bevy::{
    audio::{ChannelCount, SampleRate, Source},
    prelude::*,
};

const SAMPLE_RATE: u32 = 44_100;
/// Any quicker and a note would click.
const ATTACK_SECONDS: f32 = 0.006;

#[derive(Clone, Copy)]
pub(super) struct Note {
    pub start: f32,
    pub seconds: f32,
    /// In hertz, sliding from the first to the second.
    pub pitch: [f32; 2],
    pub loudness: f32,
}

impl Note {
    /// A struck tone: a sine with two overtones that die sooner.
    fn sample(self, time: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.seconds).contains(&age) {
            return 0.0;
        }
        let phase = TAU * age * self.pitch[0].lerp(self.pitch[1], age / self.seconds / 2.0);
        let fade = (1.0 - age / self.seconds).powi(2);
        let tone = phase.sin() + fade * (0.3 * (2.0 * phase).sin() + 0.1 * (3.0 * phase).sin());
        self.loudness * (age / ATTACK_SECONDS).min(1.0) * fade * tone
    }
}

/// Its samples are worked out as it plays.
#[derive(Asset, TypePath, Clone)]
pub struct Chime {
    notes: Arc<[Note]>,
    to_play: Range<u32>,
}

impl Chime {
    pub(super) fn of(notes: &[Note]) -> Self {
        let seconds = notes
            .iter()
            .map(|note| note.start + note.seconds)
            .fold(0.0, f32::max);
        Self {
            notes: notes.into(),
            to_play: 0..(seconds * SAMPLE_RATE as f32) as u32,
        }
    }
}

impl Decodable for Chime {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Iterator for Chime {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let time = self.to_play.next()? as f32 / SAMPLE_RATE as f32;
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
