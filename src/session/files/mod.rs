//! Saving, loading and exporting.

mod export;
pub mod load;
mod restore;
pub mod saves;

pub use export::export;
pub use load::load;
pub use restore::restore;
pub use saves::{save, saves};
