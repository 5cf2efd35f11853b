//! An answer, as a program sees it.

use crate::{render, session};
use std::fmt;

/// What a command answered. It displays as the shell would show it, without colour; that wording
/// may change between releases, so programs should read [`Reply::to_json`].
#[derive(Clone, Debug)]
pub struct Reply(pub(super) session::Reply);

impl Reply {
    /// The line that `--json` prints, without its end.
    pub fn to_json(&self) -> String {
        render::json::reply(&self.0)
    }

    /// Whether the command was `quit`, or a command file that ended with it.
    pub fn is_quit(&self) -> bool {
        self.0.is_quit()
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(render::text(&self.0, render::Look::PLAIN).trim_end())
    }
}
