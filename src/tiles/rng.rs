//! Seeded randomness that is the same on every platform and in every release.

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng as _, SeedableRng, TryRng};

/// Names a deal, or any other run of random choices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A new seed from the system, or from the clock where the system has no randomness to give.
    pub fn fresh() -> Seed {
        Seed(SysRng.try_next_u64().unwrap_or_else(|_| {
            let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
            mix(now.as_nanos() as u64 ^ u64::from(std::process::id()))
        }))
    }

    /// The same seed cut to nine digits: short enough to read out and type again.
    pub fn short(self) -> Seed {
        Seed(self.0 % 1_000_000_000)
    }

    /// An independent seed for the part with this number: a game of a match, a sample of a simulation.
    pub fn part(self, number: u64) -> Seed {
        Seed(mix(mix(self.0).wrapping_add(number)))
    }
}

impl std::fmt::Display for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// Scrambles the bits of a number, one to one (the SplitMix64 step).
#[inline]
pub const fn mix(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// A stream of random choices.
///
/// It uses only `next_u64`: rand's own ranges and shuffles may change between its releases,
/// and a seed must give the same deal for ever.
#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: Seed) -> Rng {
        Rng(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// A number in `0..count`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }

    /// Moves a random choice of `count` items to the front, in random order.
    pub fn choose<T>(&mut self, items: &mut [T], count: usize) {
        for place in 0..count.min(items.len()) {
            items.swap(place, place + self.below(items.len() - place));
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.choose(items, items.len());
    }
}
