//! Version 2 of a save's payload, and the entries of an autosave's journal. Like version 1, whose
//! structs it uses wherever nothing changed, it is frozen.

use super::v1;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Serialize, Deserialize)]
pub struct Save<'a, H = Header> {
    pub summary: v1::Summary,
    pub header: H,
    #[serde(borrow)]
    pub steps: Vec<Step<'a>>,
    pub cursor: u32,
    pub marks: Marks,
}

/// Each name with its step.
pub type Marks = Vec<(String, u32)>;

/// All of a game but its history.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub id: u64,
    pub kind: GameKind,
    pub rules: v1::Rules,
    pub setup: v1::Setup,
    /// Each name, with a bot's level.
    pub players: Vec<(String, Option<String>)>,
    pub bot_phonies: bool,
    pub clocks: Option<Clocks>,
    pub word_list: WordList,
    pub missing_lexicon: Option<String>,
    pub house_words: Vec<(String, bool)>,
    pub title: Option<String>,
    pub helped: bool,
    pub revealed: bool,
}

#[derive(Serialize, Deserialize)]
pub enum GameKind {
    /// Duplicate too, which the rules tell.
    Dealt,
    Daily {
        date: v1::Date,
        short: bool,
    },
    Puzzle {
        kind: String,
        seed: Option<u64>,
        answer: v1::Move,
    },
    Lesson,
    Position,
    Record,
    Sheet,
}

/// In milliseconds.
#[derive(Serialize, Deserialize)]
pub struct Clocks {
    pub initial: u64,
    pub increment: u64,
    pub used: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
pub enum WordList {
    Wordnik,
    Family,
    Unchecked,
    Installed(String),
    File(String),
}

#[derive(Serialize, Deserialize)]
pub struct Step<'a> {
    pub parent: Option<u32>,
    /// Whether `redo` leads here from the parent.
    pub preferred: bool,
    /// An encoded list of [`Event`]s, so that a large tree is decoded a step at a time.
    #[serde(borrow)]
    pub events: Cow<'a, [u8]>,
    pub notes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub enum Event {
    Basic(v1::Event),
    Disputed(Vec<Vec<u8>>),
}

/// What one change did to a save.
#[derive(Serialize, Deserialize)]
pub struct JournalEntry<'a, H = Header> {
    /// The length and checksum of the save that the journal continues.
    pub base: (u64, u32),
    pub summary: v1::Summary,
    pub header: H,
    /// Steps by their old numbers, in order. The other fields use the new numbers.
    pub removed: Vec<u32>,
    /// A step's number, whether it is preferred, and its notes.
    pub changed: Vec<(u32, bool, Vec<String>)>,
    #[serde(borrow)]
    pub added: Vec<Step<'a>>,
    pub cursor: u32,
    /// `None` if they are as they were.
    pub marks: Option<Marks>,
}
