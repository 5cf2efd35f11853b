//! Orders spans by their shadow bounds, highest first. A counting sort gives a rough order, which is
//! enough.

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
    found: Vec<QueuedSpan>,
    sorted: Vec<QueuedSpan>,
}

impl SpanQueue {
    /// The spans whose bounds are from `lowest` to `highest`.
    #[inline(always)]
    pub fn of(&mut self, shadows: &[Shadow], lowest: i16, highest: i16) -> &[QueuedSpan] {
        self.found.resize(shadows.len() * WIDTH * RACK, QueuedSpan::default());
        self.sorted.resize(self.found.len(), QueuedSpan::default());
        let (found, mut count) = (&mut self.found[..], 0);
        for (strip, shadows) in shadows.iter().enumerate() {
            let mut wanted = wanted(shadows, lowest, highest);
            while wanted != 0 {
                let place = wanted.trailing_zeros() as usize;
                let bound = shadows.bounds[place % 8][place / 8];
                found[count] = QueuedSpan { bound, place: (strip * 8 * WIDTH + place) as u16 };
                (count, wanted) = (count + 1, wanted & (wanted - 1));
            }
        }
        let step = |span: &QueuedSpan| {
            (usize::from(span.bound.abs_diff(lowest)) >> STEP_SHIFT).min(STEPS - 1)
        };
        let mut starts = [0u16; STEPS];
        found[..count].iter().for_each(|span| starts[step(span)] += 1);
        starts.iter_mut().rev().fold(0, |above, start| above + std::mem::replace(start, above));
        let sorted = &mut self.sorted[..count];
        for span in &found[..count] {
            sorted[usize::from(starts[step(span)])] = *span;
            starts[step(span)] += 1;
        }

        sorted
    }
}

/// A byte for each lane, with a bit for each number of tiles.
#[inline(always)]
fn wanted(shadows: &Shadow, lowest: i16, highest: i16) -> u128 {
    let mut wanted = [0; WIDTH];
    for (n, wanted) in wanted.iter_mut().enumerate() {
        let mut sizes = 0;
        for (size, bounds) in shadows.bounds.iter().enumerate() {
            sizes |= -i16::from((bounds[n] >= lowest) & (bounds[n] <= highest)) & 1 << size;
        }
        *wanted = sizes as u8;
    }
    u128::from_le_bytes(wanted)
}
