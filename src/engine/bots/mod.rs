//! The opponents. Each sees only an [`Outlook`], and draws its whims from that alone.

mod amateur;
mod master;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use master::Effort;

use super::movegen::Finder;
use super::{Choice, Engine, Outlook, Ranking, Watch};
use crate::game::Level;
use crate::tiles::{Chance, Points, Tile};
use amateur::Amateur;

#[derive(Clone, Debug)]
pub struct Bot {
    pub level: Level,
    pub engine: Engine,
    /// Only `master` has a use for it.
    pub effort: Effort,
}

impl Bot {
    pub fn choose(&self, outlook: &Outlook, finder: &mut Finder, watch: Watch) -> Choice {
        match (self.level, Amateur::at(self.level)) {
            (_, Some(amateur)) => amateur.choose(&self.engine, outlook, finder, watch),
            (Level::Master, _) => {
                master::choose(&self.engine, &self.effort, outlook, finder, watch)
            }
            // With nothing to score, leaves decide what to exchange.
            (Level::Greedy, _) => Some(self.engine.best(outlook, Ranking::Score, finder, watch))
                .filter(|best| best.score > Points::ZERO)
                .unwrap_or_else(|| self.engine.best(outlook, Ranking::Equity, finder, watch)),
            _ => self.engine.best(outlook, Ranking::Equity, finder, watch),
        }
    }

    /// Whether it challenges a play that made these words that are not in the list.
    /// The weaker bots are often too unsure to speak up.
    pub fn challenges(&self, phonies: &[Vec<Tile>], outlook: &Outlook) -> bool {
        let nerve = Amateur::at(self.level).map_or(100, |amateur| amateur.nerve);
        let mut chance = Chance::new(outlook.seed());
        phonies.iter().any(|_| chance.below(100) < nerve)
    }
}
