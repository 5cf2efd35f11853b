//! What kind of game this is. The kind alone decides what may be done in a game, and what counts
//! as help.

use super::{Keyword, Move};
use crate::tiles::Seed;
use jiff::civil::Date;

const SHORT_DAILY_TURNS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// Dealt here, for one to four players.
    Dealt,
    /// Dealt here, with the top play going on the board each turn.
    Duplicate,
    /// The deal that everybody gets on that date.
    Daily {
        date: Date,
        short: bool,
    },
    Puzzle(Puzzle),
    /// The tutorial's game.
    Lesson,
    /// A position that was typed in.
    Position,
    /// A game played elsewhere.
    Record,
    /// A record that is being typed in, so that nothing is drawn and no word is refused.
    Sheet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    Bingo,
    Top,
    Endgame,
}

impl Keyword for PuzzleKind {
    const WORDS: &'static [(&'static str, Self)] =
        &[("bingo", Self::Bingo), ("top", Self::Top), ("endgame", Self::Endgame)];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub kind: PuzzleKind,
    /// `None` for one taken from the player's own games.
    pub seed: Option<Seed>,
    /// One right first move.
    pub answer: Move,
}

/// What a command does to the game in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Leaves play as it is, and tells nothing that a player at a real board could not know.
    Looks,
    /// Tells whether a word is good.
    ChecksWords,
    /// Finds words, or rates a leave, without regard to the board.
    FindsWords,
    /// Finds or values moves for the player, or shows hidden tiles.
    Advises,
    /// Takes a turn by the rules.
    Moves,
    /// Ends the game before its time.
    Ends,
    /// Goes back, to where the coming draws may be known.
    Rewinds,
    /// Sets a rack, a score or the board by decree.
    Rigs,
    /// Decides what comes out of the bag.
    Draws,
    /// Edits the game as a score sheet.
    Records,
    /// Changes the words that count, or the values that bots and par go by.
    Reconfigures,
    /// Puts another game in its place.
    Replaces,
}

/// Why a kind of game does not allow something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAllowed {
    #[error("a puzzle's tiles and scores are fixed; `cgp` and `position` make a game of it")]
    PuzzleIsFixed,
    #[error("a puzzle ends with its answer; `giveup` shows it, and `new` starts a game")]
    PuzzleNeedsAnswer,
    #[error(
        "nothing is drawn on a score sheet; `hand TILES` gives a rack, and `record off` plays on"
    )]
    SheetDrawsNothing,
    #[error(
        "this game was dealt here; `undo` goes back to try another move, and `record` alone starts a score sheet"
    )]
    DealtHere,
    #[error("that would upset the lesson; `tutorial end` goes back to your own game")]
    InLesson,
}

impl GameKind {
    pub fn permits(&self, effect: Effect) -> Result<(), NotAllowed> {
        use Effect::{Draws, Ends, Records, Rigs};
        use GameKind::*;
        Err(match (self, effect) {
            (Puzzle(_), Rigs | Draws | Records) => NotAllowed::PuzzleIsFixed,
            (Puzzle(_), Ends) => NotAllowed::PuzzleNeedsAnswer,
            (Lesson, Rigs | Draws | Ends) => NotAllowed::InLesson,
            (Sheet, Draws) => NotAllowed::SheetDrawsNothing,
            (Dealt | Duplicate | Daily { .. } | Lesson, Records) => NotAllowed::DealtHere,
            (Dealt | Duplicate | Daily { .. } | Lesson | Puzzle(_), _)
            | (Position | Record | Sheet, _) => return Ok(()),
        })
    }

    /// Whether it makes an unfinished game count as helped. `begun` is whether a move has been
    /// made, and `challenges` whether a phony can stand.
    pub fn is_helped_by(&self, effect: Effect, begun: bool, challenges: bool) -> bool {
        use Effect::*;
        match effect {
            Looks | Moves | Ends | Replaces => false,
            FindsWords | Advises | Rewinds | Rigs | Draws | Records => true,
            // In a game without challenges, trying the play tells as much.
            ChecksWords => challenges,
            // Before the first move it is part of setting up, unless others get the same game.
            Reconfigures => begun || matches!(self, GameKind::Daily { .. } | GameKind::Puzzle(_)),
        }
    }

    /// Whether its tiles were dealt from a seed here, so that racks are secret and the result counts.
    pub fn is_dealt(&self) -> bool {
        match self {
            GameKind::Dealt | GameKind::Duplicate | GameKind::Daily { .. } => true,
            GameKind::Puzzle(_) | GameKind::Lesson => false,
            GameKind::Position | GameKind::Record | GameKind::Sheet => false,
        }
    }

    /// Whether the tiles kept and the turns to come matter, or only this turn's score.
    pub fn looks_ahead(&self) -> bool {
        *self != GameKind::Duplicate
    }

    /// After how many moves it ends, with the tiles left costing nothing.
    pub fn turn_limit(&self) -> Option<usize> {
        matches!(self, GameKind::Daily { short: true, .. }).then_some(SHORT_DAILY_TURNS)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let GameKind::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }

    /// The date of a daily, short or long.
    pub fn daily_date(&self) -> Option<Date> {
        if let GameKind::Daily { date, .. } = self { Some(*date) } else { None }
    }
}
