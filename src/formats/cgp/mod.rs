//! CGP: a position on one line, as `BOARD RACKS SCORES ZEROS [operations]`.

mod clocks;
mod position;
mod read;
mod write;

pub use position::CgpPosition;
pub use read::{CgpError, parse};
pub use write::{board, fields, with_portable_names, write};
