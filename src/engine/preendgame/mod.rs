//! The pre-endgame solver: with one to seven tiles in the bag, the move that wins the most draws.
//! With more than four there are too many, so a sample of them stands in and nothing is proved.
//!
//! A play that empties the bag leads to one endgame for each draw, and the endgame solver proves
//! who wins it. A move that leaves tiles in the bag is only ever estimated, as `continuation` says.
//! There are far too many endgames to solve them all, so `schedule` decides which to work on next,
//! and the search can be stopped at any time.

mod contender;
mod continuation;
mod draws;
mod report;
mod schedule;
mod search;
#[cfg(test)]
mod tests;

pub use continuation::replies_tried;

use super::endgame::{Outcome, PRE_ENDGAME_BAG};
use super::ranks::RACK;
use super::sim::utility;
use super::{Candidate, Engine, SearchControl};
use crate::game::{Move, View};
use crate::tiles::Tiles;
use std::ops::RangeInclusive;

/// The most tiles that the bag may hold.
pub const MOST_IN_BAG: usize = PRE_ENDGAME_BAG;

/// With up to so many, every draw is tried.
pub const MOST_ENUMERATED: usize = 4;
/// How far off an unproved share of wins near a half may be, for want of search, and a spread in points.
const SEARCH_ERROR: f64 = 0.02;
const SPREAD_ERROR: f64 = 2.5;

/// Which moves are considered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    All,
    /// Only those of [`Options::include`].
    Only,
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub moves: Moves,
    /// Moves that are valued and returned however poor they are. Their words are not checked.
    pub include: &'a [Move],
    /// How many of the best moves are returned.
    pub shown: usize,
    /// The search ends after about so many positions. On one thread and with no time limit, the
    /// same number always gives the same analysis.
    pub nodes: u64,
    /// Likewise after so much move generation, of which a thread does some 20 million a second.
    pub effort: u64,
    /// How many bags are drawn, where there are too many to try all.
    pub samples: usize,
    /// How likely the opponent is to hold a rack, as a factor on the ways to draw it: 0 for never.
    pub rack_weight: Option<&'a dyn Fn(&Tiles) -> f64>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Options {
            moves: Moves::All,
            include: &[],
            shown: 1,
            nodes: u64::MAX,
            effort: u64::MAX,
            samples: 500,
            rack_weight: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// Best first, and never empty.
    pub moves: Vec<RatedMove>,
    /// Whether it is proved that no play that empties the bag wins more than the first.
    pub solved: bool,
    /// How many moves there are, and how many of them were tried on any draw.
    pub legal: usize,
    pub tried: usize,
    /// How many of the others are not proved to win at most what the first is said to.
    pub unsettled: usize,
    /// How many bags were drawn at random, if not all were tried.
    pub samples: Option<usize>,
    pub nodes: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RatedMove {
    pub candidate: Candidate,
    /// The share of the draws that it wins, a tie counting half. An estimate unless `exact`.
    pub win: f64,
    /// Whether it was tried on every draw. The others are predicted from those.
    pub is_tried_on_all: bool,
    /// The standard error of that, where the draws are a sample.
    pub win_error: f64,
    /// The share to choose by, in which a win counts for less the less it was searched.
    pub cautious_win: f64,
    /// What is proved of that share.
    pub proved: RangeInclusive<f64>,
    /// Whether the outcome of every draw is proved.
    pub exact: bool,
    /// The mean final spread, and whether that is proved too.
    pub spread: f64,
    pub spread_is_exact: bool,
    pub empties_bag: bool,
    /// Sorted by their tiles.
    pub draws: Vec<DrawOutcome>,
}

impl RatedMove {
    /// How much better it is than another move of the same analysis, in utility, and the standard
    /// error of that: the sample's, and the search's for what is not proved.
    pub fn lead_over(&self, other: &RatedMove) -> (f64, f64) {
        let [own, others] = [self, other].map(|it| utility(Some(it.win), it.spread));
        let unproved = |it: &RatedMove| {
            let win =
                if it.exact { 0.0 } else { SEARCH_ERROR * 2.0 * (it.win * (1.0 - it.win)).sqrt() };
            utility(Some(win), if it.spread_is_exact { 0.0 } else { SPREAD_ERROR })
        };
        let mut variance = unproved(self).max(unproved(other)).powi(2);
        if self.win_error + other.win_error > 0.0 {
            let samples: u64 = self.draws.iter().map(|draw| draw.ways).sum();
            for (one, same) in self.draws.iter().zip(&other.draws) {
                let gap = (one.outcome as i32 - same.outcome as i32) as f64 / 2.0;
                variance += one.chance * (gap - (self.win - other.win)).powi(2) / samples as f64;
            }
        }
        (own - others, variance.sqrt())
    }
}

/// How the game ends after one move with one content of the bag.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawOutcome {
    pub bag: Tiles,
    /// Those of the bag's tiles that the mover draws.
    pub drawn: Tiles,
    /// In how many ways the unseen tiles give this draw.
    pub ways: u64,
    /// Its probability, which allows for what is known of the opponent's rack.
    pub chance: f64,
    pub outcome: Outcome,
    pub proved: bool,
}

/// Why a position cannot be solved as a pre-endgame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPreEndgame {
    #[error("a pre-endgame needs two players; alone, `plan` finds the best way to finish")]
    Alone,
    #[error("a pre-endgame needs two players, and this game has {0}; use `moves` instead")]
    Crowd(usize),
    #[error("the bag is empty, so this is an endgame; use `endgame` instead")]
    EmptyBag,
    #[error(
        "a pre-endgame has 1 to {MOST_IN_BAG} tiles in the bag, and this bag holds {0}; use `sim` instead"
    )]
    LargeBag(usize),
    #[error("some of the mover's tiles are unknown; give them with `hand` first")]
    UnknownTiles,
    #[error("a player has no tiles; give them some with `hand` first")]
    EmptyHand,
    #[error("pre-endgames are solved for hands of up to {RACK} tiles; use `sim` instead")]
    LargeHand,
    #[error(
        "{unseen} tiles are unseen but the bag and the opponent hold {held}; check the board and the hands"
    )]
    Mismatch { unseen: usize, held: usize },
    #[error("that move cannot be made here; `moves` lists those that can")]
    Illegal,
}

/// The best moves for the seat in view, taken to be on turn.
pub fn solve(
    engine: &Engine,
    view: &View,
    options: &Options,
    control: SearchControl,
) -> Result<Analysis, NoPreEndgame> {
    check(view)?;
    let is_possible = |action: &Move| match action {
        Move::Play(play) => {
            view.hand.covers(&play.spent()) && play.check(view.board, view.rules).is_ok()
        }
        Move::Exchange(tiles) => {
            let allowance = view.rules.exchange_allowance(view.bag);
            view.hand.covers(tiles) && (1..=allowance).contains(&tiles.len())
        }
        Move::Pass => true,
    };
    let has_moves = options.moves == Moves::All || !options.include.is_empty();
    if !has_moves || !options.include.iter().all(is_possible) {
        return Err(NoPreEndgame::Illegal);
    }
    Ok(search::run(engine, view, options, control))
}

/// Whether the position is one that [`solve`] takes.
pub fn check(view: &View) -> Result<(), NoPreEndgame> {
    let theirs = match view.seats() {
        1 => return Err(NoPreEndgame::Alone),
        2 => view.hand_sizes[1 - view.seat.0],
        seats => return Err(NoPreEndgame::Crowd(seats)),
    };
    if view.bag == 0 {
        Err(NoPreEndgame::EmptyBag)
    } else if view.bag > MOST_IN_BAG {
        Err(NoPreEndgame::LargeBag(view.bag))
    } else if view.unknown > 0 {
        Err(NoPreEndgame::UnknownTiles)
    } else if view.hand.is_empty() || theirs == 0 {
        Err(NoPreEndgame::EmptyHand)
    } else if view.unseen.len() != theirs + view.bag {
        Err(NoPreEndgame::Mismatch { unseen: view.unseen.len(), held: theirs + view.bag })
    } else if view.rules.hand_size.max(view.hand.len()).max(theirs) > RACK {
        Err(NoPreEndgame::LargeHand)
    } else {
        Ok(())
    }
}
