//! A cardbox file is a snapshot followed by a journal, so that an answer costs one short append.
//!
//! It is a run of envelopes: a summary, the snapshot of all cards, then one for each later change.
//! The summary counts the cards due on each day and says where the journal starts, so the number
//! due can be had without reading the snapshot.

use super::v1::{FrameV1, QuestionV1};
use super::v2::{CardV2, FrameV2};
use crate::formats::envelope::{self, EnvelopeError, Kind};
use crate::study::{Card, Cardbox, Change, Day};
use crate::tiles::Letters;
use std::collections::BTreeMap;

/// Tells a file from every rewriting of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generation(pub u64);

pub struct Summary {
    pub generation: Generation,
    /// In bytes from the start of the file.
    pub journal_start: u64,
    due: Vec<(i32, u32)>,
    last_asked: Option<Day>,
}

/// The cards, with the fingerprint of the word list that they were last checked against.
#[derive(Clone, Debug, Default)]
pub struct Contents {
    pub cards: Cardbox,
    pub list: Option<u32>,
}

/// How the reading of some frames went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Replayed {
    /// The bytes up to the end of the last sound frame. A writer that was killed may leave more.
    pub length: usize,
    pub has_snapshot: bool,
    pub is_damaged: bool,
}

/// A whole file with an empty journal.
pub fn snapshot(contents: &Contents, generation: Generation) -> Vec<u8> {
    let mut due = BTreeMap::new();
    for day in contents.cards.iter().filter_map(|(_, card)| due_from(card)) {
        *due.entry(day).or_insert(0) += 1;
    }
    let cards = contents.cards.iter().map(|(it, card)| (QuestionV1::pack(it), CardV2::pack(card)));
    let snapshot = seal(&FrameV2::Snapshot { list: contents.list, cards: cards.collect() });
    let (snapshot_bytes, due) = (snapshot.len() as u64, due.into_iter().collect());
    let last_asked = contents.cards.iter().filter_map(|(_, card)| card.latest.last_asked()).max();
    let (generation, last_asked) = (generation.0, last_asked.map(|day| day.0));
    [seal(&FrameV2::Summary { generation, snapshot_bytes, due, last_asked }), snapshot].concat()
}

/// A new card is due whatever the date.
fn due_from(card: &Card) -> Option<i32> {
    (!card.suspended).then_some(if card.is_new() { i32::MIN } else { card.latest.due.0 })
}

/// What to append to make these changes to `before`, all or none.
pub fn entry(before: &Cardbox, changes: &[Change], list: Option<u32>) -> Vec<u8> {
    let pack = |Change { question, card }: &Change| {
        let was_due = before.get(*question).and_then(due_from);
        (QuestionV1::pack(*question), was_due, card.as_ref().map(CardV2::pack))
    };
    seal(&FrameV2::Changes { list, changes: changes.iter().map(pack).collect() })
}

fn seal(frame: &FrameV2) -> Vec<u8> {
    envelope::seal(Kind::Cards, frame)
}

/// A frame of any version, as the current one.
fn open(frame: &[u8]) -> Result<FrameV2<'_>, EnvelopeError> {
    match envelope::version(Kind::Cards, frame)? {
        1 => envelope::open::<FrameV1>(Kind::Cards, frame).map(Into::into),
        _ => envelope::open(Kind::Cards, frame),
    }
}

impl Summary {
    /// In bytes. Ten years of different due days take under a third of this.
    pub const LONGEST: u64 = 1 << 16;

    /// From the first bytes of a file.
    pub fn read(front: &[u8]) -> Option<Summary> {
        let (frame, _) = envelope::split_frame(front)?;
        let Ok(FrameV2::Summary { generation, snapshot_bytes, due, last_asked }) = open(frame)
        else {
            return None;
        };
        let journal_start = snapshot_bytes.checked_add(frame.len() as u64)?;
        Some(Summary {
            generation: Generation(generation),
            journal_start,
            due,
            last_asked: last_asked.map(Day),
        })
    }

    /// How many cards are due, given the file's journal. `None` if an answer is dated in the
    /// future, since then only the cards themselves can tell.
    pub fn due(&self, journal: &[u8], today: Day) -> Option<usize> {
        let is_due = |day: Option<i32>| i64::from(day.is_some_and(|day| day <= today.0));
        let days = self.due.iter().map(|&(day, cards)| is_due(Some(day)) * i64::from(cards));
        let (mut due, mut last_asked) = (days.sum::<i64>(), self.last_asked);
        for (_, frame) in frames(journal) {
            let Ok(FrameV2::Changes { changes, .. }) = frame else { continue };
            for (_, was_due, card) in changes {
                let card = card.and_then(CardV2::unpack);
                due += is_due(card.as_ref().and_then(due_from)) - is_due(was_due);
                last_asked = last_asked.max(card.and_then(|card| card.latest.last_asked()));
            }
        }
        last_asked.is_none_or(|day| !day.is_beyond(today)).then_some(due.max(0) as usize)
    }
}

impl Contents {
    /// Applies every sound frame of a file, or of the end of one. Only a newer version is an error.
    pub fn replay(&mut self, bytes: &[u8], alphabet: Letters) -> Result<Replayed, EnvelopeError> {
        let mut replayed = Replayed::default();
        for (span, frame) in frames(bytes) {
            let is_snapshot = matches!(frame, Ok(FrameV2::Snapshot { .. }));
            match frame.map(|frame| self.take(frame, alphabet)) {
                Ok(Some(())) => {
                    replayed.length = span.end;
                    replayed.has_snapshot |= is_snapshot;
                }
                Err(error @ EnvelopeError::Newer(_)) => return Err(error),
                // An append that never finished.
                Err(_)
                    if span.end == bytes.len() && envelope::split_frame(&bytes[span]).is_none() => {
                }
                _ => replayed.is_damaged = true,
            }
        }
        Ok(replayed)
    }

    /// `None`, with nothing changed, if the frame holds something impossible.
    fn take(&mut self, frame: FrameV2, alphabet: Letters) -> Option<()> {
        match frame {
            FrameV2::Summary { .. } => {}
            FrameV2::Snapshot { list, cards } => {
                let unpack =
                    |(it, card): (QuestionV1, CardV2)| it.unpack(alphabet).zip(card.unpack());
                self.cards = cards.into_iter().map(unpack).collect::<Option<_>>()?;
                self.list = list;
            }
            FrameV2::Changes { list, changes } => {
                let unpack = |(question, _, card): (QuestionV1, _, Option<CardV2>)| {
                    let card = card.map_or(Some(None), |card| card.unpack().map(Some))?;
                    Some(Change { question: question.unpack(alphabet)?, card })
                };
                let changes: Vec<Change> =
                    changes.into_iter().map(unpack).collect::<Option<_>>()?;
                changes.into_iter().for_each(|change| self.cards.apply(change));
                self.list = list;
            }
        }
        Some(())
    }
}

/// Each frame with the bytes that it spans. A bad one reaches to where the next begins.
fn frames(
    bytes: &[u8],
) -> impl Iterator<Item = (std::ops::Range<usize>, Result<FrameV2<'_>, EnvelopeError>)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = bytes.get(start..).filter(|rest| !rest.is_empty())?;
        let claimed = envelope::split_frame(rest).map_or(0, |(frame, _)| frame.len());
        let frame = open(&rest[..claimed]);
        let next = || (1..rest.len()).find(|&at| envelope::kind_of(&rest[at..]).is_some());
        let length = if frame.is_ok() { claimed } else { next().unwrap_or(rest.len()) };
        start += length;
        Some((start - length..start, frame))
    })
}
