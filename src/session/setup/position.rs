//! Positions as CGP lines.

use crate::engine::SearchControl;
use crate::formats::cgp;
use crate::formats::cgp::CgpPosition;
use crate::formats::text::excerpt;
use crate::game::Game;
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::describe::position::list_note;
use crate::session::game::start::start;
use crate::session::library::language::tiles_of_list;
use crate::session::library::{find_board, find_tiles};
use crate::session::list_choice::ListChooser;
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
    let (old, name) = (current.game(), position.lexicon.clone());
    let mut game = position.into_game(tiles, board)?;
    let mut lists = ListChooser::new(old, context.library, context.chosen_lists, context.settings);
    let mut note = None;
    if let Some(list) = name.as_ref().and_then(|name| lists.named(name, &game.rules.tiles)) {
        game.word_list = list;
    } else if name.is_none() && game.rules.tiles.is_language_of(&old.rules.tiles) {
        game.word_list = old.word_list.clone();
        game.lexicon_guessed = context.library.require_list(old).is_err();
    } else {
        (game.word_list, game.lexicon_guessed) = (lists.guess(&game, name.as_deref()), true);
        let missing =
            name.map(|name| format!("The word list {} is not installed. ", excerpt(&name)));
        let used = match context.library.require_list(&game) {
            Ok(()) => list_note(&game).unwrap_or_default(),
            Err(error) => sentence(&format!("for advice, {error}")),
        };
        note = Some(missing.unwrap_or_default() + &used);
    }
    start(current, context, game, Vec::from_iter(note), SearchControl::none())
}

pub fn cgp(game: &Game) -> Reply {
    let shown = |seat| seat == game.state().to_move || !game.keeps_secrets();
    let cgp = cgp::write(game, shown);
    Cgp { portable: cgp::with_portable_names(&cgp), cgp }.into()
}
