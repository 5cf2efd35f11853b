//! Positions as CGP lines.

use crate::engine::SearchControl;
use crate::formats::cgp;
use crate::formats::cgp::CgpPosition;
use crate::game::Game;
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::game::start::{list_named_in_file, start};
use crate::session::library::language::tiles_of_list;
use crate::session::library::{find_board, find_tiles};
use crate::session::reply::{Cgp, Reply};
use crate::session::wording::sentence;
use crate::storage::Place;
use std::sync::Arc;

pub fn position(current: &mut Current, context: &Context, position: CgpPosition) -> Result<Reply> {
    let rules = &current.game().rules;
    let is_current = |name: &str, current: &str| name.eq_ignore_ascii_case(current);
    let board = position.board.as_deref().filter(|name| !is_current(name, rules.layout.name()));
    let implied = position.implied_board(&rules.layout).filter(|_| position.board.is_none());
    let board = board.map_or(Ok(implied.map_or(rules.layout.clone(), Arc::new)), find_board)?;
    let tiles = match position.tiles.as_deref() {
        Some(name) if is_current(name, rules.tiles.name()) => rules.tiles.clone(),
        Some(name) => find_tiles(name)?,
        None => {
            let list = position
                .lexicon
                .as_deref()
                .filter(|name| matches!(Place::parse(name), Place::Name(_)));
            let of_list = list.and_then(|name| tiles_of_list(context.home, name));
            position.implied_tiles(of_list, &board, rules).into()
        }
    };
    let (list, missing) = list_named_in_file(
        current.game().word_list.clone(),
        context.library,
        position.lexicon.as_deref(),
        &tiles,
    );
    let mut game = position.into_game(tiles, board)?;
    game.word_list = list;
    let missing = missing.map(|message| sentence(&message));
    start(current, context, game, Vec::from_iter(missing), SearchControl::none())
}

pub fn cgp(game: &Game) -> Reply {
    let shown = |seat| seat == game.state().to_move || !game.keeps_secrets();
    let cgp = cgp::write(game, shown);
    Cgp { portable: cgp::with_portable_names(&cgp), cgp }.into()
}
