//! A refusal, as a program sees it.

use crate::session;
use crate::session::Code as ErrorKind;
use std::fmt;

/// Why a command was refused. It displays as a message for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(super) session::Error);

impl Error {
    /// The kind of failure.
    pub fn kind(&self) -> ErrorKind {
        self.0.code
    }

    /// The kind as JSON names it, such as `illegal_move`.
    pub fn code(&self) -> &'static str {
        self.0.code.name()
    }

    /// The line that `--json` prints, without its end.
    pub fn to_json(&self) -> String {
        self.0.json()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&crate::formats::text::plain(&self.0.message))
    }
}

impl std::error::Error for Error {}
