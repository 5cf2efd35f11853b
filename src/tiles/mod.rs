//! Tiles, the sets they come in, and the hands and bag that hold them.

mod bag;
mod case;
mod catalogue;
mod fit;
mod multiset;
mod points;
mod rng;
mod set;
mod text;
mod tile;

pub use bag::Bag;
pub use case::{capital_labels, is_usual_vowel};
pub use multiset::Tiles;
pub use points::Points;
pub use rng::{Rng, Seed, mix};
pub use set::{SetError, TileKind, TileSet};
pub use text::{UnknownTile, Written};
pub use tile::{Face, Letters, TILE_CODES, Tile};
