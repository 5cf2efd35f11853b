//! The luck of a draw: what the rack drawn could do, less what the same leave does on average over
//! random draws. Both are valued by their best move, so how well the rack was played has no part.

use super::chances;
use crate::engine::movegen::MoveGenerator;
use crate::engine::odds::WinTable;
use crate::engine::{Engine, Equity, Position, Ranking, SearchControl};
use crate::game::View;
use crate::tiles::{Rng, Tiles};

/// This leaves a standard error of about five points in a player's luck over a game.
const DRAWS: usize = 192;

/// Negative for bad luck.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    /// The change in the chance of winning; 0 for a player alone.
    pub win: f64,
    pub equity: Equity,
}

/// `kept` is the part of the hand in view that was not just drawn.
pub fn of_draw(
    engine: &Engine,
    odds: &WinTable,
    view: &View,
    kept: &Tiles,
    control: SearchControl,
) -> Luck {
    let drawn = view.hand.without(kept.iter());
    let from: Tiles = view.unseen.iter().chain(drawn.iter()).collect();
    engine.with_position(view, |position| {
        let (mut generator, mut rng) = (MoveGenerator::default(), Rng::new(position.seed()));
        let mut value = |drawn: &[_]| {
            let hand: Tiles = kept.iter().chain(drawn.iter().copied()).collect();
            let unseen = from.without(drawn.iter().copied()).counts();
            let position = Position { hand: &hand, unseen, ..position.clone() };
            let best = engine.best(&position, Ranking::Equity, &mut generator, control).equity;
            (chances::after_move(odds, view, best).unwrap_or_default(), best.points())
        };
        let (mut win, mut points) = value(drawn.tiles());
        let mut tiles = from.tiles().to_vec();
        for _ in 0..DRAWS {
            rng.choose(&mut tiles, drawn.len());
            let (other_win, other_points) = value(&tiles[..drawn.len()]);
            win -= other_win / DRAWS as f64;
            points -= other_points / DRAWS as f64;
        }
        Luck { win, equity: Equity::from_points(points) }
    })
}

impl std::iter::Sum for Luck {
    fn sum<I: Iterator<Item = Luck>>(all: I) -> Luck {
        all.fold(Luck::default(), |a, b| Luck { win: a.win + b.win, equity: a.equity + b.equity })
    }
}
