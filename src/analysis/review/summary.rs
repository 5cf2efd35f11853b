//! Adding a review up for one player. The totals of several games add up in the same way.

use super::luck::Luck;
use super::verdict::{Cause, Cost};
use super::{Review, Stage};
use crate::engine::Equity;
use crate::game::Seat;
use std::collections::BTreeMap;

/// A turn's accuracy halves for each so much utility lost: 7% in chances of winning or, alone, 17.5 points.
const HALVING: f64 = 0.07;
/// The most that a mistake counts for, and that a record with one in it comes to.
const MISTAKEN: f64 = 0.75;
const IMPERFECT: f64 = 0.99;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Totals {
    /// How many turns could be judged, and how many not.
    pub turns: usize,
    pub skipped: usize,
    /// Over those turns, whether or not they were mistakes.
    pub lost: Cost,
    pub lost_by_challenges: Cost,
    /// What the moves and the mistaken challenges fell short of 1 by, in all.
    inaccuracy: f64,
    /// `None` if no draw could be judged.
    pub luck: Option<Luck>,
    /// The judged turns on which a bingo was played, and on which a better one was there and was not.
    pub bingos_found: usize,
    pub bingos_missed: usize,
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
                self.bingos_found +=
                    usize::from(verdict.played.action.is_bingo() && !verdict.withdrawn);
                self.bingos_missed += usize::from(verdict.missed_bingo.is_some());
                self.lost = self.lost + verdict.cost();
                self.add_decision(verdict.cost(), verdict.fault.is_some());
            }
            self.luck =
                turn.luck.map(|luck| self.luck.into_iter().chain([luck]).sum()).or(self.luck);
        }
        for mistake in review.mistakes.iter().filter(|mistake| mistake.seat == seat) {
            if mistake.is_of_challenge() {
                self.lost_by_challenges = self.lost_by_challenges + mistake.cost;
                self.add_decision(mistake.cost, true);
            }
            let cause = self.by_cause.entry(mistake.fault.cause).or_default();
            for losses in [cause, self.by_stage.entry(mistake.stage).or_default()] {
                *losses =
                    Losses { mistakes: losses.mistakes + 1, cost: losses.cost + mistake.cost };
            }
        }
    }

    fn add_decision(&mut self, cost: Cost, is_mistake: bool) {
        let accuracy =
            0.5_f64.powf(cost.utility() / HALVING).min(if is_mistake { MISTAKEN } else { 1.0 });
        self.inaccuracy += 1.0 - accuracy;
    }

    pub fn mistakes(&self) -> usize {
        self.by_cause.values().map(|losses| losses.mistakes).sum()
    }

    /// From 0 to 1: the mean over the judged turns, of which a best move counts 1.
    pub fn accuracy(&self) -> Option<f64> {
        let most = if self.mistakes() > 0 { IMPERFECT } else { 1.0 };
        (self.turns > 0).then(|| (1.0 - self.inaccuracy / self.turns as f64).clamp(0.0, most))
    }

    /// The equity lost in an average turn.
    pub fn mean_loss(&self) -> Option<Equity> {
        (self.turns > 0).then(|| Equity::from_points(self.lost.equity.points() / self.turns as f64))
    }
}
