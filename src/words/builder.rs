//! Builds the minimal DAWG (directed acyclic word graph) of a sorted word list, by writing its trie
//! from the leaves up and sharing equal nodes. The build script uses this file too, so it depends
//! on nothing else in the crate, and its loops are plain enough to be quick unoptimised.
//!
//! The graph is an array of little-endian 32-bit cells. A node is two cells of flags (bit 0: a word
//! ends here; bit n: letter n leads on) followed by the address of one child for each letter, in
//! order. Children come before their parents, and the last cell is the root's address.

/// `words` are letter codes from 1 to 63, sorted and without repeats.
pub fn build(words: &[&[u8]]) -> Vec<u8> {
    // With room for every node of the trie, the table stays sparse.
    let written = &mut vec![0; 2 * trie_size(words)];
    let mut builder = Builder { cells: Vec::new(), written };
    let root = builder.node(words, 0);
    builder.cells.iter().chain([&root]).flat_map(|cell| cell.to_le_bytes()).collect()
}

fn trie_size(words: &[&[u8]]) -> usize {
    let (mut nodes, mut previous): (_, &[u8]) = (1, &[]);
    for &word in words {
        let mut shared = 0;
        while shared < previous.len() && word[shared] == previous[shared] {
            shared += 1;
        }
        (nodes, previous) = (nodes + word.len() - shared, word);
    }
    nodes
}

struct Builder<'a> {
    cells: Vec<u32>,
    /// A hash table, with linear probing, of the nodes in `cells`: each one's address plus 1.
    written: &'a mut [u32],
}

impl Builder<'_> {
    /// Writes the node for `words`, which all share their first `depth` letters.
    fn node(&mut self, words: &[&[u8]], depth: usize) -> u32 {
        let ends_here = !words.is_empty() && words[0].len() == depth;
        let (mut node, mut size) = ([0; 2 + 63], 2);
        let (mut flags, mut hash) = (ends_here as u64, 0u64);
        let mut first = ends_here as usize;
        while first < words.len() {
            let (letter, mut end) = (words[first][depth], first + 1);
            while end < words.len() && words[end][depth] == letter {
                end += 1;
            }
            node[size] = self.node(&words[first..end], depth + 1);
            hash = mix(hash ^ node[size] as u64);
            flags |= 1 << letter;
            (first, size) = (end, size + 1);
        }
        (node[0], node[1]) = (flags as u32, (flags >> 32) as u32);
        self.address_of(&node[..size], mix(mix(hash) ^ flags))
    }

    /// The address of an equal node, which is written now if there is none.
    fn address_of(&mut self, node: &[u32], hash: u64) -> u32 {
        let mut slot = (hash % self.written.len() as u64) as usize;
        while self.written[slot] != 0 {
            let address = self.written[slot] - 1;
            if self.cells[address as usize..].starts_with(node) {
                return address;
            }
            slot = (slot + 1) % self.written.len();
        }
        let address = self.cells.len() as u32;
        self.cells.extend_from_slice(node);
        self.written[slot] = address + 1;
        address
    }
}

fn mix(number: u64) -> u64 {
    (number ^ 0x5555).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
}
