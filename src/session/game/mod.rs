//! Starting a game, taking turns in it and looking at it.

mod bots;
mod challenge;
pub mod clocks;
pub mod coach;
mod ending;
mod look;
pub mod new;
pub mod play;
pub mod rack;
pub mod recorded;
mod rematch;
mod rules;
pub mod start;
pub mod turn;

pub use play::make_typed_move;
pub use turn::finish;

use crate::command::GameCommand;
use crate::engine::SearchControl;
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::describe::position::standing;
use crate::session::reply::Reply;

pub fn run(
    command: GameCommand,
    current: &mut Current,
    context: &Context,
    control: SearchControl,
) -> Result<Reply> {
    let game = current.game();
    match command {
        GameCommand::New(wanted) => new::new_game(current, context, &wanted, control),
        GameCommand::Score(spelling) => play::score(game, context.library, &spelling),
        GameCommand::Challenge(words) => challenge::challenge(current, context, &words, control),
        GameCommand::Resign => turn::resign(current, context, control),
        GameCommand::Clock => clocks::clock(game),
        GameCommand::State => Ok(standing(game).into()),
        GameCommand::Board(style) => Ok(look::board(current, context.settings, style)),
        GameCommand::Hand(player) => rack::show_hand(current, player.as_deref()),
        GameCommand::Rematch(seed) => rematch::rematch(current, context, seed, control),
        GameCommand::Rules => Ok(rules::rules(game)),
        GameCommand::SetHand { tiles, player } => {
            rack::set_hand(current, &tiles, player.as_deref())
        }
        GameCommand::AddRack { turn, tiles } => recorded::add_rack(current, turn, &tiles),
        GameCommand::Shuffle => Ok(look::shuffle(current)),
        GameCommand::Bag => Ok(look::unseen(game).into()),
        GameCommand::Log => Ok(look::log(game)),
        GameCommand::Reveal(on) => Ok(look::reveal(current, on)),
    }
}
