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
use super::vectors::{
    Halves, MOST_POINTS, NO_PLAY, TENTHS, Vector, WIDTH, all_if, halves, pick, spread,
};
use crate::engine::ranks::RACK;
use crate::game::MAX_SIDE;

/// A span's word premiums are summed, which up to this factor is the same as their product. Any
/// more take it past the ceiling.
pub const HIGHEST_FACTOR: i16 = 4;
/// Two small counts share a number: the second counts in steps of this.
pub const SECOND: i16 = 1 << 8;

/// Marks of a square and of the spans over it. Bit `n`, from 1 to 7, is on a board tile that no
/// `n` tiles of the rack make a word with.
const BLOCKED: i16 = 1;
const ANCHORED: i16 = 1 << (RACK + 1);
/// Fewer tiles make a word with nearly any letter, so their bits are never set.
const FEWEST_TESTED: usize = 5;

/// A span through two letters or more is bounded without knowing what the rack can spell there, and
/// seldom holds a play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Tight,
    Loose,
}

/// In each lane, what some squares in a row come to with this rack's best tiles on them.
#[derive(Clone, Copy, Default)]
struct Stretch {
    /// The board's tiles, and second the word premiums.
    counts: Vector,
    /// The most that they add to the main word, in points, and otherwise, in tenths.
    main: Vector,
    aside: Vector,
    marks: Vector,
}

/// How often tiles count beyond once in the main word, and in crossing words, summed along a lane.
/// The sums wrap around, which leaves their differences right.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    /// In the main word, and second in crossing words.
    pub times: Vector,
    /// In points, the most that they bring to each.
    pub main: Vector,
    pub crossing: Vector,
}

/// The shadow of one strip. The spans that end here are listed by their number of tiles less one.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Shadow {
    /// Their bounds in tenths: those that are tight, then those that are loose.
    pub bounds: [[Vector; RACK]; 2],
    /// How many tiles of the board they run through, and second their word premiums.
    pub counts: [Vector; RACK],
    /// The slots whose tiles may go on an empty square.
    pub fits: Vector,
    /// Of the squares before this one, and with it.
    pub extras: [Extras; 2],
}

/// One place of a band's lanes.
#[derive(Clone, Copy, Default)]
struct Squares {
    /// All bits are set on a taken square, and on one before a taken square.
    taken: Vector,
    goes_on: Vector,
    own: Stretch,
    /// In tenths, the most that placement adds for a word that ends here.
    back: Vector,
}

/// The working space of a pass along one band.
#[derive(Default)]
#[repr(align(32))]
pub struct ShadowPass {
    squares: [Squares; MAX_SIDE],
    /// For one number of tiles at a time, the spans by their last place less that number, plus one.
    spans: [Stretch; MAX_SIDE + 1],
}

/// The rack as it is tested against each square.
struct RackVectors {
    /// By slot: the folded letters that its tile can be, and its value.
    letters: [Halves; RACK],
    values: [i16; RACK],
    /// By size less one.
    completions: [Halves; RACK],
}

impl ShadowPass {
    /// Shadows the whole board into `shadows`, by band and then by crossing lane. Gives the
    /// best tight bound short of a bingo.
    #[inline(always)]
    pub fn run(
        &mut self,
        subsets: &Subsets,
        recorder: &PlayRecorder,
        shadows: &mut [Shadow],
    ) -> i16 {
        let (board, hand) = (recorder.board, recorder.rack.hand);
        let mut rack = RackVectors {
            letters: [[0; 2]; RACK],
            values: [0; RACK],
            completions: Default::default(),
        };
        for (slot, tile) in hand.iter().enumerate() {
            rack.letters[slot] =
                halves(if tile.is_blank() { !0 } else { Completions::with(tile).0 });
            rack.values[slot] = recorder.engine.rules.tiles.value(tile).0 as i16;
            rack.completions[slot] = subsets.sizes[slot + 1].any_completions;
        }
        let (side, none, mut likely) =
            (board.side().min(MAX_SIDE), [[0; WIDTH]; 2], [NO_PLAY; WIDTH]);
        for (pass, shadows) in shadows.chunks_exact_mut(side).enumerate() {
            let (first, band) = (pass % 2 * side, pass / 2);
            let ends = |edge| {
                recorder
                    .terms
                    .placement
                    .map_or(&none, |placement| placement.best_ends_at(edge, band))
            };
            let mut extras = Extras::default();
            self.spans[0] = Stretch { aside: ends(0)[1], ..Stretch::default() };
            for (place, shadow) in shadows.iter_mut().enumerate() {
                let ([back, front], squares) = (ends(place + 1), &mut self.squares[place]);
                shadow.extras[0] = extras;
                shadow.fits = squares.fill(&rack, recorder, first + place, band, &mut extras);
                (shadow.extras[1], squares.back) = (extras, *back);
                let next =
                    if place + 1 < side { board.lanes()[first + place + 1].taken } else { 0 };
                squares.goes_on = spread(next, band);
                // A span with no tiles yet starts afresh after each empty square.
                let afresh = Stretch { aside: *front, ..Stretch::default() };
                self.spans[place + 1] =
                    self.spans[place].then(&squares.own).or(&afresh, &squares.taken);
            }
            for tiles in 1..=RACK {
                let size = &subsets.sizes[tiles];
                let mut span = Stretch { marks: [BLOCKED; WIDTH], ..Stretch::default() };
                // No span of so many tiles ends on the first few places.
                let too_short = if tiles <= hand.len() { (tiles - 1).min(side) } else { side };
                let mut best = [NO_PLAY; WIDTH];
                for shadow in &mut shadows[..too_short] {
                    shadow
                        .bounds
                        .iter_mut()
                        .for_each(|bounds| bounds[tiles - 1] = [NO_PLAY; WIDTH]);
                }
                let places = shadows[too_short..].iter_mut().zip(&self.squares[too_short..]);
                for ((shadow, squares), fewer) in places.zip(&mut self.spans) {
                    span = span.or(fewer, &squares.taken).then(&squares.own);
                    let [tight, loose] = span.bounds(tiles, size, squares);
                    (shadow.bounds[0][tiles - 1], shadow.bounds[1][tiles - 1]) = (tight, loose);
                    (shadow.counts[tiles - 1], *fewer) = (span.counts, span);
                    (0..WIDTH).for_each(|n| best[n] = best[n].max(tight[n]));
                }
                if tiles < RACK {
                    (0..WIDTH).for_each(|n| likely[n] = likely[n].max(best[n]));
                }
            }
        }
        likely.into_iter().fold(NO_PLAY, i16::max)
    }
}

/// All bits if they have a letter in common.
#[inline(always)]
fn share(ours: Halves, theirs: Halves) -> i16 {
    all_if(ours[0] & theirs[0] | ours[1] & theirs[1] != 0)
}

impl Squares {
    /// Adds to `extras`, and gives the slots that fit each square.
    #[inline(always)]
    fn fill(
        &mut self,
        rack_vectors: &RackVectors,
        recorder: &PlayRecorder,
        crossing: usize,
        band: usize,
        extras: &mut Extras,
    ) -> Vector {
        let board = recorder.board;
        let (strip, lane) = (board.strip(crossing, band), &board.lanes()[crossing]);
        let premiums = &recorder.engine.premium_vectors[crossing * board.bands() + band];

        let beside = (lane.taken << 1 | lane.taken >> 1) & !lane.taken;
        let (hooked, anchors) =
            (spread(beside, band), spread(beside | board.opening(crossing), band));
        let (taken, off_board) = (spread(lane.taken, band), spread(u32::MAX << board.side(), band));
        let (mut placed, mut fitting) = ([0; WIDTH], [0; WIDTH]);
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
            }
            for slot in FEWEST_TESTED - 1..RACK {
                useless |= !share(own, rack_vectors.completions[slot]) & 2 << slot;
            }
            let (letter, word) = (premiums.letter[n], premiums.word[n]);
            let (points, crossing) = (strip.points[n], hooked[n] & word);
            let fixed = (points * crossing).min(MOST_POINTS) * TENTHS + placed[n];
            let blocked = (all_if(fits == 0) | off_board[n]) & BLOCKED;
            let (extra_main, extra_crossing) = (!taken[n] & (letter - 1), letter * crossing);
            let (main, aside) = (extra_main * best_value, extra_crossing * best_value);
            (self.taken[n], fitting[n]) = (taken[n], fits | taken[n]);
            self.own.marks[n] = pick(taken[n], useless | ANCHORED, blocked | anchors[n] & ANCHORED);
            self.own.counts[n] = pick(taken[n], 1, all_if(word > 1) & (word * SECOND));
            self.own.main[n] = taken[n] & points | main;
            self.own.aside[n] = !taken[n] & (fixed + aside * TENTHS);
            extras.times[n] = extras.times[n].wrapping_add(extra_main + extra_crossing * SECOND);
            extras.main[n] = extras.main[n].wrapping_add(main);
            extras.crossing[n] = extras.crossing[n].wrapping_add(aside);
        }
        fitting
    }
}

impl Stretch {
    #[inline(always)]
    fn then(mut self, next: &Stretch) -> Stretch {
        for n in 0..WIDTH {
            self.counts[n] += next.counts[n];
            self.main[n] += next.main[n];
            self.aside[n] = self.aside[n].saturating_add(next.aside[n]);
            self.marks[n] |= next.marks[n];
        }
        self
    }

    /// This in the lanes that are `kept`, and `other` in the rest.
    #[inline(always)]
    fn or(mut self, other: &Stretch, kept: &Vector) -> Stretch {
        for (n, &kept) in kept.iter().enumerate() {
            let pick = |own, other| std::hint::select_unpredictable(kept < 0, own, other);
            self.counts[n] = pick(self.counts[n], other.counts[n]);
            self.main[n] = pick(self.main[n], other.main[n]);
            self.aside[n] = pick(self.aside[n], other.aside[n]);
            self.marks[n] = pick(self.marks[n], other.marks[n]);
        }
        self
    }

    /// As a span of so many tiles that ends on `last`: the tight bounds, and the loose ones.
    #[inline(always)]
    fn bounds(&self, tiles: usize, size: &SubsetsOfSize, last: &Squares) -> [Vector; 2] {
        let ([bare, one, more], [mut tight, mut loose]) = (size.best, [[NO_PLAY; WIDTH]; 2]);
        for n in 0..WIDTH {
            let (through, factor) =
                (self.counts[n] & (SECOND - 1), (self.counts[n] >> SECOND.ilog2()).max(1));
            let (is_bare, is_loose) = (all_if(through == 0), all_if(through > 1));
            let by_through =
                |nth: usize| pick(is_bare, bare[nth], pick(is_loose, more[nth], one[nth]));
            let best = pick(all_if(factor == 1), by_through(0), by_through(1));
            let low = factor.min(HIGHEST_FACTOR);
            let main = (self.main[n] * low + (low - 2).max(0) * size.most_value).min(MOST_POINTS);
            let main = pick(all_if(factor == low), main, MOST_POINTS);
            let bound =
                (main * TENTHS + last.back[n]).saturating_add(self.aside[n]).saturating_add(best);
            let marks = self.marks[n] & (BLOCKED | ANCHORED | !is_loose & 1 << tiles);
            let is_span = all_if(marks == ANCHORED) & !last.goes_on[n] & all_if(best != NO_PLAY);
            tight[n] = pick(is_span & !is_loose, bound, NO_PLAY);
            loose[n] = pick(is_span & is_loose, bound, NO_PLAY);
        }
        [tight, loose]
    }
}
