//! The notes of each sound. Pitches are in hertz, and times in seconds.

use super::synth::Note;
use crate::game::Twist;

/// The loudness of each note in a [`tune`].
const TUNE_LOUDNESS: f32 = 0.22;

/// One of the game's sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sound {
    Turn,
    Eat,
    Bonus,
    Faster,
    Slower,
    Crash,
    /// One snake has died on another.
    Knockout,
    /// A ring of the twist `squeeze` has been marked.
    Warning,
    Record,
    Win,
    Star,
    Medal,
    Unlock,
    /// This twist has done something.
    Twist(Twist),
}

impl Sound {
    /// Lists every sound.
    pub fn all() -> Vec<Self> {
        let mut sounds = vec![
            Self::Turn,
            Self::Eat,
            Self::Bonus,
            Self::Faster,
            Self::Slower,
            Self::Crash,
            Self::Knockout,
            Self::Warning,
            Self::Record,
            Self::Win,
            Self::Star,
            Self::Medal,
            Self::Unlock,
        ];
        for &twist in Twist::ALL {
            sounds.push(Self::Twist(twist));
        }
        sounds
    }

    /// Returns the notes that the sound is made of.
    pub fn notes(self) -> Vec<Note> {
        match self {
            Self::Turn => vec![Note::slide(330.0, 260.0, 0.045, 0.09)],
            Self::Eat => vec![
                Note::slide(260.0, 520.0, 0.07, 0.25),
                Note::steady(523.0, 0.16, 0.28).starting_at(0.04),
            ],
            Self::Bonus => tune(&[784.0, 1047.0, 1319.0], 0.05, 0.2),
            Self::Faster => tune(&[440.0, 587.0], 0.05, 0.09),
            Self::Slower => tune(&[587.0, 440.0], 0.05, 0.09),
            Self::Crash => vec![
                Note::slide(190.0, 55.0, 0.28, 0.45),
                Note::slide(283.0, 120.0, 0.12, 0.2),
            ],
            // A punch, and a boxing ring's bell.
            Self::Knockout => vec![
                Note::slide(420.0, 70.0, 0.12, 0.3),
                Note::steady(988.0, 0.45, 0.14).starting_at(0.1),
                Note::steady(1480.0, 0.45, 0.1).starting_at(0.1),
            ],
            Self::Warning => tune(&[622.0, 466.0, 622.0, 466.0], 0.14, 0.13),
            Self::Record => tune(&[523.0, 659.0, 784.0, 1047.0], 0.09, 0.4),
            Self::Win => tune(&[392.0, 523.0, 659.0, 784.0, 659.0, 1047.0], 0.11, 0.5),
            Self::Star => tune(&[1047.0, 1568.0], 0.02, 0.24),
            // A short chord, and then a long one.
            Self::Medal => vec![
                Note::steady(392.0, 0.16, TUNE_LOUDNESS),
                Note::steady(587.0, 0.16, TUNE_LOUDNESS),
                Note::steady(523.0, 0.7, TUNE_LOUDNESS).starting_at(0.15),
                Note::steady(784.0, 0.7, TUNE_LOUDNESS).starting_at(0.15),
            ],
            // A sweep upwards, and then three bright notes.
            Self::Unlock => vec![
                Note::slide(400.0, 1200.0, 0.2, 0.12),
                Note::steady(1175.0, 0.3, TUNE_LOUDNESS).starting_at(0.18),
                Note::steady(1568.0, 0.3, TUNE_LOUDNESS).starting_at(0.24),
                Note::steady(1976.0, 0.3, TUNE_LOUDNESS).starting_at(0.3),
            ],
            Self::Twist(twist) => twist_notes(twist),
        }
    }
}

/// Returns the notes that play when a twist does something.
fn twist_notes(twist: Twist) -> Vec<Note> {
    match twist {
        // A thud, and a bounce.
        Twist::Stones => vec![
            Note::slide(140.0, 60.0, 0.16, 0.4).starting_at(0.12),
            Note::slide(110.0, 70.0, 0.08, 0.2).starting_at(0.24),
        ],
        // Down, and up again.
        Twist::Swap => vec![
            Note::slide(900.0, 200.0, 0.14, 0.14),
            Note::slide(300.0, 1100.0, 0.16, 0.14).starting_at(0.12),
        ],
        // Two notes that are slightly out of tune with each other shimmer.
        Twist::Warp => vec![
            Note::slide(300.0, 2400.0, 0.22, 0.12),
            Note::slide(309.0, 2470.0, 0.22, 0.1),
        ],
        Twist::Drift => vec![Note::slide(700.0, 900.0, 0.05, 0.07)],
        // A knock on wood.
        Twist::Crates => vec![
            Note::slide(120.0, 95.0, 0.09, 0.26),
            Note::slide(233.0, 180.0, 0.05, 0.12),
        ],
        // A jingle.
        Twist::Keys => tune(&[2093.0, 1760.0, 2349.0, 1397.0], 0.035, 0.12),
        // A clang.
        Twist::Shields => vec![
            Note::steady(622.0, 0.3, 0.09),
            Note::steady(1030.0, 0.3, 0.09),
            Note::steady(1661.0, 0.3, 0.09),
        ],
        // A sour chord that sinks.
        Twist::Poison => vec![
            Note::slide(330.0, 110.0, 0.35, 0.22),
            Note::slide(349.0, 117.0, 0.35, 0.18),
        ],
        Twist::Holes => vec![Note::slide(220.0, 760.0, 0.08, 0.16)],
        // The ring of glass.
        Twist::Mirror => vec![
            Note::steady(1568.0, 0.4, 0.06),
            Note::steady(1576.0, 0.4, 0.06),
        ],
        Twist::Trail => tune(&[392.0, 311.0], 0.06, 0.1),
        Twist::Dark => vec![Note::slide(196.0, 392.0, 0.45, 0.12).starting_at(0.05)],
        // Two blades meet.
        Twist::Duel => vec![
            Note::slide(2200.0, 1900.0, 0.25, 0.1),
            Note::slide(3100.0, 2750.0, 0.18, 0.07),
        ],
        // Things tumble out.
        Twist::Feast => vec![
            Note::slide(500.0, 800.0, 0.06, 0.14).starting_at(0.2),
            Note::slide(600.0, 950.0, 0.06, 0.14).starting_at(0.27),
            Note::slide(720.0, 1150.0, 0.06, 0.14).starting_at(0.34),
        ],
        // A rumble.
        Twist::Squeeze => vec![
            Note::slide(110.0, 45.0, 0.5, 0.35),
            Note::slide(123.0, 52.0, 0.45, 0.25),
        ],
        // An engine changes up.
        Twist::Rush => vec![
            Note::slide(180.0, 420.0, 0.16, 0.14).starting_at(0.08),
            Note::slide(300.0, 760.0, 0.22, 0.14).starting_at(0.22),
        ],
    }
}

/// Returns steady notes that begin `gap` seconds apart, and each last for `seconds`.
fn tune(pitches: &[f32], gap: f32, seconds: f32) -> Vec<Note> {
    let mut notes = Vec::new();
    for (index, &hertz) in pitches.iter().enumerate() {
        notes.push(Note::steady(hertz, seconds, TUNE_LOUDNESS).starting_at(gap * index as f32));
    }
    notes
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
                .map(|sample| sample.abs())
                .fold(0.0, f32::max);
            assert!((0.05..0.9).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.len() < 60_000, "{sound:?} is too long");

            let first = samples[0];
            let last = samples[samples.len() - 1];
            assert!(
                first.abs() < 0.001 && last.abs() < 0.001,
                "{sound:?} clicks"
            );
        }
    }
}
