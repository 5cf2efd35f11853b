//! Version 1 of a save's payload. These structs are frozen: bincode stores no names, so changing
//! a field or the order of variants makes old saves unreadable. A change needs a new version.
//!
//! A tile is its row in the tile set. Choices such as the rule set are stored as their keywords.

use serde::{Deserialize, Serialize};

/// Added to a letter's code where a blank stands for it.
pub const BLANKED: u8 = 0x80;

/// Year, month and day.
pub type Date = (i16, i8, i8);

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub summary: Summary,
    pub game: Game,
}

#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub id: u64,
    /// Microseconds since 1970.
    pub saved_at: i64,
    pub players: Vec<(String, i32)>,
    pub turn: u32,
    pub over: bool,
    pub rules: String,
    pub daily: Option<Date>,
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub id: u64,
    pub rules: Rules,
    /// Each name, with a bot's level.
    pub players: Vec<(String, Option<String>)>,
    pub origin: Origin,
    pub mode: Mode,
    pub title: Option<String>,
    pub word_list: WordList,
    pub house_words: Vec<(String, bool)>,
    pub helped: bool,
    pub revealed: bool,
    pub setup: Setup,
    pub steps: Vec<Step>,
    pub cursor: u32,
    pub marks: Vec<(String, u32)>,
}

#[derive(Serialize, Deserialize)]
pub struct Rules {
    pub set: String,
    pub tiles_name: String,
    /// Label, count, value and whether it is a vowel.
    pub tiles: Vec<(String, u16, i32, bool)>,
    pub layout_name: String,
    /// The rows in the signs of a board file.
    pub layout: Vec<String>,
    pub start: (u8, u8),
    pub hand_size: u16,
    pub opening: String,
    pub ending: String,
    pub challenge: String,
    pub bingo: i32,
    pub exchange_minimum: u16,
    pub scoreless_limit: u16,
}

#[derive(Serialize, Deserialize)]
pub enum Origin {
    Dealt,
    Position,
    Record,
    Sheet,
}

#[derive(Serialize, Deserialize)]
pub enum Mode {
    Free,
    Daily(Date),
    Puzzle { kind: String, seed: Option<u64>, answer: Move },
}

#[derive(Serialize, Deserialize)]
pub enum WordList {
    BuiltIn,
    Unchecked,
    Installed(String),
    File(String),
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    /// Row, column and letter.
    pub board: Vec<(u8, u8, u8)>,
    pub scores: Vec<i32>,
    pub to_move: u8,
    pub scoreless: u16,
    pub bag: Vec<u8>,
    pub seed: u64,
    pub fixed: u16,
    pub shuffles: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Step {
    pub parent: Option<u32>,
    /// Whether `redo` leads here from the parent.
    pub preferred: bool,
    pub events: Vec<Event>,
    pub notes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Play {
    pub down: bool,
    pub lane: u8,
    /// Each letter with its place along the lane.
    pub laid: Vec<(u8, u8)>,
}

#[derive(Serialize, Deserialize)]
pub struct Rack {
    pub known: Vec<u8>,
    pub unknown: u16,
}

#[derive(Serialize, Deserialize)]
pub enum Move {
    Play(Play),
    Exchange(Vec<u8>),
    Pass,
}

#[derive(Serialize, Deserialize)]
pub enum SetBy {
    Player,
    Record,
    Redraw,
}

#[derive(Serialize, Deserialize)]
pub enum Event {
    Play { seat: u8, play: Play, score: i32 },
    Duplicate { own: Option<Play>, score: i32, top: Play, top_score: i32 },
    Exchange { seat: u8, tiles: Rack },
    Pass { seat: u8 },
    Withdrawn { points: i32 },
    Upheld { challenger: u8 },
    ChallengeBonus { seat: u8, points: i32 },
    TimePenalty { seat: u8, points: i32 },
    OutBonus { seat: u8, tiles: Vec<u8>, points: i32 },
    HandPenalty { seat: u8, tiles: Vec<u8>, points: i32 },
    Retotalled { seat: u8, points: i32 },
    Draw { seat: u8, tiles: Rack },
    HandSet { seat: u8, rack: Rack, by: SetBy },
    DrawsFixed(Vec<u8>),
    BagShuffled(Vec<u8>),
    Recording(bool),
    Ended(String),
    Reopened,
}
