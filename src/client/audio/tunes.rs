//! The notes of each sound.

use super::synth::Note;
use crate::game::{Twist, twists::Twists};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sound {
    Turn,
    Eat,
    Bonus,
    Faster,
    Slower,
    Crash,
    Record,
    Win,
    Star,
    Medal,
    Unlock,
    Twist(Twist),
}

impl Sound {
    pub fn all() -> impl Iterator<Item = Self> {
        use Sound::*;
        let common = [
            Turn, Eat, Bonus, Faster, Slower, Crash, Record, Win, Star, Medal, Unlock,
        ];
        common
            .into_iter()
            .chain(Twists::ALL.iter().map(Self::Twist))
    }

    pub fn notes(self) -> Vec<Note> {
        let slide = |seconds, pitch, loudness| Note {
            start: 0.0,
            seconds,
            pitch,
            loudness,
        };
        let after = |start: f32, note: Note| Note { start, ..note };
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
                vec![
                    slide(0.07, [260.0, 520.0], 0.25),
                    Note {
                        start: 0.04,
                        ..slide(0.16, [523.0, 523.0], 0.28)
                    },
                ]
            }
            Self::Bonus => tune(0.0, 0.05, 0.2, &[784.0, 1047.0, 1319.0]),
            Self::Faster => tune(0.0, 0.05, 0.09, &[440.0, 587.0]),
            Self::Slower => tune(0.0, 0.05, 0.09, &[587.0, 440.0]),
            Self::Crash => vec![
                slide(0.28, [190.0, 55.0], 0.45),
                slide(0.12, [283.0, 120.0], 0.2),
            ],
            Self::Record => tune(0.0, 0.09, 0.4, &[523.0, 659.0, 784.0, 1047.0]),
            Self::Win => tune(0.0, 0.11, 0.5, &[392.0, 523.0, 659.0, 784.0, 659.0, 1047.0]),
            Self::Star => tune(0.0, 0.02, 0.24, &[1047.0, 1568.0]),
            Self::Medal => [
                tune(0.0, 0.0, 0.16, &[392.0, 587.0]),
                tune(0.15, 0.0, 0.7, &[523.0, 784.0]),
            ]
            .concat(),
            Self::Unlock => [
                vec![slide(0.2, [400.0, 1200.0], 0.12)],
                tune(0.18, 0.06, 0.3, &[1175.0, 1568.0, 1976.0]),
            ]
            .concat(),
            Self::Twist(Twist::Stones) => {
                vec![
                    after(0.12, slide(0.16, [140.0, 60.0], 0.4)),
                    after(0.24, slide(0.08, [110.0, 70.0], 0.2)),
                ]
            }
            Self::Twist(Twist::Swap) => {
                vec![
                    slide(0.14, [900.0, 200.0], 0.14),
                    after(0.12, slide(0.16, [300.0, 1100.0], 0.14)),
                ]
            }
            Self::Twist(Twist::Warp) => vec![
                slide(0.22, [300.0, 2400.0], 0.12),
                slide(0.22, [309.0, 2470.0], 0.1),
            ],
            Self::Twist(Twist::Drift) => vec![slide(0.05, [700.0, 900.0], 0.07)],
            Self::Twist(Twist::Crates) => vec![
                slide(0.09, [120.0, 95.0], 0.26),
                slide(0.05, [233.0, 180.0], 0.12),
            ],
            Self::Twist(Twist::Keys) => tune(0.0, 0.035, 0.12, &[2093.0, 1760.0, 2349.0, 1397.0]),
            Self::Twist(Twist::Shields) => [622.0, 1030.0, 1661.0]
                .map(|pitch| slide(0.3, [pitch; 2], 0.09))
                .into(),
            Self::Twist(Twist::Poison) => vec![
                slide(0.35, [330.0, 110.0], 0.22),
                slide(0.35, [349.0, 117.0], 0.18),
            ],
            Self::Twist(Twist::Holes) => vec![slide(0.08, [220.0, 760.0], 0.16)],
            Self::Twist(Twist::Mirror) => vec![
                slide(0.4, [1568.0, 1568.0], 0.06),
                slide(0.4, [1576.0, 1576.0], 0.06),
            ],
            Self::Twist(Twist::Trail) => tune(0.0, 0.06, 0.1, &[392.0, 311.0]),
            Self::Twist(Twist::Dark) => vec![after(0.05, slide(0.45, [196.0, 392.0], 0.12))],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::audio::Chime;

    #[test]
    fn every_sound_is_audible_short_and_free_of_clipping_and_clicks() {
        for sound in Sound::all() {
            let samples: Vec<f32> = Chime::of(&sound.notes()).collect();
            let peak = samples
                .iter()
                .fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.05..0.9).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.len() < 60_000, "{sound:?}");
            assert!(
                samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001,
                "{sound:?}"
            );
        }
    }
}
