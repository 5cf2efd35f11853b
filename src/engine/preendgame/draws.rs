//! What the bag may hold, and which of those tiles a move may draw, each with its probability.

use super::{MOST_ENUMERATED, Options};
use crate::game::View;
use crate::tiles::{Rng, Seed, Tile, Tiles};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Probabilities as whole numbers, so that equal shares of wins compare equal.
pub type Weight = u64;

/// The weight of one way to draw the likeliest rack. Twice any number of ways to split a bag of up
/// to four divides it, so that halving for a tie is exact.
const WEIGHT_STEPS: f64 = 65536.0;
const SPLITS: Weight = 24;

#[derive(Clone, Debug)]
pub struct Draw {
    pub bag: Tiles,
    /// The number of that bag among all.
    pub bag_index: usize,
    /// What the mover draws, and the rest of the bag in the order that it will be drawn.
    pub drawn: Tiles,
    pub rest: Vec<Tile>,
    pub ways: u64,
    pub weight: Weight,
}

pub struct Draws {
    /// By the number of tiles drawn. Each list is in random order, the likelier draws tending to
    /// come first, so that its beginning is a fair sample.
    by_count: Vec<Vec<Draw>>,
    pub bags: usize,
    /// Of any one list.
    pub total: Weight,
    /// How many bags were drawn at random, if these are not all.
    pub samples: Option<usize>,
}

impl Draws {
    /// Weights that leave no rack possible are ignored.
    pub fn new(view: &View, options: &Options, seed: Seed) -> Draws {
        let rack_weight = options.rack_weight;
        let bags = handfuls(&view.unseen, view.bag);
        let factor = |bag: &Tiles| {
            let factor = rack_weight.map_or(1.0, |weight| weight(&view.unseen.without(bag.iter())));
            if factor.is_finite() { factor.max(0.0) } else { 0.0 }
        };
        let factors: Vec<f64> = bags.keys().map(factor).collect();
        let highest = factors.iter().copied().fold(0.0, f64::max);
        let steps = |factor: f64| {
            if highest > 0.0 { (factor / highest * WEIGHT_STEPS).ceil() as Weight } else { 1 }
        };
        let mut rng = Rng::new(seed);
        if view.bag > MOST_ENUMERATED {
            let weighted =
                bags.into_iter().zip(&factors).map(|((bag, ways), &it)| (bag, ways * steps(it)));
            return Draws::sampled(view, weighted.collect(), options.samples, &mut rng);
        }
        let mut list = |count: usize| {
            let mut draws = Vec::new();
            for (bag_index, ((bag, &bag_ways), &factor)) in bags.iter().zip(&factors).enumerate() {
                let splits = handfuls(bag, count);
                let each = steps(factor) * SPLITS / splits.values().sum::<u64>();
                for (drawn, ways) in splits.into_iter().filter(|_| each > 0) {
                    let mut rest = bag.without(drawn.iter()).tiles().to_vec();
                    rng.shuffle(&mut rest);
                    let (bag, ways) = (bag.clone(), bag_ways * ways);
                    draws.push(Draw { bag, bag_index, drawn, rest, ways, weight: ways * each });
                }
            }
            draws.sort_by_cached_key(|draw| ((rng.below(1 << 20) as u64) << 32) / draw.weight);
            draws
        };
        let by_count: Vec<Vec<Draw>> = (0..=view.bag).map(&mut list).collect();
        let total = by_count[0].iter().map(|draw| draw.weight).sum();
        Draws { by_count, bags: bags.len(), total, samples: None }
    }

    /// A systematic sample: the bags are lined up by the tiles that matter most, and taken at even
    /// steps of their weight. Each is drawn in one random order, whatever the move.
    fn sampled(
        view: &View,
        mut bags: Vec<(Tiles, Weight)>,
        samples: usize,
        rng: &mut Rng,
    ) -> Draws {
        let importance =
            |tile: Tile| (!tile.is_blank(), Reverse(view.rules.tiles.value(tile)), tile);
        let mut tiles = view.unseen.tiles().to_vec();
        tiny_sort::stable::sort_by_key(&mut tiles, |&tile| importance(tile));
        bags.sort_by_cached_key(|(bag, _)| Vec::from_iter(tiles.iter().map(|&it| bag.count(it))));
        let total: Weight = bags.iter().map(|(_, weight)| weight).sum();
        let (mut passed, mut chosen) = (total * rng.below(1000) as u64 / 1000, Vec::new());
        for (bag, weight) in bags {
            passed += weight * samples as u64;
            if passed >= total {
                let mut order = bag.tiles().to_vec();
                rng.shuffle(&mut order);
                chosen.push((bag, passed / total, order));
                passed %= total;
            }
        }
        rng.shuffle(&mut chosen);
        let list = |count: usize| {
            let draw = |(bag_index, (bag, ways, order)): (usize, &(Tiles, u64, Vec<Tile>))| {
                let (drawn, rest) =
                    (order[..count].iter().copied().collect(), order[count..].to_vec());
                Draw { bag: bag.clone(), bag_index, drawn, rest, ways: *ways, weight: 2 * ways }
            };
            chosen.iter().enumerate().map(draw).collect()
        };
        let by_count = (0..=view.bag).map(list).collect();
        Draws { by_count, bags: chosen.len(), total: 2 * samples as Weight, samples: Some(samples) }
    }

    /// For a move after which the mover draws so many tiles.
    pub fn of(&self, count: usize) -> &[Draw] {
        &self.by_count[count]
    }
}

/// Each different handful of `count` of the tiles, with the number of ways to pick it.
fn handfuls(tiles: &Tiles, count: usize) -> BTreeMap<Tiles, u64> {
    let mut found = BTreeMap::new();
    for picked in (0u32..1 << tiles.len()).filter(|bits| bits.count_ones() as usize == count) {
        let handful = tiles.iter().enumerate().filter(|(nth, _)| picked >> nth & 1 != 0);
        *found.entry(handful.map(|(_, tile)| tile).collect()).or_default() += 1;
    }
    found
}
