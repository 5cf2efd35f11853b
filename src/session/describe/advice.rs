//! Why advice gives up points.

use crate::analysis::advice::Gain;
use crate::tiles::TileSet;

/// What the move does, as in "it keeps ERS for the turns to come". Only if `named` are tiles given away.
pub fn gained(gain: &Gain, tiles: &TileSet, named: bool) -> String {
    match gain {
        Gain::GoesOut => "goes out".to_owned(),
        Gain::LessLeft => "leaves less to get rid of".to_owned(),
        Gain::Position => "leaves a better position".to_owned(),
        Gain::Keeps(kept) if kept.is_empty() => "draws a fresh hand".to_owned(),
        Gain::Keeps(kept) if named => {
            format!("keeps {} for the turns to come", tiles.write_hand(kept))
        }
        Gain::Keeps(_) => "keeps better tiles for the turns to come".to_owned(),
    }
}
