//! The fast generator: best-first search by shadow bounds, with words from the word map.
//!
//! 1. For each subset of the rack, look up what it can spell, alone or with one more letter.
//! 2. Bound what each span could be worth, using only subsets that can spell something there.
//! 3. Take the spans from the highest bound down, until none can reach the sink's floor. In each,
//!    bound every subset by its own tiles and leave, and look up the anagrams of those that remain.
//!
//! Bounds are never too low, so only a futility margin can miss a play that reaches the floor.

use super::completions::MOST_BLANKS;
use super::shadow::{Shadow, shadow_bounds};
use super::span::Span;
use super::span_query::SpanQuery;
use super::span_queue::{QueuedSpan, SpanQueue};
use super::subsets::{Selection, Subsets, meeting};
use super::vectors::{CEILING, NO_PLAY, TENTHS, WIDTH, from_tenths, tenths};
use super::word_map::{Key, Pattern};
use super::{Completions, FutilityMargins, IndexedRack, PlayRecorder, Subset, WordTables, bits};
use crate::engine::ranks::RACK;
use crate::engine::{Engine, Equity};
use crate::tiles::{Letters, Points, Tile};

/// The first batch of spans reaches this far below the best bound that is likely to be met. The
/// floor that it sets spares listing and sorting most of the rest.
const FIRST_BATCH: i16 = 18 * TENTHS;

/// So many spans have their look-ups prefetched together. From 4 to 32 it makes little difference.
const PREFETCHED: usize = 8;

#[derive(Default)]
pub struct Scratch {
    subsets: Box<Subsets>,
    shadows: Vec<Shadow>,
    queue: SpanQueue,
    /// Queries that are being prefetched, each with the number of its span in the queue.
    ahead: Vec<(usize, SpanQuery)>,
}

struct SpanSearch<'a> {
    word_tables: &'a WordTables,
    subsets: &'a Subsets,
    shadows: &'a [Shadow],
    /// The letters that the rack can lay.
    playable: Letters,
}

pub fn can_search(rack: &IndexedRack, engine: &Engine) -> bool {
    rack.has_subsets()
        && usize::from(rack.counts[Tile::BLANK.index()]) <= MOST_BLANKS
        && engine.rules.hand_size > 1
}

/// What a bound must reach for its plays to be worth looking up. Crossing words may have been cut
/// off, so only a figure under the ceiling can be trusted.
#[inline(always)]
fn to_reach(recorder: &PlayRecorder, is_loose: bool) -> Equity {
    let FutilityMargins { tight, loose } = recorder.engine.futility_margins;
    (recorder.floor + if is_loose { loose } else { tight }).min(from_tenths(CEILING.into()))
}

/// The same as a shadow bound.
#[inline(always)]
fn lowest_bound(recorder: &PlayRecorder) -> i16 {
    tenths(to_reach(recorder, false)).max((NO_PLAY + 1).into()) as i16
}

impl Scratch {
    #[inline(always)]
    pub fn search(&mut self, word_tables: &WordTables, recorder: &mut PlayRecorder) {
        self.subsets.fill(word_tables, recorder);
        self.shadows
            .resize_with(recorder.board.lanes().len() * recorder.board.bands(), Shadow::default);
        let likely = shadow_bounds(&self.subsets, recorder, &mut self.shadows);
        let has_blank = recorder.rack.counts[Tile::BLANK.index()] > 0;
        let playable = if has_blank { Letters::ALL } else { recorder.rack.hand.letters() };
        let (mut lowest, mut highest) = (likely.saturating_sub(FIRST_BATCH), i16::MAX);
        while lowest_bound(recorder) <= highest {
            lowest = lowest.max(lowest_bound(recorder));
            let searcher = SpanSearch {
                word_tables,
                subsets: &self.subsets,
                shadows: &self.shadows,
                playable,
            };
            let (spans, tight) = self.queue.of(&self.shadows, lowest, highest);
            for (spans, is_loose) in [(&spans[..tight], false), (&spans[tight..], true)] {
                searcher.search(spans, is_loose, &mut self.ahead, recorder);
            }
            (lowest, highest) = (NO_PLAY, lowest - 1);
        }
    }
}

impl SpanSearch<'_> {
    /// Offers the plays of these spans, in their order.
    #[inline(always)]
    fn search(
        &self,
        spans: &[QueuedSpan],
        is_loose: bool,
        ahead: &mut Vec<(usize, SpanQuery)>,
        recorder: &mut PlayRecorder,
    ) {
        let (word_map, mut next) = (&self.word_tables.word_map, 0);
        while next < spans.len() {
            let floor = to_reach(recorder, is_loose);
            ahead.clear();
            while next < spans.len() && ahead.len() < PREFETCHED {
                if let Some(query) = self.query(spans[next], floor, recorder) {
                    query.prefetch(word_map, self.subsets);
                    ahead.push((next, query));
                }
                next += 1;
            }
            for &(nth, query) in &*ahead {
                query.look_up(word_map, self.subsets, recorder);
                // A higher floor rules more out, so the later queries are made afresh.
                if to_reach(recorder, is_loose) != floor {
                    next = nth + 1;
                    break;
                }
            }
        }
    }

    /// `None` if no play on the span can reach the floor.
    #[inline(always)]
    fn query(
        &self,
        queued: QueuedSpan,
        floor: Equity,
        recorder: &PlayRecorder,
    ) -> Option<SpanQuery> {
        if from_tenths(queued.bound.into()) < floor {
            return None;
        }
        let (board, (strip, n, tiles)) = (recorder.board, queued.parts());
        let (crossing, band) = board.locate_strip(strip);
        let (index, last) = board.crossing(crossing, band * WIDTH + n);
        let length = tiles + self.shadows[strip].through[tiles - 1][n] as usize;
        let (lane, start) = (&board.lanes()[index], last + 1 - length);
        let span = Span::new(index, lane, start..last + 1);
        // A lone tile that makes a word each way is listed across only.
        let is_twin = (tiles == 1) & (index >= board.side()) & (span.gaps & lane.hooked != 0);
        if is_twin || !span.runs_can_extend(lane) {
            return None;
        }

        let (mut points, mut letters, mut pattern) = (0, Key::default(), Pattern::ANY);
        let mut needed = Completions::AS_IT_IS;
        for place in bits(span.on_board.into()) {
            let letter = lane.faces[place].letter();
            points += i32::from(lane.points[place]);
            (letters, needed) = (letters + Key::of(letter), Completions::with(letter));
            pattern.require(letter, place - start);
        }
        // A full rack is the only subset of its size, and the shadow has bounded and tested it.
        let mut promising = 1;
        if tiles < RACK {
            promising = self.promising(span, Points(points), (strip, n), floor, recorder);
            if length <= tiles + 1 {
                promising &= self.subsets.sizes[tiles].spelling(needed);
            }
        }
        if promising == 0 {
            return None;
        }
        // Where there are fewer than two hooks, a place that says nothing new stands in.
        let hooks = span.gaps & lane.hooked;
        let ends = [(hooks | 1 << last).trailing_zeros(), (hooks | 1 << start).ilog2()];
        for place in ends.map(|place| place as usize) {
            let allowed = if lane.is_taken(place) { Letters::ALL } else { self.playable };
            pattern.allow(lane.cross_checks[place] & allowed, place - start);
        }
        Some(SpanQuery { span, letters, pattern, chosen: promising })
    }

    /// The subsets that have a tile for every gap, and could reach the floor. `points` are those of
    /// the tiles that the span runs through, and it ends in lane `n` of `strip`.
    #[inline(always)]
    fn promising(
        &self,
        span: Span,
        points: Points,
        (strip, n): (usize, usize),
        floor: Equity,
        recorder: &PlayRecorder,
    ) -> Selection {
        let (tiles, places) = (span.tiles(), span.start()..span.start() + span.len());
        let size = &self.subsets.sizes[tiles];
        let (mut factor, mut fixed, mut fitting) = (1, 0, size.distinct);
        // For the main word and for the crossing words: the extra times, and the most that they bring.
        let (mut main, mut crossing) = ([0; 2], [0; 2]);
        for place in bits(span.gaps.into()) {
            let squares =
                &self.shadows[strip - (places.end - 1 - place) * recorder.board.bands()].squares;
            let best = i32::from(squares.best_value[n]);
            for (sums, extra) in
                [(&mut main, squares.extra_main[n]), (&mut crossing, squares.extra_crossing[n])]
            {
                *sums = [sums[0] + i32::from(extra), sums[1] + i32::from(extra) * best];
            }
            factor *= i32::from(squares.word_factor[n]);
            fixed += i32::from(squares.fixed[n]);
            fitting &= meeting(tiles, squares.fits[n] as Subset);
        }
        let mut fixed = from_tenths(fixed) + (points * factor).into();
        if let Some(placement) = recorder.terms.placement {
            fixed += placement.best_ends(recorder.board.locate(span.index).1, &places);
        }
        let most_extra = Equity::from(Points(main[1] * factor + crossing[1]));
        fitting
            & size.reaching((floor - fixed).0, factor, main[0] * factor + crossing[0], most_extra.0)
    }
}
