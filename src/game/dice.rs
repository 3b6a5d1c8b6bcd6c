//! Random numbers that are the same on every platform and in every release.

use rand::{
    Rng, SeedableRng, TryRng,
    rngs::{SysRng, Xoshiro256PlusPlus},
};

/// Each user of chance has a range of streams to itself, so that adding one never changes another's draws.
/// Stored replays depend on these numbers.
#[derive(Clone, Copy)]
#[repr(u64)]
pub enum Stream {
    Food = 0,
    Twist = 1 << 60,
    Pilot = 1 << 61,
    DailyMaze = 1 << 62,
    Bonus = 1 << 63,
}

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The dice for the `number`th thing that `stream` decides.
    pub fn new(seed: u64, stream: Stream, number: u64) -> Self {
        let base = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(
            base.wrapping_add(stream as u64).wrapping_add(number),
        ))
    }

    /// A number in `0..bound`. Spelled out because rand's range sampling may change between its releases.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}

pub fn random_seed() -> u64 {
    // Kept within 53 bits so that it survives any JSON reader.
    SysRng
        .try_next_u64()
        .expect("the system has a source of randomness")
        >> 11
}
