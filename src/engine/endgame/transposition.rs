//! Transposition table: bounds on what a position is worth, keyed by its Zobrist hash.
//!
//! Entries are 32 bytes and lock-free, two to a bucket; the one that took less work is replaced.
//! Proved bounds hold for ever, and are kept apart from guesses, which hold for one breadth.

use super::endgame_move::{Gain, INFINITY, MoveId};
use crate::engine::prefetch::prefetch;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Sizes in buckets of 64 bytes. Most endgames are easy, so the table starts small.
const FIRST_SIZE: usize = 1 << 8;
const LAST_SIZE: usize = 1 << 20;
const GROWTH: usize = 8;

/// The least and the most that a position is worth to its mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: Gain,
    pub upper: Gain,
}

impl Bounds {
    pub const OPEN: Bounds = Bounds { lower: -INFINITY, upper: INFINITY };

    #[inline]
    pub fn clamp(self, value: Gain) -> Gain {
        value.clamp(self.lower, self.upper)
    }

    /// The bound that tells whether the value reaches `target`, if either does.
    #[inline]
    pub fn settle(self, target: Gain) -> Option<Gain> {
        let reached = (self.lower >= target).then_some(self.lower);
        reached.or((self.upper < target).then_some(self.upper))
    }

    /// Takes in the result of a search for `target`, giving way where they disagree.
    #[inline]
    pub fn learn(&mut self, value: Gain, target: Gain) {
        *self = if value >= target {
            Bounds { lower: value, upper: if self.upper < value { INFINITY } else { self.upper } }
        } else {
            Bounds { lower: if self.lower > value { -INFINITY } else { self.lower }, upper: value }
        };
    }

    fn pack(self) -> u64 {
        u64::from(self.lower as u32) << 32 | u64::from(self.upper as u32)
    }

    fn unpack(bits: u64) -> Bounds {
        Bounds { lower: (bits >> 32) as i32, upper: bits as i32 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TableEntry {
    pub proved: Bounds,
    /// The move that is proved to reach `proved.lower`.
    pub proved_move: MoveId,
    pub guessed: Bounds,
    pub breadth: u8,
    /// The move that last reached a target.
    pub best_move: MoveId,
    /// The logarithm of the nodes that it cost. The cheaper entry of a bucket makes way.
    pub work: u8,
}

impl TableEntry {
    pub const UNKNOWN: TableEntry = TableEntry {
        proved: Bounds::OPEN,
        proved_move: MoveId::NONE,
        guessed: Bounds::OPEN,
        breadth: 0,
        best_move: MoveId::NONE,
        work: 0,
    };
}

/// Three words of an entry, then its key xor all three: a slot that two threads wrote at once
/// matches no key.
#[derive(Default)]
struct Slot([AtomicU64; 4]);

impl Slot {
    #[inline]
    fn read(&self) -> (u64, TableEntry) {
        let [proved, guessed, rest, check] = self.0.each_ref().map(|word| word.load(Relaxed));
        let id = |shift: u32| MoveId((rest >> shift) as u32 & ((1 << MoveId::BITS) - 1));
        let entry = TableEntry {
            proved: Bounds::unpack(proved),
            proved_move: id(16),
            guessed: Bounds::unpack(guessed),
            breadth: (rest >> 8) as u8,
            best_move: id(16 + MoveId::BITS),
            work: rest as u8,
        };
        (check ^ proved ^ guessed.rotate_left(16) ^ rest, entry)
    }

    #[inline]
    fn write(&self, key: u64, entry: &TableEntry) {
        let (proved, guessed) = (entry.proved.pack(), entry.guessed.pack());
        let tags = u64::from(entry.best_move.0) << MoveId::BITS | u64::from(entry.proved_move.0);
        let rest = tags << 16 | u64::from(entry.breadth) << 8 | u64::from(entry.work);
        let check = key ^ proved ^ guessed.rotate_left(16) ^ rest;
        for (word, bits) in self.0.iter().zip([proved, guessed, rest, check]) {
            word.store(bits, Relaxed);
        }
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 2]);

pub struct TranspositionTable(Vec<Bucket>);

impl TranspositionTable {
    pub fn new() -> TranspositionTable {
        TranspositionTable::of_size(FIRST_SIZE)
    }

    /// For threads that cannot all pause to let it grow.
    pub fn for_nodes(nodes: u64) -> TranspositionTable {
        let buckets = (nodes / 4).clamp(FIRST_SIZE as u64, LAST_SIZE as u64).next_power_of_two();
        TranspositionTable::of_size(buckets as usize)
    }

    fn of_size(buckets: usize) -> TranspositionTable {
        TranspositionTable(std::iter::repeat_with(Bucket::default).take(buckets).collect())
    }

    /// The number of nodes after which it should [grow](Self::grow), unless it is fully grown.
    pub fn room(&self) -> Option<u64> {
        (self.0.len() < LAST_SIZE).then_some(2 * self.0.len() as u64)
    }

    pub fn grow(&mut self) {
        let larger = TranspositionTable::of_size((self.0.len() * GROWTH).min(LAST_SIZE));
        let old = std::mem::replace(self, larger);
        let entries = old.0.iter().flat_map(|bucket| &bucket.0).map(Slot::read);
        entries.filter(|&(key, _)| key != 0).for_each(|(key, entry)| self.put(key, &entry));
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[Slot; 2] {
        &self.0[key as usize & (self.0.len() - 1)].0
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.0, key as usize & (self.0.len() - 1));
    }

    #[inline]
    pub fn get(&self, key: u64) -> TableEntry {
        let mut slots = self.bucket(key).iter().map(Slot::read);
        slots.find(|&(held, _)| held == key).map_or(TableEntry::UNKNOWN, |(_, entry)| entry)
    }

    #[inline]
    pub fn put(&self, key: u64, entry: &TableEntry) {
        let bucket = self.bucket(key);
        let [first, second] = bucket.each_ref().map(Slot::read);
        let takes_second = first.0 != key && (second.0 == key || second.1.work < first.1.work);
        bucket[usize::from(takes_second)].write(key, entry);
    }
}
