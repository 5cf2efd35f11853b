//! `quit`: asking to leave. The shell or the script that reads the reply does the leaving.

use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::game::Effect;
use crate::session::{Result, Session};
use crate::view::Reply;

pub const QUIT: Spec = Spec {
    name: "quit",
    aliases: &["exit", "q", "bye"],
    summary: "Leave; the game will be here when you come back",
    details: "Ctrl-D does the same. In a script it skips the remaining lines.",
    examples: &[("quit", "")],
    read: |_| Ok(Command::Quit),
    ..Spec::PLAIN
};

#[derive(Clone, Debug, PartialEq)]
pub struct QuitArgs;

impl Action for QuitArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, _: &mut Session, _: SearchControl) -> Result<Reply> {
        Ok(Reply::default().quitting(true))
    }
}
