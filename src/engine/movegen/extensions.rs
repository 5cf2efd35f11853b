//! Extension sets: each word's hooks, and how it sits inside longer words. Most words on a board can
//! be extended in few ways or none, which rules out most spans through them whatever the rack.

use super::completions::folded;
use super::words_by_length::WordsByLength;
use crate::tiles::{Letters, Tile};
use crate::words::{Dawg, Node};

/// Longer words seldom lie on a board, and are not listed.
const LONGEST_RUN: usize = 9;
/// Counts of letters before and after are told apart up to this one, which stands for all higher.
const FAR: usize = 7;

#[derive(Clone, Copy, Debug, Default)]
pub struct Extension {
    pub shapes: Shapes,
    /// The letters, [`folded`], that come just before it and just after it in any word.
    pub before: u32,
    pub after: u32,
    /// The letters that make a word of it by themselves.
    pub front_hooks: Letters,
    pub back_hooks: Letters,
}

/// Bit `b` of byte `a`: some word has the run after `a` letters and before `b` more.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shapes([u8; FAR + 1]);

impl Shapes {
    pub const ANY: Shapes = Shapes([u8::MAX; FAR + 1]);

    #[inline(always)]
    pub fn allow(&self, before: usize, after: usize) -> bool {
        self.0[before.min(FAR)] >> after.min(FAR) & 1 != 0
    }
}

/// Up to ten letters in their order, six bits each. Any more give a number that no word has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Run(u64);

impl Run {
    #[inline(always)]
    fn then(self, letter: Tile) -> Run {
        Run(self.0.saturating_mul(64) | letter.index() as u64)
    }
}

pub struct Extensions {
    /// Open addressing. Each word lies beside its entry, so a look-up misses the cache only once.
    slots: Vec<(Run, Extension)>,
}

/// The last letters of the word being spelled, which begin some word themselves.
#[derive(Clone, Copy)]
struct Tail {
    node: Node,
    run: Run,
    /// How many letters come before it, and the last of them.
    offset: usize,
    before: Tile,
}

impl Extensions {
    pub fn new(dawg: &Dawg, words: &WordsByLength) -> Extensions {
        let count: usize = (0..=LONGEST_RUN).map(|length| words.of(length).len()).sum();
        let slots = vec![Default::default(); count + count / 2 + 256];
        let mut table = Extensions { slots };
        for letter in Letters::ALL {
            let (front_hooks, back_hooks) = dawg.hooks(&[letter]);
            *table.entry(Run::default().then(letter)) =
                Extension { shapes: Shapes::ANY, before: !0, after: !0, front_hooks, back_hooks };
        }
        table.descend(dawg, dawg.root(), 0, Tile::BLANK, &mut Vec::new(), 0);
        table
    }

    /// Notes every word that lies inside those which go through `node`, `depth` letters from the
    /// root and just after `last`. `tails[first..]` end there. Gives, as bits, how many more letters
    /// those words have. Words that start alike share the work.
    fn descend(
        &mut self,
        dawg: &Dawg,
        node: Node,
        depth: usize,
        last: Tile,
        tails: &mut Vec<Tail>,
        first: usize,
    ) -> u32 {
        tails.push(Tail { node: dawg.root(), run: Run::default(), offset: depth, before: last });
        let (end, mut rests, mut hooks) = (tails.len(), u32::from(node.ends_word()), Letters::NONE);
        for (letter, child) in dawg.children(node) {
            for nth in first..end {
                let tail = tails[nth];
                if tail.node.next().contains(letter) && depth - tail.offset < LONGEST_RUN {
                    let node = dawg.child(tail.node, letter);
                    tails.push(Tail { node, run: tail.run.then(letter), ..tail });
                }
            }
            rests |= self.descend(dawg, child, depth + 1, letter, tails, end) << 1;
            hooks = if child.ends_word() { hooks.with(letter) } else { hooks };
            tails.truncate(end);
        }
        for tail in tails[first..].iter().filter(|tail| tail.node.ends_word()) {
            let entry = self.entry(tail.run);
            if tail.offset == 0 && rests == 1 {
                continue;
            }
            entry.shapes.0[tail.offset.min(FAR)] |=
                rests as u8 | u8::from(rests >> FAR != 0) << FAR;
            entry.before |= folded(Letters::NONE.with(tail.before));
            entry.after |= folded(node.next());
            match tail.offset {
                0 => entry.back_hooks = hooks,
                1 if node.ends_word() => entry.front_hooks = entry.front_hooks.with(tail.before),
                _ => {}
            }
        }
        rests
    }

    #[inline(always)]
    fn slot(&self, run: Run) -> usize {
        let hash = run.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let mut slot = ((hash * self.slots.len() as u64) >> 32) as usize;
        while self.slots[slot].0 != run && self.slots[slot].0 != Run::default() {
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
        slot
    }

    fn entry(&mut self, run: Run) -> &mut Extension {
        let slot = self.slot(run);
        self.slots[slot].0 = run;
        &mut self.slots[slot].1
    }

    /// For a single letter or a word that is not very long. Nothing is known of other runs.
    #[inline(always)]
    pub fn of(&self, letters: impl Iterator<Item = Tile>) -> Option<&Extension> {
        let (run, entry) = &self.slots[self.slot(letters.fold(Run::default(), Run::then))];
        (*run != Run::default()).then_some(entry)
    }
}
