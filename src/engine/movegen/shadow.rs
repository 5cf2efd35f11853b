//! Shadow bounds: the most that any play on a span could be worth, found without looking at words.
//!
//! Other engines shadow one anchor at a time; this bounds every span of the board in one pass. It
//! moves along sixteen lanes together, and for each number of tiles carries the span that ends at
//! the current place: a tile on the board lengthens the span with the same number, and an empty
//! square the one with a tile fewer. The loops over lanes have no branches, so that the compiler
//! turns them into vector code.

use super::PlayRecorder;
use super::completions::Completions;
use super::subsets::{Subsets, SubsetsOfSize};
use super::vectors::{Halves, MOST_POINTS, NO_PLAY, TENTHS, Vector, WIDTH, halves};
use crate::engine::ranks::RACK;

/// Stands for all word factors above four, which take a span past the ceiling too.
const HUGE_FACTOR: i16 = 5;

/// Marks of a square and of the spans over it. Bit `n`, from 1 to 7, is on a board tile that no
/// `n` tiles of the rack make a word with.
const BLOCKED: i16 = 1;
const ANCHORED: i16 = 1 << (RACK + 1);

/// A strip's squares, for this rack.
#[derive(Clone, Copy, Default)]
pub struct StripForRack {
    /// All bits are set on a taken square.
    taken: Vector,
    marks: Vector,
    /// The slots whose tiles may go on an empty square, and the value of the best of them.
    pub fits: Vector,
    pub best_value: Vector,
    pub word_factor: Vector,
    /// How often a tile here counts beyond once in the main word, and in the crossing word.
    pub extra_main: Vector,
    pub extra_crossing: Vector,
    /// In tenths: the crossing word's other tiles, and the most that placement can add.
    pub fixed: Vector,
    /// The most that the square adds to the main word, in points, and otherwise, in tenths.
    main: Vector,
    aside: Vector,
}

/// In each lane, the span of some number of tiles that has come as far as the pass.
#[derive(Clone, Copy, Default)]
struct PartialSpan {
    factor: Vector,
    main: Vector,
    aside: Vector,
    through: Vector,
    marks: Vector,
}

/// The shadow of one strip.
#[derive(Clone, Copy, Default)]
pub struct Shadow {
    pub squares: StripForRack,
    /// By the number of tiles less one, for the spans that end here: the bound in tenths, and how
    /// many tiles of the board they run through.
    pub bounds: [Vector; RACK],
    pub through: [Vector; RACK],
}

/// The rack as it is tested against each square.
struct RackVectors {
    /// By slot: the folded letters that its tile can be, and its value.
    letters: [Halves; RACK],
    values: [i16; RACK],
    /// By size less one.
    completions: [Halves; RACK],
}

/// Shadows the whole board into `shadows`, which is indexed as the board's strips are. Gives the best
/// bound of a span through one letter or none, where some subset is known to spell a word.
#[inline(always)]
pub fn shadow_bounds(subsets: &Subsets, recorder: &PlayRecorder, shadows: &mut [Shadow]) -> i16 {
    let mut likely = [NO_PLAY; WIDTH];
    let (board, hand) = (recorder.board, recorder.rack.hand);
    let mut rack_vectors =
        RackVectors { letters: [[0; 2]; RACK], values: [0; RACK], completions: Default::default() };
    for (slot, tile) in hand.iter().enumerate() {
        rack_vectors.letters[slot] =
            halves(if tile.is_blank() { !0 } else { Completions::with(tile).0 });
        rack_vectors.values[slot] = recorder.engine.rules.tiles.value(tile).0 as i16;
        rack_vectors.completions[slot] = halves(subsets.sizes[slot + 1].any_completions.0);
    }
    let (side, none) = (board.side(), [[0; WIDTH]; 2]);
    for (first, band) in
        [0, side].into_iter().flat_map(|first| (0..board.bands()).map(move |band| (first, band)))
    {
        let ends = |edge| {
            recorder.terms.placement.map_or(&none, |placement| placement.best_ends_at(edge, band))
        };
        let unstarted = PartialSpan { factor: [1; WIDTH], ..PartialSpan::default() };
        let mut spans = [PartialSpan { marks: [BLOCKED; WIDTH], ..unstarted }; RACK + 1];
        spans[0] = PartialSpan { aside: ends(0)[1], ..unstarted };
        for (place, crossing) in (first..first + side).enumerate() {
            let shadow = &mut shadows[crossing * board.bands() + band];
            shadow.squares.fill(&rack_vectors, recorder, crossing, band);
            let [back, front] = ends(place + 1);
            let goes_on = if place + 1 < side { board.lanes()[crossing + 1].taken } else { 0 };
            let goes_on = spread(goes_on, band);
            let most = hand.len().min(place + 1);
            shadow.bounds[most..].fill([NO_PLAY; WIDTH]);
            for tiles in (1..=most).rev() {
                let (fewer, span) = spans.split_at_mut(tiles);
                span[0].step(&fewer[tiles - 1], &shadow.squares);
                span[0].bound(
                    tiles,
                    &subsets.sizes[tiles],
                    back,
                    &goes_on,
                    &mut shadow.bounds[tiles - 1],
                );
                shadow.through[tiles - 1] = span[0].through;
                let ceiling = if tiles < RACK { i16::MAX } else { NO_PLAY };
                for (n, likely) in likely.iter_mut().enumerate() {
                    // A shift, since the compiler narrows a comparison's mask and widens it again.
                    let most = pick((span[0].through[n] - 2) >> 15, ceiling, NO_PLAY);
                    *likely = shadow.bounds[tiles - 1][n].min(most).max(*likely);
                }
            }
            spans[0].step(&unstarted, &shadow.squares);
            spans[0].restart(&shadow.squares.taken, front);
        }
    }
    likely.into_iter().fold(NO_PLAY, i16::max)
}

/// For each lane of the band, all bits or none, as its own bit in `bits`.
#[inline(always)]
fn spread(bits: u32, band: usize) -> Vector {
    let (bits, mut row) = ((bits >> (band * WIDTH)) as u16, [0; WIDTH]);
    for (lane, all) in row.iter_mut().enumerate() {
        *all = -i16::from(bits & 1 << lane != 0);
    }
    row
}

/// `yes` where all bits of `mask` are set, `no` where none is.
#[inline(always)]
fn pick(mask: i16, yes: i16, no: i16) -> i16 {
    yes & mask | no & !mask
}

#[inline(always)]
fn all_if(condition: bool) -> i16 {
    -i16::from(condition)
}

/// All bits if they have a letter in common.
#[inline(always)]
fn share(ours: Halves, theirs: Halves) -> i16 {
    all_if(ours[0] & theirs[0] | ours[1] & theirs[1] != 0)
}

impl StripForRack {
    #[inline(always)]
    fn fill(
        &mut self,
        rack_vectors: &RackVectors,
        recorder: &PlayRecorder,
        crossing: usize,
        band: usize,
    ) {
        let board = recorder.board;
        let (strip, lane) = (board.strip(crossing, band), &board.lanes()[crossing]);
        let premiums = &recorder.engine.premium_vectors[crossing * board.bands() + band];

        let beside = (lane.taken << 1 | lane.taken >> 1) & !lane.taken;
        let (hooked, anchors) =
            (spread(beside, band), spread(beside | board.opening(crossing), band));
        let (taken, off_board) = (spread(lane.taken, band), spread(u32::MAX << board.side(), band));
        let mut placed = [0; WIDTH];
        if let Some(placement) = recorder.terms.placement {
            let [wide, some, little, hook] =
                placement.best_tiles_at(board.locate(crossing).1, band);
            let [far, near] = lane.crowding();
            let (far, near) = (spread(far, band), spread(near, band));
            for n in 0..WIDTH {
                placed[n] = pick(
                    hooked[n],
                    hook[n],
                    pick(near[n], little[n], pick(far[n], some[n], wide[n])),
                );
            }
        }
        for n in 0..WIDTH {
            let own = [strip.letters[0][n], strip.letters[1][n]];
            let letters = [own[0] & strip.neighbours[0][n], own[1] & strip.neighbours[1][n]];
            let (mut fits, mut best_value, mut useless) = (0, 0, 0);
            for slot in 0..RACK {
                let is_fit = share(letters, rack_vectors.letters[slot]);
                fits |= is_fit & 1 << slot;
                best_value = best_value.max(is_fit & rack_vectors.values[slot]);
                useless |= !share(own, rack_vectors.completions[slot]) & 2 << slot;
            }
            let (letter, word) = (premiums.letter[n], premiums.word[n]);
            let (points, crossing) = (strip.points[n], hooked[n] & word);
            let fixed = (points * crossing).min(MOST_POINTS) * TENTHS + placed[n];
            let blocked = (all_if(fits == 0) | off_board[n]) & BLOCKED;
            self.taken[n] = taken[n];
            self.marks[n] = pick(taken[n], useless | ANCHORED, blocked | anchors[n] & ANCHORED);
            (self.fits[n], self.best_value[n], self.fixed[n]) = (fits, best_value, fixed);
            (self.extra_main[n], self.extra_crossing[n]) = (letter - 1, letter * crossing);
            self.word_factor[n] = pick(taken[n], 1, word);
            self.main[n] = pick(taken[n], points, (letter - 1) * best_value);
            self.aside[n] = !taken[n] & (fixed + letter * crossing * best_value * TENTHS);
        }
    }
}

impl PartialSpan {
    #[inline(always)]
    fn step(&mut self, fewer: &PartialSpan, squares: &StripForRack) {
        for n in 0..WIDTH {
            let taken = squares.taken[n];
            let so_far = |same: &Vector, fewer: &Vector| pick(taken, same[n], fewer[n]);
            self.factor[n] =
                (so_far(&self.factor, &fewer.factor) * squares.word_factor[n]).min(HUGE_FACTOR);
            self.main[n] = so_far(&self.main, &fewer.main) + squares.main[n];
            self.aside[n] = so_far(&self.aside, &fewer.aside).saturating_add(squares.aside[n]);
            self.through[n] = so_far(&self.through, &fewer.through) - taken;
            self.marks[n] = so_far(&self.marks, &fewer.marks) | squares.marks[n];
        }
    }

    /// A span with no tiles yet starts afresh after each empty square.
    #[inline(always)]
    fn restart(&mut self, taken: &Vector, front: &Vector) {
        for n in 0..WIDTH {
            (self.factor[n], self.main[n]) = (1, self.main[n] & taken[n]);
            self.aside[n] = pick(taken[n], self.aside[n], front[n]);
            self.marks[n] &= taken[n];
        }
    }

    /// A span cannot end where the lane `goes_on` with a tile.
    #[inline(always)]
    fn bound(
        &self,
        tiles: usize,
        size: &SubsetsOfSize,
        back: &Vector,
        goes_on: &Vector,
        bounds: &mut Vector,
    ) {
        let ([bare, one, more], most_value) = (size.best, size.most_value);
        for n in 0..WIDTH {
            let (factor, through) = (self.factor[n], self.through[n]);
            let (is_bare, is_one) = (all_if(through == 0), all_if(through == 1));
            let by_through =
                |nth: usize| pick(is_bare, bare[nth], pick(is_one, one[nth], more[nth]));
            let best = pick(all_if(factor == 1), by_through(0), by_through(1));
            let main =
                (self.main[n] * factor.min(4) + (factor - 2).max(0) * most_value).min(MOST_POINTS);
            let main = pick(all_if(factor == HUGE_FACTOR), MOST_POINTS, main);
            let bound =
                (main * TENTHS + back[n]).saturating_add(self.aside[n]).saturating_add(best);
            let marks = self.marks[n] & (BLOCKED | ANCHORED | is_one & 1 << tiles);
            let is_span = all_if(marks == ANCHORED) & !goes_on[n] & all_if(best != NO_PLAY);
            bounds[n] = pick(is_span, bound, NO_PLAY);
        }
    }
}
