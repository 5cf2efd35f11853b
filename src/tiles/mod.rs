//! Tiles, the sets they come in, and the hands and bag that hold them.

mod bag;
mod catalogue;
mod hand;
mod points;
mod rng;
mod set;
mod tile;

pub use bag::Bag;
pub use hand::Hand;
pub use points::Points;
pub use rng::{Rng, Seed, mix};
pub use set::{SetError, TileKind, TileSet, UnknownTile, Written};
pub use tile::{Face, Letters, TILE_CODES, Tile};
