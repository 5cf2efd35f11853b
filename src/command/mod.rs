//! What a player can ask for. One table drives parsing, help, completion and the usage hint.

mod args;
pub mod complete;
mod error;
mod line;
mod parse;
mod table;

pub use error::ParseError;
pub use parse::parse;
pub use table::{Group, Spec};

use crate::engine::Ranking;
use crate::formats::cgp::CgpPosition;
use crate::game::{
    ChallengeRule, EndingRule, Keyword, Level, Opening, Player, PuzzleKind, RuleSet, Spelling,
    Square,
};
use crate::storage::{BoardStyle, Place};
use crate::tiles::{Points, Seed};
use std::path::PathBuf;
use std::time::Duration;

/// Tiles or letters as they were typed. Only a game's tile set can say which they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed(pub String);

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Move(TypedMove),
    Score(Spelling),
    Finish,
    Challenge,

    New(Box<NewGame>),
    Position(Box<CgpPosition>),
    /// Starts a game that is typed in from a score sheet.
    Record(Box<NewGame>),
    Recording(bool),
    Correct {
        turn: usize,
        to: TypedMove,
    },
    Withdraw,
    Bonus(Points),
    Overtime {
        over: Duration,
        player: Option<String>,
    },
    SetHand {
        tiles: Typed,
        player: Option<String>,
    },
    Deal(Typed),
    Draw,

    State,
    Board(Option<BoardStyle>),
    Hand,
    Shuffle,
    Bag,
    Log,
    Cgp,
    Reveal(bool),

    Undo(usize),
    Redo(usize),
    Goto(Target),
    Mark(String),
    Note(String),
    Tree {
        all: bool,
    },
    Delete(Deletion),

    Save(Option<Place>),
    Load(Place),
    Saves {
        all: bool,
    },
    Export {
        path: PathBuf,
        overwrite: bool,
        up_to: Option<Extent>,
    },
    Source(PathBuf),

    Check(Vec<Typed>),
    Anagram {
        tiles: Typed,
        shortest: Option<usize>,
    },
    Pattern(Typed),
    Hooks(Typed),
    Lexicon(LexiconJob),
    /// Allows words, bans them, or with `None` leaves them to the word list again.
    HouseWords {
        words: Vec<Typed>,
        allowed: Option<bool>,
        for_good: bool,
    },

    Hint,
    Moves(MoveQuery),
    Pick(usize),
    Preview(usize),
    Leave(Typed),
    Sim(SimQuery),
    Endgame {
        time: Option<Duration>,
        plays: Option<usize>,
    },
    Review {
        player: Option<String>,
        deep: bool,
    },

    Par {
        add: bool,
    },
    Plan {
        time: Option<Duration>,
        from: Extent,
        exchanges: usize,
    },
    /// Adds the line that `plan` found last to the tree.
    AddPlan,
    Daily {
        date: Option<jiff::civil::Date>,
        again: bool,
    },
    Puzzle {
        kind: PuzzleKind,
        seed: Option<Seed>,
    },
    OwnPuzzle {
        seed: Option<Seed>,
    },
    GiveUp,
    Stats,

    SelfPlay(Box<MatchPlan>),
    Leaves(Training),
    Odds(Training),
    CheckOdds(Run),
    Bench,

    Settings(Option<String>),
    Set {
        key: String,
        value: String,
    },
    SaveSettings,
    Help(Option<&'static Spec>),
    About,
    Quit,
}

/// A turn as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub enum TypedMove {
    /// `written` is the score on a score sheet.
    Play {
        spelling: Spelling,
        written: Option<Points>,
    },
    Exchange(Typed),
    ExchangeUnknown(usize),
    Pass,
}

/// What is left out comes from the settings or the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewGame {
    pub rules: Option<RuleSet>,
    pub hand: Option<usize>,
    pub seed: Option<Seed>,
    pub players: Option<Vec<Player>>,
    pub lexicon: Option<String>,
    pub tiles: Option<String>,
    pub board: Option<String>,
    pub opening: Option<Opening>,
    pub ending: Option<EndingRule>,
    pub challenge: Option<ChallengeRule>,
    pub deal: Option<Typed>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Turn(usize),
    /// A mark, or else `start` or `end`.
    Name(String),
    Line(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Deletion {
    Line(usize),
    Save(String),
    Mark(String),
    Notes,
}

/// A place on the current line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Start,
    Here,
    End,
}

impl Keyword for Extent {
    const WORDS: &'static [(&'static str, Self)] =
        &[("start", Self::Start), ("here", Self::Here), ("end", Self::End)];
}

#[derive(Clone, Debug, PartialEq)]
pub enum LexiconJob {
    List,
    Add { name: String, path: PathBuf, tiles: Option<String> },
    Use(String),
    Remove(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveQuery {
    pub count: usize,
    pub by: Option<Ranking>,
    pub at: Option<Square>,
    pub length: Option<usize>,
    pub with: Option<Typed>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SimQuery {
    pub plays: Option<usize>,
    pub plies: Option<usize>,
    pub iterations: Option<u64>,
    pub time: Option<Duration>,
    pub seed: Option<Seed>,
    pub added: Vec<TypedMove>,
    pub known: Option<Typed>,
}

/// So many games of self-play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub games: Option<u64>,
    pub seed: Option<Seed>,
}

/// Arrays are for sides a and b.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchPlan {
    pub run: Run,
    /// The number of the first game, from 0.
    pub first: u64,
    pub levels: [Level; 2],
    pub leaves: [Option<PathBuf>; 2],
    pub samples: Option<u64>,
}

/// What can be done with a table that self-play learns.
#[derive(Clone, Debug, PartialEq)]
pub enum Training {
    Train {
        run: Run,
        path: Option<PathBuf>,
        overwrite: bool,
    },
    /// `None` goes back to the built-in table.
    Use(Option<PathBuf>),
}

impl Command {
    /// The play in it, so that the shell can ask what its blanks stand for.
    pub fn spelling_mut(&mut self) -> Option<&mut Spelling> {
        match self {
            Command::Score(spelling)
            | Command::Move(TypedMove::Play { spelling, .. })
            | Command::Correct { to: TypedMove::Play { spelling, .. }, .. } => Some(spelling),
            _ => None,
        }
    }

    /// Whether using it before the end makes a game count as helped in the statistics.
    pub fn is_help(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Hint | Moves(_)
                | Pick(_)
                | Preview(_)
                | Sim(_)
                | Endgame { .. }
                | Review { .. }
                | Undo(_)
                | Goto(_)
                | Delete(Deletion::Line(_))
                | Withdraw
                | Reveal(true)
                | SetHand { .. }
                | Deal(_)
                | Recording(true)
                | Plan { .. }
                | Par { add: true }
                | GiveUp
        )
    }
}
