//! Builds the smallest graph of a word list. The build script uses this file too, so it
//! depends on nothing else in the crate.
//!
//! The graph is an array of little-endian 32-bit cells. A node is two cells of flags (bit 0: a word
//! ends here; bit n: letter n leads on) followed by the address of one child for each letter, in
//! order. Children come before their parents, and the last cell is the root's address.

use std::collections::HashMap;

/// `words` are letter codes from 1 to 63, sorted and without repeats.
pub fn build(words: &[Vec<u8>]) -> Vec<u8> {
    let mut builder = Builder::default();
    let root = builder.node(words, 0);
    builder.cells.iter().chain([&root]).flat_map(|cell| cell.to_le_bytes()).collect()
}

#[derive(Default)]
struct Builder {
    cells: Vec<u32>,
    /// Nodes already written, so that equal endings are shared.
    written: HashMap<Vec<u32>, u32>,
}

impl Builder {
    /// Writes the node for `words`, which all share their first `depth` letters.
    fn node(&mut self, words: &[Vec<u8>], depth: usize) -> u32 {
        let ends_here = words.first().is_some_and(|word| word.len() == depth);
        let mut flags = u64::from(ends_here);
        let mut node = vec![0, 0];
        for group in words[usize::from(ends_here)..].chunk_by(|a, b| a[depth] == b[depth]) {
            flags |= 1 << group[0][depth];
            node.push(self.node(group, depth + 1));
        }
        (node[0], node[1]) = (flags as u32, (flags >> 32) as u32);
        *self.written.entry(node).or_insert_with_key(|node| {
            let address = self.cells.len() as u32;
            self.cells.extend(node);
            address
        })
    }
}
