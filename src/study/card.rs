//! One card: when it is due, how well it is known, and where it came from.

use super::{Day, Memory};
use crate::analysis::word_misses::MissKind;
use crate::game::Keyword;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// `None` while the word list has no answer to it. It keeps its memory for when one returns.
    pub due: Option<Day>,
    /// `None` until it is first answered.
    pub memory: Option<Memory>,
    /// Its place in the order of adding, in which new cards are asked.
    pub serial: u32,
    /// The fingerprint of its answers, which tells when a change of the word list has touched it.
    pub answers: u32,
    /// Whether only the answers that most people know are asked for.
    pub everyday: bool,
    pub source: Option<Box<Source>>,
}

/// The moment of a game that a card comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub kind: MissKind,
    /// Who played, and when.
    pub game: String,
    /// From 1.
    pub turn: usize,
    /// Before the play, as CGP.
    pub position: String,
    /// The play that was missed, made or challenged, in tournament form.
    pub play: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    New,
    Learning,
    Learned,
    Suspended,
}

impl Keyword for Stage {
    const WORDS: &'static [(&'static str, Self)] = &[
        ("new", Self::New),
        ("learning", Self::Learning),
        ("learned", Self::Learned),
        ("suspended", Self::Suspended),
    ];
}

impl Card {
    pub fn stage(&self) -> Stage {
        match (self.due, self.memory) {
            (None, _) => Stage::Suspended,
            (_, None) => Stage::New,
            (_, Some(memory)) if memory.is_learned() => Stage::Learned,
            _ => Stage::Learning,
        }
    }

    pub fn is_due(&self, today: Day) -> bool {
        self.due.is_some_and(|due| due <= today)
    }
}
