//! Word study: anagrams, patterns and hooks.

use super::{Dawg, LONGEST_WORD, Node};
use crate::tiles::{Hand, Letters, TILE_CODES, Tile};

/// One place in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wild {
    Letter(Tile),
    /// Any one tile.
    One,
    /// Any run of tiles, an empty one too.
    Run,
}

impl Dawg {
    /// Words of at least `shortest` tiles that can be made from `tiles`, in alphabetical order.
    pub fn anagrams(&self, tiles: &Hand, shortest: usize) -> Vec<Vec<Tile>> {
        let mut found = Vec::new();
        self.arrange(self.root(), &mut tiles.counts(), &mut Vec::new(), &mut |word| {
            found.extend((word.len() >= shortest).then(|| word.to_vec()));
        });
        found
    }

    fn arrange(
        &self,
        node: Node,
        held: &mut [u16; TILE_CODES],
        word: &mut Vec<Tile>,
        visit: &mut impl FnMut(&[Tile]),
    ) {
        if node.ends_word() {
            visit(word);
        }
        for (letter, child) in self.children(node) {
            let spent = if held[letter.index()] > 0 { letter } else { Tile::BLANK }.index();
            if held[spent] > 0 {
                held[spent] -= 1;
                word.push(letter);
                self.arrange(child, held, word, visit);
                word.pop();
                held[spent] += 1;
            }
        }
    }

    /// Words that fit the pattern, in alphabetical order.
    pub fn matching(&self, pattern: &[Wild]) -> Vec<Vec<Tile>> {
        let mut pattern = pattern.to_vec();
        pattern.dedup_by(|a, b| *a == Wild::Run && *b == Wild::Run);
        let mut found = Vec::new();
        if pattern.iter().filter(|&&wild| wild != Wild::Run).count() <= LONGEST_WORD {
            self.fit(self.root(), &pattern, 1, &mut Vec::new(), &mut found);
        }
        found
    }

    /// Bit `n` of `reached` says that the word so far can match the pattern's first `n` places.
    /// Tracking them all at once keeps a pattern with many runs linear.
    fn fit(
        &self,
        node: Node,
        pattern: &[Wild],
        reached: u64,
        word: &mut Vec<Tile>,
        found: &mut Vec<Vec<Tile>>,
    ) {
        let places = |wanted: &dyn Fn(Wild) -> bool| {
            (0..pattern.len()).filter(|&n| wanted(pattern[n])).fold(0u64, |set, n| set | 1 << n)
        };
        let runs = places(&|wild| wild == Wild::Run);
        let reached = reached | (reached & runs) << 1;
        if node.ends_word() && reached >> pattern.len() & 1 != 0 {
            found.push(word.clone());
        }
        for (letter, child) in self.children(node) {
            let takes = places(&|wild| wild == Wild::One || wild == Wild::Letter(letter));
            let next = reached & runs | (reached & takes) << 1;
            if next != 0 {
                word.push(letter);
                self.fit(child, pattern, next, word, found);
                word.pop();
            }
        }
    }

    /// Those letters of `among` that make a word between `before` and `after`.
    #[inline]
    pub fn between_among(
        &self,
        before: impl IntoIterator<Item = Tile>,
        among: Letters,
        after: impl Iterator<Item = Tile> + Clone,
    ) -> Letters {
        let Some(node) = self.follow(self.root(), before) else { return Letters::NONE };
        let makes_word = |&letter: &Tile| {
            self.follow(self.child(node, letter), after.clone()).is_some_and(Node::ends_word)
        };
        (node.next() & among).filter(makes_word).collect()
    }

    /// The letters that make a word between `before` and `after`.
    #[inline]
    pub fn between(
        &self,
        before: impl IntoIterator<Item = Tile>,
        after: impl Iterator<Item = Tile> + Clone,
    ) -> Letters {
        self.between_among(before, Letters::ALL, after)
    }

    /// The letters that go in front of a word, and those that go behind it.
    pub fn hooks(&self, word: &[Tile]) -> (Letters, Letters) {
        let letters = word.iter().copied();
        (self.between([], letters.clone()), self.between(letters, [].into_iter()))
    }
}
