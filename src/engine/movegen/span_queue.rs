//! Lists the spans whose shadow bounds are high enough, and gives them out highest first.

use super::bits;
use super::shadow::{Bound, Shadow};
use super::vectors::{NO_PLAY, Vector, WIDTH};
use crate::engine::ranks::RACK;

/// The list is read so many spans at a time.
const GROUP: usize = 32;

/// Ordered by its bound. Below that are the index of the shadow where it ends, its lane there, and
/// its tiles less one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct QueuedSpan(u32);

impl QueuedSpan {
    pub const ABOVE_ALL: QueuedSpan = QueuedSpan(u32::MAX);

    /// In tenths.
    #[inline(always)]
    pub fn bound(self) -> i16 {
        (self.0 >> 16) as i16 ^ NO_PLAY
    }

    /// The shadow, the lane in it, and the tiles.
    #[inline(always)]
    pub fn parts(self) -> (usize, usize, usize) {
        let place = usize::from(self.0 as u16);
        (place / 8 / WIDTH, place / 8 % WIDTH, (place % 8 + 1).min(RACK))
    }
}

#[derive(Default)]
pub struct SpanQueue {
    /// By shadow, a byte for each lane, with a bit for each number of tiles.
    wanted: Vec<[u8; WIDTH]>,
    /// A group follows the last, with the bound of no play.
    spans: Vec<QueuedSpan>,
    count: usize,
}

impl SpanQueue {
    /// Lists the spans whose bounds are of that kind and at least `lowest`, in no order.
    #[inline(always)]
    pub fn list(&mut self, shadows: &[Shadow], kind: Bound, lowest: i16) -> &[QueuedSpan] {
        self.wanted.resize(shadows.len(), [0; WIDTH]);
        for (flags, shadow) in self.wanted.iter_mut().zip(shadows) {
            *flags = wanted(&shadow.bounds[kind as usize], lowest);
        }
        self.spans.resize(shadows.len() * WIDTH * RACK + GROUP, QueuedSpan::default());
        let (spans, mut count) = (&mut self.spans[..], 0);
        for (part, words) in self.wanted.as_flattened().as_chunks::<8>().0.chunks(64).enumerate() {
            let mut any = 0;
            for (nth, word) in words.iter().enumerate() {
                any |= u64::from(*word != [0; 8]) << nth;
            }
            for nth in bits(any) {
                let (mut word, first) =
                    (u64::from_le_bytes(words[nth]), (part * 64 + nth) as u32 * 64);
                // Four at a time, whether there are so many or not, since how many cannot be predicted.
                while word != 0 {
                    let found = word.count_ones().min(4) as usize;
                    for span in &mut spans[count..count + 4] {
                        *span = QueuedSpan(first + word.trailing_zeros());
                        word &= word.wrapping_sub(1);
                    }
                    count += found;
                }
            }
        }
        spans[count..count + GROUP].fill(QueuedSpan::default());
        for span in &mut spans[..count] {
            let (shadow, n, tiles) = span.parts();
            span.0 |=
                u32::from((shadows[shadow].bounds[kind as usize][tiles - 1][n] ^ NO_PLAY) as u16)
                    << 16;
        }
        self.count = count;
        &spans[..count]
    }

    /// The highest listed span below `last`, if it reaches `floor`. Few are ever asked for, so this
    /// is quicker than sorting.
    #[inline(always)]
    pub fn after(&self, last: QueuedSpan, floor: i16) -> Option<QueuedSpan> {
        let spans = &self.spans[..(self.count / GROUP + 1) * GROUP];
        let highest =
            spans.iter().fold(0, |highest, span| span.0.wrapping_sub(last.0).max(highest));
        Some(QueuedSpan(highest.wrapping_add(last.0))).filter(|span| span.bound() >= floor)
    }
}

#[inline(always)]
fn wanted(bounds: &[Vector; RACK], lowest: i16) -> [u8; WIDTH] {
    let mut wanted = [0; WIDTH];
    for (n, wanted) in wanted.iter_mut().enumerate() {
        // Signs and shifts, since the compiler would narrow each comparison's mask by itself.
        let mut unwanted = 0_u16;
        for bounds in bounds {
            unwanted = unwanted >> 1 | bounds[n].saturating_sub(lowest) as u16 & 0x8000;
        }
        *wanted = (!unwanted >> 9) as u8;
    }
    wanted
}
