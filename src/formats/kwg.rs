//! KWG graphs, which hold other programs' word lists and leaves.
//!
//! A node is a little-endian `u32`: a tile in the top byte, then a bit for the end of a word, a
//! bit for the last of its siblings, and the index of its first child.

use crate::tiles::{Tile, TileSet};

/// No word is longer, so a longer path is a cycle. It also bounds the recursion here.
const LONGEST_PATH: u8 = 64;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum KwgError {
    #[error("its size is not a whole number of nodes")]
    Size,
    #[error("node {0} points outside the file")]
    Index(usize),
    #[error("node {0} leads round in a cycle")]
    Cycle(usize),
    #[error("node {0} is out of order or leads to no word")]
    Node(usize),
    #[error("it spells more than {0} entries")]
    TooMany(usize),
    #[error("it uses tile number {tile}, and the {set} set has only {letters} letters")]
    Alphabet { tile: usize, set: String, letters: usize },
}

#[derive(Clone, Copy)]
struct Node(u32);

impl Node {
    fn tile(self) -> usize {
        (self.0 >> 24) as usize
    }

    fn ends_word(self) -> bool {
        self.0 & 1 << 23 != 0
    }

    fn is_last(self) -> bool {
        self.0 & 1 << 22 != 0
    }

    /// 0 means none.
    fn child(self) -> usize {
        (self.0 & ((1 << 22) - 1)) as usize
    }
}

/// What lies under a list of siblings. A height of 0 marks one that has not been measured.
#[derive(Clone, Copy, Default)]
struct Below {
    entries: u32,
    height: u8,
}

/// A graph that has been checked, so that walking it ends soon and stays inside it.
pub struct Kwg<'a> {
    nodes: &'a [[u8; 4]],
    entries: usize,
}

impl<'a> Kwg<'a> {
    pub fn new(bytes: &'a [u8], tiles: &TileSet, most: usize) -> Result<Kwg<'a>, KwgError> {
        let (nodes @ [_, ..], []) = bytes.as_chunks() else { return Err(KwgError::Size) };
        let mut kwg = Kwg { nodes, entries: 0 };
        if let Some(stray) = (0..nodes.len()).find(|&at| kwg.node(at).child() >= nodes.len()) {
            return Err(KwgError::Index(stray));
        }
        let mut below = vec![Below::default(); nodes.len()];
        let root = kwg.node(0).child();
        kwg.entries = kwg.measure(root, 0, &mut below)?.entries as usize;
        // The GADDAG half is never walked, but damage there puts the rest in doubt.
        if root > 1 && kwg.node(1).tile() == 0 {
            kwg.measure(kwg.node(1).child(), 0, &mut below)?;
        }
        let letters = tiles.kinds().len() - 1;
        match (0..nodes.len()).map(|at| kwg.node(at).tile()).max() {
            Some(tile) if tile > letters => {
                Err(KwgError::Alphabet { tile, set: tiles.name().to_owned(), letters })
            }
            _ if kwg.entries > most => Err(KwgError::TooMany(most)),
            _ => Ok(kwg),
        }
    }

    pub fn entries(&self) -> usize {
        self.entries
    }

    /// Visits every entry in order, a prefix before what extends it.
    pub fn each(&self, mut visit: impl FnMut(&[Tile])) {
        self.descend(self.node(0).child(), &mut Vec::new(), &mut visit);
    }

    fn node(&self, at: usize) -> Node {
        Node(u32::from_le_bytes(self.nodes[at]))
    }

    fn measure(&self, first: usize, depth: u8, below: &mut [Below]) -> Result<Below, KwgError> {
        if first == 0 || below[first].height > 0 {
            return Ok(below[first]);
        } else if depth == LONGEST_PATH {
            return Err(KwgError::Cycle(first));
        }
        let mut sum = Below::default();
        for at in first..self.nodes.len() {
            let node = self.node(at);
            let in_order = at == first || self.node(at - 1).tile() < node.tile();
            if !in_order || (node.child() == 0 && !node.ends_word()) {
                return Err(KwgError::Node(at));
            }
            let child = self.measure(node.child(), depth + 1, below)?;
            let entries = child.entries.saturating_add(node.ends_word().into());
            sum.entries = sum.entries.saturating_add(entries);
            sum.height = sum.height.max(child.height + 1);
            if sum.height > LONGEST_PATH {
                return Err(KwgError::Cycle(at));
            } else if node.is_last() {
                below[first] = sum;
                return Ok(sum);
            }
        }
        Err(KwgError::Index(first))
    }

    fn descend(&self, first: usize, path: &mut Vec<Tile>, visit: &mut impl FnMut(&[Tile])) {
        let mut next = (first > 0).then_some(first);
        while let Some(at) = next {
            let node = self.node(at);
            path.push(Tile::from_index(node.tile()));
            if node.ends_word() {
                visit(path);
            }
            self.descend(node.child(), path, visit);
            path.pop();
            next = (!node.is_last()).then_some(at + 1);
        }
    }
}
