//! The fast generator: best-first search by shadow bounds, with words from the word map.
//!
//! 1. For each subset of the rack, look up what it can spell, alone or with one more letter.
//! 2. Bound what each span could be worth, using only subsets that can spell something there.
//! 3. Take the tight spans from the highest bound down, until none can reach the sink's floor. In each,
//!    bound every subset by its own tiles and leave, and look up the anagrams of those that remain.
//! 4. Do likewise for the loose spans that still reach the floor, all at once.
//!
//! Bounds are never too low, so only a futility margin can miss a play that reaches the floor.

use super::completions::MOST_BLANKS;
use super::shadow::{Bound, Shadow, ShadowPass};
use super::span::Span;
use super::span_query::SpanQuery;
use super::span_queue::{QueuedSpan, SpanQueue};
use super::subsets::{MOST_OF_A_SIZE, Subsets};
use super::vectors::TENTHS;
use super::word_map::{Key, Probe, WordMap, WordsOfLength};
use super::{IndexedRack, PlayRecorder, Subset, WordTables, bits};
use crate::engine::Engine;
use crate::tiles::{Letters, Tile};

/// At first, spans are listed to this far below the best bound that is likely to be met. The floor
/// that they set spares listing most of the rest.
const FIRST_LISTED: i16 = 18 * TENTHS;

/// So many loose spans are probed together, so that they wait for memory at the same time.
const LOOSE_BATCH: usize = 48;

#[derive(Default)]
pub struct Scratch {
    subsets: Box<Subsets>,
    pass: Box<ShadowPass>,
    shadows: Vec<Shadow>,
    queue: SpanQueue,
    batch: LooseBatch,
    fillings: Fillings,
}

/// The letters that subsets with blanks may stand for on one span, each with its subset's bit.
type Fillings = Vec<(Key, usize)>;

#[derive(Default)]
struct LooseBatch {
    queries: Vec<SpanQuery>,
    /// Each with the number of its query.
    probes: Vec<(Probe, u8)>,
}

struct SpanSearch<'a> {
    word_map: &'a WordMap,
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

#[inline(always)]
fn to_reach(recorder: &PlayRecorder, kind: Bound) -> i16 {
    recorder.engine.futility_margins.to_reach(recorder.floor, kind)
}

impl Scratch {
    #[inline(always)]
    pub fn search(&mut self, word_tables: &WordTables, recorder: &mut PlayRecorder) {
        let Scratch { subsets, pass, shadows, queue, batch, fillings } = self;
        subsets.fill(word_tables, recorder);
        shadows.resize_with(recorder.board.lanes().len() * recorder.board.bands(), Shadow::default);
        let likely = pass.run(subsets, recorder, shadows);
        let has_blank = recorder.rack.counts[Tile::BLANK.index()] > 0;
        let playable = if has_blank { Letters::ALL } else { recorder.rack.hand.letters() };
        let search = SpanSearch { word_map: &word_tables.word_map, subsets, shadows, playable };
        search.tight_spans(queue, likely.saturating_sub(FIRST_LISTED), fillings, recorder);
        let loose = queue.list(shadows, Bound::Loose, to_reach(recorder, Bound::Loose));
        for spans in loose.chunks(LOOSE_BATCH) {
            search.loose_spans(spans, batch, fillings, recorder);
        }
    }
}

impl SpanSearch<'_> {
    #[inline(always)]
    fn tight_spans(
        &self,
        queue: &mut SpanQueue,
        first_listed: i16,
        fillings: &mut Fillings,
        recorder: &mut PlayRecorder,
    ) {
        let (mut floor, mut last) = (to_reach(recorder, Bound::Tight), QueuedSpan::ABOVE_ALL);
        let mut lowest = first_listed.max(floor);
        loop {
            queue.list(self.shadows, Bound::Tight, lowest);
            while let Some(span) = queue.after(last, floor) {
                let SpanSearch { shadows, subsets, .. } = *self;
                if let Some(query) =
                    SpanQuery::new(span, Bound::Tight, floor, recorder.board, shadows, subsets)
                {
                    self.look_up(query, Bound::Tight, &mut floor, fillings, recorder);
                }
                last = span;
            }
            if lowest <= floor {
                return;
            }
            lowest = floor;
        }
    }

    /// Nearly all are ruled out by one probe for each subset.
    #[inline(always)]
    fn loose_spans(
        &self,
        spans: &[QueuedSpan],
        batch: &mut LooseBatch,
        fillings: &mut Fillings,
        recorder: &mut PlayRecorder,
    ) {
        let SpanSearch { word_map, subsets, shadows, .. } = *self;
        let (mut floor, mut count, mut passed) = (to_reach(recorder, Bound::Loose), 0, 0);
        batch.queries.clear();
        batch.probes.resize(LOOSE_BATCH * MOST_OF_A_SIZE, Default::default());
        let probes = &mut batch.probes[..];
        for &span in spans {
            let Some(query) =
                SpanQuery::new(span, Bound::Loose, floor, recorder.board, shadows, subsets)
            else {
                continue;
            };
            let (tiles, nth) = (query.span.tiles(), batch.queries.len());
            let words = word_map.of_length(query.span.len());
            let with_blanks = query.chosen & subsets.with_blanks(tiles);
            for bit in bits(query.chosen & !with_blanks) {
                let letters = subsets.get(tiles, bit).1 + query.letters;
                probes[count] = (words.start_probe(letters, query.pattern), nth as u8);
                count += 1;
            }
            passed |= u64::from(with_blanks != 0) << nth;
            batch.queries.push(query);
        }
        for &(probe, nth) in &probes[..count] {
            if word_map.passes(probe) {
                std::hint::cold_path();
                passed |= 1 << nth;
            }
        }
        for nth in bits(passed) {
            self.look_up(batch.queries[nth], Bound::Loose, &mut floor, fillings, recorder);
        }
    }

    /// Offers the plays of the chosen subsets, and raises `floor` with the sink's.
    #[inline(always)]
    fn look_up(
        &self,
        query: SpanQuery,
        kind: Bound,
        floor: &mut i16,
        fillings: &mut Fillings,
        recorder: &mut PlayRecorder,
    ) {
        let (SpanQuery { span, terms, letters, chosen, .. }, subsets) = (query, self.subsets);
        let (tiles, lane) = (span.tiles(), &recorder.board.lanes()[span.index]);
        // A lone tile that makes a word each way is listed across only.
        if (tiles == 1) & (span.index >= recorder.board.side()) & (span.gaps & lane.hooked != 0) {
            return;
        }
        let pattern = query.pattern_with_hooks(lane, self.playable);
        let (words, size) = (self.word_map.of_length(span.len()), &subsets.sizes[tiles]);
        let with_blanks = chosen & subsets.with_blanks(tiles);
        // Few pass, and which ones cannot be predicted, so they are listed without a branch.
        let mut passed = 0;
        for bit in bits(chosen & !with_blanks) {
            let letters = subsets.get(tiles, bit).1 + letters;
            words.prefetch_words(letters);
            passed |= u64::from(words.may_spell(letters, pattern)) << bit;
        }
        for bit in bits(passed) {
            let (subset, key) = subsets.get(tiles, bit);
            if size.bound_at(bit, terms) >= *floor {
                offer_words(span, &words, key + letters, subset, recorder);
                *floor = to_reach(recorder, kind);
            }
        }
        if with_blanks == 0 {
            return;
        }
        fillings.clear();
        for bit in bits(with_blanks) {
            let (subset, key) = subsets.get(tiles, bit);
            words.prefetch_fillings(key + letters, subsets.blanks_in(subset));
        }
        for bit in bits(with_blanks) {
            let (subset, key) = subsets.get(tiles, bit);
            words.each_filling(
                key + letters,
                subsets.blanks_in(subset),
                #[inline(always)]
                |filled| fillings.push((filled, bit)),
            );
        }
        let mut count = 0;
        for nth in 0..fillings.len() {
            let filling = fillings[nth];
            fillings[count] = filling;
            words.prefetch_words(filling.0);
            count += usize::from(words.may_spell(filling.0, pattern));
        }
        for &(filled, bit) in &fillings[..count] {
            if size.bound_at(bit, terms) >= *floor {
                offer_words(span, &words, filled, subsets.get(tiles, bit).0, recorder);
                *floor = to_reach(recorder, kind);
            }
        }
    }
}

/// Offers the words of these letters that fit the span, as made from `subset`.
#[inline(always)]
fn offer_words(
    span: Span,
    words: &WordsOfLength,
    letters: Key,
    subset: Subset,
    recorder: &mut PlayRecorder,
) {
    words.each_word(
        letters,
        #[inline(always)]
        |word| {
            if let Some(play) = span.play_of(word, recorder.board) {
                recorder.word_from(&play, subset);
            }
        },
    );
}
