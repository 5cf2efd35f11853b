//! Settings, help, the tutorial, and what scripts use to check themselves.

pub mod expect;
mod help;
mod settings;
pub mod tutorial;

use crate::command::ShellCommand;
use crate::command::spec_named;
use crate::session::Result;
use crate::session::SessionState;
use crate::session::describe::position::standing;
use crate::session::reply::Echo;
use crate::session::reply::Reply;
use crate::storage::Home;

pub(super) fn run(
    command: ShellCommand,
    state: &mut SessionState,
    home: &Home,
    last_reply: &expect::LastReply,
    interactive: bool,
) -> Result<Reply> {
    let SessionState { current, settings, library, tutorial, study, .. } = state;
    match command {
        ShellCommand::Settings(key) => settings::list_settings(settings, key.as_deref()),
        ShellCommand::Set { key, value } => {
            settings::set(settings, library, interactive, &key, &value)
        }
        ShellCommand::SaveSettings => settings::save_settings(settings, home),
        ShellCommand::Help(topic) => Ok(help::help(topic.as_deref().map(spec_named).transpose()?)),
        ShellCommand::Echo(text) => Ok(Echo { text }.into()),
        ShellCommand::Expect(wanted) => {
            expect::expect(&wanted, last_reply, &standing(current.game()))
        }
        ShellCommand::Tutorial(true) => {
            // An open quiz would take the lesson's words for guesses.
            *study = Default::default();
            tutorial::begin(tutorial, current)
        }
        ShellCommand::Tutorial(false) => tutorial::end(tutorial, current),
        ShellCommand::About => Ok(help::about()),
    }
}
