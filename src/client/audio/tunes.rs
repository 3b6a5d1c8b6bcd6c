//! The notes of each sound. The numbers are the pitch in hertz, the length in seconds, and the
//! loudness.

use super::synth::{
    Note, Tune,
    Voice::{Bell, Horn, Noise},
};
use crate::game::Twist;

/// One of the game's sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sound {
    /// The focus has moved in a menu.
    MenuMove,
    MenuChoose,
    /// One number of the countdown.
    Beat,
    /// The countdown has ended.
    Go,
    Turn,
    Eat,
    Bonus,
    Faster,
    Slower,
    Crash,
    /// One snake has put another out.
    Knockout,
    /// The walls are about to close in.
    Warning,
    Record,
    Win,
    Star,
    Medal,
    Crown,
    Unlock,
    /// Somebody has joined the room.
    Arrival,
    /// This twist has done something.
    Twist(Twist),
}

impl Sound {
    /// Lists every sound.
    pub fn all() -> Vec<Self> {
        let mut sounds = vec![
            Self::MenuMove,
            Self::MenuChoose,
            Self::Beat,
            Self::Go,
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
            Self::Crown,
            Self::Unlock,
            Self::Arrival,
        ];
        for &twist in Twist::ALL {
            sounds.push(Self::Twist(twist));
        }
        sounds
    }

    /// Whether its pitch is a little different each time. Tunes keep theirs, so that they stay in key.
    pub fn varies(self) -> bool {
        matches!(
            self,
            Self::MenuMove | Self::Turn | Self::Crash | Self::Knockout | Self::Twist(_)
        )
    }

    pub fn tune(self) -> Tune {
        Tune(match self {
            Self::MenuMove => vec![Bell.slide(900.0, 820.0, 0.04, 0.1)],
            Self::MenuChoose => Bell.tune(&[659.0, 988.0], 0.04, 0.07, 0.08),
            Self::Beat => vec![Horn.steady(440.0, 0.12, 0.18)],
            Self::Go => vec![Horn.steady(880.0, 0.3, 0.15)],
            Self::Turn => vec![
                Bell.slide(330.0, 260.0, 0.045, 0.1),
                Noise.steady(1800.0, 0.02, 0.04),
            ],
            // The skin cracks, the flesh crunches twice, and a note rings on.
            Self::Eat => vec![
                Noise.slide(4200.0, 2400.0, 0.035, 0.2),
                Noise.slide(2600.0, 1300.0, 0.05, 0.2).at(0.03),
                Noise.slide(1700.0, 800.0, 0.08, 0.14).at(0.07),
                Bell.steady(523.0, 0.16, 0.15).at(0.05),
            ],
            Self::Bonus => Bell.tune(&[784.0, 1047.0, 1319.0], 0.05, 0.2, 0.15),
            Self::Faster => Bell.tune(&[440.0, 587.0], 0.05, 0.09, 0.08),
            Self::Slower => Bell.tune(&[587.0, 440.0], 0.05, 0.09, 0.08),
            // A deep thud. The noise over it is what a phone's speaker can play.
            Self::Crash => vec![
                Bell.slide(150.0, 45.0, 0.3, 0.23),
                Noise.slide(700.0, 150.0, 0.22, 0.18),
            ],
            // A punch, and a boxing ring's bell.
            Self::Knockout => vec![
                Bell.slide(260.0, 60.0, 0.14, 0.2),
                Noise.slide(1400.0, 300.0, 0.1, 0.15),
                Bell.steady(988.0, 0.45, 0.12).at(0.1),
                Bell.steady(1480.0, 0.45, 0.08).at(0.1),
            ],
            Self::Warning => Horn.tune(&[622.0, 466.0, 622.0, 466.0], 0.16, 0.15, 0.2),
            Self::Record => Bell.tune(&[523.0, 659.0, 784.0, 1047.0], 0.09, 0.4, 0.16),
            Self::Win => {
                let mut notes = Horn.tune(&[392.0, 523.0, 659.0, 784.0], 0.11, 0.13, 0.16);
                notes.push(Horn.steady(1047.0, 0.55, 0.14).at(0.46));
                notes.push(Bell.steady(523.0, 0.55, 0.12).at(0.46));
                notes
            }
            Self::Star => Bell.tune(&[1047.0, 1568.0], 0.02, 0.24, 0.16),
            // A short chord, and then a long one with a shimmer.
            Self::Medal => vec![
                Horn.steady(392.0, 0.14, 0.12),
                Horn.steady(587.0, 0.14, 0.12),
                Horn.steady(523.0, 0.6, 0.12).at(0.15),
                Horn.steady(784.0, 0.6, 0.12).at(0.15),
                Noise.steady(6000.0, 0.6, 0.03).at(0.15),
            ],
            // A fanfare that ends on a full chord and a cymbal.
            Self::Crown => {
                let mut notes = Horn.tune(&[523.0, 523.0, 523.0, 659.0], 0.11, 0.09, 0.16);
                for hertz in [523.0, 784.0, 1047.0] {
                    notes.push(Horn.steady(hertz, 0.7, 0.09).at(0.46));
                }
                notes.push(Noise.slide(6500.0, 5000.0, 0.7, 0.05).at(0.46));
                notes
            }
            // A sweep upwards, and then three bright notes.
            Self::Unlock => vec![
                Noise.slide(600.0, 4000.0, 0.25, 0.08),
                Bell.steady(1175.0, 0.3, 0.16).at(0.18),
                Bell.steady(1568.0, 0.3, 0.16).at(0.24),
                Bell.steady(1976.0, 0.3, 0.16).at(0.3),
            ],
            // A doorbell. A hidden tab plays the same notes, in `web/site/sound.js`.
            Self::Arrival => Bell.tune(&[784.0, 1175.0], 0.14, 0.45, 0.17),
            Self::Twist(twist) => twist_notes(twist),
        })
    }
}

/// Returns the notes that play when a twist does something.
fn twist_notes(twist: Twist) -> Vec<Note> {
    match twist {
        // A thud, and a bounce.
        Twist::Stones => vec![
            Bell.slide(140.0, 60.0, 0.16, 0.2).at(0.12),
            Noise.slide(900.0, 300.0, 0.1, 0.16).at(0.12),
            Noise.slide(1100.0, 500.0, 0.06, 0.1).at(0.25),
        ],
        // Down, and up again.
        Twist::Swap => vec![
            Bell.slide(900.0, 200.0, 0.14, 0.14),
            Bell.slide(300.0, 1100.0, 0.16, 0.14).at(0.12),
        ],
        // A rush of air, and two notes that shimmer as they are slightly out of tune.
        Twist::Warp => vec![
            Noise.slide(500.0, 5000.0, 0.25, 0.05),
            Bell.slide(300.0, 2400.0, 0.22, 0.08),
            Bell.slide(309.0, 2470.0, 0.22, 0.07),
        ],
        Twist::Drift => vec![Bell.slide(700.0, 900.0, 0.05, 0.07)],
        // Wood scrapes over the floor.
        Twist::Crates => vec![
            Bell.slide(233.0, 180.0, 0.06, 0.12),
            Noise.slide(500.0, 350.0, 0.13, 0.16),
        ],
        // A jingle.
        Twist::Keys => Bell.tune(&[2093.0, 1760.0, 2349.0, 1397.0], 0.035, 0.12, 0.13),
        // A clang.
        Twist::Shields => vec![
            Noise.steady(3000.0, 0.03, 0.05),
            Bell.steady(622.0, 0.3, 0.07),
            Bell.steady(1030.0, 0.3, 0.07),
            Bell.steady(1661.0, 0.3, 0.07),
        ],
        // A sour chord that sinks.
        Twist::Poison => vec![
            Horn.slide(330.0, 110.0, 0.35, 0.1),
            Horn.slide(349.0, 117.0, 0.35, 0.08),
        ],
        Twist::Holes => vec![Bell.slide(220.0, 760.0, 0.08, 0.1)],
        // The ring of glass.
        Twist::Mirror => vec![
            Bell.steady(1568.0, 0.4, 0.06),
            Bell.steady(1576.0, 0.4, 0.06),
        ],
        Twist::Trail => Bell.tune(&[392.0, 311.0], 0.06, 0.1, 0.18),
        // A match is struck, and the light swells.
        Twist::Dark => vec![
            Noise.slide(1500.0, 3500.0, 0.2, 0.04).at(0.1),
            Bell.slide(196.0, 392.0, 0.45, 0.14).at(0.1),
        ],
        // Two blades meet.
        Twist::Duel => vec![
            Noise.slide(6000.0, 4000.0, 0.12, 0.04),
            Bell.slide(2200.0, 1900.0, 0.25, 0.08),
            Bell.slide(3100.0, 2750.0, 0.18, 0.06),
        ],
        // Things tumble out.
        Twist::Feast => vec![
            Bell.slide(500.0, 800.0, 0.06, 0.19).at(0.2),
            Bell.slide(600.0, 950.0, 0.06, 0.19).at(0.27),
            Bell.slide(720.0, 1150.0, 0.06, 0.19).at(0.34),
        ],
        // A rumble.
        Twist::Squeeze => vec![
            Bell.slide(110.0, 45.0, 0.5, 0.18),
            Noise.slide(450.0, 120.0, 0.6, 0.13),
        ],
        // An engine changes gear.
        Twist::Rush => vec![
            Horn.slide(180.0, 420.0, 0.14, 0.13).at(0.1),
            Horn.slide(300.0, 760.0, 0.2, 0.13).at(0.24),
        ],
    }
}
