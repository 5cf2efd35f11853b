//! The opponents. Each sees only an [`Position`], and draws its whims from that alone.

mod amateur;
mod master;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use master::Effort;

use super::inference::Evidence;
use super::movegen::MoveGenerator;
use super::{Candidate, Engine, Position, Ranking, SearchControl};
use crate::game::Level;
use crate::tiles::{Points, Rng, Tile};
use amateur::Amateur;

#[derive(Clone, Debug)]
pub struct Bot {
    pub level: Level,
    pub engine: Engine,
    /// Only `master` has a use for it.
    pub effort: Effort,
}

impl Bot {
    /// Chooses with nothing seen of the opponent's rack.
    pub fn choose(
        &self,
        position: &Position,
        generator: &mut MoveGenerator,
        control: SearchControl,
    ) -> Candidate {
        self.choose_with(position, &Evidence::default(), generator, control)
    }

    /// Whether [`Bot::choose_with`] makes any use of evidence.
    pub fn infers(&self) -> bool {
        self.level == Level::Master
    }

    pub fn choose_with(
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

    /// Whether it challenges a play that made these words that are not in the list.
    /// The weaker bots are often too unsure to speak up.
    pub fn challenges(&self, phonies: &[Vec<Tile>], position: &Position) -> bool {
        let nerve = Amateur::at(self.level).map_or(100, |amateur| amateur.nerve);
        let mut rng = Rng::new(position.seed());
        phonies.iter().any(|_| rng.below(100) < nerve)
    }
}
