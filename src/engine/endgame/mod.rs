//! Exact endgames: best play for two once the bag is empty and both hands are known.
//!
//! `quest` closes in on the value with the yes-or-no questions that `search` answers. Speed comes
//! from seldom generating a play twice (`lists`), from not making moves that let the opponent go
//! out (`threats`), and from trying the right move first (`race`).

mod choices;
mod crew;
mod holding;
mod lists;
mod position;
mod quest;
mod race;
mod search;
mod shot;
mod solver;
mod speller;
mod table;
#[cfg(test)]
mod tests;
mod threats;

use super::SearchControl;
use crate::game::{Move, View};
use crate::tiles::Points;
use crate::words::Dawg;
use holding::MOST_TILES;
use position::Setting;
use shot::Shot;
use solver::Solver;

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
    #[error("an endgame needs an empty bag, and this one still holds {0}; use `sim` instead")]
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
    check(view)?;
    let setting = Setting::new(view, words);
    Ok(Solver::new(&setting, view, control).run(&[None]).remove(0))
}

/// The best line that starts with each of `moves`, in the same order. Their words are not checked.
pub fn price(
    view: &View,
    words: &Dawg,
    moves: &[Move],
    control: SearchControl,
) -> Result<Vec<Solution>, NoEndgame> {
    check(view)?;
    let setting = Setting::new(view, words);
    let openings: Vec<Option<Shot>> =
        moves.iter().map(|candidate| opening(candidate, &setting, view)).collect();
    if openings.iter().any(Option::is_none) {
        return Err(NoEndgame::Illegal);
    }
    Ok(Solver::new(&setting, view, control).run(&openings))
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
    check(view).ok()?;
    let setting = Setting::new(view, words);
    Solver::new(&setting, view, control).compare(opening(played, &setting, view)?, nodes)
}

fn opening(candidate: &Move, setting: &Setting, view: &View) -> Option<Shot> {
    match candidate {
        Move::Play(play) => {
            play.check(view.board, view.rules).ok()?;
            setting.shot_of(play, play.score(view.board, view.rules).total)
        }
        Move::Exchange(_) => None,
        Move::Pass => Some(Shot::pass()),
    }
}

fn check(view: &View) -> Result<(), NoEndgame> {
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
        Ok(())
    }
}
