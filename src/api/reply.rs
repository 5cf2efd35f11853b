//! An answer, as a program sees it.

use crate::text::Look;
use crate::view;
use std::fmt;

/// What a command answered. It displays as the shell would show it, without colour; that wording
/// may change between releases, so programs should read [`Reply::to_json`].
#[derive(Clone, Debug)]
pub struct Reply(pub(super) view::Reply);

impl Reply {
    /// The line that `--json` prints, without its end.
    pub fn to_json(&self) -> String {
        self.0.json()
    }

    /// Whether the command was `quit`, or a command file that ended with it.
    pub fn is_quit(&self) -> bool {
        self.0.quits
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.text(Look::PLAIN).trim_end())
    }
}
