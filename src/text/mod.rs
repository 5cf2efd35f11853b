//! Typed text, and the formatters that make colour, plain or spoken text of it.
//!
//! A play, a name, tiles and a command are [`Span`]s of their own, so nothing has to find them again
//! in a finished sentence.

mod look;
mod page;
mod span;
mod table;
mod wording;

pub use look::*;
pub use page::*;
pub use span::*;
pub use table::*;
pub use wording::*;
