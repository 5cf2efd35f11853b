//! The fast generator: best-first search by shadow bounds, with words from the word map. A *span* is
//! a stretch of a lane that some number of tiles would fill.
//!
//! 1. For each subset of the rack, look up what it can spell, alone or with one more letter.
//! 2. Bound what each span could be worth, using only subsets that can spell something there.
//! 3. Take the spans from the highest bound down, until none can reach the sink's floor. In each,
//!    bound every subset by its own tiles and leave, and look up the anagrams of those that remain.
//!
//! Bounds are never too low, so nothing that reaches the floor is missed.

use super::completions::MOST_BLANKS;
use super::shadow::{Shadow, shadow_bounds};
use super::span_queue::{QueuedSpan, SpanQueue};
use super::subsets::{Selection, Subsets, meeting};
use super::vectors::{CEILING, NO_PLAY, TENTHS, WIDTH, from_tenths, tenths};
use super::word_map::{Key, WordsOfLength};
use super::{Completions, IndexedRack, Lane, PlayRecorder, Subset, WordTables, bits};

use crate::engine::{Engine, Equity};
use crate::game::Play;
use crate::tiles::{Face, Points, Tile};
use std::ops::Range;

/// The first batch of spans reaches this far below the best bound that is likely to be met. The
/// floor that it sets spares listing and sorting most of the rest.
const FIRST_BATCH: i16 = 18 * TENTHS;

struct Span<'a> {
    /// Of its lane among the board's.
    index: usize,
    lane: &'a Lane,
    places: Range<usize>,
    /// Its taken and its empty places, as bits.
    on_board: u32,
    gaps: u32,
    tiles: usize,
}

#[derive(Default)]
pub struct Scratch {
    subsets: Box<Subsets>,
    shadows: Vec<Shadow>,
    queue: SpanQueue,
}

struct SpanSearch<'a> {
    word_tables: &'a WordTables,
    subsets: &'a Subsets,
    shadows: &'a [Shadow],
}

pub fn can_search(rack: &IndexedRack, engine: &Engine) -> bool {
    rack.has_subsets()
        && usize::from(rack.counts[Tile::BLANK.index()]) <= MOST_BLANKS
        && engine.rules.hand_size > 1
}

/// The lowest bound that is still worth searching.
#[inline(always)]
fn lowest_bound(recorder: &PlayRecorder) -> i16 {
    tenths(recorder.floor).clamp((NO_PLAY + 1).into(), CEILING.into()) as i16
}

impl Scratch {
    #[inline(always)]
    pub fn search(&mut self, word_tables: &WordTables, recorder: &mut PlayRecorder) {
        self.subsets.fill(word_tables, recorder);
        self.shadows
            .resize_with(recorder.board.lanes().len() * recorder.board.bands(), Shadow::default);
        let likely = shadow_bounds(&self.subsets, recorder, &mut self.shadows);
        let (mut lowest, mut highest) = (likely.saturating_sub(FIRST_BATCH), i16::MAX);
        while lowest_bound(recorder) <= highest {
            lowest = lowest.max(lowest_bound(recorder));
            let searcher =
                SpanSearch { word_tables, subsets: &self.subsets, shadows: &self.shadows };
            for &queued in self.queue.of(&self.shadows, lowest, highest) {
                if from_tenths(queued.bound.into()) >= recorder.floor || queued.bound >= CEILING {
                    searcher.search(queued, recorder);
                }
            }
            (lowest, highest) = (NO_PLAY, lowest - 1);
        }
    }
}

impl SpanSearch<'_> {
    #[inline(always)]
    fn search(&self, queued: QueuedSpan, recorder: &mut PlayRecorder) {
        let (board, (strip, n, tiles)) = (recorder.board, queued.parts());
        let (crossing, band) = board.locate_strip(strip);
        let (index, last) = board.crossing(crossing, band * WIDTH + n);
        let length = tiles + self.shadows[strip].through[tiles - 1][n] as usize;
        let (lane, places) = (&board.lanes()[index], last + 1 - length..last + 1);
        let all = ((1 << length) - 1) << places.start;
        let span = Span {
            index,
            lane,
            places,
            on_board: all & lane.taken,
            gaps: all & !lane.taken,
            tiles,
        };
        // A lone tile that makes a word each way is listed across only.
        let is_twin = tiles == 1 && index >= board.side() && span.gaps & lane.hooked != 0;
        if is_twin || !span.runs_can_extend() {
            return;
        }

        let (mut points, mut letters) = (0, Key::default());
        for place in bits(span.on_board.into()) {
            points += i32::from(lane.points[place]);
            letters = letters + Key::of(lane.faces[place].letter());
        }
        let mut promising = self.promising(&span, Points(points), strip, n, recorder);
        if length <= tiles + 1 {
            let needed = match bits(span.on_board.into()).next() {
                Some(place) => Completions::with(lane.faces[place].letter()),
                None => Completions::AS_IT_IS,
            };
            promising &= self.subsets.sizes[tiles].spelling(needed);
        }
        if promising == 0 {
            return;
        }
        let words = self.word_tables.word_map.of_length(length);
        if length > tiles + 1 {
            for nth in bits(promising) {
                let (_, key, blanks) = self.subsets.get(tiles, nth);
                promising ^= u64::from(!words.may_spell(key + letters, blanks)) << nth;
            }
        }

        for nth in bits(promising) {
            let (subset, key, blanks) = self.subsets.get(tiles, nth);
            span.offer_words(&words, key + letters, blanks, subset, recorder);
        }
    }

    /// The subsets that have a tile for every gap, and could reach the floor. `points` are those of
    /// the tiles that the span runs through, and it ends in lane `n` of `strip`.
    #[inline(always)]
    fn promising(
        &self,
        span: &Span,
        points: Points,
        strip: usize,
        n: usize,
        recorder: &PlayRecorder,
    ) -> Selection {
        let size = &self.subsets.sizes[span.tiles];
        let (mut factor, mut fixed, mut fitting) = (1, 0, size.distinct);
        // For the main word and for the crossing words: the extra times, and the most that they bring.
        let (mut main, mut crossing) = ([0; 2], [0; 2]);
        for place in bits(span.gaps.into()) {
            let squares = &self.shadows
                [strip - (span.places.end - 1 - place) * recorder.board.bands()]
            .squares;
            let best = i32::from(squares.best_value[n]);
            for (sums, extra) in
                [(&mut main, squares.extra_main[n]), (&mut crossing, squares.extra_crossing[n])]
            {
                *sums = [sums[0] + i32::from(extra), sums[1] + i32::from(extra) * best];
            }
            factor *= i32::from(squares.word_factor[n]);
            fixed += i32::from(squares.fixed[n]);
            fitting &= meeting(span.tiles, squares.fits[n] as Subset);
        }
        let mut fixed = from_tenths(fixed) + (points * factor).into();
        if let Some(placement) = recorder.terms.placement {
            fixed += placement.best_ends(recorder.board.locate(span.index).1, &span.places);
        }
        // Crossing words may have been cut off, so only a floor under the ceiling can be trusted.
        let floor = recorder.floor.min(from_tenths(CEILING.into()));
        let most_extra = Equity::from(Points(main[1] * factor + crossing[1]));
        fitting
            & size.reaching((floor - fixed).0, factor, main[0] * factor + crossing[0], most_extra.0)
    }
}

impl Span<'_> {
    /// Whether each word on the board that it runs through sits like that in some longer word.
    #[inline(always)]
    fn runs_can_extend(&self) -> bool {
        let (taken, mut can) = (self.on_board, true);
        for start in bits((taken & !(taken << 1) & taken >> 1).into()) {
            let end = start + (taken >> start).trailing_ones() as usize;
            can &= self.lane.shapes(start).allow(start - self.places.start, self.places.end - end);
        }
        can
    }

    /// Offers the words that fit, of those that `subset` spells with the span's own letters.
    #[inline(always)]
    fn offer_words(
        &self,
        words: &WordsOfLength,
        letters: Key,
        blanks: usize,
        subset: Subset,
        recorder: &mut PlayRecorder,
    ) {
        let (lane, start) = (self.lane, self.places.start);
        words.each_word(
            letters,
            blanks,
            #[inline(always)]
            |word| {
                let mut fits = true;
                for place in bits((self.on_board | self.gaps & lane.hooked).into()) {
                    fits &= lane.cross_checks[place].contains(word.letter(place - start));
                }
                if fits {
                    let (direction, number) = recorder.board.locate(self.index);
                    let mut play = Play::new(direction, number);
                    for place in bits(self.gaps.into()) {
                        play.put(place, Face::new(word.letter(place - start), false));
                    }
                    recorder.word_from(&play, subset);
                }
            },
        );
    }
}
