//! Finding a recorded turn by its number, and giving it a rack afterwards.

use crate::command::Typed;
use crate::formats::notation;
use crate::game::{Entry, IllegalMove, Impossible};
use crate::session::current::{Current, room_for};
use crate::session::describe::position::arrival;
use crate::session::reply::Reply;
use crate::session::wording::counted;
use crate::session::{Code, Error, Result};

pub fn add_rack(current: &mut Current, turn: usize, tiles: &Typed) -> Result<Reply> {
    let game = current.game();
    let line = game.history.current_line();
    let entries = game.entries(&line);
    let entry = recorded_turn(&entries, turn)?;
    room_for(game, line.len() + 1)?;
    let hand = game.rules.tiles.read_tiles(&tiles.0)?.into_iter().collect();
    let (name, rack) = (game.name(entry.seat), game.rules.tiles.write_hand(&hand));
    let history = game.history_with_rack(entry, hand).map_err(|(failed, illegal)| {
        let misfit = entries.iter().find(|entry| entry.turn() >= failed).unwrap_or(entry);
        let what = notation::describe(misfit, &game.rules, true);
        match illegal {
            IllegalMove::Impossible(Impossible::Tiles) => Code::IllegalMove.because(format!(
                "with {rack} at turn {turn}, the tiles for turn {failed} ({what}) are not there; check the rack, or give only the tiles that you are sure of"
            )),
            _ => Error::from(illegal.clone()).code.because(format!("turn {failed} ({what}): {illegal}")),
        }
    })?;
    let note = format!("At turn {turn}, {name} held {rack}.");
    current.game_mut().history = history;
    // The steps have new numbers.
    current.forget_advice();
    Ok(Reply::from(arrival(current.game())).noting([note]))
}

pub fn recorded_turn(entries: &[Entry], turn: usize) -> Result<&Entry> {
    let entry =
        entries.iter().find(|entry| entry.is_move() && entry.turn() == turn).ok_or_else(|| {
            let moves = entries.iter().filter(|entry| entry.is_move()).count();
            Code::NotFound.because(format!(
                "there is no turn {turn}: this line has {}, as `log` shows",
                counted(moves, "move")
            ))
        })?;
    if !entry.before.recording {
        return Err(Code::NotApplicable.because(format!(
            "only a recorded turn can be corrected; `goto {}` lets you try another move there",
            turn - 1
        )));
    }
    Ok(entry)
}
