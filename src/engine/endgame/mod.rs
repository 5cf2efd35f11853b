//! Exact endgames: best play for two once the bag is empty and both hands are known.
//!
//! `mtdf` closes in on the value with the null-window searches of `negamax`. Speed comes from
//! seldom generating a play twice (`move_cache`), from not making moves that let the opponent go
//! out (`out_plays`), and from trying the right move first (`move_picker`). The functions here
//! serve one position; a [`Solver`] serves many related ones.

mod best_line;
mod board;
mod context;
mod correction_history;
mod endgame_move;
#[cfg(test)]
pub(super) mod judge;
mod lane_generator;
mod move_cache;
mod move_ordering;
mod move_picker;
mod mtdf;
mod negamax;
mod node;
mod out_plays;
mod parallel;
mod signature_map;
mod solver;
mod subracks;
#[cfg(test)]
mod tests;
mod transposition;
mod zobrist;

pub use context::EndgameContext;
pub use solver::{Endgame, FinalSpread, Outcome, Question, Solver};

use super::SearchControl;
use crate::game::{Move, View};
use crate::tiles::Points;
use crate::words::Dawg;
use best_line::LineSolver;
use std::ops::RangeInclusive;
use subracks::MOST_TILES;

/// With up to so many tiles in the bag, a position can still be solved draw by draw.
pub const PRE_ENDGAME_BAG: usize = 7;

/// The best line found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The change in the mover's spread by the end of the line.
    pub value: Points,
    /// Whether it is proved that neither side can do better.
    pub exact: bool,
    /// Both sides' moves, to the end of the game.
    pub line: Vec<Move>,
    /// How many positions were searched for it.
    pub nodes: u64,
}

/// A move beside the best one. Values are changes in the mover's spread by the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The move played, if none is better.
    pub best: Move,
    pub best_value: Points,
    pub played_value: Points,
    /// What the best move there is, and the move played, are proved to be worth at least and at most.
    pub best_proved: RangeInclusive<Points>,
    pub played_proved: RangeInclusive<Points>,
    /// Whether both values are proved.
    pub exact: bool,
}

/// Why a position cannot be solved as an endgame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoEndgame {
    #[error("an endgame needs two players; alone, `plan` finds the best way to finish")]
    Alone,
    #[error("an endgame needs two players, and this game has {0}; use `moves` instead")]
    Crowd(usize),
    #[error(
        "an endgame needs an empty bag, and this one still holds {0}; use `{next}` instead",
        next = if *.0 <= PRE_ENDGAME_BAG { "peg" } else { "sim" }
    )]
    BagNotEmpty(usize),
    #[error("some of the mover's tiles are unknown; give them with `hand` first")]
    UnknownTiles,
    #[error("a player has no tiles left, so there is nothing to solve; `finish` ends the game")]
    EmptyHand,
    #[error("endgames are solved for hands of up to {MOST_TILES} tiles; use `sim` instead")]
    LargeHand,
    #[error(
        "{unseen} tiles are unseen but the opponent holds {held}; check the board and the hands"
    )]
    Mismatch { unseen: usize, held: usize },
    #[error("that move cannot be made here; `moves` lists those that can")]
    Illegal,
}

/// The best line for the seat in view, taken to be on turn.
pub fn solve(view: &View, words: &Dawg, control: SearchControl) -> Result<Solution, NoEndgame> {
    let context = context(view, words)?;
    Ok(LineSolver::new(&context, view, control).run(&[None]).remove(0))
}

/// The best line that starts with each of `moves`, in the same order. Their words are not checked.
pub fn solve_each(
    view: &View,
    words: &Dawg,
    moves: &[Move],
    control: SearchControl,
) -> Result<Vec<Solution>, NoEndgame> {
    let context = context(view, words)?;
    let firsts: Vec<_> = moves.iter().map(|action| context.first_move(action)).collect();
    if firsts.iter().any(Option::is_none) {
        return Err(NoEndgame::Illegal);
    }
    Ok(LineSolver::new(&context, view, control).run(&firsts))
}

/// Weighs `played` against the best move, searching at most about `nodes` positions. `None` where
/// there is no endgame or no such move, or if the search ends before its first guess.
pub fn compare(
    view: &View,
    words: &Dawg,
    played: &Move,
    nodes: u64,
    control: SearchControl,
) -> Option<Comparison> {
    let context = context(view, words).ok()?;
    LineSolver::new(&context, view, control).compare(context.first_move(played)?, nodes)
}

/// How the game ends for the seat in view under best play, after `first` if that is given, and a
/// move that gets that result. It is far cheaper than the value. `None` unless about `nodes`
/// positions prove it.
pub fn outcome(
    view: &View,
    words: &Dawg,
    first: Option<&Move>,
    nodes: u64,
    control: SearchControl,
) -> Option<(Outcome, Move)> {
    let context = context(view, words).ok()?;
    let first = match first {
        Some(action) => Some(context.first_move(action)?),
        None => None,
    };
    LineSolver::new(&context, view, control).outcome(first, view.spread(), nodes)
}

fn context<'a>(view: &View<'a>, words: &'a Dawg) -> Result<EndgameContext<'a>, NoEndgame> {
    let held = match view.seats() {
        1 => return Err(NoEndgame::Alone),
        2 => view.hand_sizes[1 - view.seat.0],
        seats => return Err(NoEndgame::Crowd(seats)),
    };
    if view.bag > 0 {
        Err(NoEndgame::BagNotEmpty(view.bag))
    } else if view.unknown > 0 {
        Err(NoEndgame::UnknownTiles)
    } else if view.hand.is_empty() || held == 0 {
        Err(NoEndgame::EmptyHand)
    } else if view.unseen.len() != held {
        Err(NoEndgame::Mismatch { unseen: view.unseen.len(), held })
    } else if view.hand.len().max(held) > MOST_TILES {
        Err(NoEndgame::LargeHand)
    } else {
        Ok(EndgameContext::new(view, words, [&view.hand, &view.unseen]))
    }
}
