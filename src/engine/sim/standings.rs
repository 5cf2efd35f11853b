//! How the candidates have fared so far, and which of them could still be the best.

use super::rollout::Sample;
use crate::engine::Candidate;

/// A candidate is dropped once it trails the leader by this many standard errors.
const CLEAR: f64 = 2.6;
/// With fewer samples the standard errors are themselves too unsure.
const FEWEST_SAMPLES: u64 = 128;
/// Two candidates that are surely within this much merit need no more samples to part them.
const SAME_MERIT: f64 = 0.001;

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub candidate: Candidate,
    /// From 0 to 1; meaningless in solitaire.
    pub win: Mean,
    /// The points gained on the opponent (alone: scored) by the last ply, leaves included.
    pub equity: Mean,
    /// What the candidates are ranked by: mostly the chance of winning.
    pub merit: Mean,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    pub count: u64,
    sum: f64,
    squares: f64,
}

impl Mean {
    fn add(&mut self, sample: f64) {
        *self = Mean {
            count: self.count + 1,
            sum: self.sum + sample,
            squares: self.squares + sample * sample,
        };
    }

    pub fn value(&self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    /// The standard error of the value.
    pub fn error(&self) -> f64 {
        let count = self.count.max(2) as f64;
        ((self.squares / count - self.value().powi(2)).max(0.0) / (count - 1.0)).sqrt()
    }
}

pub struct Standings {
    pub verdicts: Vec<Verdict>,
    /// The candidates that have not been dropped, by their place in `verdicts`.
    pub running: Vec<usize>,
    /// By pair of candidates: the first one's merit less the second's, sample by sample. Both meet
    /// the same tiles, so this is far surer than either mean. Empty if none is to be dropped.
    leads: Vec<Vec<Mean>>,
}

impl Standings {
    pub fn new(candidates: Vec<Candidate>, drops: bool) -> Standings {
        let (count, none) = (candidates.len(), Mean::default());
        let unjudged = |candidate| Verdict { candidate, win: none, equity: none, merit: none };
        Standings {
            verdicts: candidates.into_iter().map(unjudged).collect(),
            running: (0..count).collect(),
            leads: if drops { vec![vec![none; count]; count] } else { Vec::new() },
        }
    }

    /// Takes one sample for each running candidate.
    pub fn add(&mut self, samples: &[Sample]) {
        for (&nth, sample) in self.running.iter().zip(samples) {
            self.verdicts[nth].win.add(sample.win);
            self.verdicts[nth].equity.add(sample.equity);
            self.verdicts[nth].merit.add(sample.merit);
            if let Some(leads) = self.leads.get_mut(nth) {
                for (&other, theirs) in self.running.iter().zip(samples) {
                    leads[other].add(sample.merit - theirs.merit);
                }
            }
        }
    }

    /// Drops those that are clearly no better than the leader, and says whether it stands alone.
    pub fn drop_stragglers(&mut self) -> bool {
        let Some(leader) = self.leader() else { return true };
        let Some(leads) = self.leads.get(leader) else { return false };
        let could_be_better = |lead: &Mean| {
            lead.count < FEWEST_SAMPLES || lead.value() - CLEAR * lead.error() < -SAME_MERIT
        };
        self.running.retain(|&other| other == leader || could_be_better(&leads[other]));
        self.running.len() == 1 && leads[leader].count >= FEWEST_SAMPLES
    }

    /// The earliest of the running candidates with the highest merit.
    fn leader(&self) -> Option<usize> {
        let merit = |nth: usize| self.verdicts[nth].merit.value();
        self.running.iter().copied().rev().max_by(|&a, &b| merit(a).total_cmp(&merit(b)))
    }

    /// Best first. A dropped candidate may look better than the leader on its few samples, but it
    /// has been beaten on them.
    pub fn into_ranked(mut self) -> Vec<Verdict> {
        let leader = self.leader().map(|leader| self.verdicts.remove(leader));
        self.verdicts.sort_by(|a, b| b.merit.value().total_cmp(&a.merit.value()));
        leader.into_iter().chain(self.verdicts).collect()
    }
}
