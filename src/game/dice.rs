//! Random numbers that are the same on every platform and in every release.

use rand::{
    Rng, SeedableRng, TryRng,
    rngs::{SysRng, Xoshiro256PlusPlus},
};

/// The bits of a whole number that survive any JSON reader, as JavaScript has only `f64`.
const SEED_BITS: u32 = f64::MANTISSA_DIGITS;

/// What random numbers are drawn for.
///
/// Each purpose has a range of streams to itself, so that adding one never changes another's draws.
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

/// A seeded source of random numbers.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Makes the dice for the `number`th thing that `stream` decides, such as a game's third food.
    pub fn new(seed: u64, stream: Stream, number: u64) -> Self {
        let base = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        let own_seed = base.wrapping_add(stream as u64).wrapping_add(number);
        Self(Xoshiro256PlusPlus::seed_from_u64(own_seed))
    }

    /// Draws a number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        // Spelled out, because rand's own way may change between its releases.
        let scaled = u128::from(self.0.next_u64()) * bound as u128;
        (scaled >> u64::BITS) as usize
    }

    /// Draws one of `choices`, or `None` if there are none.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}

/// Asks the system for a new seed.
pub fn random_seed() -> u64 {
    let random = SysRng
        .try_next_u64()
        .expect("the system has a source of randomness");
    random >> (u64::BITS - SEED_BITS)
}
