//! Quackle's `.dawg` files.
//!
//! A node has seven bytes: the index of its first child in three, big-endian; a letter with flags;
//! and three that tell how often the word is played. Version 1 has a header with the alphabet,
//! and marks the end of a word by that count alone. Version 0 has neither.

use super::report::WordListError;
use crate::formats::graph::{Graph, Node, Siblings};
use crate::words::MOST_WORDS;

/// The version, a hash of the words, and their number.
const BEFORE_ALPHABET: usize = 1 + 16 + 3;
/// The first node leads to the one after it.
const FIRST_NODE: [u8; 3] = [0, 0, 1];
const LAST_SIBLING: u8 = 1 << 6;
const OLD_WORD_END: u8 = 1 << 5;

pub struct QuackleDawg {
    pub graph: Graph,
    /// The label of each tile number from 1 on, where the file gives them.
    pub alphabet: Option<Vec<String>>,
}

/// `None` if the file is not Quackle's.
pub fn read(bytes: &[u8]) -> Option<Result<QuackleDawg, WordListError>> {
    let (alphabet, body) = match header(bytes) {
        Some((alphabet, body)) => (Some(alphabet), body),
        None if bytes.starts_with(&FIRST_NODE) && bytes.len().is_multiple_of(7) => (None, bytes),
        None => return None,
    };
    let is_old = alphabet.is_none();
    let node = |&[a, b, c, letter, ref played @ ..]: &[u8; 7]| Node {
        tile: 1 + letter % if is_old { OLD_WORD_END } else { LAST_SIBLING },
        ends_word: if is_old { letter & OLD_WORD_END != 0 } else { *played != [0; 3] },
        is_last_sibling: letter & LAST_SIBLING != 0,
        child: u32::from_be_bytes([0, a, b, c]),
    };
    let nodes = body.as_chunks().0.iter().map(node).collect();
    let graph = Graph::new(nodes, Siblings::Unsorted, MOST_WORDS);
    Some(graph.map(|graph| QuackleDawg { graph, alphabet }).map_err(Into::into))
}

/// The alphabet of a version 1 file, and the nodes after it.
pub fn header(bytes: &[u8]) -> Option<(Vec<String>, &[u8])> {
    let (&[1, ..], [letters, rest @ ..]) = bytes.split_first_chunk::<BEFORE_ALPHABET>()? else {
        return None;
    };
    let mut parts = rest.splitn(usize::from(*letters) + 1, |&byte| byte == b' ');
    let label = |bytes| Some(str::from_utf8(bytes).ok()?.trim_matches('|').to_owned());
    let alphabet: Vec<String> =
        parts.by_ref().take((*letters).into()).map(label).collect::<Option<_>>()?;
    let is_sound = !alphabet.is_empty() && alphabet.iter().all(|it| (1..=12).contains(&it.len()));
    Some((alphabet, parts.next().filter(|body| is_sound && body.starts_with(&FIRST_NODE))?))
}
