//! Training the value network by TD(λ) on self-played games, with a replay buffer and Adam.

use super::{Inputs, LAYERS, Network, WEIGHTS};
use crate::engine::movegen::{MoveGenerator, with_wide_vectors};
use crate::engine::odds::{Opponent, StaticEndgame, WinTable, logistic};
use crate::engine::playout::Playout;
use crate::engine::{Engine, SearchControl, parallel};
use crate::tiles::{Rng, Seed};
use std::collections::VecDeque;

/// Games that are played between spells of learning, and the most that are kept to learn from.
const ROUND: u64 = 4000;
const MOST_KEPT: usize = 300_000;
/// The network has most to learn late in a game, so from this bag on each is played so many times.
const LATE_BAG: usize = 30;
const ENDINGS: u64 = 3;
/// Games for each step, and how often a game is learned from.
const BATCH: u64 = 64;
const REPLAYS: u64 = 3;
/// How much of a position's target is the next one's target, and not its forecast.
const LAMBDA: f32 = 0.5;
/// It falls to nothing by the last game.
const FIRST_RATE: f32 = 0.001;
const WEIGHT_DECAY: f32 = 0.01;

struct PlayedGame {
    /// Those with tiles in the bag.
    turns: Vec<Inputs>,
    /// The chance of whoever had the last of them.
    result: f32,
}

/// By weight: running means of its gradient, and of the square of that.
struct Adam(Vec<[f32; 2]>);

impl Network {
    /// The same games and seed give the same weights on any number of threads.
    pub fn train(
        engine: &Engine,
        table: &WinTable,
        games: u64,
        seed: Seed,
        control: SearchControl,
    ) -> Network {
        engine.prepare_within(control);
        let mut rng = Rng::new(seed);
        let mut network =
            Network((0..WEIGHTS).map(|_| (rng.below(201) as f32 - 100.0) / 700.0).collect());
        let (mut kept, mut adam) = (VecDeque::new(), Adam(vec![[0.0; 2]; WEIGHTS]));
        for first in (0..games).step_by(ROUND as usize) {
            control.report(first as f32 / games as f32, || format!("{first} of {games} games"));
            let round = ROUND.min(games - first);
            let played = parallel::collect(round, control.quiet(), |number, generator| {
                play(engine, table, seed.part(first + number), generator)
            });
            kept.extend(played.into_iter().flatten());
            kept.drain(..kept.len().saturating_sub(MOST_KEPT));
            let rate = FIRST_RATE * (games - first) as f32 / games as f32;
            for _ in 0..(round * ENDINGS * REPLAYS).div_ceil(BATCH) {
                if control.is_up() {
                    return network;
                }
                with_wide_vectors(
                    #[inline(always)]
                    || {
                        let mut gradient = vec![0.0; WEIGHTS];
                        for _ in 0..BATCH {
                            network.learn(&kept[rng.below(kept.len())], &mut gradient);
                        }
                        adam.step(&mut network.0, &gradient, rate);
                    },
                );
            }
        }
        network
    }

    /// Adds the gradient of a game's cross-entropy, by backpropagation.
    #[inline(always)]
    fn learn(&self, game: &PlayedGame, gradient: &mut [f32]) {
        let [first, second, output] =
            gradient.get_disjoint_mut(LAYERS).expect("the layers lie apart");
        let [_, second_weights, output_weights] = self.layers();
        let mut target = game.result;
        for inputs in game.turns.iter().rev() {
            let units = self.activations(inputs);
            let forecast = logistic(units.log_odds.into()) as f32;
            let error = [forecast - target];
            add(output, units.second.into_iter().enumerate(), error);
            let error = errors_before(output_weights, units.second, error);
            add(second, units.first.into_iter().enumerate(), error);
            add(first, inputs.nonzero(), errors_before(second_weights, units.first, error));
            target = 1.0 - (LAMBDA * target + (1.0 - LAMBDA) * forecast);
        }
    }
}

/// Adds to a layer's gradient, from the values that fed it and the errors of its units.
#[inline(always)]
fn add<const UNITS: usize>(
    gradient: &mut [f32],
    values: impl Iterator<Item = (usize, f32)>,
    errors: [f32; UNITS],
) {
    let rows: &mut [[f32; UNITS]] = gradient.as_chunks_mut().0;
    for (number, value) in values.chain([(rows.len() - 1, 1.0)]) {
        rows[number].iter_mut().zip(errors).for_each(|(sum, error)| *sum += value * error);
    }
}

/// The errors of the units that fed a layer. One that was not active has none.
#[inline(always)]
fn errors_before<const BEFORE: usize, const UNITS: usize>(
    weights: &[f32],
    values: [f32; BEFORE],
    errors: [f32; UNITS],
) -> [f32; BEFORE] {
    let rows: &[[f32; UNITS]] = weights.as_chunks().0;
    let share =
        |unit: usize| rows[unit].iter().zip(errors).map(|(weight, error)| weight * error).sum();
    std::array::from_fn(|unit| if values[unit] > 0.0 { share(unit) } else { 0.0 })
}

impl Adam {
    #[inline(always)]
    fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        // This keeps an idle unit's numbers from the denormal range, where arithmetic is slow.
        const TINY: f32 = 1e-12;
        for ((weight, [mean, square]), slope) in weights.iter_mut().zip(&mut self.0).zip(gradient) {
            *mean = 0.9 * *mean + 0.1 * slope + TINY;
            *square = 0.995 * *square + 0.005 * slope * slope + TINY;
            *weight -= rate * (*mean / (square.sqrt() + 0.001) + WEIGHT_DECAY * *weight);
        }
    }
}

/// One whole game, and other endings of it.
fn play(
    engine: &Engine,
    table: &WinTable,
    seed: Seed,
    generator: &mut MoveGenerator,
) -> Vec<PlayedGame> {
    let mut late = None;
    let mut finish = |mut game: Playout, late: &mut Option<Playout>| {
        let (mut turns, mut endgame, mut last_mover) = (Vec::new(), StaticEndgame::default(), 0);
        game.play_out(engine, generator, SearchControl::none(), |game, best| {
            if game.bag_count() > 0 {
                turns.push(Inputs::of(game, engine, table));
                last_mover = game.to_move;
            }
            if late.is_none() && game.bag_count() <= LATE_BAG {
                *late = Some(game.clone());
            }
            endgame.note(game, best);
        });
        let chance = endgame.chance(game.spread(), Opponent::Searches) as f32;
        turns.shrink_to_fit();
        PlayedGame { turns, result: if last_mover == 0 { chance } else { 1.0 - chance } }
    };
    let mut games = vec![finish(Playout::dealt(engine, seed), &mut late)];
    for ending in 1..ENDINGS {
        let start = late.as_ref().map(|late| late.reshuffled(seed.part(ending)));
        games.extend(start.map(|start| finish(start, &mut late)));
    }
    games
}
