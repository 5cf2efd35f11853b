//! Other programs' word graphs, which all store a node's children side by side. One is checked
//! whole before it is walked, so that walking it ends soon and stays inside it.

use crate::tiles::{TILE_CODES, Tile};

/// No word is longer, so a longer path is a cycle. It also bounds the recursion here.
const LONGEST_PATH: u8 = 64;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GraphError {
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
}

#[derive(Clone, Copy)]
pub struct Node {
    /// The row in a tile set that the file may not name.
    pub tile: u8,
    pub ends_word: bool,
    pub is_last_sibling: bool,
    /// The index of the first child; 0 means none.
    pub child: u32,
}

/// What lies under a list of siblings. A height of 0 marks one that has not been measured.
#[derive(Clone, Copy, Default)]
struct Below {
    entries: u32,
    height: u8,
}

/// Whether the format keeps siblings in the order of their tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Siblings {
    Sorted,
    Unsorted,
}

/// Node 0 leads to the first letters.
pub struct Graph {
    nodes: Vec<Node>,
    siblings: Siblings,
    entries: usize,
}

impl Graph {
    pub fn new(nodes: Vec<Node>, siblings: Siblings, most: usize) -> Result<Graph, GraphError> {
        if let Some(stray) = nodes.iter().position(|node| node.child as usize >= nodes.len()) {
            return Err(GraphError::Index(stray));
        } else if nodes.is_empty() {
            return Err(GraphError::Size);
        }
        let mut graph = Graph { nodes, siblings, entries: 0 };
        graph.entries = graph.entries_under(0)?;
        if graph.entries > most { Err(GraphError::TooMany(most)) } else { Ok(graph) }
    }

    pub fn entries(&self) -> usize {
        self.entries
    }

    pub fn highest_tile(&self) -> usize {
        self.nodes[1..].iter().map(|node| node.tile).max().unwrap_or(0).into()
    }

    /// Checks what lies under a node, and counts the entries there.
    pub fn entries_under(&self, node: usize) -> Result<usize, GraphError> {
        let mut below = vec![Below::default(); self.nodes.len()];
        Ok(self.measure(self.nodes[node].child as usize, 0, &mut below)?.entries as usize)
    }

    /// Visits every entry, a prefix before what extends it.
    pub fn each(&self, mut visit: impl FnMut(&[Tile])) {
        self.descend(self.nodes[0].child as usize, &mut Vec::new(), &mut visit);
    }

    fn measure(&self, first: usize, depth: u8, below: &mut [Below]) -> Result<Below, GraphError> {
        if first == 0 || below[first].height > 0 {
            return Ok(below[first]);
        } else if depth == LONGEST_PATH {
            return Err(GraphError::Cycle(first));
        }
        let mut sum = Below::default();
        for (at, node) in self.nodes.iter().enumerate().skip(first) {
            let in_order = match self.siblings {
                Siblings::Sorted => at == first || self.nodes[at - 1].tile < node.tile,
                Siblings::Unsorted => at - first < TILE_CODES,
            };
            let is_dead_end = node.child == 0 && !node.ends_word;
            if !in_order || is_dead_end || usize::from(node.tile) >= TILE_CODES {
                return Err(GraphError::Node(at));
            }
            let child = self.measure(node.child as usize, depth + 1, below)?;
            let entries = child.entries.saturating_add(node.ends_word.into());
            sum.entries = sum.entries.saturating_add(entries);
            sum.height = sum.height.max(child.height + 1);
            if sum.height > LONGEST_PATH {
                return Err(GraphError::Cycle(at));
            } else if node.is_last_sibling {
                below[first] = sum;
                return Ok(sum);
            }
        }
        Err(GraphError::Index(first))
    }

    fn descend(&self, first: usize, path: &mut Vec<Tile>, visit: &mut impl FnMut(&[Tile])) {
        let mut next = (first > 0).then_some(first);
        while let Some(at) = next {
            let node = self.nodes[at];
            path.push(Tile::from_index(node.tile.into()));
            if node.ends_word {
                visit(path);
            }
            self.descend(node.child as usize, path, visit);
            path.pop();
            next = (!node.is_last_sibling).then_some(at + 1);
        }
    }
}
