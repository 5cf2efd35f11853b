//! Remembers the plays of each lane, so that a position costs only the lanes never seen before.
//!
//! A move changes a few lanes, and the same few in most positions where it is made. A list is kept
//! under the lane's signature and the hand; one for fewer tiles is sieved out of one for more.

use super::holding::Part;
use super::position::EndgamePosition;
use super::shot::{MOST_LANES, Shot};
use super::speller::{Speller, Stems};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// Where the plays of one hand in one lane are kept: first those that go out, then the rest, each
/// by falling gain.
#[derive(Clone, Copy, Default)]
pub struct List {
    start: u32,
    outs: u16,
    others: u16,
}

/// Signatures are well mixed already.
#[derive(Default)]
struct AsItIs(u64);

impl Hasher for AsItIs {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

type ByHash<T> = HashMap<u64, T, BuildHasherDefault<AsItIs>>;

const NONE_YET: [(u64, List); MOST_LANES] =
    [(0, List { start: 0, outs: 0, others: 0 }); MOST_LANES];

pub struct Lists {
    shots: Vec<Shot>,
    known: ByHash<List>,
    /// By signature: the largest hand that has a list.
    widest: ByHash<(Part, List)>,
    /// By side, hand and lane: the last list asked for, with its signature. This spares most
    /// look-ups in `known`, which is too large for the processor's cache.
    latest: [Vec<[(u64, List); MOST_LANES]>; 2],
    /// By side and hand.
    stems: [Vec<Option<Stems>>; 2],
    stem_bytes: usize,
    fresh: Vec<Shot>,
    /// Whether no list was ever cut short.
    pub complete: bool,
    /// Lanes spelled out and plays listed so far, as a measure of time.
    pub effort: u64,
}

impl Lists {
    pub fn new(position: &EndgamePosition) -> Lists {
        let holdings = position.setting.holdings.each_ref();
        Lists {
            shots: Vec::new(),
            known: ByHash::default(),
            widest: ByHash::default(),
            latest: holdings.map(|holding| vec![NONE_YET; usize::from(holding.whole()) + 1]),
            stems: holdings.map(|holding| (0..=holding.whole()).map(|_| None).collect()),
            stem_bytes: 0,
            fresh: Vec::new(),
            complete: true,
            effort: 0,
        }
    }

    /// Roughly the memory in use, allowing for the slack of the maps.
    pub fn bytes(&self) -> usize {
        let maps = (self.known.len() + self.widest.len()) * 48;
        self.shots.len() * size_of::<Shot>() + maps + self.stem_bytes
    }

    /// Forgets everything. No [`List`] handed out before may be used again.
    pub fn clear(&mut self) {
        self.shots.clear();
        self.known.clear();
        self.widest.clear();
        self.latest.iter_mut().for_each(|latest| latest.fill(NONE_YET));
        self.stems.iter_mut().flatten().for_each(|stems| *stems = None);
        self.stem_bytes = 0;
    }

    /// The plays that go out. Of those on the same squares only the best is kept.
    #[inline]
    pub fn outs(&self, list: List) -> &[Shot] {
        &self.shots[list.start as usize..][..list.outs.into()]
    }

    /// The plays that do not go out.
    #[inline]
    pub fn others(&self, list: List) -> &[Shot] {
        &self.shots[list.start as usize + usize::from(list.outs)..][..list.others.into()]
    }

    /// Fills in `lists` with that of each lane.
    pub fn fetch(
        &mut self,
        position: &EndgamePosition,
        side: usize,
        hand: Part,
        lists: &mut [List],
    ) {
        // An empty lane has other plays on an empty board than later.
        let salt = u64::from(position.is_empty());
        for (number, (lane, list)) in position.lanes.iter().zip(lists).enumerate() {
            let signature = lane.signatures[side] ^ salt;
            let mut latest = self.latest[side][usize::from(hand)][number];
            if latest.0 != signature {
                latest = (signature, self.find(position, side, hand, number, signature));
                self.latest[side][usize::from(hand)][number] = latest;
            }
            *list = latest.1;
        }
    }

    #[inline(never)]
    fn find(
        &mut self,
        at: &EndgamePosition,
        side: usize,
        hand: Part,
        lane: usize,
        signature: u64,
    ) -> List {
        if let Some(&list) = self.known.get(&key(signature, hand)) {
            return list;
        }
        let (mut wide, mut list) = self.widest.get(&signature).copied().unwrap_or_default();
        if hand & !wide != 0 {
            // A lane that is met with different hands will be met with more, so serve them all.
            wide |= hand;
            list = self.spell(at, side, wide, lane);
            self.widest.insert(signature, (wide, list));
            if wide != hand {
                self.known.insert(key(signature, wide), list);
            }
        }
        if wide != hand {
            let mut fresh = std::mem::take(&mut self.fresh);
            fresh.extend(self.others(list).iter().filter(|shot| shot.spent & !hand == 0));
            self.fresh = fresh;
            list = self.keep_fresh(hand);
        }
        self.known.insert(key(signature, hand), list);
        list
    }

    fn spell(&mut self, position: &EndgamePosition, side: usize, hand: Part, lane: usize) -> List {
        let stems = self.stems[side][usize::from(hand)].get_or_insert_with(|| {
            let stems = Stems::new(position.setting, side, hand);
            self.stem_bytes += stems.bytes();
            stems
        });
        self.complete &= Speller::new(position, side, hand, lane, &mut self.fresh).spell(stems);
        self.effort += (stems.bytes() / 256 + 4 * self.fresh.len()) as u64;
        self.fresh.sort_unstable_by_key(|shot| (Reverse(shot.gain), shot.hash));
        self.keep_fresh(hand)
    }

    /// Moves the sorted plays of `fresh` into a list.
    fn keep_fresh(&mut self, hand: Part) -> List {
        let start = self.shots.len();
        for shot in self.fresh.iter().filter(|shot| shot.spent == hand) {
            if self.shots[start..].iter().all(|better| better.places != shot.places) {
                self.shots.push(*shot);
            }
        }
        let outs = self.shots.len() - start;
        self.shots.extend(self.fresh.drain(..).filter(|shot| shot.spent != hand));
        let others = self.shots.len() - start - outs;
        List { start: start as u32, outs: outs as u16, others: others as u16 }
    }
}

#[inline]
fn key(signature: u64, hand: Part) -> u64 {
    signature ^ u64::from(hand).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
