//! What one command leaves for a later one in the same game.

use crate::analysis::review::Review;
use crate::engine::par::Solo;
use crate::game::{Move, State, StepId};
use crate::storage::Place;
use crate::tiles::Tile;

/// A part that names a state holds only in that state, so moving about in the history needs no care.
#[derive(Clone, Default)]
pub struct Memory {
    /// How much the hints have given away, from 1.
    pub hints: Option<(State, usize)>,
    pub listed: Option<(State, NumberedMoves)>,
    pub shuffled: Option<(State, Vec<Tile>)>,
    pub plan: Option<SoloLine>,
    pub review: Option<KeptReview>,
    pub saved_as: Option<Place>,
}

/// The list that `pick` and `preview` go by.
#[derive(Clone)]
pub struct NumberedMoves {
    pub moves: Vec<Move>,
    /// Whether they are the places of a word that the player found, so that picking one is no help.
    pub own: bool,
}

/// A solitaire game played on from one of the history's steps.
#[derive(Clone)]
pub struct SoloLine {
    pub from: StepId,
    pub solo: Solo,
}

/// A review, with the steps that it is of.
#[derive(Clone)]
pub struct KeptReview {
    pub steps: Vec<StepId>,
    pub review: Review,
}
