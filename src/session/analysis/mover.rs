//! What every question about the mover starts from.

use crate::analysis::moves::move_ahead;
use crate::command::TypedMove;
use crate::engine::Engine;
use crate::game::{Game, IllegalMove, Move, View};
use crate::session::describe::position::list_note;
use crate::session::library::Library;
use crate::session::{Code, Result};

/// The engine, and what the mover knows, if there is a move to look for.
pub fn engine_and_view<'a>(game: &'a Game, library: &Library) -> Result<(Engine, View<'a>)> {
    let view = game.view();
    if game.state().is_over() {
        return Err(IllegalMove::GameOver.into());
    } else if view.hand.is_empty() {
        return Err(Code::NotApplicable.because(match view.unknown {
            0 => "the mover has no tiles left; `undo` goes back, and `finish` ends the game",
            _ => "the mover's tiles are unknown; `hand TILES` gives them, and `draw` deals some",
        }));
    }
    Ok((library.engine(game)?, view))
}

/// What the advice rests on, where that is not plain.
pub fn advice_notes(game: &Game, view: &View) -> Vec<String> {
    let unknown = (view.unknown > 0)
        .then(|| format!("Only the known tiles are used; the hand holds {} more.", view.unknown));
    list_note(game).into_iter().chain(unknown).collect()
}

/// The moves that the player adds, whose words are not checked, and if `with_played` the move that
/// was made here.
pub fn own_moves(
    game: &Game,
    view: &View,
    added: &[TypedMove],
    with_played: bool,
) -> Result<Vec<Move>> {
    let mut own = Vec::from_iter(move_ahead(game, view).filter(|_| with_played));
    for typed in added {
        let action =
            typed.resolve(game.state(), view.rules)?.ok_or(IllegalMove::ExchangeUnnamed)?;
        game.next_step()?.make(&action)?;
        own.push(action);
    }
    Ok(own)
}
