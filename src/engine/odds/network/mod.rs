//! The value network: corrects the table's chance of winning for what a lead does not tell, which is
//! the two leaves, the tiles to come and how open the board is. It is a perceptron with two hidden
//! layers.
//!
//! Inputs and stored weights are whole numbers, and sums run in one fixed order, so every platform agrees.

mod inputs;
mod openness;
mod train;

pub use inputs::Inputs;

use super::logistic;
use crate::engine::Engine;
use crate::engine::movegen::with_wide_vectors;
use crate::engine::ranks::RACK;
use crate::game::Layout;
use inputs::INPUTS;
use std::ops::Range;
use std::sync::LazyLock;

/// The units of the hidden layers.
const FIRST: usize = 64;
const SECOND: usize = 16;
/// Where each layer's weights lie: a row for each value that feeds it, then its biases.
const LAYERS: [Range<usize>; 3] = {
    let first = (INPUTS + 1) * FIRST;
    let second = first + (FIRST + 1) * SECOND;
    [0..first, first..second, second..second + SECOND + 1]
};
const WEIGHTS: usize = LAYERS[2].end;
/// Weights are stored in 16 bits, as multiples of one over this.
const STORED_UNIT: f32 = 4096.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Network(Vec<f32>);

/// What the units made of one position.
struct Activations {
    first: [f32; FIRST],
    second: [f32; SECOND],
    log_odds: f32,
}

impl Network {
    /// Made by `odds train`; docs/builders/engine.md gives the exact command.
    pub fn built_in() -> &'static Network {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("standard.network")));
        &NETWORK
    }

    /// Whether the engine plays the one game that a network can learn.
    pub fn suits(engine: &Engine) -> bool {
        let rules = &engine.rules;
        rules.hand_size == RACK
            && *rules.layout == Layout::standard()
            && rules.tiles.english_values() == Some("english")
    }

    fn from_bytes(bytes: &[u8]) -> Network {
        let weight = |&pair: &[u8; 2]| f32::from(i16::from_le_bytes(pair)) / STORED_UNIT;
        Network(bytes.as_chunks().0.iter().map(weight).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0
            .iter()
            .flat_map(|weight| ((weight * STORED_UNIT).round() as i16).to_le_bytes())
            .collect()
    }

    /// The mover's, from 0 to 1.
    pub fn chance(&self, inputs: &Inputs) -> f64 {
        let log_odds = with_wide_vectors(
            #[inline(always)]
            || self.activations(inputs).log_odds,
        );
        logistic(log_odds.into())
    }

    #[inline(always)]
    fn layers(&self) -> [&[f32]; 3] {
        LAYERS.map(|layer| &self.0[layer])
    }

    #[inline(always)]
    fn activations(&self, inputs: &Inputs) -> Activations {
        let [first, second, output] = self.layers();
        let first = layer(first, inputs.nonzero()).map(|sum: f32| sum.max(0.0));
        let second = layer(second, first.into_iter().enumerate()).map(|sum: f32| sum.max(0.0));
        let [correction] = layer(output, second.into_iter().enumerate());
        Activations { first, second, log_odds: inputs.log_odds + correction }
    }
}

/// The sums of a layer's units, from the values that feed it, each with its number.
#[inline(always)]
fn layer<const UNITS: usize>(
    weights: &[f32],
    values: impl Iterator<Item = (usize, f32)>,
) -> [f32; UNITS] {
    let rows: &[[f32; UNITS]] = weights.as_chunks().0;
    let mut sums = rows[rows.len() - 1];
    for (number, value) in values {
        for (sum, weight) in sums.iter_mut().zip(&rows[number]) {
            *sum += value * weight;
        }
    }
    sums
}
