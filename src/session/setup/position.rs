//! Positions as CGP lines.

use crate::engine::SearchControl;
use crate::formats::cgp;
use crate::formats::cgp::CgpPosition;
use crate::game::Game;
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::game::start::{list_named_in_file, start};
use crate::session::library::{find_board, find_tiles};
use crate::session::reply::{Cgp, Reply};
use crate::session::wording::sentence;

pub fn position(current: &mut Current, context: &Context, position: CgpPosition) -> Result<Reply> {
    let rules = &current.game().rules;
    let is_current = |name: &str, current: &str| name.eq_ignore_ascii_case(current);
    let tiles = position.tiles.as_deref().filter(|name| !is_current(name, rules.tiles.name()));
    let tiles = tiles.map_or(Ok(rules.tiles.clone()), find_tiles)?;
    let board = position.board.as_deref().filter(|name| !is_current(name, rules.layout.name()));
    let board = board.map_or(Ok(rules.layout.clone()), find_board)?;
    let (list, missing) =
        list_named_in_file(current.game(), context.library, position.lexicon.as_deref(), &tiles);
    let mut game = position.into_game(tiles, board)?;
    game.word_list = list;
    let missing = missing.map(|message| sentence(&message));
    start(current, context, game, Vec::from_iter(missing), SearchControl::none())
}

pub fn cgp(game: &Game) -> Reply {
    let shown = |seat| seat == game.state().to_move || !game.keeps_secrets();
    Cgp { cgp: cgp::write(game, shown) }.into()
}
