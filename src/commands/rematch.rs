//! `rematch`: the same table and rules, with a new deal.

use super::{Action, Spec};
use crate::engine::SearchControl;
use crate::game::{Clocks, Effect, Game, GameKind, LexiconId, Setup};
use crate::line::{Opt, Value};
use crate::session::bots::with_opening_replies;
use crate::session::turn::start;
use crate::session::{Code, Result, Session};
use crate::text::{Text, text};
use crate::tiles::{Points, Seed};
use crate::view::Reply;

pub const REMATCH: Spec = Spec {
    name: "rematch",
    summary: "Play again, with the next seat first",
    details: "The rules, players, word list, head starts and clocks stay; the deal is new.",
    options: &[Opt::new("seed", "N", "The same seed gives the same deal")],
    examples: &[("rematch", "")],
    read: |args| Ok(RematchArgs(args.option("seed", Value::seed)?).into()),
    ..Spec::PLAIN
};

#[derive(Clone, Debug, PartialEq)]
pub struct RematchArgs(Option<Seed>);

impl Action for RematchArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Replaces
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let old = current.game();
        if old.kind.puzzle().is_some() {
            return Err(Code::NotApplicable.because(
                "a puzzle has no rematch; `puzzle` sets another, and `new` starts a game",
            ));
        }
        let (seed, seats) = (self.0.unwrap_or(current.next_seed()), old.players.len());
        let mut players = old.players.clone();
        let mut scores: Vec<Points> =
            old.state().seats().map(|seat| old.head_start(seat)).collect();
        let first = (old.setup().to_move.0 + 1) % seats;
        players.rotate_left(first);
        scores.rotate_left(first);
        let ahead = players.iter().zip(&scores).filter(|(_, points)| **points > Points::ZERO);
        let kept = Vec::from_iter(ahead.map(|(it, points)| {
            text!("{} keeps the head start of {}.", Text::name(&it.name), points)
        }));
        let setup = Setup { scores, ..Setup::fresh(&old.rules, seats, seed) };
        let rules = old.rules.clone().with_ending(old.rules.ending);
        let mut game =
            Game::new(rules, players, setup, GameKind::Dealt, |draft| draft.deal_hands())?;
        (game.word_list, game.house_words) = (old.word_list.clone(), old.house_words.clone());
        game.clocks = old.clocks.as_ref().map(|clocks| Clocks::new(clocks.control, seats));
        game.lexicon_guessed = old.lexicon_guessed && old.word_list == LexiconId::Unchecked;
        game.bot_phonies = old.bot_phonies;
        let first = if seats > 1 {
            format!(" First to move: {}.", game.players[0].name)
        } else {
            String::new()
        };
        let game = with_opening_replies(context, game, control)?;
        start(
            current,
            context,
            game,
            [vec![text!("A rematch, seed {}.{}", seed, first)], kept].concat(),
            control,
        )
    }
}
