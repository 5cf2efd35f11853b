//! Measuring and training the engine.

mod match_files;
mod selfplay;
mod training;

use crate::command::EngineCommand;
use crate::engine::SearchControl;
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::reply::Reply;

pub fn run(
    command: EngineCommand,
    current: &mut Current,
    context: &Context,
    control: SearchControl,
) -> Result<Reply> {
    match command {
        EngineCommand::SelfPlay(plan) => selfplay::self_play(current, context, &plan, control),
        EngineCommand::Leaves(job) => training::leaves(current, context, job, control),
        EngineCommand::Odds(job) => training::odds(current.game(), context.library, job, control),
        EngineCommand::CheckOdds(run) => {
            training::check_odds(current, context.library, run, control)
        }
        EngineCommand::Bench => selfplay::bench(control),
    }
}
