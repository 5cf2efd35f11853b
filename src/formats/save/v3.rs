//! Version 3 of a save's payload, and version 2 of a journal's entry. Only the header is new.

use super::v2;
use serde::{Deserialize, Serialize};

pub type Save<'a> = v2::Save<'a, Header>;
pub type JournalEntry<'a> = v2::JournalEntry<'a, Header>;

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub basic: v2::Header,
    pub breaks_ties: bool,
    pub pass_limit: Option<u16>,
    pub lexicon_guessed: bool,
    /// The seats that get no advice.
    pub without_hints: Vec<u8>,
}
