//! One game of a match, move by move, and the same game as the referee would have written it down.

use super::GameTotals;
use crate::game::{Draft, Game, GameKind, IllegalMove, Move, Player, Rules, Setup};
use crate::tiles::{Seed, Tiles};

#[derive(Clone, Debug)]
pub struct GameLog {
    /// In the match, from 0. An even game and the next one have the same deal.
    pub number: u64,
    pub totals: GameTotals,
    /// The first hands, the first mover's first.
    pub(super) dealt: [Tiles; 2],
    /// Each with the hand that its player held after drawing.
    pub(super) moves: Vec<(Move, Tiles)>,
}

impl GameLog {
    /// The side that moved first: 0 for a, 1 for b.
    pub fn starter(&self) -> usize {
        (self.number % 2) as usize
    }

    /// `players` are for sides a and b; whoever moved first takes the first seat.
    pub fn replay(&self, rules: &Rules, players: &[Player; 2]) -> Result<Game, IllegalMove> {
        let seated = [self.starter(), 1 - self.starter()].map(|side| players[side].clone());
        let setup = Setup::fresh(rules, 2, Seed(self.number));
        let deal = |draft: &mut Draft| {
            draft.fix_draws(self.dealt.iter().flat_map(Tiles::iter).collect())?;
            draft.deal_hands()
        };
        let mut game = Game::new(rules.clone(), seated.into(), setup, GameKind::Dealt, deal)?;
        for (action, refilled) in &self.moves {
            let kept = action.leave(&game.state().rack(game.state().to_move).known);
            let mut draft = game.draft();
            draft.fix_draws(refilled.without(kept.iter()).iter().collect())?;
            draft.make(action)?;
            let (events, state) = draft.into_parts();
            game.history.advance(events, state);
        }
        Ok(game)
    }
}
