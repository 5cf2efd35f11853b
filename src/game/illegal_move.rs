//! Why a move is refused, in the player's terms.

use super::is_or_are;
use super::{Direction, Impossible, Square};
use crate::tiles::UnknownTile;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the game is over; `undo` goes back into it and `new` starts another")]
    GameOver,
    #[error(transparent)]
    UnknownTile(#[from] UnknownTile),
    #[error("that square is off the board, which has {side} rows and {side} columns")]
    NoSuchSquare { side: usize },
    #[error(
        "{word} runs off the board: it needs {needs} squares {direction} from {from}, and there is room for {room}"
    )]
    OffBoard { word: String, from: Square, direction: Direction, needs: usize, room: usize },
    #[error("square {square} is taken by {holds}, so {wanted} cannot go there")]
    Taken { square: Square, holds: String, wanted: String },
    #[error("square {0} already holds a tile")]
    Overlap(Square),
    #[error("square {0} is empty, so the word needs a letter there")]
    Gap(Square),
    #[error("those letters are all on the board already; a play lays at least one tile")]
    NothingLaid,
    #[error("the first play needs at least two tiles")]
    OneTileOpening,
    #[error("the first play must cover the centre square, {0}")]
    OffCentre(Square),
    #[error("the play must touch a tile that is already on the board")]
    Adrift,
    #[error(
        "the hand ({hand}) lacks {missing}{}; use only tiles that it holds",
        if .hand.contains('?') && !.missing.contains('?') { ", with no blank to spare" } else { "" }
    )]
    NotInHand { missing: String, hand: String },
    #[error("say which letter each blank stands for, after the play: `play F?R 8 8 a A`")]
    BlankUnnamed { blanks: usize },
    #[error("the word has {blanks} blank(s), but {letters} letter(s) were given for them")]
    BlankCount { blanks: usize, letters: usize },
    #[error("{} not in the word list", is_or_are(.0))]
    Phony(Vec<String>),
    #[error("{word} is banned; `forget {word}` lifts that")]
    Banned { word: String, has_list: bool },
    #[error("the board has no room for it")]
    NoRoom,
    #[error("wherever it goes, it makes another word that is not in the word list")]
    BadCrossWords,
    #[error("an exchange needs {needs} in the bag, and it holds {bag}; play or `pass` instead")]
    BagTooLow { needs: usize, bag: usize },
    #[error("there are no exchanges in duplicate; play or `pass` instead")]
    NoExchanges,
    #[error(
        "name the tiles to exchange, such as `exchange QV`; a count is only for tiles that are not known"
    )]
    ExchangeUnnamed,
    #[error("the hand holds only {0} tiles")]
    ExchangeTooMany(usize),
    #[error("a hand holds 1 to {size} tiles here, and that is {given}")]
    HandSize { given: usize, size: usize },
    #[error("that needs {wanted} of {tile}, and only {left} can be had off the board")]
    TooFewLeft { tile: String, wanted: usize, left: usize },
    #[error("the bag has no {0} left to deal; it is on the board or in a hand")]
    NotInBag(String),
    #[error("every tile of that hand is known already")]
    NothingUnknown,
    #[error(
        "bad words are refused at once in this game; `new bot challenge=double` starts one with challenges"
    )]
    NoChallenges,
    #[error("there is no play to challenge or withdraw: that is only possible straight after it")]
    NothingToChallenge,
    #[error("the last play did not make {word}; it made {}", .made.join(", "))]
    NotPlayed { word: String, made: Vec<String> },
    #[error(transparent)]
    Impossible(#[from] Impossible),
}

impl IllegalMove {
    /// The square that its message names.
    pub fn square(&self) -> Option<Square> {
        match *self {
            IllegalMove::OffBoard { from: square, .. }
            | IllegalMove::Taken { square, .. }
            | IllegalMove::Overlap(square)
            | IllegalMove::Gap(square)
            | IllegalMove::OffCentre(square) => Some(square),
            _ => None,
        }
    }
}
