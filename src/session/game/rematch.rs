//! `rematch`: the same rules and players on a new deal, with the next seat first.

use super::bots::with_opening_replies;
use super::start::start;
use crate::engine::SearchControl;
use crate::game::{Clocks, Game, GameKind, Setup, WordList};
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::{Code, Reply, Result};
use crate::tiles::Seed;

pub fn rematch(
    current: &mut Current,
    context: &Context,
    seed: Option<Seed>,
    control: SearchControl,
) -> Result<Reply> {
    let old = current.game();
    if old.kind.puzzle().is_some() {
        return Err(Code::NotApplicable
            .because("a puzzle has no rematch; `puzzle` sets another, and `new` starts a game"));
    }
    let (seed, seats) = (seed.unwrap_or(current.next_seed()), old.players.len());
    let mut players = old.players.clone();
    players.rotate_left((old.setup().to_move.0 + 1) % seats);
    let setup = Setup::fresh(&old.rules, seats, seed);
    let rules = old.rules.clone().with_ending(old.rules.ending);
    let mut game = Game::new(rules, players, setup, GameKind::Dealt, |draft| draft.deal_hands())?;
    (game.word_list, game.house_words) = (old.word_list.clone(), old.house_words.clone());
    game.clocks = old.clocks.as_ref().map(|clocks| Clocks::new(clocks.control, seats));
    game.lexicon_guessed = old.lexicon_guessed && old.word_list == WordList::Unchecked;
    game.bot_phonies = old.bot_phonies;
    let first = if seats > 1 {
        format!(" First to move: {}.", game.players[0].name)
    } else {
        String::new()
    };
    let game = with_opening_replies(context, game, control)?;
    start(current, context, game, vec![format!("A rematch, seed {seed}.{first}")], control)
}
