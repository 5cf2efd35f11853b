//! Moving about in the tree of tries, and labelling and pruning it.

mod label;
pub mod navigate;
mod tree;

pub use label::{mark, note};
pub use navigate::{goto, redo, undo};

use crate::command::HistoryCommand;
use crate::session::Result;
use crate::session::current::Current;
use crate::session::reply::Reply;
use crate::storage::Home;

pub fn run(command: HistoryCommand, current: &mut Current, home: &Home) -> Result<Reply> {
    match command {
        HistoryCommand::Tree { all } => Ok(tree::tree(current.game(), all)),
        HistoryCommand::Delete(deletion) => label::delete(current, home, &deletion),
    }
}
