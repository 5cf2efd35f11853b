//! The fast generator. A span is a stretch of a lane that some number of tiles would fill.
//!
//! 1. For each subset of the hand, look up what it can spell, alone or with one more letter.
//! 2. Bound what each span could be worth, using only subsets that can spell something there.
//! 3. Take the spans from the highest bound down, until none can reach the sink's floor. In each,
//!    bound every subset by its own tiles and leave, and look up the anagrams of those that remain.
//!
//! Bounds are never too low, so nothing that reaches the floor is missed.

use super::anagrams::{Packed, key};
use super::completions::MOST_BLANKS;
use super::extensions::{Shapes, Trace};
use super::{Anagrams, Completions, Holding, Offer, SUBSETS, Subset};
use crate::engine::ranks::RACK;
use crate::engine::{Engine, Equity, Sink};
use crate::game::{Direction, Play};
use crate::tiles::{Face, Letters, Points, TILE_CODES, Tile};

const PER_POINT: i32 = Equity::PER_POINT;
/// Spans are sorted by dropping them into buckets 1.28 points wide.
const BUCKET_SHIFT: u32 = 7;
const BUCKETS: usize = 128;
/// The bound at the bottom of the lowest bucket, which also takes all below it.
const LOWEST_BUCKET: i32 = -20 * PER_POINT;

/// An empty square, for this hand. Amounts are in hundredths of a point.
#[derive(Clone, Copy, Default)]
struct Gap {
    place: u8,
    /// The slots whose tiles the crossing word allows; none marks the end of a lane too.
    fits: Subset,
    is_anchor: bool,
    word_factor: i32,
    /// How often a tile here counts beyond once in the main word, and in the crossing word.
    extra_main: i32,
    extra_crossing: i32,
    /// The value of the best tile that fits.
    best_value: i32,
    /// The crossing word's other tiles, and the most that the square's placement can add.
    fixed: i32,
    /// The tiles between the gap before and this one.
    before: Run,
}

#[derive(Clone, Copy, Default)]
struct Run {
    length: u8,
    last: Tile,
    points: i32,
    key: u64,
    shapes: Shapes,
}

#[derive(Clone, Copy, Default)]
struct Span {
    bound: i32,
    lane: u8,
    tiles: u8,
    first_gap: u16,
    /// The span before it in its bucket, counted from 1.
    earlier: u16,
}

#[derive(Default)]
pub struct Scratch {
    gaps: Vec<Gap>,
    spans: Vec<Span>,
    of_lane: Option<Box<[Span; 256]>>,
}

/// The numbers of the bits that are set.
#[inline]
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

pub fn can_search(holding: &Holding, engine: &Engine) -> bool {
    holding.has_subsets()
        && usize::from(holding.counts[Tile::BLANK.index()]) <= MOST_BLANKS
        && engine.rules.hand_size > 1
}

/// What is known of each subset of the hand before any lane is looked at.
struct Subsets {
    /// The key of its letters, without the blanks.
    keys: [u64; SUBSETS],
    values: [i32; SUBSETS],
    best_values: [i32; SUBSETS],
    completions: [Completions; SUBSETS],
    blanks: Subset,
    /// By size: all that any subset can spell, and the most that any is worth in tile values.
    any_completions: [Completions; RACK + 1],
    most_value: [i32; RACK + 1],
    /// By size, letters run through (none, one, more) and word factor (1 to 3): the most that a
    /// subset which can spell something there gives in tile values and worth together.
    best: [[[i32; 3]; 3]; RACK + 1],
}

impl Subsets {
    #[inline(always)]
    fn new<S: Sink>(anagrams: &Anagrams, offer: &Offer<S>) -> Subsets {
        let (holding, rules) = (offer.holding, &offer.engine.rules);
        let value = |tile| rules.tiles.value(tile).0 * PER_POINT;
        let mut subsets = Subsets {
            keys: holding
                .sums(|tile| if tile.is_blank() { 0 } else { key(tile) }, u64::wrapping_add),
            values: holding.sums(value, |a, b| a + b),
            best_values: holding.sums(value, i32::max),
            completions: holding.ranks.map(|rank| anagrams.completions(rank)),
            blanks: (1 << holding.counts[Tile::BLANK.index()]) - 1,
            any_completions: Default::default(),
            most_value: [0; RACK + 1],
            best: [[[Equity::LOWEST.0; 3]; 3]; RACK + 1],
        };
        for size in 1..=holding.hand.len() {
            let by_count = (offer.worth.by_count[size] + rules.bingo_for(size).into()).0;
            for subset in holding.subsets(size).iter().map(|&subset| usize::from(subset) % SUBSETS)
            {
                let (value, ways) = (subsets.values[subset], subsets.completions[subset]);
                let worth = offer.worth.by_subset[subset].0 + by_count;
                subsets.any_completions[size].0 |= ways.0;
                subsets.most_value[size] = subsets.most_value[size].max(value);
                for (best, spells) in
                    subsets.best[size].iter_mut().zip([ways.0 & 1 != 0, ways.0 > 1, true])
                {
                    let worth = if spells { worth } else { Equity::LOWEST.0 };
                    (1..)
                        .zip(best)
                        .for_each(|(factor, best)| *best = (*best).max(worth + factor * value));
                }
            }
        }
        subsets
    }
}

impl Scratch {
    #[inline(always)]
    pub fn search<S: Sink>(&mut self, anagrams: &Anagrams, mut offer: Offer<S>) {
        let subsets = Subsets::new(anagrams, &offer);
        let mut buckets = [0u16; BUCKETS];
        self.gaps.clear();
        self.spans.clear();
        for lane in 0..offer.grid.lanes().len() {
            let anchors = offer.grid.anchors(lane, offer.engine);
            if anchors != 0 {
                let first = self.gaps.len();
                self.add_gaps(lane, anchors, &subsets, anagrams, &offer);
                self.add_spans(lane, first, &subsets, &offer, &mut buckets);
            }
        }
        for (bucket, &latest) in buckets.iter().enumerate().rev() {
            let mut next = latest;
            while let Some(span) = next.checked_sub(1).map(|index| self.spans[usize::from(index)]) {
                if span.bound >= offer.sink.floor().0 {
                    self.search_span(span, &subsets, anagrams, &mut offer);
                }
                next = span.earlier;
            }
            if LOWEST_BUCKET + ((bucket as i32) << BUCKET_SHIFT) <= offer.sink.floor().0 {
                break;
            }
        }
    }

    /// Lists a lane's empty squares, then one that nothing fits, which carries the last run.
    #[inline(always)]
    fn add_gaps<S: Sink>(
        &mut self,
        index: usize,
        anchors: u32,
        subsets: &Subsets,
        anagrams: &Anagrams,
        offer: &Offer<S>,
    ) {
        let (lane, premiums, side) =
            (&offer.grid.lanes()[index], &offer.engine.premiums[index], offer.grid.side());
        let (first, whole) = (self.gaps.len(), offer.holding.whole());
        let narrow = |gap: &mut Gap, allowed: Letters| {
            gap.fits &= offer.holding.slots_for(allowed);
            gap.best_value = subsets.best_values[usize::from(gap.fits) % SUBSETS];
        };
        let mut place = 0;
        loop {
            let (mut before, mut trace) = (Run::default(), Trace::default());
            while lane.is_taken(place) {
                let last = lane.faces[place].letter();
                before.length += 1;
                before.points += i32::from(lane.points[place]) * PER_POINT;
                (before.last, before.key, trace) =
                    (last, before.key.wrapping_add(key(last)), trace.then(last));
                place += 1;
            }
            let mut allowed = Letters::ALL;
            if let Some(extension) =
                (before.length > 1).then(|| anagrams.extensions.of(trace)).flatten()
            {
                self.gaps[first..]
                    .last_mut()
                    .into_iter()
                    .for_each(|gap| narrow(gap, extension.before));
                (before.shapes, allowed) = (extension.shapes(), extension.after);
            }
            if place == side {
                return self.gaps.push(Gap { place: side as u8, before, ..Gap::default() });
            }
            let (letter_factor, word_factor) =
                (i32::from(premiums[place].letter), i32::from(premiums[place].word));
            let crossing = i32::from(lane.is_hooked(place)) * word_factor;
            let placed = offer
                .worth
                .placement
                .map_or(0, |placement| placement.best_of_tile(offer.grid, index, place).0);
            let mut gap = Gap {
                place: place as u8,
                fits: whole,
                is_anchor: anchors >> place & 1 != 0,
                word_factor,
                extra_main: letter_factor - 1,
                extra_crossing: letter_factor * crossing,
                best_value: subsets.best_values[usize::from(whole) % SUBSETS],
                fixed: i32::from(lane.points[place]) * PER_POINT * crossing + placed,
                before,
            };
            if gap.is_anchor {
                narrow(&mut gap, allowed & lane.allowed[place]);
            }
            self.gaps.push(gap);
            place += 1;
        }
    }

    #[inline(always)]
    fn add_spans<S: Sink>(
        &mut self,
        lane: usize,
        first: usize,
        subsets: &Subsets,
        offer: &Offer<S>,
        buckets: &mut [u16; BUCKETS],
    ) {
        let (hand, floor) = (offer.holding.hand.len(), offer.sink.floor().0);
        let number = offer.grid.locate(lane).1;
        // Going backwards tells how many tiles it takes to reach an anchor.
        let mut to_anchor = RACK + 1;
        let (found, mut count) =
            (self.of_lane.get_or_insert_with(|| Box::new([Span::default(); 256])), 0);
        for start in (first..self.gaps.len() - 1).rev() {
            let gaps = &self.gaps[start..];
            to_anchor = match gaps[0] {
                Gap { fits: 0, .. } => RACK + 1,
                Gap { is_anchor: true, .. } => 1,
                _ => to_anchor + 1,
            };
            if to_anchor > hand {
                continue;
            }
            let Run { length: mut through, mut last, points: mut main, .. } = gaps[0].before;
            let front = gaps[0].place - through;
            let mut lengths = gaps[0].before.shapes.lengths(0, through);
            let (mut factor, mut aside) = (
                1,
                offer
                    .worth
                    .placement
                    .map_or(0, |placement| placement.best_front(number, front.into()).0),
            );
            for (tiles, pair) in (1..=hand).zip(gaps.windows(2)) {
                let (gap, after) = (&pair[0], &pair[1].before);
                lengths &= after.shapes.lengths(gap.place + 1 - front, after.length);
                if gap.fits == 0 || lengths == 0 {
                    break;
                }
                factor *= gap.word_factor;
                main += gap.extra_main * gap.best_value + after.points;
                aside += gap.extra_crossing * gap.best_value + gap.fixed;
                through += after.length;
                last = last.max(after.last);
                let capped = factor.min(3);
                let best =
                    subsets.best[tiles][usize::from(through.min(2))][(capped - 1) as usize % 3];
                let back = offer
                    .worth
                    .placement
                    .map_or(0, |placement| placement.best_back(number, pair[1].place.into()).0);
                let bound = best
                    + main * factor
                    + aside
                    + back
                    + (factor - capped) * subsets.most_value[tiles];
                let spells = (lengths >> (pair[1].place - front) & 1 != 0)
                    & ((through != 1)
                        | subsets.any_completions[tiles].includes(Completions::with(last)));
                // Written always and kept by counting, since a branch here cannot be predicted.
                found[count % found.len()] = Span {
                    bound,
                    lane: lane as u8,
                    tiles: tiles as u8,
                    first_gap: start as u16,
                    earlier: 0,
                };
                count += usize::from(
                    (tiles >= to_anchor)
                        & spells
                        & (best > Equity::LOWEST.0 / 2)
                        & (bound >= floor),
                );
            }
        }
        for &span in &found[..count] {
            let bucket = &mut buckets[((span.bound - LOWEST_BUCKET) >> BUCKET_SHIFT)
                .clamp(0, BUCKETS as i32 - 1) as usize];
            self.spans.push(Span { earlier: *bucket, ..span });
            *bucket = self.spans.len() as u16;
        }
    }

    #[inline(always)]
    fn search_span<S: Sink>(
        &self,
        span: Span,
        subsets: &Subsets,
        anagrams: &Anagrams,
        offer: &mut Offer<S>,
    ) {
        let (tiles, grid, holding) = (usize::from(span.tiles), offer.grid, offer.holding);
        let with_end = &self.gaps[span.first_gap.into()..][..=tiles];
        let (gaps, lane) = (&with_end[..tiles], &grid.lanes()[usize::from(span.lane)]);
        let (direction, number) = grid.locate(span.lane.into());
        // A lone tile that makes a word each way is listed across only.
        if tiles == 1 && direction == Direction::Down && gaps[0].extra_crossing > 0 {
            return;
        }
        let through = with_end.iter().fold(Run::default(), |all, Gap { before: run, .. }| Run {
            length: all.length + run.length,
            last: all.last.max(run.last),
            points: all.points + run.points,
            key: all.key.wrapping_add(run.key),
            ..all
        });
        let places =
            usize::from(gaps[0].place - gaps[0].before.length)..usize::from(with_end[tiles].place);
        let factor: i32 = gaps.iter().map(|gap| gap.word_factor).product();
        let bingo: Points = offer.engine.rules.bingo_for(tiles);
        let mut fixed = through.points * factor + (offer.worth.by_count[tiles] + bingo.into()).0;
        if let Some(placement) = offer.worth.placement {
            fixed += (placement.best_front(number, places.start)
                + placement.best_back(number, places.end))
            .0;
        }
        // One byte for each gap holds the slots that fit it, so that all are tested at once.
        let (mut extra, mut most_extra, mut fits) = (0, 0, u64::MAX);
        for gap in gaps {
            let times = gap.extra_main * factor + gap.extra_crossing;
            (extra, most_extra, fixed) =
                (extra + times, most_extra + times * gap.best_value, fixed + gap.fixed);
            fits = fits << 8 | u64::from(gap.fits);
        }
        let needed = match through.length {
            0 => Completions::AS_IT_IS,
            1 => Completions::with(through.last),
            _ => Completions(0),
        };
        let bound = |subset: usize| {
            let on_premiums = most_extra.min(extra * subsets.best_values[subset]);
            fixed + factor * subsets.values[subset] + on_premiums + offer.worth.by_subset[subset].0
        };

        let (candidates, floor) = (holding.subsets(tiles), offer.sink.floor().0);
        let mut promising = candidates.iter().enumerate().fold(0u64, |found, (nth, &subset)| {
            const ONES: u64 = u64::MAX / 255;
            let fills_every_gap =
                ((fits & (u64::from(subset) * ONES)) + 0x7f * ONES) & (0x80 * ONES) == 0x80 * ONES;
            let subset = usize::from(subset) % SUBSETS;
            let spells = subsets.completions[subset].0 & needed.0 == needed.0;
            found | u64::from(fills_every_gap & spells & (bound(subset) >= floor)) << nth
        });
        let shelf = anagrams.of_length(places.len());
        let letters =
            |subset: Subset| subsets.keys[usize::from(subset) % SUBSETS].wrapping_add(through.key);
        let blanks = |subset: Subset| {
            usize::from(subset & subsets.blanks & 1) + usize::from(subset & subsets.blanks > 1)
        };
        if through.length > 1 {
            let spells =
                |nth: usize| shelf.may_spell(letters(candidates[nth]), blanks(candidates[nth]));
            promising = bits(promising).fold(0, |found, nth| found | u64::from(spells(nth)) << nth);
        }
        if promising == 0 {
            return;
        }
        let on_board = bits(u64::from(lane.taken >> places.start) & ((1 << places.len()) - 1));
        let (pattern, mask) = on_board.fold((0, 0), |(pattern, mask), nth| {
            (
                pattern | Packed::bits(nth, lane.faces[places.start + nth].letter().index()),
                mask | Packed::bits(nth, TILE_CODES - 1),
            )
        });
        let hooked = u64::from(lane.hooked >> places.start) & ((1 << places.len()) - 1);
        for subset in bits(promising).map(|nth| candidates[nth]) {
            shelf.each_word(letters(subset), blanks(subset), |word| {
                let crosses = |fits, nth: usize| {
                    fits & lane.allowed[places.start + nth].contains(word.letter(nth))
                };
                if bits(hooked).fold(word.matches(pattern, mask), crosses) {
                    let mut play = Play::new(direction, number);
                    for place in gaps.iter().map(|gap| usize::from(gap.place)) {
                        play.put(place, Face::new(word.letter(place - places.start), false));
                    }
                    holding.hand.iter().for_each(|tile| offer.spare[tile.index()] = 0);
                    holding.tiles(subset).for_each(|tile| offer.spare[tile.index()] += 1);
                    offer.word(&play, offer.worth.by_subset[usize::from(subset)]);
                }
            });
        }
    }
}
