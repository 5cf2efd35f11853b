//! Stand-in tiles. Other programs cannot read a line without a rack, nor all of them an exchange by
//! count, so an export fills in tiles that could have been there. A note under the line says so,
//! and gives what is really known.

use crate::game::Board;
use crate::tiles::{TileSet, Tiles};

const NOTE: &str = "tilerack stand-in tiles; known:";
const NOTHING: &str = "-";

/// `known` and the most plentiful of the other tiles off the board, until there are `count`.
/// The choice looks at no rack, so it gives none away.
pub fn filled(known: &Tiles, count: usize, board: &Board, tiles: &TileSet) -> Tiles {
    let on_board = board.tiles().map(|(_, face)| face.tile());
    let mut spare = tiles.all().without(on_board.chain(known.iter())).counts();
    let mut rack = known.clone();
    for _ in known.len()..count {
        let Some(tile) = tiles.tiles().max_by_key(|tile| spare[tile.index()]) else { break };
        let Some(left) = spare[tile.index()].checked_sub(1) else { break };
        spare[tile.index()] = left;
        rack.add(tile);
    }
    rack
}

pub fn note(known: &str) -> String {
    format!("#note {NOTE} {}", if known.is_empty() { NOTHING } else { known })
}

/// The known tiles, if the note is one that marks stand-ins.
pub fn known_tiles(note: &str) -> Option<&str> {
    let known = note.strip_prefix(NOTE)?.trim();
    (!known.contains(char::is_whitespace)).then(|| known.trim_start_matches(NOTHING))
}
