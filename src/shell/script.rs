//! Running command files, `-c` and piped input.

use super::output::Output;
use super::progress::Interruptible;
use crate::formats::text::{self, LineError, LineReader};
use crate::session::reply::Body;
use crate::session::{Code, Error, Reply, SCRIPT_LIMIT, Session};
use std::fs::File;
use std::io::{self, Read};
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
    pub fn new(mut session: Session, output: Output, keep_going: bool, quiet: bool) -> Runner {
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
        // A program at the other end of a pipe may go on for as long as it likes.
        if path == Path::new("-") {
            return self.run_lines(io::stdin().lock(), "stdin");
        }
        let name = path.display().to_string();
        match open(path) {
            Ok(file) => self.run_lines(Capped(file, SCRIPT_LIMIT), &name),
            Err(error) => {
                let code =
                    if error.kind() == io::ErrorKind::NotFound { Code::NotFound } else { Code::Io };
                self.fail(code.because(format!("cannot read {name}: {error}")))
            }
        }
    }

    fn run_lines(&mut self, input: impl Read, name: &str) -> ControlFlow<()> {
        let mut reader = LineReader::new(input);
        for number in 1.. {
            match reader.next_line() {
                Ok(Some(line)) => self.run_line(&line, name, number)?,
                Ok(None) => break,
                Err(error) => {
                    let code =
                        if matches!(error, LineError::TooLong) { Code::Limit } else { Code::Io };
                    return self.fail(code.because(error).at(name, number));
                }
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
                let quits = reply.is_quit();
                let shown = if self.quiet { echoes(reply) } else { vec![reply] };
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
fn echoes(reply: Reply) -> Vec<Reply> {
    match reply.body {
        Body::Sourced(replies) => replies.into_iter().flat_map(echoes).collect(),
        body @ Body::Echo(_) => vec![Reply { body, ..Reply::default() }],
        _ => Vec::new(),
    }
}

fn open(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    match file.metadata()? {
        facts if facts.is_dir() => Err(io::Error::other("it is a folder")),
        facts if facts.len() > SCRIPT_LIMIT => Err(too_large()),
        _ => Ok(file),
    }
}

fn too_large() -> io::Error {
    io::Error::other(format!(
        "a command file holds at most {} MiB; pipe a longer one in",
        SCRIPT_LIMIT >> 20
    ))
}

/// A file with the bytes that may still be read from it, since a device has no size to check.
struct Capped(File, u64);

impl Read for Capped {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1 = self.1.checked_sub(count as u64).ok_or_else(too_large)?;
        Ok(count)
    }
}
