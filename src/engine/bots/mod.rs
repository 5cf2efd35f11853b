//! The opponents. Each sees only a [`Position`], and seeds its random choices from that alone.

mod amateur;
mod challenge;
mod knowledge;
mod master;
mod phony;
#[cfg(test)]
mod tests;

pub use master::Effort;

use super::inference::Evidence;
use super::movegen::MoveGenerator;
use super::{Candidate, Engine, Position, Ranking, SearchControl};
use crate::game::{ChallengeRule, Level, Scored};
use crate::tiles::Points;
use amateur::Amateur;

#[derive(Clone, Debug)]
pub struct Bot {
    pub level: Level,
    pub engine: Engine,
    /// Only `master` has a use for it.
    pub effort: Effort,
}

impl Bot {
    /// Whether [`Bot::choose`] makes any use of evidence.
    pub fn infers(&self) -> bool {
        self.level == Level::Master
    }

    pub fn choose(
        &self,
        position: &Position,
        evidence: &Evidence,
        generator: &mut MoveGenerator,
        control: SearchControl,
    ) -> Candidate {
        match (self.level, Amateur::at(self.level)) {
            (_, Some(amateur)) => amateur.choose(&self.engine, position, generator, control),
            (Level::Master, _) => {
                master::choose(&self.engine, &self.effort, position, evidence, generator, control)
            }
            // With nothing to score, leaves decide what to exchange.
            (Level::Greedy, _) => {
                Some(self.engine.best(position, Ranking::Score, generator, control))
                    .filter(|best| best.score > Points::ZERO)
                    .unwrap_or_else(|| {
                        self.engine.best(position, Ranking::Equity, generator, control)
                    })
            }
            _ => self.engine.best(position, Ranking::Equity, generator, control),
        }
    }

    /// For a weaker bot that is asked to: now and then a plausible phony in place of `honest`.
    /// It risks none where one could lose the game outright, or end it.
    pub fn bluff(
        &self,
        position: &Position,
        honest: &Candidate,
        control: SearchControl,
    ) -> Option<Candidate> {
        let rule = self.engine.rules.challenge;
        let may = position.bag > 0 && !matches!(rule, ChallengeRule::Void | ChallengeRule::Triple);
        Amateur::at(self.level).filter(|_| may)?.bluff(&self.engine, position, honest, control)
    }

    /// Whether it challenges the last play. The strong bots know every word; the weaker ones go by
    /// what they know and what a mistake would cost.
    pub fn challenges(&self, play: &Scored, position: &Position) -> bool {
        match Amateur::at(self.level) {
            Some(amateur) => amateur.challenges(&self.engine, play, position),
            None => play.phonies(self.engine.dawg()).next().is_some(),
        }
    }
}
