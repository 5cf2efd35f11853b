//! Asking the engine about the game in hand.

mod endgame;
mod hint;
mod infer;
pub mod mover;
mod moves;
mod peg;
pub mod review;
mod season;
mod sim;

use crate::command::AnalysisCommand;
use crate::engine::SearchControl;
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::placing;
use crate::session::reply::Reply;

pub fn run(
    command: AnalysisCommand,
    current: &mut Current,
    context: &Context,
    control: SearchControl,
) -> Result<Reply> {
    let library = context.library;
    match command {
        AnalysisCommand::Hint(vocabulary) => {
            hint::hint(current, library, vocabulary.unwrap_or(context.settings.vocabulary), control)
        }
        AnalysisCommand::Moves(query) => moves::moves(current, library, &query, control),
        AnalysisCommand::Fit(word) => placing::fit(current, context, &word),
        AnalysisCommand::Pick(number) => moves::pick(current, context, number, control),
        AnalysisCommand::Preview(number) => moves::preview(current, context, number, control),
        AnalysisCommand::Leave(tiles) => moves::leave(current.game(), library, &tiles),
        AnalysisCommand::Sim(query) => sim::sim(current, library, &query, control),
        AnalysisCommand::Peg(query) => peg::peg(current, library, &query, control),
        AnalysisCommand::Endgame { time, plays } => {
            endgame::endgame(current, library, time, plays, control)
        }
        AnalysisCommand::Infer => infer::infer(current.game(), library, control),
        AnalysisCommand::Review(query) => review::review(current, library, &query, control),
        AnalysisCommand::Season(query, season) => {
            season::season(current.game(), context, (&query, &season), control)
        }
    }
}
