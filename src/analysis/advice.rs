//! The move that hints and the coach advise: the one that best serves what the game is won by.

use super::moves::ranking_at;
use crate::engine::movegen::MoveGenerator;
use crate::engine::{Candidate, Engine, Position, SearchControl};
use crate::game::{Game, Move, State, View};
use crate::tiles::Tiles;

/// What a move gains for the points that it gives up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gain {
    GoesOut,
    /// With the bag empty, the tiles kept are worth fewer points.
    LessLeft,
    /// Better tiles, or none of the bad ones.
    Keeps(Tiles),
    /// What it opens, blocks or leaves in the bag.
    Position,
}

/// Whether a turn may go without scoring: not in a game of a few turns, nor if that would end a
/// game played alone.
pub fn can_spare_turn(game: &Game, state: &State) -> bool {
    let would_end =
        state.seat_count() == 1 && state.scoreless.after_exchange().ends_game(&game.rules);
    game.kind.turn_limit().is_none() && !would_end
}

/// `position` is the mover's in `state`.
pub fn advised(
    engine: &Engine,
    game: &Game,
    state: &State,
    position: &Position,
    control: SearchControl,
) -> Candidate {
    let by = ranking_at(game, state);
    let play = (!can_spare_turn(game, state)).then(|| engine.best_play(position, by, control));
    play.flatten()
        .unwrap_or_else(|| engine.best(position, by, &mut MoveGenerator::default(), control))
}

/// Why `better` has more equity than `other`, though it scores no more.
pub fn gain(engine: &Engine, view: &View, better: &Move, other: &Move) -> Gain {
    let [kept, otherwise] = [better, other].map(|action| action.leave(&view.hand));
    let (tiles, leaves) = (&view.rules.tiles, &engine.values.leaves);
    match view.bag {
        0 if kept.is_empty() => Gain::GoesOut,
        0 if tiles.worth(&kept) < tiles.worth(&otherwise) => Gain::LessLeft,
        0 => Gain::Position,
        _ if view.seats() > 1 && leaves.of_hand(&kept) <= leaves.of_hand(&otherwise) => {
            Gain::Position
        }
        _ => Gain::Keeps(kept),
    }
}
