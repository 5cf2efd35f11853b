//! Lines from a stream, each given as soon as it has arrived.

use super::encoding::{decode, decode_as, utf16};
use encoding_rs::{Encoding, UTF_16BE};
use std::io::{self, BufRead, BufReader, Read};

/// In bytes, or in 16-bit units of UTF-16.
const LONGEST_LINE: usize = 64 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("a line is longer than {} KiB, so this is not a list of commands", LONGEST_LINE / 1024)]
    TooLong,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Reads what [`decode`] and [`lines`](super::lines) read, without looking ahead: a program that
/// pipes a command in is waiting for the reply before it sends more.
#[derive(Debug)]
pub struct LineReader<R> {
    input: BufReader<R>,
    started: bool,
    /// Set if the stream is UTF-16, whose line ends are two bytes each.
    wide: Option<&'static Encoding>,
    /// The last line ended in CR, so an LF now belongs to it.
    after_return: bool,
}

impl<R: Read> LineReader<R> {
    pub fn new(reader: R) -> LineReader<R> {
        LineReader {
            input: BufReader::new(reader),
            started: false,
            wide: None,
            after_return: false,
        }
    }

    /// The next line without its end, or `None` when the input is used up.
    pub fn next_line(&mut self) -> Result<Option<String>, LineError> {
        if !std::mem::replace(&mut self.started, true) {
            self.wide = utf16(self.arrived()?);
        }
        let width = if self.wide.is_some() { 2 } else { 1 };
        let mut line = Vec::new();
        loop {
            let mut unit = [0; 2];
            match self.input.read_exact(&mut unit[..width]) {
                Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => Err(error)?,
                Err(_) if line.is_empty() => return Ok(None),
                Err(_) => break,
                Ok(()) => {}
            }
            let low_first = if self.wide == Some(UTF_16BE) { [unit[1], unit[0]] } else { unit };
            let after_return = std::mem::replace(&mut self.after_return, low_first == [b'\r', 0]);
            match low_first {
                [b'\n', 0] if after_return => {}
                [b'\n' | b'\r', 0] => break,
                _ if line.len() == LONGEST_LINE * width => return Err(LineError::TooLong),
                _ => line.extend(&unit[..width]),
            }
        }
        Ok(Some(self.wide.map_or_else(|| decode(&line), |wide| decode_as(wide, &line))))
    }

    /// Waits for the first bytes, and leaves them unread.
    fn arrived(&mut self) -> io::Result<&[u8]> {
        while let Err(error) = self.input.fill_buf() {
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        Ok(self.input.buffer())
    }
}
