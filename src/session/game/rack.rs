//! Setting a rack.

use crate::command::Typed;
use crate::game::{Draft, IllegalMove, Seat};
use crate::session::Result;
use crate::session::current::Current;
use crate::session::describe::position::{held, seat_of};
use crate::session::reply::Reply;

pub fn set_hand(current: &mut Current, tiles: &Typed, player: Option<&str>) -> Result<Reply> {
    let hand = current.game().rules.tiles.read_tiles(&tiles.0)?.into_iter().collect();
    let seat =
        player.map_or(Ok(current.game().state().to_move), |name| seat_of(current.game(), name))?;
    arrange(current, seat, |draft| draft.set_hand(seat, hand))
}

/// Takes a step that is no move, and shows the seat's hand after it.
pub fn arrange(
    current: &mut Current,
    seat: Seat,
    change: impl FnOnce(&mut Draft) -> Result<(), IllegalMove>,
) -> Result<Reply> {
    let mut draft = current.game().next_step()?;
    change(&mut draft)?;
    current.advance(draft.into_parts())?;
    Ok(held(current, seat).into())
}
