//! A tile set: its alphabet, counts and values.

use super::case::{Case, upper};
use super::{Face, Letters, Points, TILE_CODES, Tile, Tiles};

const MOST_TILES: usize = 1000;
const HIGHEST_VALUE: Points = Points(99);
pub(super) const LONGEST_LABEL: usize = 3;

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
    pub(super) spellings: Vec<(Vec<char>, Tile)>,
    pub(super) case: Case,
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
        tiny_sort::stable::sort_by_key(&mut spellings, |(chars, _)| std::cmp::Reverse(chars.len()));
        let case = Case::of(spellings.iter().flat_map(|(chars, _)| chars.iter().copied()));
        Ok(TileSet { name: name.to_owned(), kinds, values, spellings, case })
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
    pub fn all(&self) -> Tiles {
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

    pub fn worth(&self, hand: &Tiles) -> Points {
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
        if face.is_blank() { self.case.lower(label) } else { label.to_owned() }
    }

    /// A word as it is spelled, with no brackets.
    pub fn word(&self, letters: &[Tile]) -> String {
        letters.iter().map(|&letter| self.label(letter)).collect()
    }
}
