//! Trained values as bytes, laid out so that the built-in ones are used where they lie.
//!
//! Little-endian: the magic, the version (1 byte), the board's side (1), a checksum of the alphabet
//! (4) and of the board (4); then 16-bit cells for leaves, placement and timing; then a CRC-32 of
//! everything before it. Version 2 is for leaves alone, with a side of 0.

use super::{LEAVE, LeaveTable, Leaves, Placement, Positional, Timing, Values};
use crate::engine::ranks::{MOST_KINDS, Ranks};
use crate::game::{Layout, MAX_SIDE};
use crate::tiles::TileSet;
use std::borrow::Cow;

const MAGIC: &[u8] = b"tilerack leaves\n";
const VERSION: u8 = 2;
const HEADER: usize = MAGIC.len() + 10;

/// By the name of their tile set. Made by `leaves train`; docs/builders/engine.md gives the exact commands.
pub(super) static BUILT_IN: [(&str, &[u8]); 3] = [
    ("english", include_bytes!("english.leaves")),
    ("wordfeud", include_bytes!("wordfeud.leaves")),
    ("wwf", include_bytes!("wwf.leaves")),
];

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum StoredError {
    #[error("it is damaged; make it again with `leaves train`")]
    Damaged,
    #[error("it was written by a newer tilerack; upgrade to use it")]
    Newer,
    #[error("it was trained for another alphabet; start a game with that `tiles=` first")]
    OtherTiles,
}

pub(super) fn board_sum(layout: &Layout) -> u32 {
    crc32fast::hash(layout.signs().concat().as_bytes())
}

fn alphabet_sum(tiles: &TileSet) -> [u8; 4] {
    crc32fast::hash(tiles.alphabet().join(" ").as_bytes()).to_le_bytes()
}

impl Values {
    pub fn is_stored(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    /// `None` unless they have a table of leaves.
    pub fn to_bytes(&self, tiles: &TileSet) -> Option<Vec<u8>> {
        let Leaves::Table(table) = &self.leaves else { return None };
        let (sizes, board) = self
            .positional
            .as_ref()
            .map_or(([2, 0], 0), |it| ([1, it.placement.side() as u8], it.board));
        let mut bytes =
            [MAGIC, &sizes, &alphabet_sum(tiles), &board.to_le_bytes(), &table.cells].concat();
        let cells =
            self.positional.iter().flat_map(|it| it.placement.values.iter().chain(&it.timing.0));
        bytes.extend(cells.flat_map(|cell| cell.to_le_bytes()));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Some(bytes)
    }

    pub fn from_bytes(bytes: &[u8], tiles: &TileSet) -> Result<Values, StoredError> {
        let (body, sum) = bytes.split_last_chunk().ok_or(StoredError::Damaged)?;
        if crc32fast::hash(body) != u32::from_le_bytes(*sum) {
            return Err(StoredError::Damaged);
        }
        read(body, tiles, |cells| cells.to_vec().into())
    }

    /// Skips the checksum, which would touch every page at start-up; a test checks it instead.
    pub(super) fn built_in(tiles: &TileSet) -> Option<Values> {
        let name = tiles.english_values()?;
        let (_, bytes) = BUILT_IN.iter().find(|(known, _)| *known == name)?;
        read(bytes.split_last_chunk::<4>()?.0, tiles, Cow::Borrowed).ok()
    }
}

fn read<'a>(
    body: &'a [u8],
    tiles: &TileSet,
    keep: impl Fn(&'a [u8]) -> Cow<'static, [u8]>,
) -> Result<Values, StoredError> {
    let (header, cells) = body.split_at_checked(HEADER).ok_or(StoredError::Damaged)?;
    let &[version, side, a, b, c, d, e, f, g, h] = &header[MAGIC.len()..] else {
        return Err(StoredError::Damaged);
    };
    let (side, kinds) = (usize::from(side), tiles.kinds().len());
    if version > VERSION {
        return Err(StoredError::Newer);
    } else if [a, b, c, d] != alphabet_sum(tiles) || kinds > MOST_KINDS {
        return Err(StoredError::OtherTiles);
    }
    let ranks = Ranks::new(kinds);
    let (leaves, rest) =
        cells.split_at_checked(2 * ranks.up_to(LEAVE)).ok_or(StoredError::Damaged)?;
    let leaves = Leaves::from(LeaveTable { ranks, cells: keep(leaves) });
    if (version, side, rest.len()) == (2, 0, 0) {
        return Ok(leaves.into());
    }
    let mut rest: Vec<i16> =
        rest.as_chunks().0.iter().map(|&cell| i16::from_le_bytes(cell)).collect();
    if !(1..=MAX_SIDE).contains(&side)
        || rest.len() != Placement::cell_count(side, kinds) + Timing::CELLS
    {
        return Err(StoredError::Damaged);
    }
    let timing = Timing(rest.split_off(rest.len() - Timing::CELLS));
    let positional = Positional {
        board: u32::from_le_bytes([e, f, g, h]),
        placement: Placement::new(side, kinds, rest),
        timing,
    };
    Ok(Values { leaves, positional: Some(positional) })
}
