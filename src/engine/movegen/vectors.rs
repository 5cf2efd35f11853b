//! The SIMD layout of the board, and the 16-bit arithmetic of shadow bounds.
//!
//! A *band* is sixteen neighbouring lanes. A *strip* is their squares at one place, stored side by
//! side so that one vector instruction serves them all.

use crate::engine::Equity;
use crate::game::{MAX_SIDE, Premium};

/// Sixteen 16-bit numbers fill the widest vectors in common use.
pub const WIDTH: usize = 16;

/// One number for each lane of a band.
pub type Vector = [i16; WIDTH];

/// Folded letters in two halves, each as wide as the other numbers of a row.
pub type Halves = [i16; 2];

/// As `std::array::from_fn`, which only link-time optimisation inlines. Without that, as in the
/// tests' build, it misses AVX2 and costs a quarter of self-play's speed.
#[inline(always)]
pub fn array_of<T: Copy + Default, const N: usize>(each: impl Fn(usize) -> T) -> [T; N] {
    let mut array = [T::default(); N];
    for (index, item) in array.iter_mut().enumerate() {
        *item = each(index);
    }
    array
}

#[inline(always)]
pub fn halves(letters: u32) -> Halves {
    [letters as i16, (letters >> 16) as i16]
}

/// For each lane of the band, all bits or none, as its own bit in `bits`.
#[inline(always)]
pub fn spread(bits: u32, band: usize) -> Vector {
    let bits = (bits >> (band * WIDTH)) as u16;
    array_of(|lane| all_if(bits & 1 << lane != 0))
}

/// `yes` where all bits of `mask` are set, `no` where none is.
#[inline(always)]
pub fn pick(mask: i16, yes: i16, no: i16) -> i16 {
    yes & mask | no & !mask
}

#[inline(always)]
pub fn all_if(condition: bool) -> i16 {
    -i16::from(condition)
}

#[inline(always)]
pub fn highest(vector: &Vector) -> i16 {
    vector.iter().fold(i16::MIN, |highest, &number| highest.max(number))
}

/// The squares at one place of a band's lanes. They lie along one crossing lane, so a strip is
/// found by that lane's index and the band.
#[derive(Clone, Copy, Debug)]
pub struct Strip {
    /// As [`Lane::points`](super::Lane::points).
    pub points: Vector,
    /// The folded letter on a taken square, and those that the crossing word allows on an empty one.
    pub letters: [Vector; 2],
    /// The folded letters that can stand next to the lane's own tiles on either side.
    pub neighbours: [Vector; 2],
}

impl Strip {
    pub const EMPTY: Strip =
        Strip { points: [0; WIDTH], letters: [[!0; WIDTH]; 2], neighbours: [[!0; WIDTH]; 2] };

    #[inline]
    pub fn describe(&mut self, lane: usize, points: i16, letters: u32) {
        self.points[lane] = points;
        [self.letters[0][lane], self.letters[1][lane]] = halves(letters);
    }

    #[inline]
    pub fn limit_neighbours(&mut self, lane: usize, letters: u32) {
        self.neighbours.iter_mut().zip(halves(letters)).for_each(|(row, half)| row[lane] &= half);
    }
}

/// The factors of a strip's squares.
#[derive(Clone, Copy, Debug)]
pub struct PremiumVectors {
    pub letter: Vector,
    pub word: Vector,
}

impl PremiumVectors {
    /// For every strip, from the premiums of every lane.
    pub fn of(lanes: &[[Premium; MAX_SIDE]]) -> impl Iterator<Item = PremiumVectors> {
        lanes.iter().flat_map(|lane| {
            let row = move |band: usize, factor: fn(&Premium) -> u8| {
                std::array::from_fn(|n| lane.get(band * WIDTH + n).map_or(1, factor).into())
            };
            (0..(lanes.len() / 2).div_ceil(WIDTH)).map(move |band| PremiumVectors {
                letter: row(band, |premium| premium.letter),
                word: row(band, |premium| premium.word),
            })
        })
    }
}

/// Bounds are kept in tenths of a point, so that they fit 16 bits.
pub const TENTHS: i16 = 10;

/// Rounds up, as a bound must.
#[inline(always)]
pub fn tenths(equity: Equity) -> i32 {
    (equity.0 + 9).div_euclid(10)
}

#[inline(always)]
pub fn from_tenths(tenths: i32) -> Equity {
    Equity(tenths * (Equity::PER_POINT / TENTHS as i32))
}

/// In tenths. Sums saturate, so a bound above this says only that the span must be searched.
pub const CEILING: i16 = 400 * TENTHS;
/// The bound of a span that holds no play.
pub const NO_PLAY: i16 = i16::MIN;
/// Amounts are cut off at so many points, which still takes a span past the ceiling.
pub const MOST_POINTS: i16 = 800;
const LOWEST_WORTH: i16 = -300 * TENTHS;

/// A subset's equity as a shadow bound counts it.
#[inline(always)]
pub fn narrow(equity: Equity) -> i16 {
    tenths(equity).clamp(LOWEST_WORTH.into(), (MOST_POINTS * TENTHS).into()) as i16
}
