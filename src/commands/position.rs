//! `position` and `cgp`: a position as one line.

use super::{Action, Spec};
use crate::engine::SearchControl;
use crate::formats::cgp;
use crate::formats::cgp::CgpPosition;
use crate::formats::text::excerpt;
use crate::game::Effect;
use crate::session::describe::list_note;
use crate::session::library::choice::ListChooser;
use crate::session::library::language::tiles_of_list;
use crate::session::library::{find_board, find_tiles};
use crate::session::turn::start;
use crate::session::{Result, Session};
use crate::storage::Place;
use crate::text::{Page, Row, Text, sentence};
use crate::view::{Body, Reply};
use serde::Serialize;
use std::sync::Arc;

pub const POSITION: Spec = Spec {
    name: "position",
    form: "CGP",
    summary: "Set up a position from a CGP line",
    details: "Standard rules, with a seat for each rack and the mover first. An empty rack is \
        unknown. The word list, tiles and board stay unless the line names others.",
    examples: &[("position 15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 DEIRS??/ 0/10 0", "")],
    read: |args| Ok(PositionArgs(cgp::parse(&args.phrase("a CGP line")?)?).into()),
    ..Spec::PLAIN
};

pub const CGP: Spec = Spec {
    name: "cgp",
    summary: "Print the position as a CGP line",
    examples: &[("cgp", "")],
    read: |_| Ok(CgpArgs.into()),
    ..Spec::PLAIN
};

#[derive(Clone, Debug, PartialEq)]
pub struct PositionArgs(CgpPosition);

impl Action for PositionArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Replaces
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let position = self.0.clone();
        let rules = &current.game().rules;
        let is_current = |name: &str, current: &str| name.eq_ignore_ascii_case(current);
        let board = position.board.as_deref().filter(|name| !is_current(name, rules.layout.name()));
        let implied =
            if position.board.is_none() { position.implied_board(&rules.layout) } else { None };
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
        let mut lists = ListChooser::new(old, context);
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
        start(current, context, game, Vec::from_iter(note.map(Text::from)), SearchControl::none())
    }
}

#[derive(Debug, Serialize)]
struct Cgp {
    /// With other programs' names for its tiles and board.
    cgp: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CgpArgs;

impl Action for CgpArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let game = session.game();
        let shown = |seat| seat == game.state().to_move || !game.keeps_secrets();
        Ok(Cgp { cgp: cgp::with_portable_names(&cgp::write(game, shown)) }.into())
    }
}

impl Body for Cgp {
    fn show(&self, page: &mut Page) {
        page.push(Row::plain(&self.cgp));
    }
}
