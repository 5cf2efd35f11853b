//! Setting draws, bonuses and penalties by decree.

use crate::command::Typed;
use crate::engine::SearchControl;
use crate::game::SetBy;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::describe::position::{names, seat_of};
use crate::session::game::rack::arrange;
use crate::session::game::turn::take_step;
use crate::session::reply::Reply;
use crate::session::{Code, Result};
use crate::tiles::Points;
use std::time::Duration;

pub fn withdraw(current: &mut Current, context: &Context, control: SearchControl) -> Result<Reply> {
    let mut draft = current.game().next_step()?;
    draft.withdraw()?;
    take_step(current, context, draft.into_parts(), true, control)
}

pub fn bonus(
    current: &mut Current,
    context: &Context,
    points: Points,
    control: SearchControl,
) -> Result<Reply> {
    let mut draft = current.game().next_step()?;
    draft.challenge_bonus(points)?;
    take_step(current, context, draft.into_parts(), true, control)
}

pub fn overtime(
    current: &mut Current,
    context: &Context,
    over: Duration,
    player: Option<&str>,
    control: SearchControl,
) -> Result<Reply> {
    let seat = match player {
        Some(name) => seat_of(current.game(), name)?,
        None if current.game().players.len() == 1 => current.game().state().to_move,
        None => {
            return Err(Code::BadArgument.because(format!(
                "say who went over time: add `player=` and one of {}",
                names(current.game(),).join(", ")
            )));
        }
    };
    let mut draft = current.game().next_step()?;
    draft.overtime(seat, over)?;
    take_step(current, context, draft.into_parts(), true, control)
}

pub fn deal(current: &mut Current, tiles: &Typed) -> Result<Reply> {
    let set = current.game().rules.tiles.clone();
    let tiles = set.read_tiles(&tiles.0)?;
    let note = format!("The next draws are {}.", set.write_tiles(tiles.iter().copied()));
    Ok(arrange(current, current.game().state().to_move, |draft| draft.fix_draws(tiles))?
        .noting([note]))
}

pub fn draw(current: &mut Current) -> Result<Reply> {
    let seat = current.game().state().to_move;
    arrange(current, seat, |draft| draft.draw_unknown(seat, SetBy::Player))
}
