//! One tile, as a code: a tile may be written with several characters, so it is never a `char`.

/// How many tile codes there are: the blank and up to 63 letters, so that a set of them fits 64 bits.
pub const TILE_CODES: usize = 64;

/// A tile in a hand or in the bag: its row in the tile set, the blank being row 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    pub const BLANK: Tile = Tile(0);

    /// The tile in that row of its set, which must be below [`TILE_CODES`].
    #[inline]
    pub const fn from_index(index: usize) -> Tile {
        debug_assert!(index < TILE_CODES);
        Tile(index as u8)
    }

    /// The mask lets the compiler drop bounds checks on tables of [`TILE_CODES`] entries.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize & (TILE_CODES - 1)
    }

    #[inline]
    pub const fn is_blank(self) -> bool {
        self.0 == 0
    }
}

/// A tile as it lies on the board: a letter, and whether a blank stands for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

impl Face {
    /// What an empty square shows.
    pub const NONE: Face = Face(0);
    const BLANKED: u8 = 0x80;

    #[inline]
    pub const fn new(letter: Tile, blank: bool) -> Face {
        Face(letter.0 | if blank { Self::BLANKED } else { 0 })
    }

    /// The letter that it reads as.
    #[inline]
    pub const fn letter(self) -> Tile {
        Tile(self.0 & !Self::BLANKED)
    }

    /// The tile that left the hand.
    #[inline]
    pub const fn tile(self) -> Tile {
        if self.is_blank() { Tile::BLANK } else { Tile(self.0) }
    }

    #[inline]
    pub const fn is_blank(self) -> bool {
        self.0 & Self::BLANKED != 0
    }
}

/// A set of letters. Iterating gives them in the order of the tile set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Letters(u64);

impl Letters {
    pub const NONE: Letters = Letters(0);
    pub const ALL: Letters = Letters(!1);

    /// Bit `n` stands for tile `n`; the blank's bit is dropped, since a blank is no letter.
    #[inline]
    pub const fn from_bits(bits: u64) -> Letters {
        Letters(bits & !1)
    }

    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub const fn contains(self, letter: Tile) -> bool {
        self.0 >> letter.index() & 1 != 0
    }

    #[inline]
    pub const fn with(self, letter: Tile) -> Letters {
        Letters::from_bits(self.0 | 1 << letter.index())
    }

    #[inline]
    pub const fn without(self, letter: Tile) -> Letters {
        Letters(self.0 & !(1 << letter.index()))
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl std::ops::BitAnd for Letters {
    type Output = Letters;

    #[inline]
    fn bitand(self, other: Letters) -> Letters {
        Letters(self.0 & other.0)
    }
}

impl Iterator for Letters {
    type Item = Tile;

    #[inline]
    fn next(&mut self) -> Option<Tile> {
        (self.0 != 0).then(|| {
            let letter = Tile(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            letter
        })
    }
}

impl FromIterator<Tile> for Letters {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Letters {
        tiles.into_iter().fold(Letters::NONE, Letters::with)
    }
}
