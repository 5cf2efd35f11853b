//! Lines from a stream, each given as soon as it has arrived.

use super::{decode, lines};
use std::collections::VecDeque;
use std::io::{self, BufReader, Read};

/// In bytes.
const LONGEST_LINE: usize = 64 * 1024;
/// The largest command file, in bytes.
pub const SCRIPT_LIMIT: u64 = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("a line is longer than {} KiB, so this is not a list of commands", LONGEST_LINE / 1024)]
    TooLong,
    #[error("a command file holds at most {} MiB; pipe a longer one in, as UTF-8", SCRIPT_LIMIT >> 20)]
    TooLarge,
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub fn check_length(line: &[u8]) -> Result<(), LineError> {
    if line.len() > LONGEST_LINE { Err(LineError::TooLong) } else { Ok(()) }
}

/// All that is left of a command file, as text.
pub fn read_script(input: impl Read) -> Result<String, LineError> {
    let mut bytes = Vec::new();
    match input.take(SCRIPT_LIMIT + 1).read_to_end(&mut bytes)? as u64 {
        ..=SCRIPT_LIMIT => Ok(decode(&bytes)),
        _ => Err(LineError::TooLarge),
    }
}

/// It never looks ahead in UTF-8, since a program that pipes a command in waits for the reply
/// before it sends more. Any other encoding comes from a file, and is decoded whole.
pub struct LineReader<R> {
    input: BufReader<R>,
    decoded: VecDeque<String>,
    /// The last line ended in CR, so an LF now belongs to it.
    after_return: bool,
}

impl<R: Read> LineReader<R> {
    pub fn new(input: R) -> LineReader<R> {
        LineReader { input: BufReader::new(input), decoded: VecDeque::new(), after_return: false }
    }

    /// The next line without its end, or `None` when the input is used up.
    pub fn next_line(&mut self) -> Result<Option<String>, LineError> {
        if self.decoded.is_empty() {
            let line = self.next_bytes()?;
            let text = match str::from_utf8(&line) {
                Ok(_) => decode(&line),
                Err(_) => read_script(line.chain(&mut self.input))?,
            };
            self.decoded.extend(lines(&text).map(str::to_owned));
        }
        Ok(self.decoded.pop_front())
    }

    /// Up to the next CR or LF, and with it.
    fn next_bytes(&mut self) -> Result<Vec<u8>, LineError> {
        let mut line = Vec::new();
        for byte in self.input.by_ref().bytes() {
            let byte = byte?;
            if std::mem::replace(&mut self.after_return, byte == b'\r') && byte == b'\n' {
                continue;
            }
            check_length(&line)?;
            line.push(byte);
            if matches!(byte, b'\r' | b'\n') {
                break;
            }
        }
        Ok(line)
    }
}
