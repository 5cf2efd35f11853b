//! The program as it meets a terminal: arguments, the prompt, scripts and the classic dialogue.
//! Only this folder prints or reads the terminal.

mod arguments;
mod classic;
mod console;
mod editing;
mod frame;
mod history;
mod keys;
mod live;
mod output;
mod progress;
mod prompt;
mod remark;
mod screen;
mod script;
mod signals;
mod snapshot;
mod terminal;

use crate::session::Session;
use crate::storage::Home;
use crate::tiles::Seed;
use arguments::{Arguments, Mode};
use output::Output;
use script::Runner;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    if let Some(threads) = arguments.threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
        let pool = if threads == 1 { pool.use_current_thread() } else { pool };
        // It fails only if the pool is running already, in a program that embeds this one.
        pool.build_global().ok();
    }
    let mut output = Output::new(arguments.json, arguments.color);
    let seed = arguments.seed.map(Seed);
    let settings = &arguments.settings;
    let session = || {
        let session = Session::new(Home::find(), seed).with_settings(settings);
        session.unwrap_or_else(|error| arguments::refuse(&format!("--set: {error}")))
    };
    let runner = |output| Runner::new(session(), output, arguments.keep_going, arguments.quiet);
    let at_terminal = std::io::stdin().is_terminal() && std::io::stdout().is_terminal();
    let all_went_well = match arguments.mode {
        Some(_) if !arguments.commands.is_empty() => {
            arguments::refuse("`-c` cannot be used with a subcommand")
        }
        Some(Mode::Run { files }) => runner(output).run_files(&files),
        Some(Mode::Classic { deal }) => classic::play(session(), deal, output),
        Some(Mode::Completions { shell }) => output.write(&arguments::completions(shell)).is_ok(),
        Some(Mode::Man) => output.write(&arguments::man_page()).is_ok(),
        None if !arguments.commands.is_empty() => runner(output).run_commands(&arguments.commands),
        None if at_terminal => {
            // Wrong settings are refused before anything of the player's is opened.
            if !settings.is_empty() {
                session();
            }
            prompt::run(Home::find(), seed, settings, output)
        }
        None => runner(output).run_files(&[PathBuf::from("-")]),
    };
    if all_went_well { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
