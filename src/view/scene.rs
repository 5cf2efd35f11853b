//! Everything that goes into a picture of the game, with the secrets already left out.

use super::LogRow;
use crate::game::{Board, Play, Rules, Seat, Square, TimeLeft};
use crate::storage::BoardStyle;
use crate::text::{Ink, Text};
use crate::tiles::{Face, Points, Tile};

#[derive(Clone, Debug)]
pub struct Scene {
    pub style: BoardStyle,
    pub rules: Rules,
    pub title: String,
    pub board: Board,
    /// The last play, or one that is being previewed.
    pub marked: Option<Play>,
    pub ghost: Option<Ghost>,
    pub seats: Vec<SeatScene>,
    /// `None` once the game is over.
    pub to_move: Option<Seat>,
    /// The mover's tiles in the order to show them; `None` while the people swap seats.
    pub hand: Option<Vec<Tile>>,
    pub unknown: usize,
    pub bag: usize,
    /// The bag's order, once it is revealed.
    pub coming: Option<String>,
    pub turn: usize,
    /// Whether it is over only because a puzzle has its answer.
    pub answered: bool,
    /// In duplicate, the sum of the top plays.
    pub top_total: Option<Points>,
    /// Oldest first.
    pub recent: Vec<LogRow>,
    /// Rows of a text and a figure, which take the place of the recent moves.
    pub aside: Vec<(Text, String)>,
    /// Points to show on empty squares, as a heat map.
    pub heat: Vec<(Square, Points)>,
}

impl Scene {
    pub fn is_marked(&self, square: Square) -> bool {
        self.marked.is_some_and(|play| play.covers(square))
    }

    /// A square's figure in the heat map, and its ink.
    pub fn heat_at(&self, square: Square) -> Option<(String, Ink)> {
        let &(_, Points(points)) = self.heat.iter().find(|(at, _)| *at == square)?;
        Some((
            points.min(99).to_string(),
            Ink::Heat([3, 6, 10].partition_point(|&least| least <= points)),
        ))
    }

    /// The ghost tile on a square, and whether its play is legal.
    pub fn ghost_at(&self, square: Square) -> Option<(Face, bool)> {
        let ghost = self.ghost.as_ref()?;
        ghost.tiles.iter().find(|(at, _)| *at == square).map(|&(_, face)| (face, ghost.legal))
    }
}

#[derive(Clone, Debug)]
pub struct SeatScene {
    pub name: String,
    pub score: Points,
    pub clock: Option<TimeLeft>,
    /// Another seat's tiles, where they are on show.
    pub hand: Option<String>,
}

/// Tiles shown where they would go.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    /// The square that the play is named by.
    pub start: Square,
    pub tiles: Vec<(Square, Face)>,
    pub legal: bool,
}

impl Ghost {
    pub fn of(play: &Play, board: &Board, legal: bool) -> Ghost {
        let start = play.word(board).first().map(|&(square, _)| square).unwrap_or_default();
        Ghost { start, tiles: play.tiles().collect(), legal }
    }
}
