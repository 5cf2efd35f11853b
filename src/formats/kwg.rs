//! KWG graphs, which hold the word lists and leaves of Macondo, MAGPIE and wolges.
//!
//! A node is a little-endian `u32`: a tile in the top byte, then a bit for the end of a word, a
//! bit for the last of its siblings, and the index of its first child. Node 0 leads to the DAWG
//! (the words as they are spelled) and node 1, if it has no tile, to the GADDAG.

use super::graph::{Graph, GraphError, Node, Siblings};

pub fn read(bytes: &[u8], most: usize) -> Result<Graph, GraphError> {
    let (cells, []) = bytes.as_chunks() else { return Err(GraphError::Size) };
    let graph = Graph::new(cells.iter().map(node).collect(), Siblings::Sorted, most)?;
    // The GADDAG half is never walked, but damage there puts the rest in doubt.
    if has_gaddag(bytes) {
        graph.entries_under(1)?;
    }
    Ok(graph)
}

pub fn has_gaddag(bytes: &[u8]) -> bool {
    let [dawg, gaddag, ..] = bytes.as_chunks().0 else { return false };
    node(dawg).child != 1 && node(gaddag).tile == 0 && node(gaddag).child > 1
}

fn node(cell: &[u8; 4]) -> Node {
    let bits = u32::from_le_bytes(*cell);
    Node {
        tile: cell[3],
        ends_word: bits & 1 << 23 != 0,
        is_last_sibling: bits & 1 << 22 != 0,
        child: bits & ((1 << 22) - 1),
    }
}
