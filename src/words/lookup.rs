//! Walks of the DAWG that players ask for: anagrams, patterns and hooks.

use super::pattern::{Pattern, Reached, Wild};
use super::{Dawg, Node};
use crate::tiles::{Letters, TILE_CODES, Tile, Tiles};

impl Dawg {
    /// Words of at least `shortest` tiles that can be made from `tiles`, in alphabetical order.
    pub fn anagrams(&self, tiles: &Tiles, shortest: usize) -> Vec<Vec<Tile>> {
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
        let (pattern, mut found) = (Pattern::new(pattern), Vec::new());
        self.fit(self.root(), &pattern, pattern.start(), &mut Vec::new(), &mut found);
        found
    }

    fn fit(
        &self,
        node: Node,
        pattern: &Pattern,
        reached: Reached,
        word: &mut Vec<Tile>,
        found: &mut Vec<Vec<Tile>>,
    ) {
        if node.ends_word() && pattern.ends_at(reached) {
            found.push(word.clone());
        }
        for (letter, child) in self.children(node) {
            if let Some(next) = pattern.step(reached, letter) {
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
