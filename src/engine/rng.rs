//! Random numbers that are the same on every machine and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`. The library's range sampling may change between its releases.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.next_u64() % bound.max(1) as u64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in (1..items.len()).rev() {
            items.swap(index, self.below(index + 1));
        }
    }
}

/// SplitMix64: a well-mixed number for each seed.
pub(crate) fn mix(seed: u64) -> u64 {
    let scrambled = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let scrambled = (scrambled ^ scrambled >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let scrambled = (scrambled ^ scrambled >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    scrambled ^ scrambled >> 31
}
