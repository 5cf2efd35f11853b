//! The rack sampler: deals the opponent a rack from the unseen tiles, for simulation, pre-endgames
//! and review. It picks a leave by its weight and fills the rack up at random.

use crate::tiles::{Rng, Tile, Tiles};
use std::sync::Arc;

/// Weights are drawn to this many steps.
const RESOLUTION: usize = 1 << 30;

/// Every leave must be among the unseen tiles, and fit on the opponent's rack.
#[derive(Clone, Debug, PartialEq)]
pub struct RackSampler {
    /// Each leave with the sum of the weights up to and including its own. Never empty.
    leaves: Arc<[(Tiles, f64)]>,
}

/// Uniform: nothing is known about the rack.
impl Default for RackSampler {
    fn default() -> RackSampler {
        RackSampler::known(Tiles::default())
    }
}

impl RackSampler {
    /// Uniform among the racks that hold these tiles.
    pub fn known(tiles: Tiles) -> RackSampler {
        RackSampler { leaves: Arc::new([(tiles, 1.0)]) }
    }

    /// Uniform if no leave has any weight.
    pub fn weighted(leaves: impl IntoIterator<Item = (Tiles, f64)>) -> RackSampler {
        let possible = leaves.into_iter().filter(|&(_, weight)| weight > 0.0);
        let summed = possible.scan(0.0, |sum, (leave, weight)| {
            *sum += weight;
            Some((leave, *sum))
        });
        let leaves: Arc<[_]> = summed.collect();
        if leaves.is_empty() { RackSampler::default() } else { RackSampler { leaves } }
    }

    /// Splits the unseen tiles into the opponent's rack and a shuffled bag of that size.
    pub fn deal(&self, unseen: &Tiles, bag: usize, rng: &mut Rng) -> (Tiles, Vec<Tile>) {
        let leave = match &self.leaves[..] {
            [(only, _)] => only,
            leaves => {
                let point = self.total() * rng.below(RESOLUTION) as f64 / RESOLUTION as f64;
                &leaves[leaves.partition_point(|&(_, sum)| sum <= point)].0
            }
        };
        let mut tiles = unseen.without(leave.iter()).tiles().to_vec();
        rng.shuffle(&mut tiles);
        let rack = leave.iter().chain(tiles.drain(bag.min(tiles.len())..)).collect();
        (rack, tiles)
    }

    /// How many times as likely this rack is as it would be if dealt uniformly.
    pub fn weight(&self, rack: &Tiles, unseen: &Tiles) -> f64 {
        let held = self.chances().filter(|(leave, _)| rack.covers(leave));
        held.map(|(leave, chance)| chance * draw_chance(leave, rack) / draw_chance(leave, unseen))
            .sum()
    }

    /// Each leave with its chance, from 0 to 1.
    pub fn chances(&self) -> impl Iterator<Item = (&Tiles, f64)> {
        let total = self.total();
        self.leaves.iter().scan(0.0, move |before, (leave, sum)| {
            Some((leave, (sum - std::mem::replace(before, *sum)) / total))
        })
    }

    fn total(&self) -> f64 {
        self.leaves[self.leaves.len() - 1].1
    }
}

/// The chance that as many tiles as `tiles` holds, drawn from `from`, are just those.
pub(super) fn draw_chance(tiles: &Tiles, from: &Tiles) -> f64 {
    let (mut chance, mut drawn) = (1.0, 0);
    for copies in tiles.tiles().chunk_by(|a, b| a == b) {
        let available = from.count(copies[0]);
        for copy in 0..copies.len() {
            chance *= available.saturating_sub(copy) as f64 / (copy + 1) as f64;
            chance *= (drawn + 1) as f64 / from.len().saturating_sub(drawn).max(1) as f64;
            drawn += 1;
        }
    }
    chance
}
