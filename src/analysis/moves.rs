//! The mover's best moves, and where the move that was made stands among them.

use super::played::move_of;
use crate::engine::{Candidate, Engine, Ranking, SearchControl};
use crate::game::{Board, Game, Move, Square, State, View};
use crate::tiles::Tiles;

/// A large hand has more moves than memory holds.
pub const MOST_LISTED: usize = 500_000;

/// Which moves are wanted; the default is all of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoveFilter {
    /// A square that the word covers.
    pub at: Option<Square>,
    /// Of the main word, in tiles.
    pub length: Option<usize>,
    /// Tiles that the move uses.
    pub with: Tiles,
}

pub struct MoveList {
    pub candidates: Vec<Candidate>,
    /// The move that the current line makes here, with its rank from 1.
    pub played: Option<(usize, Candidate)>,
}

pub fn usual_ranking(game: &Game) -> Ranking {
    ranking_at(game, game.state())
}

/// By equity, unless the tiles kept will never be played.
pub fn ranking_at(game: &Game, state: &State) -> Ranking {
    let is_last_turn = game.kind.turn_limit() == Some(state.turn + 1);
    if game.kind.looks_ahead() && !is_last_turn { Ranking::Equity } else { Ranking::Score }
}

/// The move that the current line makes from here, if the hand as it is known can make it.
pub fn move_ahead(game: &Game, view: &View) -> Option<Move> {
    let next = game.history.step(game.history.cursor()).next?;
    let entries = game.entries(&[next]);
    let action = move_of(entries.first().filter(|entry| entry.seat == view.seat)?)?;
    let spent = match &action {
        Move::Play(play) => play.spent(),
        Move::Exchange(tiles) => tiles.clone(),
        Move::Pass => Tiles::default(),
    };
    view.hand.covers(&spent).then_some(action)
}

pub fn list_moves(
    game: &Game,
    engine: &Engine,
    by: Ranking,
    count: usize,
    filter: &MoveFilter,
    control: SearchControl,
) -> MoveList {
    let view = game.view();
    engine.with_position(&view, |position| {
        let admits = |candidate: &Candidate| filter.admits(&candidate.action, view.board);
        let mut candidates = engine.top(position, by, count.min(MOST_LISTED), admits, control);
        let ahead = if *filter == MoveFilter::default() { move_ahead(game, &view) } else { None };
        let mut played = ahead.map(|action| {
            let made = engine.appraise(position, &action);
            let listed = candidates.iter().position(|listed| listed.action == action);
            let outscores = |other: &Candidate| other.score > made.score;
            let rank = match (listed, by) {
                (Some(at), _) => at + 1,
                (None, Ranking::Equity) => engine.rank(position, &made, control),
                (None, Ranking::Score) => {
                    1 + engine.top(position, by, MOST_LISTED, outscores, control).len()
                }
            };
            (rank, made)
        });
        let offset = engine.going_out_offset(position);
        for candidate in candidates.iter_mut().chain(played.iter_mut().map(|(_, made)| made)) {
            candidate.equity = candidate.equity - offset;
        }
        MoveList { candidates, played }
    })
}

impl MoveFilter {
    fn admits(&self, action: &Move, board: &Board) -> bool {
        let about_words = self.at.is_some() || self.length.is_some();
        match action {
            Move::Play(play) if about_words => {
                let word = play.word(board);
                self.at.is_none_or(|at| word.iter().any(|&(square, _)| square == at))
                    && self.length.is_none_or(|length| word.len() == length)
                    && play.spent().covers(&self.with)
            }
            Move::Play(play) => self.with.is_empty() || play.spent().covers(&self.with),
            Move::Exchange(tiles) => !about_words && tiles.covers(&self.with),
            Move::Pass => !about_words && self.with.is_empty(),
        }
    }
}
