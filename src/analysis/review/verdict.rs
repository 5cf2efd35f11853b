//! What a review concludes about one move, and how sure it is.

use crate::engine::{Candidate, Equity};
use crate::game::{Board, Keyword};
use crate::tiles::{Tile, Tiles};

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Before the move.
    pub board: Board,
    pub hand: Tiles,
    /// The equities of both moves are by the `method`.
    pub played: Candidate,
    pub best: Candidate,
    pub method: Method,
    pub proof: Proof,
    /// From 1.
    pub rank: usize,
    /// `None` for a player alone.
    pub chances: Option<Chances>,
    /// Whether the two moves that were compared differ by less than the noise of the search.
    pub is_level: bool,
    /// If the move played is the best, the one that it was compared with, and its chance of winning.
    pub runner_up: Option<(Candidate, Option<f64>)>,
    /// The best bingo, if it was worth more than a move that was none.
    pub missed_bingo: Option<Candidate>,
    /// The words made that are not in the list.
    pub phonies: Vec<Vec<Tile>>,
    /// Whether the play was challenged off, and so is judged as a lost turn.
    pub withdrawn: bool,
    /// Whether it is proved to have turned a win or a tie into something worse.
    pub lost_endgame: bool,
    /// Only for a mistake: a loss that is large enough to matter and beyond the noise.
    pub fault: Option<Fault>,
}

/// The mover's chances of winning, from 0 to 1, after each of the two moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub played: f64,
    pub best: f64,
}

/// What a move or a challenge gave away. Neither part is negative.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// From 0 to 1; `None` for a player alone.
    pub win: Option<f64>,
    pub equity: Equity,
}

/// How much of a verdict is proved rather than estimated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    None,
    /// Which of the two moves wins more, but not every figure.
    Outcome,
    Whole,
}

/// How a move was judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Score,
    Static,
    Simulation,
    PreEndgame,
    Endgame,
}

impl Keyword for Method {
    const WORDS: &'static [(&'static str, Self)] = &[
        ("score", Self::Score),
        ("static", Self::Static),
        ("sim", Self::Simulation),
        ("peg", Self::PreEndgame),
        ("endgame", Self::Endgame),
    ];
}

/// Why a mistake was one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub cause: Cause,
    /// One sentence, made from the figures.
    pub why: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    MissedBingo,
    LowScore,
    PoorLeave,
    OpenedBoard,
    MissedBlock,
    /// Simulation is sure, but neither score, leave nor reply accounts for it.
    Strategy,
    Endgame,
    Phony,
    MissedChallenge,
    WrongChallenge,
}

impl Keyword for Cause {
    const WORDS: &'static [(&'static str, Self)] = &[
        ("missed_bingo", Self::MissedBingo),
        ("low_score", Self::LowScore),
        ("poor_leave", Self::PoorLeave),
        ("opened_board", Self::OpenedBoard),
        ("missed_block", Self::MissedBlock),
        ("strategy", Self::Strategy),
        ("endgame", Self::Endgame),
        ("phony", Self::Phony),
        ("missed_challenge", Self::MissedChallenge),
        ("wrong_challenge", Self::WrongChallenge),
    ];
}

impl Cause {
    /// As a player would say it.
    pub fn label(self) -> String {
        match self {
            Cause::OpenedBoard => "opened the board".to_owned(),
            _ => self.word().replace('_', " "),
        }
    }
}

/// Why a turn cannot be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Skipped {
    #[error("the rack is unknown")]
    UnknownRack,
    #[error("only part of the rack is known")]
    PartialRack,
    #[error("the tiles exchanged are unknown")]
    UnknownExchange,
    #[error("the turn was lost to a challenge")]
    LostTurn,
    #[error("the play came off, and the word list is only a guess")]
    Withdrawn,
}

impl Verdict {
    pub fn is_exact(&self) -> bool {
        self.proof == Proof::Whole
    }

    pub fn is_best(&self) -> bool {
        self.best.action.same_as(&self.played.action)
    }

    pub fn cost(&self) -> Cost {
        Cost {
            win: self.chances.map(|chances| (chances.best - chances.played).max(0.0)),
            equity: (self.best.equity - self.played.equity).max(Equity::ZERO),
        }
    }

    /// Of a best move: the same verdict, as if the runner-up had been played.
    pub(super) fn on_runner_up(&self) -> Option<Verdict> {
        let (played, win) = self.runner_up.clone()?;
        let chances = self.chances.zip(win).map(|(chances, played)| Chances { played, ..chances });
        Some(Verdict { played, chances, withdrawn: false, ..self.clone() })
    }

    /// Makes the move played the best one.
    pub(super) fn approve(&mut self) {
        if !self.is_best() {
            self.runner_up = Some((self.best.clone(), self.chances.map(|chances| chances.best)));
        }
        (self.best, self.rank, self.missed_bingo) = (self.played.clone(), 1, None);
        self.chances.iter_mut().for_each(|chances| chances.best = chances.played);
    }
}

impl Cost {
    /// Both parts as one number, as simulation weighs them.
    pub fn utility(self) -> f64 {
        crate::engine::sim::utility(self.win, self.equity.points())
    }
}

impl std::ops::Add for Cost {
    type Output = Cost;

    fn add(self, other: Cost) -> Cost {
        let win = self.win.into_iter().chain(other.win).reduce(|a, b| a + b);
        Cost { win, equity: self.equity + other.equity }
    }
}
