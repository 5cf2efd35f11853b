//! The file of an installed word list.
//!
//! Version 2 is a short envelope that describes the list, then the DAWG, then the definitions, each
//! with a checksum of its own. So a game reads only the DAWG, and uses the bytes as they come.
//! Version 1 is one envelope, with the alphabet and the DAWG.

use super::envelope::{self, EnvelopeError, Kind};
use crate::tiles::{Points, TILE_CODES, Tile, TileKind, TileSet};
use crate::words::definitions::sorted_line;
use crate::words::{Dawg, Lexicon};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// In bytes. The envelope at the front of a version 2 file is never longer.
pub const LONGEST_HEAD: u64 = 8 * 1024;
const UNSOUND: EnvelopeError = EnvelopeError::Damaged("its word graph is unsound");

/// Frozen.
#[derive(Serialize, Deserialize)]
struct LexiconV1<'a> {
    alphabet: Vec<String>,
    dawg: &'a [u8],
}

/// Frozen: a change needs a new version.
#[derive(Serialize, Deserialize)]
struct HeadV2 {
    alphabet: Vec<String>,
    tiles: Option<TilesV2>,
    /// The length and the checksum of the DAWG, and of the definitions.
    parts: [(u32, u32); 2],
}

#[derive(Serialize, Deserialize)]
struct TilesV2 {
    name: String,
    /// The count, the value and whether it is a vowel: for the blank, then for each letter.
    kinds: Vec<(u16, i32, bool)>,
}

/// What a version 2 file says of itself.
pub struct Head {
    pub alphabet: Vec<String>,
    pub tiles: Option<TileSet>,
    pub dawg: Part,
    pub definitions: Part,
}

pub struct Part {
    /// Its bytes in the file.
    pub range: Range<u64>,
    checksum: u32,
}

/// Lines of a word, a tab and its definition, sorted so that one is found by binary search.
#[derive(Debug, Default)]
pub struct Definitions(Vec<u8>);

pub fn write(lexicon: &Lexicon, tiles: Option<&TileSet>, definitions: &Definitions) -> Vec<u8> {
    let kind = |kind: &TileKind| (kind.count as u16, kind.value.0, kind.vowel);
    let tiles = tiles.map(|tiles| TilesV2 {
        name: tiles.name().to_owned(),
        kinds: tiles.kinds().iter().map(kind).collect(),
    });
    let (dawg, definitions) = (lexicon.dawg.bytes(), &definitions.0[..]);
    let parts = [dawg, definitions].map(|part| (part.len() as u32, crc32fast::hash(part)));
    let head = HeadV2 { alphabet: lexicon.alphabet.clone(), tiles, parts };
    [&envelope::seal(Kind::Lexicon, &head), dawg, definitions].concat()
}

/// From the first [`LONGEST_HEAD`] bytes. `None` if they begin no sound file of version 2.
pub fn read_head(front: &[u8]) -> Result<Option<Head>, EnvelopeError> {
    let Some((frame, _)) = envelope::split_frame(front) else { return Ok(None) };
    if envelope::version(Kind::Lexicon, frame)? == 1 {
        return Ok(None);
    }
    let HeadV2 { alphabet, tiles, parts } = envelope::open(Kind::Lexicon, frame)?;
    let tiles = tiles.map(|TilesV2 { name, kinds }| {
        let labels = std::iter::once("?".to_owned()).chain(alphabet.iter().cloned());
        let kinds = labels.zip(kinds).map(|(label, (count, value, vowel))| TileKind {
            label,
            count: count.into(),
            value: Points(value),
            vowel,
        });
        TileSet::new(&super::text::plain(&name), kinds.collect())
    });
    let tiles = tiles.transpose().map_err(|_| EnvelopeError::Damaged("its tiles are unsound"))?;
    let mut end = frame.len() as u64;
    let [dawg, definitions] = parts.map(|(length, checksum)| {
        let start = end;
        end += u64::from(length);
        Part { range: start..end, checksum }
    });
    Ok(Some(Head { alphabet, tiles, dawg, definitions }))
}

/// From a whole file.
pub fn read_version_1(name: String, bytes: &[u8]) -> Result<Lexicon, EnvelopeError> {
    let LexiconV1 { alphabet, dawg } = envelope::open(Kind::Lexicon, bytes)?;
    if alphabet.len() >= TILE_CODES {
        return Err(UNSOUND);
    }
    let letters = (1..=alphabet.len()).map(Tile::from_index).collect();
    let dawg = Dawg::from_bytes(dawg.to_vec(), letters).ok_or(UNSOUND)?;
    Ok(Lexicon { name, alphabet, dawg })
}

impl Head {
    /// Checking every node would take longer than all the rest of start-up. The builder wrote
    /// them, and the checksum shows that they have not changed.
    pub fn lexicon(self, name: String, dawg: Vec<u8>) -> Result<Lexicon, EnvelopeError> {
        let dawg = Dawg::from_built(self.dawg.checked(dawg)?).ok_or(UNSOUND)?;
        Ok(Lexicon { name, alphabet: self.alphabet, dawg })
    }

    pub fn definitions(&self, bytes: Vec<u8>) -> Result<Definitions, EnvelopeError> {
        self.definitions.checked(bytes).map(Definitions)
    }
}

impl Part {
    fn checked(&self, bytes: Vec<u8>) -> Result<Vec<u8>, EnvelopeError> {
        let is_whole = crc32fast::hash(&bytes) == self.checksum;
        is_whole.then_some(bytes).ok_or(EnvelopeError::Damaged("its checksum is wrong"))
    }
}

impl Definitions {
    /// Each text must be one line. Those of one word are joined by ` / `, as Zyzzyva joins them.
    pub fn of(mut entries: Vec<(String, String)>) -> Definitions {
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        entries.dedup();
        let line = |same: &[(String, String)]| {
            let texts: Vec<&str> = same.iter().map(|(_, text)| text.as_str()).collect();
            format!("{}\t{}\n", same[0].0, texts.join(" / "))
        };
        Definitions(entries.chunk_by(|a, b| a.0 == b.0).map(line).collect::<String>().into())
    }

    /// What the list says after the word, markup and all. `word` is in capitals.
    pub fn get(&self, word: &str) -> Option<&str> {
        sorted_line(&self.0, word)
    }
}
