//! Incremental move generation: the plays of each lane are cached, so a position costs only the
//! lanes never seen before.
//!
//! A move changes a few lanes, and the same few in most positions where it is made. A list is kept
//! under the lane's signature and the rack; one for fewer tiles is filtered from one for more.

use super::board::EndgameBoard;
use super::endgame_move::EndgameMove;
use super::lane_generator::{LaneGenerator, LeftParts};
use super::signature_map::SignatureMap;
use super::subracks::{MOST_TILES, Subrack};
use crate::engine::movegen::{MOST_LANES, bits};
use crate::engine::prefetch::prefetch;
use std::cmp::Reverse;

/// Where the plays of one rack in one lane are kept: first those that go out, then the rest, each
/// by falling gain.
#[derive(Clone, Copy, Default)]
pub struct MoveList {
    start: u32,
    outs: u16,
    others: u16,
}

/// Racks are merged for generating up to this many tiles, less one for each blank.
const MOST_MERGED: u32 = 9;

/// What is kept for one rack of one side.
struct RackCache {
    /// By lane: the last list asked for, with its signature. This spares most look-ups in `known`,
    /// which is too large for the processor's cache.
    latest: [(u64, MoveList); MOST_LANES],
    left_parts: Option<LeftParts>,
}

pub struct MoveCache {
    moves: Vec<EndgameMove>,
    known: SignatureMap<MoveList>,
    /// By signature and the side's available tiles: the largest rack that has a list.
    widest: SignatureMap<(Subrack, MoveList)>,
    /// By side and rack: its place in `racks`, from 1, or 0 if it has none yet.
    rack_numbers: [Vec<u32>; 2],
    racks: Vec<RackCache>,
    left_part_bytes: usize,
    fresh: Vec<EndgameMove>,
    /// Whether no list was ever cut short.
    pub complete: bool,
    /// Lanes generated and plays listed so far, as a measure of time.
    pub effort: u64,
}

impl MoveCache {
    pub fn new(board: &EndgameBoard) -> MoveCache {
        let subracks = board.context.subracks.each_ref();
        MoveCache {
            moves: Vec::new(),
            known: SignatureMap::new(),
            widest: SignatureMap::new(),
            rack_numbers: subracks.map(|subracks| vec![0; subracks.count()]),
            racks: Vec::new(),
            left_part_bytes: 0,
            fresh: Vec::new(),
            complete: true,
            effort: 0,
        }
    }

    /// Roughly the memory in use, allowing for the slack of the maps.
    pub fn bytes(&self) -> usize {
        let maps = self.known.bytes() + self.widest.bytes();
        self.moves.len() * size_of::<EndgameMove>()
            + maps
            + self.racks.len() * size_of::<RackCache>()
            + self.left_part_bytes
    }

    /// Forgets everything. No [`MoveList`] handed out before may be used again.
    pub fn clear(&mut self) {
        self.moves.clear();
        self.known.clear();
        self.widest.clear();
        self.rack_numbers.iter_mut().for_each(|numbers| numbers.fill(0));
        self.racks.clear();
        self.left_part_bytes = 0;
    }

    /// The plays that go out. Of those on the same squares only the best is kept.
    #[inline]
    pub fn outs(&self, list: MoveList) -> &[EndgameMove] {
        &self.moves[list.start as usize..][..list.outs.into()]
    }

    /// The plays that do not go out.
    #[inline]
    pub fn others(&self, list: MoveList) -> &[EndgameMove] {
        &self.moves[list.start as usize + usize::from(list.outs)..][..list.others.into()]
    }

    /// Fills in `lists` with that of each lane.
    pub fn fetch(
        &mut self,
        board: &EndgameBoard,
        side: usize,
        rack: Subrack,
        lists: &mut [MoveList],
    ) {
        let cached = self.rack_index(side, rack);
        let (latest, mut changed) = (&self.racks[cached].latest, 0);
        for (lane, list) in lists[..board.lanes.len()].iter_mut().enumerate() {
            changed |= u64::from(latest[lane].0 != board.signature(lane, side)) << lane;
            *list = latest[lane].1;
        }
        bits(changed).for_each(|lane| self.known.prefetch(key(board.signature(lane, side), rack)));
        for lane in bits(changed) {
            lists[lane] = self.list(board, side, rack, lane);
            prefetch(&self.moves, lists[lane].start as usize);
        }
    }

    /// That of one lane.
    #[inline]
    pub fn list(
        &mut self,
        board: &EndgameBoard,
        side: usize,
        rack: Subrack,
        lane: usize,
    ) -> MoveList {
        let (cached, signature) = (self.rack_index(side, rack), board.signature(lane, side));
        if self.racks[cached].latest[lane].0 != signature {
            let known = self.known.get(key(signature, rack));
            let list = known.unwrap_or_else(|| self.add(board, side, rack, lane, signature));
            self.racks[cached].latest[lane] = (signature, list);
        }
        self.racks[cached].latest[lane].1
    }

    #[inline]
    fn rack_index(&mut self, side: usize, rack: Subrack) -> usize {
        let number = &mut self.rack_numbers[side][rack as usize];
        if *number == 0 {
            self.racks
                .push(RackCache { latest: [Default::default(); MOST_LANES], left_parts: None });
            *number = self.racks.len() as u32;
        }
        *number as usize - 1
    }

    #[inline(never)]
    fn add(
        &mut self,
        at: &EndgameBoard,
        side: usize,
        rack: Subrack,
        lane: usize,
        signature: u64,
    ) -> MoveList {
        let widest_key = key(signature, at.available(side));
        let (mut wide, mut list) = self.widest.get(widest_key).unwrap_or_default();
        if rack & !wide != 0 {
            // A lane that is met with different racks will be met with more, so serve them all.
            let merged = wide | rack;
            let (size, blanks) = (merged.count_ones(), at.context.subracks[side].blanks(merged));
            let is_small = size + blanks <= MOST_MERGED
                || size as usize <= at.context.rules.hand_size.min(MOST_TILES);
            wide = if is_small { merged } else { rack };
            list = self.generate(at, side, wide, lane);
            self.widest.insert(widest_key, (wide, list));
            if wide != rack {
                self.known.insert(key(signature, wide), list);
            }
        }
        if wide != rack {
            let mut fresh = std::mem::take(&mut self.fresh);
            fresh.extend(self.others(list).iter().filter(|action| action.spent & !rack == 0));
            self.fresh = fresh;
            list = self.keep_fresh(rack);
        }
        self.known.insert(key(signature, rack), list);
        list
    }

    fn generate(
        &mut self,
        board: &EndgameBoard,
        side: usize,
        rack: Subrack,
        lane: usize,
    ) -> MoveList {
        let cached = self.rack_index(side, rack);
        let left_parts = self.racks[cached].left_parts.get_or_insert_with(|| {
            let left_parts = LeftParts::new(board.context, side, rack);
            self.left_part_bytes += left_parts.bytes();
            left_parts
        });
        self.complete &=
            LaneGenerator::new(board, side, rack, lane, &mut self.fresh).generate(left_parts);
        self.effort += (left_parts.bytes() / 256 + 4 * self.fresh.len()) as u64;
        self.fresh.sort_unstable_by_key(|action| (Reverse(action.gain), action.hash));
        self.keep_fresh(rack)
    }

    /// Moves the sorted plays of `fresh` into a list.
    fn keep_fresh(&mut self, rack: Subrack) -> MoveList {
        let start = self.moves.len();
        for action in self.fresh.iter().filter(|action| action.spent == rack) {
            if self.moves[start..].iter().all(|better| better.places != action.places) {
                self.moves.push(*action);
            }
        }
        let outs = self.moves.len() - start;
        self.moves.extend(self.fresh.drain(..).filter(|action| action.spent != rack));
        let others = self.moves.len() - start - outs;
        MoveList { start: start as u32, outs: outs as u16, others: others as u16 }
    }
}

#[inline]
fn key(signature: u64, rack: Subrack) -> u64 {
    signature ^ u64::from(rack).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
