//! Writing replies and errors where they belong, in the form that was asked for.

use crate::render::{self, Look};
use crate::session::{Error, Reply};
use crate::storage::ColorChoice;
use anstream::AutoStream;
use std::io::{self, IsTerminal, Write};

/// Long lines are hard to read, however wide the terminal.
const WIDTHS: std::ops::RangeInclusive<usize> = 40..=100;

pub struct Output {
    pub json: bool,
    /// From `--color`, which goes over the setting.
    flag: Option<ColorChoice>,
    pub setting: ColorChoice,
    width: usize,
}

impl Output {
    pub fn new(json: bool, flag: Option<ColorChoice>) -> Output {
        Output { json, flag, setting: ColorChoice::Auto, width: Look::PLAIN.width }
    }

    /// A terminal that does not know its size says 0.
    pub fn fit(&mut self, columns: usize) {
        self.width = if columns == 0 {
            Look::PLAIN.width
        } else {
            columns.clamp(*WIDTHS.start(), *WIDTHS.end())
        };
    }

    pub fn look(&self) -> Look {
        self.look_of(&io::stdout())
    }

    fn look_of(&self, stream: &impl anstream::stream::RawStream) -> Look {
        let color = match self.flag.unwrap_or(self.setting) {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => AutoStream::choice(stream) != anstream::ColorChoice::Never,
        };
        Look { color, width: self.width }
    }

    /// Whether a progress bar would be seen by a person and by nothing else.
    pub fn shows_progress(&self) -> bool {
        !self.json && io::stdout().is_terminal() && io::stderr().is_terminal() && !is_dumb()
    }

    pub fn outcome(&mut self, outcome: &Result<Reply, Error>) -> io::Result<()> {
        match (outcome, self.json) {
            (Ok(reply), true) => self.write(&(render::json::reply(reply) + "\n")),
            (Err(error), true) => self.write(&(render::json::error(error) + "\n")),
            (Ok(reply), false) => self.write(&render::text(reply, self.look())),
            (Err(error), false) => {
                self.complain(&error.message);
                Ok(())
            }
        }
    }

    pub fn say<'a>(&mut self, sentences: impl IntoIterator<Item = &'a str>) -> io::Result<()> {
        self.write(&render::prose(sentences, self.look()))
    }

    /// An error is one line in a log, and wrapped only for a person.
    pub fn complain(&self, message: &str) {
        let look = self.look_of(&io::stderr());
        let look =
            if io::stderr().is_terminal() { look } else { Look { width: usize::MAX, ..look } };
        // There is nowhere left to report a failure to write here.
        AutoStream::always(io::stderr()).write_all(render::error(message, look).as_bytes()).ok();
    }

    /// Reports any failure but a closed pipe, whose reader has simply seen enough.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        let mut stdout = AutoStream::always(io::stdout().lock());
        stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).inspect_err(|error| {
            if error.kind() != io::ErrorKind::BrokenPipe {
                self.complain(&format!("cannot write the output: {error}"));
            }
        })
    }
}

pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}
