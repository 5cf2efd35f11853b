//! `finish` and `resign`: ending a game before its time.

use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::game::Effect;
use crate::session::turn::take_step;
use crate::session::{Result, Session};
use crate::view::Reply;

pub const FINISH: Spec = Spec {
    name: "finish",
    summary: "End the game now",
    details: "Each player loses the value of the tiles that they still hold.",
    examples: &[("finish", "")],
    read: |_| Ok(Command::Finish),
    ..Spec::PLAIN
};

pub const RESIGN: Spec = Spec {
    name: "resign",
    aliases: &["concede"],
    summary: "Give the game up",
    details: "The player to move loses, whatever the score. `undo` takes it back.",
    examples: &[("resign", "")],
    read: |_| Ok(ResignArgs.into()),
    ..Spec::PLAIN
};

#[derive(Clone, Debug, PartialEq)]
pub struct FinishArgs;

impl Action for FinishArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Ends
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let mut draft = current.game().next_step()?;
        draft.finish()?;
        take_step(current, context, draft.into_parts(), false, control)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ResignArgs;

impl Action for ResignArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Ends
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let mut draft = current.game().next_step()?;
        draft.resign()?;
        take_step(current, context, draft.into_parts(), false, control)
    }
}
