//! What keeps a record from being a game, and the oddities that do not.

use super::{LARGEST_FILE, MOST_EVENTS};
use crate::formats::text::{excerpt, plain};
use crate::tiles::Points;
use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GcgError {
    #[error("it is not a GCG record: it has no `#player1` line and no `>NAME:` line")]
    NotARecord,
    #[error("it is too large: the limit for a GCG record is {} MiB", LARGEST_FILE >> 20)]
    TooLarge,
    #[error("it holds more than {MOST_EVENTS} events, which is the limit for a GCG record")]
    TooLong,
    #[error("line {line}: {why}")]
    Line { line: usize, why: String },
}

impl GcgError {
    pub(super) fn at(line: usize, why: impl Display) -> GcgError {
        GcgError::Line { line, why: plain(&why.to_string()).into_owned() }
    }

    pub(super) fn garbled(line: usize, text: &str) -> GcgError {
        let example = ">NAME: RACK 8H WORD +SCORE TOTAL";
        GcgError::at(line, format!("`{}` is no move; a play is `{example}`", excerpt(text)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// Scripts rely on these.
    pub code: &'static str,
    pub line: usize,
    /// Without the line, which `Display` adds.
    pub message: String,
}

impl Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl Warning {
    fn new(code: &'static str, line: usize, message: String) -> Warning {
        Warning { code, line, message: plain(&message).into_owned() }
    }

    pub(super) fn score(line: usize, play: &str, written: Points, board: Points) -> Warning {
        let message = format!("{play} scores {board} on the board; the record's {written} stands");
        Warning::new("score_mismatch", line, message)
    }

    pub(super) fn total(line: usize, written: Points, sum: Points) -> Warning {
        let message = format!("the scores add up to {sum}; the record's total of {written} stands");
        Warning::new("total_mismatch", line, message)
    }

    pub(super) fn rack(line: usize, rack: &str, fault: impl Display) -> Warning {
        let message = format!("the rack {} {fault}, so it counts as partly unknown", excerpt(rack));
        Warning::new("rack_mismatch", line, message)
    }

    pub(super) fn surplus(line: usize, tiles: &str, set: &str) -> Warning {
        let message = format!("the {set} set has no more {tiles}; a blank may be unmarked");
        Warning::new("too_many_tiles", line, message)
    }

    pub(super) fn blank_unmarked(line: usize, letters: &str) -> Warning {
        let message =
            format!("the rack lacks {letters}; a blank explains the score, so it is laid as one");
        Warning::new("blank_unmarked", line, message)
    }

    pub(super) fn misplaced(line: usize, rule: impl Display) -> Warning {
        Warning::new("misplaced_play", line, format!("{rule}; this one stands as recorded"))
    }

    pub(super) fn garbled(line: usize, text: &str) -> Warning {
        Warning::new("garbled_line", line, format!("`{}` is no move; skipped", excerpt(text)))
    }

    pub(super) fn lexicon_missing(line: usize, name: &str, used: Option<&str>) -> Warning {
        let used = used.map(|used| format!(", so {used} stands in")).unwrap_or_default();
        let message = format!(
            "the word list {name} is not installed{used}; `lexicon add {name} PATH` installs it"
        );
        Warning::new("lexicon_missing", line, message)
    }

    pub(super) fn ending_incomplete(line: usize, spared: &str, result: &str) -> Warning {
        let message = format!(
            "the ending leaves out the tiles of {spared}; the record's scores stand, but the full result is {result}"
        );
        Warning::new("ending_incomplete", line, message)
    }

    pub(super) fn variant(line: usize, name: &str) -> Warning {
        let message = format!(
            "the game type `{}` has other rules; its moves and scores stand, but advice and word checks follow the classic game",
            excerpt(name)
        );
        Warning::new("variant_unknown", line, message)
    }

    pub(super) fn not_built_in(line: usize, what: &str, name: &str, used: &str) -> Warning {
        let message = format!("the {what} `{}` is not built in, so {used} is used", excerpt(name));
        Warning::new("equipment_missing", line, message)
    }

    pub(super) fn guessed(line: usize, tiles: &str, board: &str) -> Warning {
        let message =
            format!("the scores fit the {tiles} tiles on the {board} board, so those are used");
        Warning::new("equipment_guessed", line, message)
    }
}
