//! Setting a rack.

use crate::command::{Command, GameCommand, Typed};
use crate::game::{Draft, IllegalMove, Seat};
use crate::game::{Game, GameKind};
use crate::session::Code;
use crate::session::Result;
use crate::session::current::Current;
use crate::session::describe::position::{held, seat_of};
use crate::session::reply::Reply;

pub fn set_hand(current: &mut Current, tiles: &Typed, player: Option<&str>) -> Result<Reply> {
    let hand = current.game().rules.tiles.read_tiles(&tiles.0)?.into_iter().collect();
    let seat =
        player.map_or(Ok(current.game().state().to_move), |name| seat_of(current.game(), name))?;
    let game = current.game();
    let has_later_turns = game.history.step(game.history.cursor()).next.is_some();
    let note = (game.kind == GameKind::Sheet && has_later_turns).then(|| {
        let turn = game.state().turn + 1;
        format!("This starts a side line. To keep the later turns, `undo` and type `hand TILES turn={turn}`.")
    });
    Ok(arrange(current, seat, |draft| draft.set_hand(seat, hand))?.noting(note))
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

/// A player's tiles. While they are secret, only the person to move sees their own.
pub fn show_hand(current: &Current, player: Option<&str>) -> Result<Reply> {
    let game = current.game();
    let seat = player.map_or(Ok(game.state().to_move), |name| seat_of(game, name))?;
    if seat != game.state().to_move && !game.shows_tiles_of(seat) {
        let name = game.name(seat);
        return Err(Code::NotApplicable.because(format!(
            "the tiles of {name} are secret until the end; `reveal` shows them"
        )));
    }
    Ok(held(current, seat).into())
}

/// `hand Dad` asks about a player, if there is one of that name. Capitals are tiles, unless the
/// name is written so.
pub fn read_player_name(game: &Game, command: Command) -> Command {
    let Command::Game(GameCommand::SetHand { tiles: Typed(text), player: None }) = &command else {
        return command;
    };
    let is_named = |name: &str| {
        name == text || (name.to_lowercase() == text.to_lowercase() && *text != text.to_uppercase())
    };
    if game.players.iter().any(|player| is_named(&player.name)) {
        return GameCommand::Hand(Some(text.clone())).into();
    }
    command
}
