//! Version 1 of a stored cardbox. Frozen: a change needs a new version of the envelope.

use crate::study::Question;
use crate::tiles::{Letters, TILE_CODES, Tile};
use crate::words::{LONGEST_WORD, PackedWord};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Deserialize)]
pub enum FrameV1<'a> {
    Summary {
        generation: u64,
        snapshot_bytes: u64,
        due: Vec<(i32, u32)>,
    },
    Snapshot {
        list: Option<u32>,
        #[serde(borrow)]
        cards: Vec<(QuestionV1<'a>, CardV1)>,
    },
    Changes {
        list: Option<u32>,
        #[serde(borrow)]
        changes: Vec<(QuestionV1<'a>, Option<i32>, Option<CardV1>)>,
    },
}

/// Letters are rows of the tile set.
#[derive(Serialize, Deserialize)]
pub enum QuestionV1<'a> {
    Anagrams(#[serde(borrow)] Cow<'a, [u8]>),
    Hooks(#[serde(borrow)] Cow<'a, [u8]>),
    Validity(#[serde(borrow)] Cow<'a, [u8]>),
    /// Only from version 2 on.
    Position(#[serde(borrow)] Cow<'a, [u8]>, u32),
}

/// Stability, difficulty, the day last asked, reviews and misses.
pub type MemoryV1 = (f32, f32, i32, u32, u32);

#[derive(Deserialize)]
pub struct CardV1 {
    /// `None` for a suspended card.
    pub due: Option<i32>,
    pub memory: Option<MemoryV1>,
    pub serial: u32,
    pub answers: u32,
    pub everyday: bool,
    pub source: Option<Box<SourceV1>>,
}

#[derive(Serialize, Deserialize)]
pub struct SourceV1 {
    pub kind: String,
    pub game: String,
    pub turn: u32,
    pub position: String,
    pub play: String,
}

impl QuestionV1<'_> {
    pub fn pack(question: Question) -> QuestionV1<'static> {
        let codes = question.tiles().letters().map(|letter| letter.index() as u8).collect();
        match question {
            Question::Anagrams(_) => QuestionV1::Anagrams(codes),
            Question::Hooks(_) => QuestionV1::Hooks(codes),
            Question::Validity(_) => QuestionV1::Validity(codes),
            Question::Position(_, sum) => QuestionV1::Position(codes, sum),
        }
    }

    pub fn unpack(self, alphabet: Letters) -> Option<Question> {
        let word = |codes: Cow<[u8]>| {
            let mut letters = [Tile::BLANK; LONGEST_WORD];
            let letters = letters.get_mut(..codes.len())?;
            for (letter, &code) in letters.iter_mut().zip(codes.iter()) {
                let tile = (usize::from(code) < TILE_CODES).then(|| Tile::from_index(code.into()));
                *letter = tile.filter(|&tile| alphabet.contains(tile))?;
            }
            PackedWord::new(letters)
        };
        Some(match self {
            QuestionV1::Anagrams(codes) => Question::Anagrams(word(codes)?.alphagram()),
            QuestionV1::Hooks(codes) => Question::Hooks(word(codes)?),
            QuestionV1::Validity(codes) => Question::Validity(word(codes)?),
            QuestionV1::Position(codes, sum) => Question::Position(word(codes)?.alphagram(), sum),
        })
    }
}
