//! Chooses reservations for a deal. The tiles to come are cut into stretches, each site gets the
//! best word that one stretch spells, and random cuts and sites are tried for the best prospect.

use super::cover::Cover;
use super::reservation::{Reservation, Site};
use crate::engine::movegen::{LaneBoard, bits};
use crate::engine::{Engine, SearchControl};
use crate::game::Play;
use crate::tiles::{Face, Points, Rng, Seed, TILE_CODES, Tile, Tiles};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

/// So many tiles of a hand are never set aside, so that the game can go on.
const LEAST_FREE: usize = 1;
/// The most letters, over all the words, that earlier plays are asked to supply.
const MOST_SUPPLIED: usize = 5;
/// A site multiplies its word by at least this.
const LEAST_FACTOR: i32 = 9;
/// Stretches begin and end at multiples of this, so that trials share them.
const GRID: usize = 5;
/// Of a stretch's words, so many of those with the highest-valued letters are scored on a site.
const SCORED: usize = 24;
const TRIALS: usize = 2000;
/// In points: what a word that needs letters supplied gains for each draw by which its tiles come
/// later, on average, than the usual draw.
const LATER_DRAW: f32 = 8.0;
const USUAL_DRAW: f32 = 60.0;

struct Chooser<'a> {
    engine: &'a Engine,
    /// The hand, then the bag in its order.
    tiles: &'a [Tile],
    /// By length.
    words: Vec<Vec<Vec<Tile>>>,
    /// By the form of a site: the words with the highest-valued letters first, each with the letters that
    /// the board supplies as bits; and those of them that each stretch spells.
    ranked: HashMap<Form, Vec<(usize, u32)>>,
    spelled: HashMap<(Form, Range<usize>), Vec<Spelled>>,
}

/// A word as the tiles spell it, and as bits the letters that the board supplies.
type Spelled = (Vec<Face>, u32);

/// All that a word's choice depends on: a site's length, and as bits from its start, the squares
/// that are kept for the hand's tiles.
type Form = (usize, u32);

/// So many sets of reservations, each in the order of its draws. The best prospects are the hardest
/// to bring off, so the best of each difficulty comes before the second best of any.
pub fn choose(
    engine: &Engine,
    board: &LaneBoard,
    tiles: &[Tile],
    count: usize,
    control: SearchControl,
) -> Vec<Vec<Reservation>> {
    let sites = sites(engine, board);
    let mut chooser = Chooser::new(engine, tiles, &sites);
    let (mut rng, mut found) = (Rng::new(Seed(0)), Vec::new());
    for _ in (0..TRIALS).take_while(|_| !control.is_up() && !sites.is_empty()) {
        let chosen = some_sites(engine, &mut sites.clone(), &mut rng);
        let mut cuts: Vec<usize> = (GRID..tiles.len()).step_by(GRID).collect();
        rng.shuffle(&mut cuts);
        cuts.truncate(chosen.len().saturating_sub(1));
        // Half of the trials leave some of the first tiles to other plays.
        let first_cut = cuts.iter().copied().min().unwrap_or(tiles.len());
        let start = GRID * rng.below(first_cut.div_ceil(GRID)) * rng.below(2);
        // The last word may need tiles after it, for the plays that lead up to its site.
        cuts.extend([start, tiles.len().saturating_sub(GRID * rng.below(3))]);
        tiny_sort::stable::sort(&mut cuts);
        let stretches = cuts.array_windows().map(|&[start, end]| start..end);
        let best = |(site, stretch)| chooser.best(site, stretch);
        found.push(chosen.into_iter().zip(stretches).filter_map(best).collect::<Vec<_>>());
    }
    found.retain(|set| !set.is_empty());
    found.sort_by_cached_key(|set| Reverse(prospect(set)));
    found.dedup();
    let mut seen: HashMap<(usize, bool), usize> = HashMap::new();
    let mut ranked: Vec<_> = Vec::from_iter(found.into_iter().map(|set| {
        let difficulty = (set.len(), set.iter().any(Reservation::needs_letters_supplied));
        (*seen.entry(difficulty).and_modify(|better| *better += 1).or_default(), set)
    }));
    tiny_sort::stable::sort_by_key(&mut ranked, |&(better, _)| better);
    ranked.into_iter().take(count).map(|(_, set)| set).collect()
}

/// What a set may add to a plan. Tiles set aside shrink the rack that must supply a word's other
/// letters, so the later they come, the likelier that word is to be played.
pub fn prospect(set: &[Reservation]) -> Points {
    let each = |one: &Reservation| {
        let mean_draw = one.draws.iter().sum::<usize>() as f32 / one.draws.len() as f32;
        let later = if one.needs_letters_supplied() { mean_draw - USUAL_DRAW } else { 0.0 };
        one.surplus() + LATER_DRAW * later
    };
    Points(set.iter().map(each).sum::<f32>() as i32)
}

/// A random few that lie apart, of those with the highest factors.
fn some_sites(engine: &Engine, sites: &mut [Site], rng: &mut Rng) -> Vec<Site> {
    rng.shuffle(sites);
    sites.sort_by_cached_key(|&site| Reverse(factor(engine, site)));
    let (mut chosen, mut may_supply) = (Vec::new(), MOST_SUPPLIED * rng.below(4).min(1));
    for &site in &*sites {
        let is_apart = chosen.iter().all(|&other| !touch(site, other, engine.rules.layout.side()));
        if let Some(left) = may_supply.checked_sub(supplied(engine, site))
            && is_apart
        {
            may_supply = left;
            chosen.push(site);
        }
    }
    chosen.truncate(1 + rng.below(chosen.len().max(1)));
    rng.shuffle(&mut chosen);
    chosen
}

/// How many letters of a word there the hand has no room for.
fn supplied(engine: &Engine, site: Site) -> usize {
    site.len().saturating_sub(engine.rules.hand_size - LEAST_FREE)
}

fn factor(engine: &Engine, site: Site) -> i32 {
    bits(site.places.into())
        .map(|place| i32::from(engine.premiums[site.lane][place].word))
        .product()
}

/// The empty sites that are worth reserving, and that a hand can spare the tiles for.
fn sites(engine: &Engine, board: &LaneBoard) -> Vec<Site> {
    let (side, cover) = (board.side(), Cover::after(&Play::default(), board));
    let room = engine.rules.hand_size.saturating_sub(LEAST_FREE);
    let mut sites = Vec::new();
    for (lane, premiums) in engine.premiums.iter().enumerate() {
        let words =
            (0..side).fold(0, |all, place| all | u32::from(premiums[place].word > 1) << place);
        for start in 0..side {
            for end in start + 2..=side.min(start + room + MOST_SUPPLIED) {
                let places = (1 << end) - (1 << start);
                let is_tight = words >> start & words >> (end - 1) & 1 != 0;
                if is_tight || end - start <= room {
                    sites.push(Site { lane, places, premiums: places & words });
                }
            }
        }
    }
    sites.retain(|&site| {
        factor(engine, site) >= LEAST_FACTOR
            && site.is_clear(&cover)
            && cover.taken(site.lane) & site.places == 0
    });
    sites
}

fn touch(one: Site, other: Site, side: usize) -> bool {
    let corners = |site: Site| {
        let first = site.squares(side).next().unwrap_or_default();
        (first, site.squares(side).last().unwrap_or(first))
    };
    let ((a, b), (c, d)) = (corners(one), corners(other));
    a.0 <= d.0 + 1 && c.0 <= b.0 + 1 && a.1 <= d.1 + 1 && c.1 <= b.1 + 1
}

impl<'a> Chooser<'a> {
    fn new(engine: &'a Engine, tiles: &'a [Tile], sites: &[Site]) -> Chooser<'a> {
        let lengths = sites.iter().fold(0u32, |all, site| all | 1 << site.len());
        let mut words = vec![Vec::new(); u32::BITS as usize];
        engine.dawg().each_word(|word| {
            if lengths >> word.len() & 1 != 0 {
                words[word.len()].push(word.to_vec());
            }
        });
        Chooser { engine, tiles, words, ranked: HashMap::new(), spelled: HashMap::new() }
    }

    fn best(&mut self, site: Site, stretch: Range<usize>) -> Option<Reservation> {
        let (engine, tiles) = (self.engine, &self.tiles[stretch.clone()]);
        let (words, premiums) = (&self.words[site.len()], &engine.premiums[site.lane]);
        let supplied = supplied(engine, site);
        let kept = bits(site.places.into()).enumerate().fold(0, |kept, (nth, place)| {
            kept | u32::from(supplied > 0 && premiums[place].letter * premiums[place].word > 1)
                << nth
        });
        let form = (site.len(), kept);
        let ranked = self.ranked.entry(form).or_insert_with(|| {
            let with_supplied = |word: &Vec<Tile>| commonest(engine, word, kept, supplied);
            let mut ranked: Vec<_> = words.iter().map(with_supplied).enumerate().collect();
            ranked.sort_by_cached_key(|&(nth, _)| Reverse(promise(engine, &words[nth])));
            ranked
        });
        let spelled = self.spelled.entry((form, stretch.clone())).or_insert_with(|| {
            let mut counts = [0; TILE_CODES];
            tiles.iter().for_each(|tile| counts[tile.index()] += 1);
            let faces = |&(nth, supplied): &(usize, u32)| {
                Some((spell(&words[nth], supplied, counts)?, supplied))
            };
            ranked.iter().filter_map(faces).take(SCORED).collect()
        });
        let score = |word: &[Face]| {
            let letters = bits(site.places.into()).zip(word).map(|(place, face)| {
                engine.rules.tiles.value(face.tile())
                    * engine.premiums[site.lane][place].letter.into()
            });
            letters.sum::<Points>() * factor(engine, site) + engine.rules.bingo_for(word.len())
        };
        let (word, supplied) = spelled.iter().max_by_key(|(word, _)| score(word))?.clone();
        let held = (0..).zip(&word).filter(|(nth, _)| supplied >> nth & 1 == 0);
        let tiles: Tiles = held.map(|(_, face)| face.tile()).collect();
        // The latest copies, so that they are held for the shortest time.
        let mut wanted = tiles.clone();
        let mut draws: Vec<usize> =
            stretch.rev().filter(|&nth| wanted.remove(self.tiles[nth])).collect();
        draws.reverse();
        Some(Reservation { site, score: score(&word), word, tiles, draws })
    }
}

/// Its tiles' values, with the highest-valued counted again as if on a letter premium.
fn promise(engine: &Engine, word: &[Tile]) -> Points {
    let values = word.iter().map(|&letter| engine.rules.tiles.value(letter));
    values.clone().sum::<Points>() + values.max().unwrap_or_default()
}

/// As bits: so many of a word's commonest letters, none of them `kept` and no two side by side
/// while there is a choice.
fn commonest(engine: &Engine, word: &[Tile], kept: u32, count: usize) -> u32 {
    (0..count).fold(0, |chosen: u32, _| {
        let open = (0..word.len()).filter(|nth| (kept | chosen) >> nth & 1 == 0);
        let is_alone = |nth: usize| (chosen << 1 | chosen >> 1) >> nth & 1 == 0;
        let next = open.max_by_key(|&nth| (is_alone(nth), engine.rules.tiles.count(word[nth])));
        chosen | next.map_or(0, |nth| 1 << nth)
    })
}

/// The word from so many of each tile, with blanks for missing letters that are not `supplied`.
fn spell(word: &[Tile], supplied: u32, mut counts: [u16; TILE_CODES]) -> Option<Vec<Face>> {
    let mut blanks = 0u32;
    for (nth, letter) in word.iter().enumerate().filter(|(nth, _)| supplied >> nth & 1 == 0) {
        let tile = if counts[letter.index()] > 0 { *letter } else { Tile::BLANK };
        counts[tile.index()] = counts[tile.index()].checked_sub(1)?;
        blanks |= u32::from(tile.is_blank()) << nth;
    }
    Some((0..).zip(word).map(|(nth, &letter)| Face::new(letter, blanks >> nth & 1 != 0)).collect())
}
