//! Extension sets: each word's hooks, and how it sits inside longer words. Most words on a board can
//! be extended in few ways or none, which rules out most spans through them whatever the rack.

use super::completions::folded;
use super::huge_pages::Pages;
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

/// A run and its extension, as five little-endian numbers. All are 0 in a free one.
type Slot = [[u8; 8]; 5];

impl Extension {
    #[inline(always)]
    fn read(slot: &Slot) -> Extension {
        let [neighbours, front, back] = [slot[2], slot[3], slot[4]].map(u64::from_le_bytes);
        Extension {
            shapes: Shapes(slot[1]),
            before: neighbours as u32,
            after: (neighbours >> u32::BITS) as u32,
            front_hooks: Letters::from_bits(front),
            back_hooks: Letters::from_bits(back),
        }
    }
}

pub struct Extensions {
    /// Open addressing. Each word lies beside its entry, so a look-up misses the cache only once.
    slots: Pages,
    count: usize,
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
    pub fn new(dawg: &Dawg, words: &WordsByLength) -> Option<Extensions> {
        let runs: usize = (0..=LONGEST_RUN).map(|length| words.of(length).len()).sum();
        let count = runs + runs / 2 + 256;
        let mut table = Extensions { slots: Pages::zeroed(count * size_of::<Slot>())?, count };
        for letter in Letters::ALL {
            let (front_hooks, back_hooks) = dawg.hooks(&[letter]);
            let any =
                Extension { shapes: Shapes::ANY, before: !0, after: !0, front_hooks, back_hooks };
            table.add(Run::default().then(letter), any);
        }
        table.descend(dawg, dawg.root(), 0, Tile::BLANK, &mut Vec::new(), 0);
        Some(table)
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
            let mut found = Extension::default();
            if tail.offset > 0 || rests != 1 {
                found.shapes.0[tail.offset.min(FAR)] =
                    rests as u8 | u8::from(rests >> FAR != 0) << FAR;
                (found.before, found.after) =
                    (folded(Letters::NONE.with(tail.before)), folded(node.next()));
            }
            match tail.offset {
                0 => found.back_hooks = hooks,
                1 if node.ends_word() => found.front_hooks = Letters::NONE.with(tail.before),
                _ => {}
            }
            self.add(tail.run, found);
        }
        rests
    }

    /// The number of the run's slot or of a free one, and that slot.
    #[inline(always)]
    fn find(&self, run: Run) -> (usize, &Slot) {
        let slots: &[Slot] = self.slots.as_chunks().0.as_chunks().0;
        let hash = run.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let mut number = ((hash * self.count as u64) >> 32) as usize;
        while ![run, Run::default()].contains(&Run(u64::from_le_bytes(slots[number][0]))) {
            number = if number + 1 == self.count { 0 } else { number + 1 };
        }
        (number, &slots[number])
    }

    /// Joins `more` to what is known of the run.
    #[inline(always)]
    fn add(&mut self, run: Run, more: Extension) {
        let number = self.find(run).0;
        let slot: &mut Slot = &mut self.slots.as_chunks_mut().0.as_chunks_mut().0[number];
        let Extension { shapes, before, after, front_hooks, back_hooks } = more;
        let neighbours = u64::from(after) << u32::BITS | u64::from(before);
        let numbers = [
            run.0,
            u64::from_le_bytes(shapes.0),
            neighbours,
            front_hooks.bits(),
            back_hooks.bits(),
        ];
        for (known, more) in slot.iter_mut().zip(numbers) {
            *known = (u64::from_le_bytes(*known) | more).to_le_bytes();
        }
    }

    /// For a single letter or a word that is not very long. Nothing is known of other runs.
    #[inline(always)]
    pub fn of(&self, letters: impl Iterator<Item = Tile>) -> Option<Extension> {
        let slot = self.find(letters.fold(Run::default(), Run::then)).1;
        (slot[0] != [0; 8]).then(|| Extension::read(slot))
    }
}
