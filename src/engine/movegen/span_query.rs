//! What the word map is asked for one span: the letters that it runs through, and the subsets of the
//! rack that are worth trying there.
//!
//! How many letters or hooks a span has cannot be predicted, so a fixed number of them is read. Where
//! it has fewer, a place that says nothing new stands in.

use super::shadow::{Bound, HIGHEST_FACTOR, SECOND, Shadow};
use super::span::Span;
use super::span_queue::QueuedSpan;
use super::subsets::{Selection, SpanTerms, Subsets, SubsetsOfSize, meeting};
use super::vectors::{CEILING, MOST_POINTS, TENTHS, WIDTH};
use super::word_map::{Key, Pattern};
use super::{Completions, Lane, LaneBoard, Subset};
use crate::engine::ranks::RACK;
use crate::tiles::{Letters, Tile};
use std::hint::select_unpredictable;

#[derive(Clone, Copy)]
pub struct SpanQuery {
    pub span: Span,
    pub terms: SpanTerms,
    /// The letters that it runs through.
    pub letters: Key,
    /// Has the first and the last of those letters.
    pub pattern: Pattern,
    pub chosen: Selection,
}

impl SpanQuery {
    /// `None` if no subset could reach `floor`, in tenths.
    #[inline(always)]
    pub fn new(
        queued: QueuedSpan,
        kind: Bound,
        floor: i16,
        board: &LaneBoard,
        shadows: &[Shadow],
        subsets: &Subsets,
    ) -> Option<SpanQuery> {
        let (strip, n, tiles) = queued.parts();
        let (crossing, band) = board.locate_strip(strip);
        let (index, last) = board.crossing(crossing, band * WIDTH + n);
        let through = (shadows[strip].counts[tiles - 1][n] & (SECOND - 1)) as usize;
        let (lane, start) = (&board.lanes()[index], last + 1 - tiles - through);
        let span = Span::new(index, lane, start..last + 1);
        if kind == Bound::Loose && !span.first_run_can_extend(lane) {
            return None;
        }
        let (size, mut terms) = (&subsets.sizes[tiles], SpanTerms::default());
        let mut query =
            SpanQuery { span, terms, letters: Key::default(), pattern: Pattern::ANY, chosen: 1 };
        let way = query.read_letters(kind, lane, start);
        // A full rack is the only subset of its size, and the shadow has bounded and tested it.
        if tiles == RACK {
            terms.fixed = queued.bound().saturating_sub(size.bound_at(0, terms));
        } else {
            let shadows = &shadows[strip - last..=strip];
            terms = span_terms(queued, [&shadows[start], &shadows[last]], size);
            query.chosen = size.reaching(floor, terms, way);
            let limited = span.gaps & (lane.hooked | lane.taken << 1 | lane.taken >> 1);
            let later = limited & limited.wrapping_sub(1);
            let firsts = [limited, later].map(|places| (places | 1 << last).trailing_zeros());
            for place in [firsts[0], firsts[1], (limited | 1 << start).ilog2()] {
                query.chosen &= meeting(tiles, shadows[place as usize].fits[n] as Subset);
            }
        }
        (query.chosen != 0).then_some(SpanQuery { terms, ..query })
    }

    /// Gives what a subset must spell for a tight span.
    #[inline(always)]
    fn read_letters(&mut self, kind: Bound, lane: &Lane, start: usize) -> Option<Completions> {
        let Span { on_board, gaps, .. } = self.span;
        let first_of =
            |places: u32| select_unpredictable(places == 0, gaps, places).trailing_zeros();
        let mut read = |place: u32, is_required: bool| -> Tile {
            let letter = lane.faces[place as usize].letter();
            self.letters = self.letters + Key::of(letter);
            if is_required {
                self.pattern.require(letter, place as usize - start);
            }
            letter
        };
        if kind == Bound::Tight {
            return Some(Completions::with_any(read(first_of(on_board), true)));
        }
        let mut rest = on_board;
        for place in [on_board.trailing_zeros(), (on_board | 1).ilog2()] {
            read(place, true);
            rest ^= 1 << place;
        }
        loop {
            for _ in 0..2 {
                read(first_of(rest), false);
                rest &= rest.wrapping_sub(1);
            }
            if rest == 0 {
                return None;
            }
        }
    }

    /// Its pattern, with what its first and last hooks allow of the `playable` letters.
    #[inline(always)]
    pub fn pattern_with_hooks(&self, lane: &Lane, playable: Letters) -> Pattern {
        let (mut pattern, start, hooks) =
            (self.pattern, self.span.start(), self.span.gaps & lane.hooked);
        let last = start + self.span.len() - 1;
        for place in [(hooks | 1 << last).trailing_zeros(), (hooks | 1 << start).ilog2()] {
            let place = place as usize;
            let allowed = select_unpredictable(lane.is_taken(place), Letters::ALL, playable);
            pattern.allow(lane.cross_checks[place] & allowed, place - start);
        }
        pattern
    }
}

/// From the shadows of the span's first and last squares.
#[inline(always)]
fn span_terms(queued: QueuedSpan, [first, last]: [&Shadow; 2], size: &SubsetsOfSize) -> SpanTerms {
    let (_, n, tiles) = queued.parts();
    let (counts, before, after) = (last.counts[tiles - 1][n], &first.extras[0], &last.extras[1]);
    let factor = (counts >> SECOND.ilog2()).clamp(1, HIGHEST_FACTOR);
    let times = after.times[n].wrapping_sub(before.times[n]);
    let extra = (times & (SECOND - 1)) * factor + (times >> SECOND.ilog2());
    let most_extra = after.main[n].wrapping_sub(before.main[n]) * factor
        + after.crossing[n].wrapping_sub(before.crossing[n]);
    // What is fixed is the span's bound, less what that allowed for the best subset.
    let best = size.best[(counts & (SECOND - 1)).min(2) as usize][usize::from(factor > 1)];
    let points = ((factor - 2).max(0) * size.most_value + most_extra).min(MOST_POINTS);
    let fixed = queued.bound().saturating_sub(best).saturating_sub(points * TENTHS);
    SpanTerms {
        fixed: if queued.bound() > CEILING { i16::MAX } else { fixed },
        factor,
        extra,
        most_extra,
    }
}
