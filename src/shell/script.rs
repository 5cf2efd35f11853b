//! Running command files, `-c` and piped input.

use super::output::Output;
use super::progress::Interruptible;
use crate::commands::{Echo, Sourced};
use crate::formats::text::{self, LineError, LineReader};
use crate::session::{Code, Error, Session};
use crate::view::Reply;
use std::fs::File;
use std::io::{self};
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::{Path, PathBuf};

pub struct Runner {
    interruptible: Interruptible,
    output: Output,
    keep_going: bool,
    /// Whether only echoes and errors are printed.
    quiet: bool,
    failed: bool,
}

impl Runner {
    pub fn new(mut session: Session, mut output: Output, keep_going: bool, quiet: bool) -> Runner {
        output.follow(session.settings());
        session.json = output.json;
        Runner {
            interruptible: Interruptible::new(session, &output),
            output,
            keep_going,
            quiet,
            failed: false,
        }
    }

    /// Says whether all went well.
    pub fn run_commands(mut self, commands: &[String]) -> bool {
        let mut lines = (1..).zip(commands.iter().flat_map(|command| text::lines(command)));
        let _ = lines.try_for_each(|(number, line)| self.run_line(line, "-c", number));
        !self.failed
    }

    pub fn run_files(mut self, paths: &[PathBuf]) -> bool {
        let _ = paths.iter().try_for_each(|path| self.run_file(path));
        !self.failed
    }

    fn run_file(&mut self, path: &Path) -> ControlFlow<()> {
        if path == Path::new("-") {
            return self.run_stream();
        }
        let name = path.display().to_string();
        match File::open(path).map_err(LineError::Io).and_then(text::read_script) {
            Ok(script) => {
                text::numbered_lines(&script).try_for_each(
                    |(number, line)| match text::check_length(line.as_bytes()) {
                        Ok(()) => self.run_line(line, &name, number),
                        Err(error) => self.fail(code_of(&error).because(error).at(&name, number)),
                    },
                )
            }
            Err(error) => {
                self.fail(code_of(&error).because(format!("cannot read {name}: {error}")))
            }
        }
    }

    /// A program at the other end of a pipe may go on for as long as it likes.
    fn run_stream(&mut self) -> ControlFlow<()> {
        let mut reader = LineReader::new(io::stdin().lock());
        for number in 1.. {
            match reader.next_line() {
                Ok(Some(line)) => self.run_line(&line, "stdin", number)?,
                Ok(None) => break,
                Err(error) => return self.fail(code_of(&error).because(error).at("stdin", number)),
            }
        }
        Continue(())
    }

    fn run_line(&mut self, line: &str, name: &str, number: usize) -> ControlFlow<()> {
        let outcome = match self.interruptible.session.parse(line) {
            Ok(None) => return Continue(()),
            Ok(Some(mut command)) => {
                self.output.hear(&mut command);
                self.interruptible.execute(command)
            }
            Err(error) => {
                self.interruptible.session.note_failure(&error);
                Err(error)
            }
        };
        self.output.follow(self.interruptible.session.settings());
        let flow = match outcome {
            Ok(reply) => {
                let quits = reply.quits;
                let shown = if self.quiet { echoes(&reply) } else { vec![reply] };
                shown.into_iter().try_for_each(|reply| self.print(Ok(reply)))?;
                if quits { Break(()) } else { Continue(()) }
            }
            Err(error) => self.fail(error.at(name, number)),
        };
        if self.interruptible.was_interrupted() {
            self.failed = true;
            return Break(());
        }
        flow
    }

    fn fail(&mut self, error: Error) -> ControlFlow<()> {
        self.failed = true;
        self.print(Err(error))?;
        if self.keep_going { Continue(()) } else { Break(()) }
    }

    fn print(&mut self, outcome: Result<Reply, Error>) -> ControlFlow<()> {
        let Err(error) = self.output.outcome(&outcome) else { return Continue(()) };
        self.failed |= error.kind() != io::ErrorKind::BrokenPipe;
        Break(())
    }
}

/// The echoes in a reply, those of a command file included.
fn echoes(reply: &Reply) -> Vec<Reply> {
    match reply.body::<Sourced>() {
        Some(sourced) => sourced.replies.iter().flat_map(echoes).collect(),
        None => Vec::from_iter(reply.body::<Echo>().map(|_| reply.bare())),
    }
}

fn code_of(error: &LineError) -> Code {
    match error {
        LineError::TooLong | LineError::TooLarge => Code::Limit,
        LineError::Io(error) if error.kind() == io::ErrorKind::NotFound => Code::NotFound,
        LineError::Io(_) => Code::Io,
    }
}
