//! Setting a position up, and typing a game in from a score sheet.

mod paper;
mod position;
mod recording;
mod rigging;

use crate::command::SetupCommand;
use crate::engine::SearchControl;
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::reply::Reply;

pub fn run(
    command: SetupCommand,
    current: &mut Current,
    context: &Context,
    control: SearchControl,
) -> Result<Reply> {
    match command {
        SetupCommand::Position(cgp) => position::position(current, context, *cgp),
        SetupCommand::Cgp => Ok(position::cgp(current.game())),
        SetupCommand::Deal(tiles) => rigging::deal(current, &tiles),
        SetupCommand::Draw => rigging::draw(current),
        SetupCommand::Record(wanted) => recording::new_sheet(current, context, &wanted),
        SetupCommand::Recording(on) => Ok(recording::set_recording(current, on)),
        SetupCommand::Correct { turn, to } => {
            recording::correct(current, context.library, turn, &to)
        }
        SetupCommand::Scored { play, score } => {
            paper::scored(current, context, &play, score, control)
        }
        SetupCommand::Withdraw => rigging::withdraw(current, context, control),
        SetupCommand::Bonus(points) => rigging::bonus(current, context, points, control),
        SetupCommand::Overtime { over, player } => {
            rigging::overtime(current, context, over, player.as_deref(), control)
        }
    }
}
