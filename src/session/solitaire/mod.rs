//! Things for a lone player to aim at: par, plans, the daily, puzzles and statistics.

mod daily;
mod par;
pub mod puzzle;
pub mod share;
mod stats;

pub use stats::outcome;

use crate::command::SolitaireCommand;
use crate::engine::SearchControl;
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::reply::Reply;

pub fn run(
    command: SolitaireCommand,
    current: &mut Current,
    context: &Context,
    control: SearchControl,
) -> Result<Reply> {
    match command {
        SolitaireCommand::Par { add, vocabulary } => {
            par::par(current, context, add, vocabulary, control)
        }
        SolitaireCommand::Plan { time, from, exchanges } => {
            par::plan(current, context.library, time, from, exchanges, control)
        }
        SolitaireCommand::AddPlan => par::add_plan(current),
        SolitaireCommand::Daily { day, short, again } => {
            daily::daily(current, context, day, short, again, control)
        }
        SolitaireCommand::Puzzle { kind, vocabulary, seed } => {
            puzzle::puzzle(current, context, kind, vocabulary, seed, control)
        }
        SolitaireCommand::OwnPuzzle { vocabulary, seed } => {
            puzzle::own_puzzle(current, context, vocabulary, seed, control)
        }
        SolitaireCommand::GiveUp => puzzle::give_up(current, context, control),
        SolitaireCommand::Stats => stats::stats(context),
    }
}
