//! A typed line: its words, options and quotes, a command's [`Spec`], and completion. Nothing here
//! knows any particular command.

mod args;
mod complete;
mod error;
mod spec;
mod split;
mod typed;

pub use args::*;
pub use complete::*;
pub use error::*;
pub use spec::*;
pub use split::*;
pub use typed::*;
