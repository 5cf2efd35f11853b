//! Walking a DAWG (directed acyclic word graph): a trie whose equal endings are shared.
//! `builder.rs` describes the bytes.

use super::builder;
use crate::tiles::{Letters, Tile};
use std::borrow::Cow;

/// No board is wider, so no longer word could be played.
pub const LONGEST_WORD: usize = 21;
/// The largest real list (Polish) has about 3.2 million words.
pub const MOST_WORDS: usize = 5_000_000;

/// The bytes are used as they lie, so the built-in list costs nothing at start-up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dawg(Cow<'static, [u8]>);

/// A place in a graph: the letters so far.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    flags: u64,
    address: u32,
}

impl Node {
    #[inline]
    pub fn ends_word(self) -> bool {
        self.flags & 1 != 0
    }

    /// The letters that can come next.
    #[inline]
    pub fn next(self) -> Letters {
        Letters::from_bits(self.flags)
    }
}

impl Dawg {
    /// A graph that the build script made.
    pub(super) const fn embedded(bytes: &'static [u8]) -> Dawg {
        Dawg(Cow::Borrowed(bytes))
    }

    /// The graph of these words, in any order. Those that could never be played are left out.
    pub fn of(words: impl IntoIterator<Item = Vec<Tile>>) -> Dawg {
        let mut codes: Vec<Vec<u8>> = words
            .into_iter()
            .filter(|word| (2..=LONGEST_WORD).contains(&word.len()) && !word.contains(&Tile::BLANK))
            .map(|word| word.into_iter().map(|letter| letter.index() as u8).collect())
            .collect();
        codes.sort_unstable();
        codes.dedup();
        Dawg(Cow::Owned(builder::build(&Vec::from_iter(codes.iter().map(Vec::as_slice)))))
    }

    /// Takes stored bytes if they are a graph over `alphabet` that is safe to walk to its end.
    pub fn from_bytes(bytes: Vec<u8>, alphabet: Letters) -> Option<Dawg> {
        let dawg = Dawg(Cow::Owned(bytes));
        dawg.census(alphabet).map(|_| dawg)
    }

    /// Takes bytes that are known to be the builder's, and looks only at the root.
    pub fn from_built(bytes: Vec<u8>) -> Option<Dawg> {
        let root = u32::from_le_bytes(*bytes.last_chunk()?) as usize;
        (bytes.len().is_multiple_of(4) && root + 2 < bytes.len() / 4).then_some(Dawg(bytes.into()))
    }

    /// Counts the words in one pass, checking that every node points back to a whole earlier node.
    fn census(&self, alphabet: Letters) -> Option<usize> {
        let last = (self.0.len() / 4).checked_sub(1).filter(|_| self.0.len().is_multiple_of(4))?;
        // For each address that starts a node: the words below it, and its height plus one.
        let mut below = vec![(0u32, 0u8); last];
        let mut address = 0;
        while address < last {
            let node = (address + 2 <= last).then(|| self.node(address as u32))?;
            let end = address + 2 + node.next().bits().count_ones() as usize;
            let (mut words, mut height) = (u32::from(node.ends_word()), 0);
            if end > last || node.next() & alphabet != node.next() {
                return None;
            }
            for cell in address + 2..end {
                let child = below.get(self.cell(cell) as usize).filter(|child| child.0 > 0)?;
                (words, height) = (words + child.0, height.max(child.1));
            }
            if words as usize > MOST_WORDS || usize::from(height) > LONGEST_WORD {
                return None;
            }
            below[address] = (words, height + 1);
            address = end;
        }
        let root = below.get(self.cell(last) as usize).filter(|root| root.1 > 0)?;
        Some(root.0 as usize)
    }

    pub fn word_count(&self) -> usize {
        self.census(Letters::ALL).unwrap_or(0)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    #[inline]
    fn cell(&self, address: usize) -> u32 {
        u32::from_le_bytes(self.0.as_chunks().0[address])
    }

    #[inline]
    fn node(&self, address: u32) -> Node {
        let at = address as usize;
        Node { flags: u64::from(self.cell(at)) | u64::from(self.cell(at + 1)) << 32, address }
    }

    #[inline]
    pub fn root(&self) -> Node {
        self.node(self.cell(self.0.len() / 4 - 1))
    }

    /// Follows a letter that is known to be in `node.next()`.
    #[inline]
    pub fn child(&self, node: Node, letter: Tile) -> Node {
        let earlier = node.next().bits() & ((1 << letter.index()) - 1);
        self.node(self.cell(node.address as usize + 2 + earlier.count_ones() as usize))
    }

    /// Every letter that leads on from `node` with the node it leads to.
    #[inline]
    pub fn children(&self, node: Node) -> impl Iterator<Item = (Tile, Node)> + '_ {
        let cells = node.address as usize + 2..;
        node.next().zip(cells).map(|(letter, cell)| (letter, self.node(self.cell(cell))))
    }

    #[inline]
    pub fn follow(&self, mut node: Node, letters: impl IntoIterator<Item = Tile>) -> Option<Node> {
        for letter in letters {
            if !node.next().contains(letter) {
                return None;
            }
            node = self.child(node, letter);
        }
        Some(node)
    }

    pub fn contains(&self, word: &[Tile]) -> bool {
        self.follow(self.root(), word.iter().copied()).is_some_and(Node::ends_word)
    }

    /// For a graph over A to Z: whether it has the word with these ASCII letters, in either case.
    pub(super) fn contains_english(&self, mut word: impl Iterator<Item = u8>) -> bool {
        let step = |node, byte: u8| {
            let code = byte.is_ascii_alphabetic().then(|| byte.to_ascii_uppercase() - b'A' + 1)?;
            self.follow(node, [Tile::from_index(code.into())])
        };
        word.try_fold(self.root(), step).is_some_and(Node::ends_word)
    }

    /// Visits every word in the order of the alphabet.
    pub fn each_word(&self, mut visit: impl FnMut(&[Tile])) {
        self.descend(self.root(), &mut Vec::new(), &mut visit);
    }

    fn descend(&self, node: Node, word: &mut Vec<Tile>, visit: &mut impl FnMut(&[Tile])) {
        if node.ends_word() {
            visit(word);
        }
        for (letter, child) in self.children(node) {
            word.push(letter);
            self.descend(child, word, visit);
            word.pop();
        }
    }
}
