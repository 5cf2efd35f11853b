//! A tile set: its alphabet, counts and values, and how its tiles are read and written.

use super::{Face, Hand, Letters, Points, TILE_CODES, Tile};
use unicode_normalization::UnicodeNormalization;

const MOST_TILES: usize = 1000;
const HIGHEST_VALUE: Points = Points(99);
const LONGEST_LABEL: usize = 3;

/// One row of a tile set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileKind {
    /// In upper case; `?` for the blank.
    pub label: String,
    pub count: usize,
    pub value: Points,
    pub vowel: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileSet {
    name: String,
    /// The blank first, even where its count is 0.
    kinds: Vec<TileKind>,
    values: [Points; TILE_CODES],
    /// Every tile with its label's characters, longest label first.
    spellings: Vec<(Vec<char>, Tile)>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum SetError {
    #[error("a tile set needs 1 to 63 letters, and this one has {0}")]
    Letters(usize),
    #[error("a tile set needs 2 to {MOST_TILES} tiles, and this one has {0}")]
    Tiles(usize),
    #[error("`{0}` cannot be a tile: use 1 to {LONGEST_LABEL} letters")]
    Label(String),
    #[error("the tile {0} is listed twice")]
    Twice(String),
    #[error("the value of {0} must be from 0 to {HIGHEST_VALUE}, and a blank's must be 0")]
    Value(String),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("there is no `{text}` tile in the {set} set")]
pub struct UnknownTile {
    pub text: String,
    pub set: String,
}

/// A tile as somebody wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Upper(Tile),
    Lower(Tile),
    /// `?` or `_`.
    Blank,
    /// `.`: whatever is on the board there.
    Dot,
}

impl TileSet {
    pub fn new(name: &str, kinds: Vec<TileKind>) -> Result<TileSet, SetError> {
        if !(2..=TILE_CODES).contains(&kinds.len()) {
            return Err(SetError::Letters(kinds.len().saturating_sub(1)));
        }
        let total = kinds.iter().fold(0, |sum: usize, kind| sum.saturating_add(kind.count));
        if !(2..=MOST_TILES).contains(&total) {
            return Err(SetError::Tiles(total));
        }
        let mut values = [Points::ZERO; TILE_CODES];
        let mut spellings = Vec::new();
        for (row, kind) in kinds.iter().enumerate() {
            let label = || kind.label.clone();
            let chars: Vec<char> = kind.label.chars().collect();
            let is_letter = chars.len() <= LONGEST_LABEL
                && chars.first().is_some_and(|first| first.is_alphabetic())
                && chars.iter().all(|&c| upper(c) == c && (c.is_alphabetic() || "·'".contains(c)));
            if if row == 0 { kind.label != "?" } else { !is_letter } {
                return Err(SetError::Label(label()));
            } else if kinds[..row].iter().any(|earlier| earlier.label == kind.label) {
                return Err(SetError::Twice(label()));
            } else if !(Points::ZERO..=HIGHEST_VALUE).contains(&kind.value)
                || (row == 0 && kind.value != Points::ZERO)
            {
                return Err(SetError::Value(label()));
            }
            values[row] = kind.value;
            spellings.extend((row > 0).then_some((chars, Tile::from_index(row))));
        }
        spellings.sort_by_key(|(chars, _)| std::cmp::Reverse(chars.len()));
        Ok(TileSet { name: name.to_owned(), kinds, values, spellings })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn kinds(&self) -> &[TileKind] {
        &self.kinds
    }

    /// Each kind of tile once, the blank first.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        (0..self.kinds.len()).map(Tile::from_index)
    }

    pub fn letters(&self) -> Letters {
        self.tiles().collect()
    }

    /// The labels of the letters. Word lists and leave values are tied to this, not to the counts.
    pub fn alphabet(&self) -> Vec<String> {
        self.kinds[1..].iter().map(|kind| kind.label.clone()).collect()
    }

    /// Every tile of the set.
    pub fn all(&self) -> Hand {
        self.tiles().flat_map(|tile| std::iter::repeat_n(tile, self.count(tile))).collect()
    }

    pub fn size(&self) -> usize {
        self.kinds.iter().map(|kind| kind.count).sum()
    }

    pub fn count(&self, tile: Tile) -> usize {
        self.kinds[tile.index()].count
    }

    #[inline]
    pub fn value(&self, tile: Tile) -> Points {
        self.values[tile.index()]
    }

    pub fn worth(&self, hand: &Hand) -> Points {
        hand.iter().map(|tile| self.value(tile)).sum()
    }

    pub fn is_vowel(&self, tile: Tile) -> bool {
        self.kinds[tile.index()].vowel
    }

    pub fn label(&self, tile: Tile) -> &str {
        &self.kinds[tile.index()].label
    }

    /// A blank shows its letter in lower case.
    pub fn face_label(&self, face: Face) -> String {
        let label = self.label(face.letter());
        if face.is_blank() { label.to_lowercase() } else { label.to_owned() }
    }

    /// Splits text into tiles, taking the longest label first.
    ///
    /// Brackets hold one tile, as in `[NY]`. Whoever brackets one tile brackets all the long ones,
    /// so in such text Spanish `CH` is a C and an H.
    pub fn read(&self, text: &str) -> Result<Vec<Written>, UnknownTile> {
        self.split(text, text.contains('['))
    }

    /// Splits text from a file, where letters that only happen to be neighbours never join.
    pub fn read_apart(&self, text: &str) -> Result<Vec<Written>, UnknownTile> {
        self.split(text, true)
    }

    /// Reads tiles in any case and order, with `?` or `_` for a blank. Spaces and commas part them.
    pub fn read_tiles(&self, text: &str) -> Result<Vec<Tile>, UnknownTile> {
        self.tiles_of(text, text.contains('['))
    }

    /// Reads a rack from a file, where letters that only happen to be neighbours never join.
    pub fn read_rack(&self, text: &str) -> Result<Hand, UnknownTile> {
        Ok(self.tiles_of(text, true)?.into_iter().collect())
    }

    /// Reads letters only, in any case.
    pub fn read_word(&self, text: &str) -> Result<Vec<Tile>, UnknownTile> {
        let letter = |written| match written {
            Written::Upper(tile) | Written::Lower(tile) => Ok(tile),
            Written::Blank => Err(self.unknown("?")),
            Written::Dot => Err(self.unknown(".")),
        };
        self.read(text)?.into_iter().map(letter).collect()
    }

    fn tiles_of(&self, text: &str, apart: bool) -> Result<Vec<Tile>, UnknownTile> {
        let mut tiles = Vec::new();
        for part in text.split(|c: char| c.is_whitespace() || c == ',') {
            for written in self.split(part, apart)? {
                tiles.push(match written {
                    Written::Upper(tile) | Written::Lower(tile) => tile,
                    Written::Blank => Tile::BLANK,
                    Written::Dot => return Err(self.unknown(".")),
                });
            }
        }
        Ok(tiles)
    }

    fn split(&self, text: &str, apart: bool) -> Result<Vec<Written>, UnknownTile> {
        let typed: Vec<char> =
            if text.is_ascii() { text.chars().collect() } else { text.nfc().collect() };
        let capitals: Vec<char> = typed.iter().map(|&c| upper(c)).collect();
        let mut tiles = Vec::with_capacity(typed.len());
        let mut at = 0;
        while let Some(&first) = typed.get(at) {
            let rest = &capitals[at..];
            let cased = |tile, c: char| {
                if c.is_lowercase() { Written::Lower(tile) } else { Written::Upper(tile) }
            };
            let (written, length) = match first {
                '?' | '_' => (Written::Blank, 1),
                '.' => (Written::Dot, 1),
                '[' => {
                    let close =
                        rest.iter().position(|&c| c == ']').ok_or_else(|| self.unknown("["))?;
                    let tile = self.spelled(&rest[1..close]);
                    let tile =
                        tile.ok_or_else(|| self.unknown(&String::from_iter(&rest[..=close])))?;
                    (cased(tile, typed[at + 1]), close + 1)
                }
                _ => {
                    let found = self.spellings.iter().find(|(label, _)| {
                        label[0] == rest[0]
                            && rest.starts_with(label)
                            && !(apart && self.is_compound(label))
                    });
                    let (label, tile) = found.ok_or_else(|| self.unknown(&rest[0].to_string()))?;
                    (cased(*tile, first), label.len())
                }
            };
            tiles.push(written);
            at += length;
        }
        Ok(tiles)
    }

    fn spelled(&self, label: &[char]) -> Option<Tile> {
        self.spellings.iter().find(|(known, _)| known == label).map(|&(_, tile)| tile)
    }

    /// Whether a long label could also be read as single tiles.
    fn is_compound(&self, label: &[char]) -> bool {
        label.len() > 1 && label.iter().all(|&c| self.spelled(&[c]).is_some())
    }

    fn unknown(&self, text: &str) -> UnknownTile {
        // It may be anything that a file held, and it is about to be printed.
        let text = text
            .chars()
            .take(4 * LONGEST_LABEL)
            .map(|c| if c.is_control() { '\u{fffd}' } else { c });
        UnknownTile { text: text.collect(), set: self.name.clone() }
    }

    /// A word as it is spelled, with no brackets.
    pub fn word(&self, letters: &[Tile]) -> String {
        letters.iter().map(|&letter| self.label(letter)).collect()
    }

    /// Labels joined so that [`TileSet::read`] splits them the same way again.
    pub fn join(&self, labels: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let mut text = String::new();
        let mut previous = None;
        for label in labels {
            let label = label.as_ref();
            let first = label.chars().next().map(upper);
            let would_merge = previous.zip(first).is_some_and(|(previous, first)| {
                self.spellings.iter().any(|(long, _)| long.starts_with(&[previous, first]))
            });
            if label.chars().count() > 1 || would_merge {
                text.extend(["[", label, "]"]);
                previous = None;
            } else {
                text.push_str(label);
                previous = first;
            }
        }
        text
    }

    pub fn write_tiles(&self, tiles: impl IntoIterator<Item = Tile>) -> String {
        self.join(tiles.into_iter().map(|tile| self.label(tile)))
    }

    pub fn write_hand(&self, hand: &Hand) -> String {
        self.write_tiles(hand.in_reading_order())
    }
}

/// One character for one, so `ß` stays itself rather than shifting what follows.
fn upper(c: char) -> char {
    let mut capitals = c.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some(capital), None) => capital,
        _ => c,
    }
}
