//! What is known of the positions met so far, shared by all threads without locks.
//!
//! Proved bounds hold for ever, and are kept apart from guesses, which hold for one breadth.

use super::shot::Tag;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Beyond any value.
pub const FAR: i32 = 1 << 28;

/// Sizes in buckets of 64 bytes. Most endgames are easy, so the table starts small.
const FIRST_SIZE: usize = 1 << 8;
const LAST_SIZE: usize = 1 << 20;
const GROWTH: usize = 8;

/// The least and the most that a position is worth to its mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    pub const OPEN: Bounds = Bounds { least: -FAR, most: FAR };

    /// The bound that tells whether the value reaches `target`, if either does.
    #[inline]
    pub fn settle(self, target: i32) -> Option<i32> {
        let reached = (self.least >= target).then_some(self.least);
        reached.or((self.most < target).then_some(self.most))
    }

    /// Takes in the result of a search for `target`, giving way where they disagree.
    #[inline]
    pub fn learn(&mut self, value: i32, target: i32) {
        *self = if value >= target {
            Bounds { least: value, most: if self.most < value { FAR } else { self.most } }
        } else {
            Bounds { least: if self.least > value { -FAR } else { self.least }, most: value }
        };
    }

    fn pack(self) -> u64 {
        u64::from(self.least as u32) << 32 | u64::from(self.most as u32)
    }

    fn unpack(bits: u64) -> Bounds {
        Bounds { least: (bits >> 32) as i32, most: bits as i32 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub proved: Bounds,
    /// The move that is proved to reach `proved.least`.
    pub witness: Tag,
    pub guessed: Bounds,
    pub breadth: u8,
    /// The move that last reached a target.
    pub favourite: Tag,
    /// The logarithm of the nodes that it cost. The cheaper entry of a bucket makes way.
    pub work: u8,
}

impl Entry {
    pub const UNKNOWN: Entry = Entry {
        proved: Bounds::OPEN,
        witness: Tag::NONE,
        guessed: Bounds::OPEN,
        breadth: 0,
        favourite: Tag::NONE,
        work: 0,
    };
}

/// Three words of an entry, then its key xor all three: a slot that two threads wrote at once
/// matches no key.
#[derive(Default)]
struct Slot([AtomicU64; 4]);

impl Slot {
    #[inline]
    fn read(&self) -> (u64, Entry) {
        let [proved, guessed, rest, check] = self.0.each_ref().map(|word| word.load(Relaxed));
        let tag = |shift: u32| Tag((rest >> shift) as u32 & ((1 << Tag::BITS) - 1));
        let entry = Entry {
            proved: Bounds::unpack(proved),
            witness: tag(16),
            guessed: Bounds::unpack(guessed),
            breadth: (rest >> 8) as u8,
            favourite: tag(16 + Tag::BITS),
            work: rest as u8,
        };
        (check ^ proved ^ guessed.rotate_left(16) ^ rest, entry)
    }

    #[inline]
    fn write(&self, key: u64, entry: &Entry) {
        let (proved, guessed) = (entry.proved.pack(), entry.guessed.pack());
        let tags = u64::from(entry.favourite.0) << Tag::BITS | u64::from(entry.witness.0);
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

pub struct Table(Vec<Bucket>);

impl Table {
    pub fn new() -> Table {
        Table::of_size(FIRST_SIZE)
    }

    fn of_size(buckets: usize) -> Table {
        Table(std::iter::repeat_with(Bucket::default).take(buckets).collect())
    }

    /// The number of nodes after which it should [grow](Table::grow), unless it is fully grown.
    pub fn room(&self) -> Option<u64> {
        (self.0.len() < LAST_SIZE).then_some(2 * self.0.len() as u64)
    }

    pub fn grow(&mut self) {
        let old = std::mem::replace(self, Table::of_size(self.0.len() * GROWTH));
        let entries = old.0.iter().flat_map(|bucket| &bucket.0).map(Slot::read);
        entries.filter(|&(key, _)| key != 0).for_each(|(key, entry)| self.put(key, &entry));
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[Slot; 2] {
        &self.0[key as usize & (self.0.len() - 1)].0
    }

    #[inline]
    pub fn get(&self, key: u64) -> Entry {
        let mut slots = self.bucket(key).iter().map(Slot::read);
        slots.find(|&(held, _)| held == key).map_or(Entry::UNKNOWN, |(_, entry)| entry)
    }

    #[inline]
    pub fn put(&self, key: u64, entry: &Entry) {
        let bucket = self.bucket(key);
        let [first, second] = bucket.each_ref().map(Slot::read);
        let takes_second = first.0 != key && (second.0 == key || second.1.work < first.1.work);
        bucket[usize::from(takes_second)].write(key, entry);
    }
}
