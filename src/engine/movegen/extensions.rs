//! How each word sits inside longer ones. Most words on a board can be extended in few ways or
//! none, which rules out most spans that run through them before any hand is looked at.

use crate::tiles::{Letters, Tile};
use crate::words::Graph;

/// Counts of letters before and after are told apart up to this one, which stands for all higher.
const FAR: usize = 7;

#[derive(Clone, Copy, Debug, Default)]
pub struct Extension {
    /// Bit `b` of byte `a`: some word has it after `a` letters and before `b` more.
    shapes: [u8; FAR + 1],
    /// The letters that come just before it, and just after it, in any word.
    pub before: Letters,
    pub after: Letters,
    /// The letters that make a word of it by themselves.
    pub front_hooks: Letters,
    pub back_hooks: Letters,
}

/// The shapes of a run, kept by the spans that go through it.
#[derive(Clone, Copy, Debug)]
pub struct Shapes([u8; FAR + 1]);

impl Default for Shapes {
    /// No limits at all.
    fn default() -> Shapes {
        Shapes([u8::MAX; FAR + 1])
    }
}

impl Shapes {
    /// The lengths, as bits, of the words that have this run of `length` tiles after `offset` others.
    #[inline]
    pub fn lengths(self, offset: u8, length: u8) -> u32 {
        // Widening as a signed byte carries the bit for `FAR` into all higher ones.
        (self.0[usize::from(offset).min(FAR)] as i8 as u32) << ((offset + length) % 32)
    }
}

impl Extension {
    #[inline]
    pub fn shapes(&self) -> Shapes {
        Shapes(self.shapes)
    }
}

/// Letters in their order, hashed one at a time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trace(u64);

impl Trace {
    #[inline]
    pub fn then(self, letter: Tile) -> Trace {
        Trace((self.0.rotate_left(23) ^ letter.index() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    #[inline]
    pub fn of(letters: impl IntoIterator<Item = Tile>) -> Trace {
        letters.into_iter().fold(Trace::default(), Trace::then)
    }

    /// Never 0, which marks a free slot.
    #[inline]
    fn check(self) -> u32 {
        (self.0 >> 8) as u32 | 1
    }
}

pub struct Extensions {
    /// Open addressing: a word's check, and its entry. Entry 0 serves all that nothing extends.
    slots: Vec<(u32, u32)>,
    entries: Vec<Extension>,
}

impl Extensions {
    pub fn new(graph: &Graph, word_count: usize, alphabet: Letters) -> Extensions {
        let slots = vec![(0, 0); (2 * word_count + 256).next_power_of_two()];
        let mut table = Extensions { slots, entries: vec![Extension::default()] };
        for letter in alphabet {
            let (front_hooks, back_hooks) = graph.hooks(&[letter]);
            *table.entry(Trace::of([letter])) = Extension {
                shapes: Shapes::default().0,
                before: Letters::ALL,
                after: Letters::ALL,
                front_hooks,
                back_hooks,
            };
        }
        let root = graph.root();
        graph.each_word(|word| {
            table.claim(Trace::of(word.iter().copied()));
            for start in 0..word.len() - 1 {
                let (mut node, mut trace) = (root, Trace::default());
                for end in start + 1..word.len() + usize::from(start > 0) {
                    let Some(next) = graph.follow(node, [word[end - 1]]) else { break };
                    (node, trace) = (next, trace.then(word[end - 1]));
                    if node.ends_word() {
                        table.entry(trace).note(&word[..start], &word[end..]);
                    }
                }
            }
        });
        table
    }

    #[inline]
    fn slot(&self, trace: Trace) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (trace.0 >> 40) as usize & mask;
        while self.slots[slot].0 != trace.check() && self.slots[slot].0 != 0 {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn claim(&mut self, trace: Trace) -> usize {
        let slot = self.slot(trace);
        self.slots[slot].0 = trace.check();
        slot
    }

    fn entry(&mut self, trace: Trace) -> &mut Extension {
        let slot = self.claim(trace);
        if self.slots[slot].1 == 0 {
            self.slots[slot].1 = self.entries.len() as u32;
            self.entries.push(Extension::default());
        }
        &mut self.entries[self.slots[slot].1 as usize]
    }

    /// For a word or a single letter. Nothing is known of other runs, such as a phony.
    #[inline]
    pub fn of(&self, run: Trace) -> Option<&Extension> {
        let (check, entry) = self.slots[self.slot(run)];
        (check != 0).then(|| &self.entries[entry as usize])
    }
}

impl Extension {
    fn note(&mut self, before: &[Tile], after: &[Tile]) {
        self.shapes[before.len().min(FAR)] |= 1 << after.len().min(FAR);
        self.before = self.before.with(before.last().copied().unwrap_or_default());
        self.after = self.after.with(after.first().copied().unwrap_or_default());
        match (before, after) {
            (&[letter], []) => self.front_hooks = self.front_hooks.with(letter),
            ([], &[letter]) => self.back_hooks = self.back_hooks.with(letter),
            _ => {}
        }
    }
}
