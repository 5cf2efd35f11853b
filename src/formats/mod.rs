//! Bytes and text in, bytes and text out. Nothing here touches a file.

pub mod cgp;
mod csv;
pub mod envelope;
mod kwg;
pub mod layout;
pub mod leave_file;
pub mod notation;
pub mod save;
pub mod text;
pub mod tile_set;
pub mod word_list;
