//! CGP: a position on one line, as `BOARD RACKS SCORES ZEROS [operations]`.

mod clocks;
mod error;
mod position;
mod read;
mod write;

pub use error::CgpError;
pub use position::CgpPosition;
pub use read::parse;
pub use write::{board, fields, with_portable_names, write};
