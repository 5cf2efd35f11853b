//! Settings, help and licences.

mod help;
mod settings;

use crate::command::ShellCommand;
use crate::command::spec_named;
use crate::session::Result;
use crate::session::library::Library;
use crate::session::reply::Reply;
use crate::storage::{Home, Settings};

pub fn run(
    command: ShellCommand,
    settings: &mut Settings,
    library: &Library,
    home: &Home,
    interactive: bool,
) -> Result<Reply> {
    match command {
        ShellCommand::Settings(key) => settings::list_settings(settings, key.as_deref()),
        ShellCommand::Set { key, value } => {
            settings::set(settings, library, interactive, &key, &value)
        }
        ShellCommand::SaveSettings => settings::save_settings(settings, home),
        ShellCommand::Help(topic) => Ok(help::help(topic.as_deref().map(spec_named).transpose()?)),
        ShellCommand::About => Ok(help::about()),
    }
}
