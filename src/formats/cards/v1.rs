//! Version 1 of a stored cardbox. Frozen: a change needs a new version of the envelope.

use crate::analysis::word_misses::MissKind;
use crate::game::Keyword;
use crate::study::{Card, Day, Memory, Question, Source};
use crate::tiles::{Letters, TILE_CODES, Tile};
use crate::words::{LONGEST_WORD, PackedWord};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Serialize, Deserialize)]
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
    /// Each with the day that the card was due before, which keeps the summary's counts true.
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
}

#[derive(Serialize, Deserialize)]
pub struct CardV1 {
    pub due: Option<i32>,
    /// Stability, difficulty, the day last asked, reviews and misses.
    memory: Option<(f32, f32, i32, u32, u32)>,
    serial: u32,
    answers: u32,
    everyday: bool,
    source: Option<Box<SourceV1>>,
}

#[derive(Serialize, Deserialize)]
struct SourceV1 {
    kind: String,
    game: String,
    turn: u32,
    position: String,
    play: String,
}

impl QuestionV1<'_> {
    pub fn pack(question: Question) -> QuestionV1<'static> {
        let codes = question.tiles().letters().map(|letter| letter.index() as u8).collect();
        match question {
            Question::Anagrams(_) => QuestionV1::Anagrams(codes),
            Question::Hooks(_) => QuestionV1::Hooks(codes),
            Question::Validity(_) => QuestionV1::Validity(codes),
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
        })
    }
}

impl CardV1 {
    pub fn pack(card: &Card) -> CardV1 {
        let memory =
            |it: Memory| (it.stability, it.difficulty, it.last_asked.0, it.reviews, it.misses);
        let source = |source: &Source| SourceV1 {
            kind: source.kind.word().to_owned(),
            game: source.game.clone(),
            turn: source.turn as u32,
            position: source.position.clone(),
            play: source.play.clone(),
        };
        CardV1 {
            due: card.due.map(|day| day.0),
            memory: card.memory.map(memory),
            serial: card.serial,
            answers: card.answers,
            everyday: card.everyday,
            source: card.source.as_deref().map(source).map(Box::new),
        }
    }

    pub fn unpack(self) -> Option<Card> {
        let CardV1 { due, memory, serial, answers, everyday, source } = self;
        let memory = memory.map(|(stability, difficulty, day, reviews, misses)| Memory {
            stability,
            difficulty,
            last_asked: Day(day),
            reviews,
            misses,
        });
        let source = match source.map(|source| *source) {
            None => None,
            Some(SourceV1 { kind, game, turn, position, play }) => {
                let (kind, turn) = (MissKind::from_word(&kind)?, turn as usize);
                Some(Box::new(Source { kind, game, turn, position, play }))
            }
        };
        let card = Card { due: due.map(Day), memory, serial, answers, everyday, source };
        memory.is_none_or(|memory| memory.is_possible()).then_some(card)
    }
}
