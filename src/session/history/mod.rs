//! Moving about in the tree of tries, and labelling and pruning it.

mod label;
pub mod navigate;
mod tree;

pub use label::{mark, note};
pub use navigate::{goto, redo, undo};

use crate::command::HistoryCommand;
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::reply::Reply;

pub fn run(command: HistoryCommand, current: &mut Current, context: &Context) -> Result<Reply> {
    match command {
        HistoryCommand::Tree { all } => Ok(tree::tree(current.game(), all)),
        HistoryCommand::Delete(deletion) => label::delete(current, context, &deletion),
    }
}
