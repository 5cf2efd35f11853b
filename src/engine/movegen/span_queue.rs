//! Orders spans by their shadow bounds, highest first. A counting sort gives a rough order, which is
//! enough.
//!
//! A span through two letters or more is bounded without knowing what the rack can spell there, and
//! seldom holds a play. Such *loose* spans come last, unsorted, once the floor has risen.

use super::shadow::Shadow;
use super::vectors::WIDTH;
use crate::engine::ranks::RACK;

/// Spans are sorted by counting them into steps 3.2 points high; the last takes all above it.
const STEP_SHIFT: u32 = 5;
const STEPS: usize = 64;

#[derive(Clone, Copy, Default)]
pub struct QueuedSpan {
    /// In tenths.
    pub bound: i16,
    /// The index of the strip where it ends, its lane in that strip, and its tiles less one.
    place: u16,
}

impl QueuedSpan {
    /// The strip, the lane in it, and the tiles.
    #[inline(always)]
    pub fn parts(self) -> (usize, usize, usize) {
        let place = usize::from(self.place);
        (place / 8 / WIDTH, place / 8 % WIDTH, place % 8 + 1)
    }
}

#[derive(Default)]
pub struct SpanQueue {
    tight: Vec<QueuedSpan>,
    loose: Vec<QueuedSpan>,
    sorted: Vec<QueuedSpan>,
}

impl SpanQueue {
    /// The spans whose bounds are from `lowest` to `highest`, and how many of them are not loose.
    #[inline(always)]
    pub fn of(&mut self, shadows: &[Shadow], lowest: i16, highest: i16) -> (&[QueuedSpan], usize) {
        for spans in [&mut self.tight, &mut self.loose, &mut self.sorted] {
            spans.resize(shadows.len() * WIDTH * RACK, QueuedSpan::default());
        }
        let (tight, loose) = (&mut self.tight[..], &mut self.loose[..]);
        let (mut tight_count, mut loose_count) = (0, 0);
        for (strip, shadow) in shadows.iter().enumerate() {
            let mut wanted = wanted(shadow, lowest, highest);
            while wanted != 0 {
                let place = wanted.trailing_zeros() as usize;
                let bound = shadow.bounds[place % 8][place / 8];
                let span = QueuedSpan { bound, place: (strip * 8 * WIDTH + place) as u16 };
                // Written to both lists and counted in one, which needs no branch.
                (tight[tight_count], loose[loose_count]) = (span, span);
                let is_loose = shadow.through[place % 8][place / 8] > 1;
                tight_count += usize::from(!is_loose);
                loose_count += usize::from(is_loose);
                wanted &= wanted - 1;
            }
        }
        let step = |span: &QueuedSpan| {
            (usize::from(span.bound.abs_diff(lowest)) >> STEP_SHIFT).min(STEPS - 1)
        };
        let mut starts = [0u16; STEPS];
        tight[..tight_count].iter().for_each(|span| starts[step(span)] += 1);
        starts.iter_mut().rev().fold(0, |above, start| above + std::mem::replace(start, above));
        let sorted = &mut self.sorted[..tight_count + loose_count];
        for span in &tight[..tight_count] {
            sorted[usize::from(starts[step(span)])] = *span;
            starts[step(span)] += 1;
        }
        sorted[tight_count..].copy_from_slice(&loose[..loose_count]);
        (sorted, tight_count)
    }
}

/// A byte for each lane, with a bit for each number of tiles.
#[inline(always)]
fn wanted(shadow: &Shadow, lowest: i16, highest: i16) -> u128 {
    let mut wanted = [0; WIDTH];
    for (n, wanted) in wanted.iter_mut().enumerate() {
        // Signs and shifts, since the compiler would narrow each comparison's mask by itself.
        let mut unwanted = 0_u16;
        for bounds in shadow.bounds.iter() {
            let sign = bounds[n].saturating_sub(lowest) | highest.saturating_sub(bounds[n]);
            unwanted = unwanted >> 1 | sign as u16 & 0x8000;
        }
        *wanted = (!unwanted >> 9) as u8;
    }
    u128::from_le_bytes(wanted)
}
