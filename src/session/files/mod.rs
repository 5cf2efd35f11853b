//! Saving, loading and exporting.

mod export;
pub mod load;
pub mod saves;

pub use export::export;
pub use load::load;
pub use saves::{save, saves};
