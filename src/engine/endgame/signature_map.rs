//! A hash table for the move cache. Unlike the standard one it misses the processor's cache once for
//! a look-up, and that miss can be prefetched, which is worth a twelfth of a hard endgame's time.

use crate::engine::prefetch::prefetch;

const FIRST_SIZE: usize = 1 << 6;

/// By linear probing, and at most half full. Keys are well mixed already, and never 0.
pub struct SignatureMap<T> {
    slots: Vec<(u64, T)>,
    count: usize,
}

impl<T: Copy + Default> SignatureMap<T> {
    pub fn new() -> SignatureMap<T> {
        SignatureMap { slots: vec![Default::default(); FIRST_SIZE], count: 0 }
    }

    /// What it takes, if it is a third full.
    pub fn bytes(&self) -> usize {
        3 * self.count * size_of::<(u64, T)>()
    }

    pub fn clear(&mut self) {
        self.slots.fill(Default::default());
        self.count = 0;
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.slots, key as usize & (self.slots.len() - 1));
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<T> {
        let (held, value) = self.slots[self.slot(key)];
        (held != 0).then_some(value)
    }

    pub fn insert(&mut self, key: u64, value: T) {
        if 2 * self.count >= self.slots.len() {
            let larger = vec![Default::default(); 2 * self.slots.len()];
            for entry in
                std::mem::replace(&mut self.slots, larger).into_iter().filter(|entry| entry.0 != 0)
            {
                let slot = self.slot(entry.0);
                self.slots[slot] = entry;
            }
        }
        let slot = self.slot(key);
        self.count += usize::from(self.slots[slot].0 == 0);
        self.slots[slot] = (key, value);
    }

    /// That of the key, or a free one.
    #[inline]
    fn slot(&self, key: u64) -> usize {
        let (mask, mut slot) = (self.slots.len() - 1, key as usize);
        while ![key, 0].contains(&self.slots[slot & mask].0) {
            slot = slot.wrapping_add(1);
        }
        slot & mask
    }
}
