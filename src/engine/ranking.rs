//! Static play: the best moves of a position by equity or by score, with no looking ahead.

use super::movegen::{EquityTerms, IndexedRack, MoveGenerator, with_wide_vectors};
use super::{Best, Candidate, Engine, Equity, Position, SearchControl, Sink, Top};
use crate::game::{Keyword, Move};
use crate::tiles::Points;

/// What moves are ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Equity,
    Score,
}

impl Keyword for Ranking {
    const WORDS: &'static [(&'static str, Self)] =
        &[("equity", Self::Equity), ("score", Self::Score)];
}

impl Engine {
    /// Streams every move that reaches the sink's floor: plays, exchanges and the pass.
    pub fn search(
        &self,
        position: &Position,
        by: Ranking,
        generator: &mut MoveGenerator,
        sink: &mut dyn Sink,
        control: SearchControl,
    ) {
        with_wide_vectors(
            #[inline(always)]
            || {
                let rack = IndexedRack::new(position.hand, self);
                if let Some(word_tables) = self.word_tables() {
                    word_tables.prefetch_completions(&rack);
                }
                let terms = match by {
                    Ranking::Equity => self.equity_terms(position, &rack),
                    Ranking::Score => EquityTerms::nothing(),
                };
                generator.find_plays(self, position.board, &rack, &terms, sink, control);
                terms.offer_other_moves(&rack, self.rules.exchange_allowance(position.bag), sink);
            },
        );
    }

    #[inline]
    pub fn best(
        &self,
        position: &Position,
        by: Ranking,
        generator: &mut MoveGenerator,
        control: SearchControl,
    ) -> Candidate {
        let mut best = Best::default();
        self.search(position, by, generator, &mut best, control);
        best.0
    }

    /// The best `count` moves that `admits` lets through, best first, each with its true equity.
    pub fn top(
        &self,
        position: &Position,
        by: Ranking,
        count: usize,
        admits: impl FnMut(&Candidate) -> bool,
        control: SearchControl,
    ) -> Vec<Candidate> {
        let mut top = Top::new(count, admits);
        self.search(position, by, &mut MoveGenerator::default(), &mut top, control);
        let mut choices = top.into_sorted();
        if by == Ranking::Score {
            let rack = IndexedRack::new(position.hand, self);
            let terms = self.equity_terms(position, &rack);
            for candidate in &mut choices {
                candidate.equity = Equity::from(candidate.score)
                    + terms.of_move(&candidate.action, &rack, position.board, self);
            }
        }
        choices
    }

    /// The best of the moves that lay tiles, if there is one.
    pub fn best_play(
        &self,
        position: &Position,
        by: Ranking,
        control: SearchControl,
    ) -> Option<Candidate> {
        self.top(position, by, 1, |candidate| candidate.action.is_play(), control).pop()
    }

    /// The equity of any move that the hand can make, a phony too.
    pub fn appraise(&self, position: &Position, action: &Move) -> Candidate {
        let score = match action {
            Move::Play(play) => play.score(&position.board.to_board(), &self.rules).total,
            _ => Points::ZERO,
        };
        let rack = IndexedRack::new(position.hand, self);
        let rest = self.equity_terms(position, &rack).of_move(action, &rack, position.board, self);
        Candidate { action: action.clone(), score, equity: Equity::from(score) + rest }
    }

    /// Where a move stands among all moves by equity, from 1. Moves of equal equity share a rank.
    pub fn rank(
        &self,
        position: &Position,
        candidate: &Candidate,
        control: SearchControl,
    ) -> usize {
        struct Above(Equity, usize);
        impl Sink for Above {
            fn floor(&self) -> Equity {
                self.0
            }
            fn take(&mut self, _: Candidate) {
                self.1 += 1;
            }
        }
        let mut above = Above(candidate.equity + Equity(1), 0);
        self.search(position, Ranking::Equity, &mut MoveGenerator::default(), &mut above, control);
        above.1 + 1
    }
}
