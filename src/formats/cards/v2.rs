//! Version 2 of a stored cardbox, in which a card has two schedules and keeps them while it is
//! suspended. Frozen: a change needs a new version of the envelope.

use super::v1::{CardV1, FrameV1, MemoryV1, QuestionV1, SourceV1};
use crate::analysis::word_misses::MissKind;
use crate::game::Keyword;
use crate::study::{Card, Day, Memory, Schedule, Source};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum FrameV2<'a> {
    Summary {
        generation: u64,
        snapshot_bytes: u64,
        /// How many cards count as due from each day on.
        due: Vec<(i32, u32)>,
        last_asked: Option<i32>,
    },
    Snapshot {
        list: Option<u32>,
        #[serde(borrow)]
        cards: Vec<(QuestionV1<'a>, CardV2)>,
    },
    /// Each with the day that the card was due before, which keeps the summary's counts true.
    Changes {
        list: Option<u32>,
        #[serde(borrow)]
        changes: Vec<(QuestionV1<'a>, Option<i32>, Option<CardV2>)>,
    },
}

/// The day due, and the memory.
type ScheduleV2 = (i32, Option<MemoryV1>);

#[derive(Serialize, Deserialize)]
pub struct CardV2 {
    latest: ScheduleV2,
    earlier: Option<ScheduleV2>,
    suspended: bool,
    serial: u32,
    answers: u32,
    everyday: bool,
    source: Option<Box<SourceV1>>,
    /// A whole save file, which has a version of its own.
    position: Option<Box<[u8]>>,
}

impl<'a> From<FrameV1<'a>> for FrameV2<'a> {
    fn from(frame: FrameV1<'a>) -> Self {
        match frame {
            FrameV1::Summary { generation, snapshot_bytes, due } => {
                FrameV2::Summary { generation, snapshot_bytes, due, last_asked: None }
            }
            FrameV1::Snapshot { list, cards } => {
                let cards = cards.into_iter().map(|(it, card)| (it, card.into())).collect();
                FrameV2::Snapshot { list, cards }
            }
            FrameV1::Changes { list, changes } => {
                let changes =
                    changes.into_iter().map(|(it, due, card)| (it, due, card.map(Into::into)));
                FrameV2::Changes { list, changes: changes.collect() }
            }
        }
    }
}

impl From<CardV1> for CardV2 {
    fn from(CardV1 { due, memory, serial, answers, everyday, source }: CardV1) -> Self {
        // A suspended card had lost its day, but its stability is about as long as its interval was.
        let by_memory =
            memory.map(|(stability, _, asked, ..)| asked.saturating_add(stability as i32));
        let latest = (due.or(by_memory).unwrap_or_default(), memory);
        CardV2 {
            latest,
            earlier: None,
            suspended: due.is_none(),
            serial,
            answers,
            everyday,
            source,
            position: None,
        }
    }
}

impl CardV2 {
    pub fn pack(card: &Card) -> CardV2 {
        let memory =
            |it: Memory| (it.stability, it.difficulty, it.last_asked.0, it.reviews, it.misses);
        let schedule = |it: Schedule| (it.due.0, it.memory.map(memory));
        let source = |source: &Source| SourceV1 {
            kind: source.kind.word().to_owned(),
            game: source.game.clone(),
            turn: source.turn as u32,
            position: source.position.clone(),
            play: source.play.clone(),
        };
        CardV2 {
            latest: schedule(card.latest),
            earlier: card.earlier.map(schedule),
            suspended: card.suspended,
            serial: card.serial,
            answers: card.answers,
            everyday: card.everyday,
            source: card.source.as_deref().map(source).map(Box::new),
            position: card.position.clone(),
        }
    }

    pub fn unpack(self) -> Option<Card> {
        let CardV2 { latest, earlier, suspended, serial, answers, everyday, source, position } =
            self;
        let memory = |(stability, difficulty, day, reviews, misses)| Memory {
            stability,
            difficulty,
            last_asked: Day(day),
            reviews,
            misses,
        };
        let schedule =
            |(due, stored): ScheduleV2| Schedule { due: Day(due), memory: stored.map(memory) };
        let (latest, earlier) = (schedule(latest), earlier.map(schedule));
        let source = match source.map(|source| *source) {
            None => None,
            Some(SourceV1 { kind, game, turn, position, play }) => {
                let (kind, turn) = (MissKind::from_word(&kind)?, turn as usize);
                Some(Box::new(Source { kind, game, turn, position, play }))
            }
        };
        let mut memories = earlier.iter().chain([&latest]).filter_map(|it| it.memory);
        (memories.all(|memory| memory.is_possible())).then_some(Card {
            latest,
            earlier,
            suspended,
            serial,
            answers,
            everyday,
            source,
            position,
        })
    }
}
