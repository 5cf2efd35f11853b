//! How open a board is, without generating a move: its bingo lanes, the premium squares within
//! reach, and its hot spots, for any rack and for each side's leave.

use crate::engine::Engine;
use crate::engine::movegen::{LaneBoard, LanePremiums, Lanes, bits};
use crate::game::{Layout, Premium};
use crate::tiles::{Letters, Tile};
use std::sync::LazyLock;

/// The English tiles, with the blank.
pub const LETTERS: usize = 27;
pub const FIGURES: usize = 25;
const OPENINGS: usize = 17;
const SIDE: usize = 15;
/// A hook is easy if it takes so many kinds of the tiles to come.
const EASY: u32 = 3;

/// By lane, as bits: the double-word squares, the triple-word ones, and those that multiply a letter.
static PREMIUM_PLACES: LazyLock<Vec<[u32; 3]>> = LazyLock::new(|| {
    let kinds: [fn(Premium) -> bool; 3] =
        [|it| it.word == 2, |it| it.word == 3, |it| it.letter > 1];
    let places = |lane: LanePremiums| {
        kinds.map(|is_of_kind| (0..SIDE).map(|at| u32::from(is_of_kind(lane[at])) << at).sum())
    };
    Lanes::of(SIDE).premiums(&Layout::standard()).map(places).collect()
});

/// By lane, some of its places as bits. The lanes are worked on together, in whole vectors.
type Places = [u16; 32];

#[derive(Default)]
struct Squares {
    taken: Places,
    /// Empty, and making a cross word.
    hooks: Places,
    /// Hooks that no tile off the board fits.
    dead: Places,
    /// Hooks that are not [`EASY`], and by side those of them that its leave does not fit either.
    hard: Places,
    hard_for: [Places; 2],
    /// Empty, and doubling or tripling a word.
    doubles: Places,
    triples: Places,
}

/// The starts of the spans of that length that cover one of these places or more, and two or more.
#[inline(always)]
fn covering(places: u16, length: usize) -> [u16; 2] {
    (0..length).fold([0, 0], |[once, twice], offset| {
        [once | places >> offset, twice | once & places >> offset]
    })
}

impl Squares {
    /// Where a word of that length can start in a lane: on empty squares alone, and through one tile.
    #[inline(always)]
    fn spans(&self, lane: usize, length: usize) -> [u16; 2] {
        let taken = self.taken[lane];
        let ([tile, tiles], [hook, hooks]) =
            (covering(taken, length), covering(self.hooks[lane], length));
        let apart = !(taken << 1 | taken >> length) & ((1 << (SIDE + 1 - length)) - 1);
        let free = apart & !covering(self.dead[lane], length)[0] & !hooks;
        [free & hook & !tile, free & tile & !tiles]
    }

    /// Where a lane has each kind of opening, in the order of [`figures`].
    #[inline(always)]
    fn openings(&self, lane: usize) -> [u16; OPENINGS] {
        let over = |places: &Places, length| covering(places[lane], length)[0];
        let ([sevens, _], [_, eights]) = (self.spans(lane, 7), self.spans(lane, 8));
        let [alongside, through] = self.spans(lane, 4);
        let (fours, [own, other]) = (alongside | through, &self.hard_for);
        let (easy_sevens, easy_eights) =
            (sevens & !over(&self.hard, 7), eights & !over(&self.hard, 8));
        let (easy_fours, triple_fours) =
            (fours & !over(&self.hard, 4), fours & over(&self.triples, 4));
        [
            sevens,
            eights,
            easy_sevens,
            easy_eights,
            easy_sevens | easy_eights,
            sevens & !over(own, 7) | eights & !over(own, 8),
            sevens & !over(other, 7) | eights & !over(other, 8),
            easy_sevens & over(&self.triples, 7) | easy_eights & over(&self.triples, 8),
            sevens & over(&self.triples, 7) | eights & over(&self.triples, 8),
            easy_eights & covering(self.triples[lane], 8)[1],
            easy_sevens & over(&self.doubles, 7) | easy_eights & over(&self.doubles, 8),
            easy_fours,
            easy_fours & over(&self.doubles, 4),
            easy_fours & triple_fours,
            triple_fours,
            triple_fours & !over(own, 4),
            triple_fours & !over(other, 4),
        ]
    }

    /// How many lanes have each kind of opening.
    #[inline(always)]
    fn open_lanes(&self) -> [f32; OPENINGS] {
        let mut counts = [0_u16; OPENINGS];
        for lane in 0..self.taken.len() {
            let openings = self.openings(lane);
            (0..OPENINGS).for_each(|kind| counts[kind] += u16::from(openings[kind] != 0));
        }
        counts.map(f32::from)
    }
}

/// `leaves` has the mover's first, and `pool` counts the other tiles off the board.
#[inline(always)]
pub fn figures(
    board: &LaneBoard,
    leaves: [&[Tile]; 2],
    pool: &[u16; LETTERS],
    engine: &Engine,
) -> [f32; FIGURES] {
    let tiles = &engine.rules.tiles;
    let coming: Letters = tiles.letters().filter(|letter| pool[letter.index()] > 0).collect();
    let kept = leaves
        .map(|leave| leave.iter().copied().filter(|it| !it.is_blank()).collect::<Letters>().bits());
    let fitting =
        [0, 1].map(|side| if leaves[side].contains(&Tile::BLANK) { !0 } else { kept[side] });
    let any = coming.bits() | fitting[0] | fitting[1] | if pool[0] > 0 { !0 } else { 0 };

    let premium_places = &*PREMIUM_PLACES;
    // The best that one tile makes of a premium square: from the pool, and from each leave.
    let (mut squares, mut hottest, mut hookable) = (Squares::default(), [0; 3], 0);
    for (index, (lane, premiums)) in board.lanes().iter().zip(&engine.premiums[..]).enumerate() {
        let [doubles, triples, letters] = premium_places[index];
        (squares.taken[index], squares.hooks[index]) = (lane.taken as u16, lane.hooked as u16);
        squares.doubles[index] = (doubles & !lane.taken) as u16;
        squares.triples[index] = (triples & !lane.taken) as u16;
        let [mut dead, mut hard, mut own, mut other] = [0; 4];
        for place in bits(lane.hooked.into()) {
            let allowed = lane.cross_checks[place].bits();
            dead |= u16::from(allowed & any == 0) << place;
            hard |= u16::from((allowed & coming.bits()).count_ones() < EASY) << place;
            own |= u16::from(allowed & fitting[0] == 0) << place;
            other |= u16::from(allowed & fitting[1] == 0) << place;
            hookable |= allowed;
        }
        (squares.dead[index], squares.hard[index]) = (dead, hard);
        (squares.hard_for[0][index], squares.hard_for[1][index]) = (hard & own, hard & other);
        for place in bits((lane.hooked & !u32::from(dead) & (doubles | triples | letters)).into()) {
            let (letter, word) =
                (i32::from(premiums[place].letter), i32::from(premiums[place].word));
            for (best, held) in hottest.iter_mut().zip([coming.bits(), kept[0], kept[1]]) {
                for tile in Letters::from_bits(lane.cross_checks[place].bits() & held) {
                    *best = (*best).max(
                        word * (i32::from(lane.points[place]) + 2 * letter * tiles.value(tile).0),
                    );
                }
            }
        }
    }
    let without_hook = |letters: u64| {
        Letters::from_bits(letters & !hookable).map(|tile| tiles.value(tile).0).sum::<i32>() as f32
    };

    let [
        sevens,
        eights,
        easy_sevens,
        easy_eights,
        easy_bingos,
        own_bingos,
        other_bingos,
        rest @ ..,
    ] = squares.open_lanes();
    let [easy_triples, triples, triple_triples, easy_doubles, fours @ ..] = rest;
    let [easy_fours, double_fours, easy_triple_fours, triple_fours, own_fours, other_fours] = fours;
    [
        sevens / 4.0,
        eights / 4.0,
        easy_sevens / 3.0,
        easy_eights / 3.0,
        2.0 / (1.0 + easy_bingos),
        2.0 / (1.0 + own_bingos),
        2.0 / (1.0 + other_bingos),
        (own_bingos - easy_bingos) / 2.0,
        (other_bingos - easy_bingos) / 2.0,
        easy_triples / 2.0,
        triples / 2.0,
        triple_triples,
        easy_doubles / 3.0,
        easy_fours / 8.0,
        double_fours / 3.0,
        easy_triple_fours / 2.0,
        triple_fours / 2.0,
        own_fours / 2.0,
        other_fours / 2.0,
        hottest[0] as f32 / 30.0,
        hottest[1] as f32 / 20.0,
        hottest[2] as f32 / 20.0,
        without_hook(coming.bits()) / 10.0,
        without_hook(kept[0]) / 5.0,
        without_hook(kept[1]) / 5.0,
    ]
}
