//! Every sound is rendered, and its samples are measured.

use super::{
    synth::{SAMPLE_RATE, Tune},
    tunes::Sound,
};
use crate::game::Twist;

/// Each sound is tried with this many different noises.
const SEEDS: u64 = 8;
/// These come at nearly every key press, and must stay in the background.
const QUIET_SOUNDS: [Sound; 7] = [
    Sound::MenuMove,
    Sound::MenuChoose,
    Sound::Turn,
    Sound::Faster,
    Sound::Slower,
    Sound::Twist(Twist::Drift),
    Sound::Twist(Twist::Holes),
];

fn render(tune: &Tune, seed: u64) -> Vec<f32> {
    tune.samples(seed).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().copied().map(f32::abs).fold(0.0, f32::max)
}

/// The level of a sound's loudest 50 ms, in decibels below full scale. What lies under 200 Hz counts
/// for less, as it does for an ear and a phone's speaker.
fn loudness(samples: &[f32]) -> f32 {
    const WINDOW: usize = SAMPLE_RATE as usize / 20;
    let follow = std::f32::consts::TAU * 200.0 / SAMPLE_RATE as f32;
    let mut bass = 0.0;
    let mut energy_so_far = vec![0.0];
    for &sample in samples.iter().chain(&[0.0; WINDOW]) {
        bass += follow * (sample - bass);
        energy_so_far.push(energy_so_far.last().unwrap() + (sample - bass).powi(2));
    }
    let energies = energy_so_far.windows(WINDOW).map(|w| w[WINDOW - 1] - w[0]);
    10.0 * (energies.fold(0.0, f32::max) / WINDOW as f32).log10()
}

#[test]
fn no_sound_clips_even_with_those_that_come_in_the_same_tick() {
    let mut mixes = Vec::new();
    for sound in Sound::all() {
        mixes.push(vec![sound]);
    }
    for &twist in Twist::ALL {
        for main in [Sound::Eat, Sound::Crash, Sound::Knockout] {
            mixes.push(vec![Sound::Turn, main, Sound::Twist(twist)]);
        }
    }

    for mix in mixes {
        for seed in 0..SEEDS {
            let mut sum = vec![0.0; 2 * SAMPLE_RATE as usize];
            for (index, sound) in mix.iter().enumerate() {
                let samples = render(&sound.tune(), SEEDS * index as u64 + seed);
                for (total, sample) in sum.iter_mut().zip(samples) {
                    *total += sample;
                }
            }
            assert!(peak(&sum) < 1.0, "{mix:?} peaks at {}", peak(&sum));
        }
    }
}

#[test]
fn every_note_rises_from_silence_and_fades_to_it_so_that_none_clicks() {
    for sound in Sound::all() {
        for note in sound.tune().0 {
            let samples = render(&Tune(vec![note.at(0.0)]), 1);
            let (start, end) = (&samples[..5], &samples[samples.len() - 5..]);
            assert!(peak(start) < 0.01, "{sound:?} starts with a click");
            assert!(peak(end) < 0.001, "{sound:?} ends with a click");
        }
    }
}

#[test]
fn the_sounds_are_about_as_loud_as_each_other_and_the_frequent_ones_are_quieter() {
    for sound in Sound::all() {
        let allowed = if QUIET_SOUNDS.contains(&sound) {
            -35.0..-28.0
        } else {
            -26.0..-18.0
        };
        for seed in 0..SEEDS {
            let level = loudness(&render(&sound.tune(), seed));
            assert!(allowed.contains(&level), "{sound:?} is at {level} dB");
        }
    }
}

#[test]
fn no_two_bites_are_alike() {
    use bevy::audio::Decodable;

    let bite = Sound::Eat.tune();
    assert!(bite.decoder().ne(bite.decoder()));
}
