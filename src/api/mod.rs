//! The public items. They wrap the inner ones, so that those stay free to change.

mod board;
mod error;
mod legal_move;
mod parse;
mod reply;
mod session;

pub use board::{Board, Rack, Tile};
pub use error::Error;
pub use legal_move::LegalMove;
pub use reply::Reply;
pub use session::Session;

/// Runs the `tilerack` program with this process's arguments, and gives its exit status.
///
/// It handles Ctrl-C, and leaves the process itself after `--help` or wrong arguments.
pub fn run() -> std::process::ExitCode {
    crate::shell::run()
}
