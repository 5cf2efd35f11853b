//! One candidate move, with what is known of each of its draws and the figures that sum them up.

use super::continuation::Continuation;
use super::draws::{Draw, Weight};
use crate::engine::Candidate;
use crate::engine::endgame::{FinalSpread, Outcome, Question};
use crate::tiles::Points;
use std::sync::Arc;

/// In points, about how far off an estimate is that comes from a playout, and from other draws.
const PLAYOUT_ERROR: f64 = 15.0;
const PREDICTION_ERROR: f64 = 25.0;
/// Each search that agrees with an estimate makes its outcome as sure as so many more points would.
const POINTS_PER_STEP: f64 = 8.0;

/// Short searches miss the same reply in one draw after another, so their errors do not average
/// out. Each step leaves this share of the doubt that an estimated win is real.
const DOUBT_PER_STEP: f64 = 0.6;
/// The credit for a win in a draw that is not tried, once nearly all the others are.
const UNTRIED_CREDIT: f64 = 0.3;

/// By bag: how many points better than with an average bag the moves have done with it.
pub type BagEffects = Arc<[f64]>;

/// What is known of one move with one draw.
#[derive(Clone, Debug, Default)]
pub struct Trial {
    /// Kept only where they took a search to find.
    pub continuations: Vec<Continuation>,
    /// One for each continuation. The opponent picks the lowest.
    pub spreads: Vec<FinalSpread>,
    pub nodes: u64,
}

impl Trial {
    fn lowest(&self, figure: impl Fn(&FinalSpread) -> Points) -> Points {
        self.spreads.iter().map(figure).min().unwrap_or_default()
    }

    pub fn estimate(&self) -> Points {
        self.lowest(|spread| spread.estimate)
    }

    pub fn bounds(&self) -> [Points; 2] {
        [self.lowest(|spread| spread.lower), self.lowest(|spread| spread.upper)]
    }

    /// The continuation to search next: the opponent's likeliest choice among those that could
    /// still change the answer. `None` once the question is answered.
    pub fn in_doubt(&self, question: Question) -> Option<usize> {
        let upper = self.lowest(|spread| spread.upper);
        let matters = |spread: &FinalSpread| match question {
            Question::Outcome => Outcome::of(spread.lower) < Outcome::of(upper),
            Question::Spread => spread.lower < upper,
        };
        let open = self.spreads.iter().enumerate().filter(|(_, spread)| matters(spread));
        open.min_by_key(|(_, spread)| spread.estimate).map(|(index, _)| index)
    }

    /// How many steps the search has taken on a question, unless it is answered.
    pub fn steps(&self, question: Question) -> Option<u8> {
        self.in_doubt(question).map(|index| self.spreads[index].steps(question))
    }
}

/// The part of a draw's weight that counts as won.
pub fn won(weight: Weight, final_spread: Points) -> Weight {
    weight / 2 * Outcome::of(final_spread) as Weight
}

/// A move's draws summed up. Wins are weights, and spreads are means in points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Summary {
    pub tried: usize,
    /// The wins that the estimates give, and the fewest and the most that the bounds allow.
    pub wins: Weight,
    pub fewest_wins: Weight,
    pub most_wins: Weight,
    /// With each unproved draw counted by the chance that it is won.
    pub expected_wins: f64,
    /// The same, but with no credit for draws that look lost, and little for wins that were barely
    /// searched. Moves are chosen by this, so that none comes first by luck.
    pub safe_wins: Weight,
    pub spread: f64,
    /// Less the likely error of the estimates, for the same reason.
    pub safe_spread: f64,
    pub highest_spread: f64,
    pub spread_is_exact: bool,
    /// The final spread that it reaches with an average bag.
    pub level: f64,
}

pub struct Contender<'a> {
    pub candidate: Candidate,
    /// Whether the caller asked for it by name.
    pub is_included: bool,
    /// Whether its continuations rest on no assumption, so that its bounds are proofs.
    pub is_certain: bool,
    pub draws: &'a [Draw],
    /// By draw; empty until the first is tried.
    pub trials: Vec<Option<Box<Trial>>>,
    pub nodes: u64,
    pub summary: Summary,
    /// As they were when it was summarised, so that its draws always add up to its summary.
    pub bag_effects: BagEffects,
}

impl Contender<'_> {
    pub fn trial(&self, draw: usize) -> Option<&Trial> {
        self.trials.get(draw)?.as_deref()
    }

    pub fn tried(&self) -> impl Iterator<Item = (&Draw, &Trial)> {
        self.draws
            .iter()
            .zip(&self.trials)
            .filter_map(|(draw, trial)| Some((draw, trial.as_deref()?)))
    }

    /// The final spread with one draw. Until it is tried, that is predicted from the move's other
    /// draws and from what the bag has been worth to other moves.
    pub fn estimate(&self, draw: usize) -> Points {
        let predicted = self.summary.level + self.bag_effects[self.draws[draw].bag_index];
        // Rounded away from zero, since a tie is never the likeliest outcome.
        let predicted = Points(predicted.abs().ceil().max(1.0).copysign(predicted) as i32);
        self.trial(draw).map_or(predicted, Trial::estimate)
    }

    pub fn summarise(&mut self, bag_effects: &BagEffects, total: Weight) {
        self.bag_effects = bag_effects.clone();
        let tried = self.tried().count();
        let beyond_bag = |(draw, trial): (&Draw, &Trial)| {
            f64::from(trial.estimate().0) - bag_effects[draw.bag_index]
        };
        // A small sample flatters some of the many moves, so all start a little low.
        let level =
            (self.tried().map(beyond_bag).sum::<f64>() - PLAYOUT_ERROR) / tried.max(1) as f64;
        self.summary.level = level;
        let mut sum = Summary { tried, level, spread_is_exact: true, ..Summary::default() };
        for (index, draw) in self.draws.iter().enumerate() {
            let (trial, estimate) = (self.trial(index), self.estimate(index));
            let [lower, upper] = trial.map_or([-Points::LIMIT, Points::LIMIT], Trial::bounds);
            let (wins, points) = (won(draw.weight, estimate), f64::from(estimate.0));
            let (chance, credit) = match trial.map(|trial| trial.steps(Question::Outcome)) {
                None => (
                    chance_of_winning(points, PREDICTION_ERROR),
                    UNTRIED_CREDIT * tried as f64 / self.draws.len() as f64,
                ),
                Some(None) => (wins as f64 / draw.weight as f64, 1.0),
                Some(Some(steps)) => {
                    let support = POINTS_PER_STEP * f64::from(estimate.0.signum());
                    let supported = points + support * (f64::from(steps) - 1.0);
                    let doubt = DOUBT_PER_STEP.powi(steps.into());
                    (chance_of_winning(supported, PLAYOUT_ERROR), 1.0 - doubt)
                }
            };
            let error = match trial.map(|trial| trial.steps(Question::Spread)) {
                None => PREDICTION_ERROR,
                Some(steps) => steps.map_or(0.0, |steps| PLAYOUT_ERROR / (2.0 + f64::from(steps))),
            };
            let (expected, share) =
                (chance * draw.weight as f64, draw.weight as f64 / total as f64);
            sum.wins += wins;
            sum.fewest_wins += won(draw.weight, lower);
            sum.most_wins += won(draw.weight, upper);
            sum.expected_wins += expected;
            sum.safe_wins += ((credit * expected) as Weight).clamp(won(draw.weight, lower), wins);
            sum.spread += share * points;
            sum.safe_spread += share * (points - error);
            sum.highest_spread += share * f64::from(upper.0);
            sum.spread_is_exact &= lower == upper;
        }
        self.summary = sum;
    }
}

/// An S-curve of the estimated spread. Unlike `exp`, a square root is the same on every platform.
fn chance_of_winning(spread: f64, error: f64) -> f64 {
    0.5 + 0.5 * spread / (spread * spread + error * error).sqrt()
}
