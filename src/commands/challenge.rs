//! `challenge`, and `withdraw` and `bonus`, which give its outcomes by decree.

use super::{Action, Spec};
use crate::engine::SearchControl;
use crate::game::{Effect, LexiconId};
use crate::line::{Typed, Value};
use crate::session::turn::{take_step, take_turn};
use crate::session::{Code, Result, Session};
use crate::tiles::Points;
use crate::view::Reply;

pub const CHALLENGE: Spec = Spec {
    name: "challenge",
    form: "[WORD]...",
    summary: "Dispute the words of the last play",
    details: "For games started with `challenge=`. A bad play comes off and its turn is lost. \
        If it is good, `single` costs you nothing, `double` costs your turn, and `5` and `10` \
        give its player those points: once, or for each word that you name. Under `triple`, \
        whoever loses the challenge loses the game. A play that went out can still be challenged.",
    examples: &[("challenge", "every word that it made"), ("challenge RAG", "that word alone")],
    read: |args| {
        let words = if args.is_empty() { Vec::new() } else { args.list_of_words()? };
        Ok(ChallengeArgs(words).into())
    },
    ..Spec::PLAIN
};

pub const WITHDRAW: Spec = Spec {
    name: "withdraw",
    summary: "Take the last play off as a phony",
    details: "Its player has lost the turn. The word list has no say in it.",
    examples: &[("withdraw", "")],
    read: |_| Ok(WithdrawArgs.into()),
    ..Spec::PLAIN
};

pub const BONUS: Spec = Spec {
    name: "bonus",
    form: "[POINTS]",
    summary: "Give the last play points for a failed challenge",
    examples: &[("bonus", "five points"), ("bonus 10", "")],
    read: |args| {
        Ok(BonusArgs(args.optional("a bonus").map_or(Ok(Points(5)), Value::points)?).into())
    },
    ..Spec::PLAIN
};

/// Of these words; with none, of the whole play.
#[derive(Clone, Debug, PartialEq)]
pub struct ChallengeArgs(Vec<Typed>);

impl Action for ChallengeArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Moves
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        if current.game().word_list == LexiconId::Unchecked {
            return Err(Code::NotApplicable.because(
                "this game has no word list to settle a challenge; `withdraw` takes a play off by agreement",
            ));
        }
        let read = |word: &Typed| current.game().rules.tiles.read_word(&word.0);
        let named = self.0.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let mut draft = current.game().next_step()?;
        draft.challenge_words(&context.library.words(current.game())?.lexicon.dawg, &named)?;
        take_step(current, context, draft.into_parts(), true, control)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WithdrawArgs;

impl Action for WithdrawArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Rigs
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        take_turn(current, context, control, &|draft| draft.withdraw())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BonusArgs(Points);

impl Action for BonusArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Rigs
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        take_turn(current, context, control, &|draft| draft.challenge_bonus(self.0))
    }
}
