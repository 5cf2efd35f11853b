//! A journal (a write-ahead log) for a save: each entry holds one change, so that keeping a large
//! game up to date costs as much as the change, and not as much as the game.
//!
//! An entry is found by comparing the game with a note of what was written, so no command has to
//! report what it did. Each entry is an envelope, with a checksum of its own.

use super::{SaveError, SaveError::Invalid, pack, v2, v3};
use crate::formats::envelope::{self, Kind};
use crate::game::{Game, History, Serial, StepId};
use jiff::Timestamp;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// What a save and its journal hold so far.
#[derive(Debug)]
pub struct Journal {
    base: (u64, u32),
    steps: Vec<Fingerprint>,
    marks: BTreeMap<String, StepId>,
}

/// Enough of a step to tell whether it has changed. Its events never do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fingerprint {
    serial: Serial,
    preferred: bool,
    notes: u64,
}

/// A save with its journal's entries applied.
pub struct Replayed {
    pub save: Vec<u8>,
    /// How many bytes of the journal were applied.
    pub applied: usize,
    /// Whether the rest is worse than an entry that a crash cut short, or another save's journal.
    pub damaged: bool,
    /// Whether the rest is the beginning of an entry.
    pub is_cut: bool,
}

impl Journal {
    /// For a game that `save`, with any entries that follow it already, holds as it is now.
    pub fn after(save: &[u8], game: &Game) -> Journal {
        let history = &game.history;
        Journal { base: base(save), steps: fingerprints(history), marks: history.marks().clone() }
    }

    /// The entry that brings the save up to date, or `None` if this is another game.
    pub fn entry(&mut self, game: &Game, saved_at: Timestamp) -> Option<Vec<u8>> {
        let (history, steps) = (&game.history, fingerprints(&game.history));
        if steps[0].serial != self.steps[0].serial {
            return None;
        }
        let (mut removed, mut changed, mut kept) = (Vec::new(), Vec::new(), 0);
        for (number, old) in (0..).zip(&self.steps) {
            let Some(new) = steps.get(kept).filter(|new| new.serial == old.serial) else {
                removed.push(number);
                continue;
            };
            if new != old {
                changed.push((kept as u32, new.preferred, history.steps()[kept].notes.clone()));
            }
            kept += 1;
        }
        let marks = (self.marks != *history.marks()).then(|| {
            self.marks = history.marks().clone();
            pack::marks(history)
        });
        let entry = v3::JournalEntry {
            base: self.base,
            summary: pack::summary(game, saved_at),
            header: pack::header(game),
            removed,
            changed,
            added: pack::steps(history, kept),
            cursor: history.cursor().0 as u32,
            marks,
        };
        self.steps = steps;
        Some(envelope::seal(Kind::Journal, &entry))
    }
}

/// Applies a journal's entries up to the first that is not whole.
pub fn replay(bytes: &[u8], journal: &[u8]) -> Result<Replayed, SaveError> {
    let (mut save, mut rest, mut damaged) = (super::open(bytes)?, journal, false);
    while let Some((frame, after)) = envelope::split_frame(rest) {
        match open(frame) {
            Ok(entry) if entry.base == base(bytes) => apply(&mut save, entry)?,
            Ok(_) => break,
            Err(error @ envelope::EnvelopeError::Newer(_)) => return Err(error.into()),
            Err(_) => {
                damaged = true;
                break;
            }
        }
        rest = after;
    }
    // A damaged length looks like a cut, but a cut is never followed by another entry.
    let is_cut = !rest.is_empty() && envelope::split_frame(rest).is_none();
    damaged |= is_cut && envelope::holds_later_frame(rest);
    let applied = journal.len() - rest.len();
    Ok(Replayed { save: envelope::seal(Kind::Save, &save), applied, damaged, is_cut })
}

/// An entry of any version, as the current one.
fn open(frame: &[u8]) -> Result<v3::JournalEntry<'_>, envelope::EnvelopeError> {
    match envelope::version(Kind::Journal, frame)? {
        1 => envelope::open::<v2::JournalEntry>(Kind::Journal, frame).map(Into::into),
        _ => envelope::open(Kind::Journal, frame),
    }
}

fn apply<'a>(save: &mut v3::Save<'a>, entry: v3::JournalEntry<'a>) -> Result<(), SaveError> {
    let removed = &entry.removed;
    if !removed.is_sorted_by(|one, next| one < next) {
        return Err(Invalid("a history"));
    } else if !removed.is_empty() {
        let mut numbers = 0..;
        save.steps.retain(|_| numbers.next().is_some_and(|at| removed.binary_search(&at).is_err()));
        for parent in save.steps.iter_mut().filter_map(|step| step.parent.as_mut()) {
            let removed_before = removed.binary_search(parent).err().ok_or(Invalid("a history"))?;
            *parent -= removed_before as u32;
        }
    }
    for (number, preferred, notes) in entry.changed {
        let step = save.steps.get_mut(number as usize).ok_or(Invalid("a history"))?;
        (step.preferred, step.notes) = (preferred, notes);
    }
    save.steps.extend(entry.added);
    (save.summary, save.header, save.cursor) = (entry.summary, entry.header, entry.cursor);
    if let Some(marks) = entry.marks {
        save.marks = marks;
    }
    Ok(())
}

fn base(save: &[u8]) -> (u64, u32) {
    (save.len() as u64, save.last_chunk().copied().map_or(0, u32::from_le_bytes))
}

fn fingerprints(history: &History) -> Vec<Fingerprint> {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let steps = history.steps().iter().enumerate();
    steps
        .map(|(index, step)| Fingerprint {
            serial: step.serial,
            preferred: history.is_preferred(StepId(index)),
            notes: if step.notes.is_empty() { 0 } else { hasher.hash_one(&step.notes) },
        })
        .collect()
}
