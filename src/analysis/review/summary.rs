//! Adding a review up for one player. The totals of several games add up in the same way.

use super::luck::Luck;
use super::verdict::{Cause, Cost};
use super::{Review, Stage};
use crate::engine::Equity;
use crate::game::Seat;
use std::collections::BTreeMap;

/// A turn's accuracy halves for each so much utility lost: 7% in chances of winning or, alone, 17.5 points.
const HALVING: f64 = 0.07;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Totals {
    /// How many turns could be judged, and how many not.
    pub turns: usize,
    pub skipped: usize,
    /// Over those turns, whether or not they were mistakes.
    pub lost: Cost,
    pub lost_by_challenges: Cost,
    accuracies: f64,
    /// `None` if no draw could be judged.
    pub luck: Option<Luck>,
    /// Mistakes only.
    pub by_cause: BTreeMap<Cause, Losses>,
    pub by_stage: BTreeMap<Stage, Losses>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Losses {
    pub mistakes: usize,
    pub cost: Cost,
}

impl Totals {
    pub fn of(review: &Review, seat: Seat) -> Totals {
        let mut totals = Totals::default();
        totals.add(review, seat);
        totals
    }

    pub fn add(&mut self, review: &Review, seat: Seat) {
        for turn in review.turns.iter().filter(|turn| turn.seat == seat) {
            self.skipped += usize::from(turn.verdict.is_err());
            if let Ok(verdict) = &turn.verdict {
                self.turns += 1;
                self.lost = self.lost + verdict.cost();
                self.accuracies += 0.5_f64.powf(verdict.cost().utility() / HALVING);
            }
            self.luck =
                turn.luck.map(|luck| self.luck.into_iter().chain([luck]).sum()).or(self.luck);
        }
        for mistake in review.mistakes.iter().filter(|mistake| mistake.seat == seat) {
            if mistake.is_of_challenge() {
                self.lost_by_challenges = self.lost_by_challenges + mistake.cost;
            }
            let cause = self.by_cause.entry(mistake.fault.cause).or_default();
            for losses in [cause, self.by_stage.entry(mistake.stage).or_default()] {
                *losses =
                    Losses { mistakes: losses.mistakes + 1, cost: losses.cost + mistake.cost };
            }
        }
    }

    pub fn mistakes(&self) -> usize {
        self.by_cause.values().map(|losses| losses.mistakes).sum()
    }

    /// From 0 to 1: the mean over the judged turns, of which a best move counts 1.
    pub fn accuracy(&self) -> Option<f64> {
        (self.turns > 0).then(|| self.accuracies / self.turns as f64)
    }

    /// The equity lost in an average turn.
    pub fn mean_loss(&self) -> Option<Equity> {
        (self.turns > 0).then(|| Equity::from_points(self.lost.equity.points() / self.turns as f64))
    }
}
