//! Lines from a stream, each given as soon as it has arrived.

use super::{BYTE_ORDER_MARK, decode_narrow};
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

/// What the first two bytes have told so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    NothingRead,
    /// A zero next would make the first byte half of a little-endian unit.
    OneByteRead,
    Narrow,
    LittleEndian,
    BigEndian,
}

/// Reads what [`decode`](super::decode) and [`lines`](super::lines) read, without looking ahead:
/// a program that pipes a command in is waiting for the reply before it sends more.
#[derive(Debug)]
pub struct LineReader<R> {
    input: BufReader<R>,
    encoding: Encoding,
    /// The last line ended in CR, so an LF now belongs to it.
    after_return: bool,
}

impl<R: Read> LineReader<R> {
    pub fn new(reader: R) -> LineReader<R> {
        let input = BufReader::new(reader);
        LineReader { input, encoding: Encoding::NothingRead, after_return: false }
    }

    /// The next line without its end, or `None` when the input is used up.
    pub fn next_line(&mut self) -> Result<Option<String>, LineError> {
        const LF: u16 = b'\n' as u16;
        const CR: u16 = b'\r' as u16;
        let mut units = Vec::new();
        loop {
            let unit = self.unit()?;
            let after_return = std::mem::replace(&mut self.after_return, unit == Some(CR));
            match unit {
                None if units.is_empty() => return Ok(None),
                Some(LF) if after_return => {}
                None | Some(LF | CR) => break,
                Some(_) if units.len() == LONGEST_LINE => return Err(LineError::TooLong),
                Some(unit) => units.push(unit),
            }
        }
        let line = match self.encoding {
            Encoding::LittleEndian | Encoding::BigEndian => String::from_utf16_lossy(&units),
            _ => decode_narrow(&units.iter().map(|&unit| unit as u8).collect::<Vec<_>>()),
        };
        Ok(Some(line.trim_start_matches(BYTE_ORDER_MARK).to_owned()))
    }

    fn unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        self.encoding = match (self.encoding, first) {
            (Encoding::NothingRead, 0) => Encoding::BigEndian,
            (Encoding::NothingRead, 0xfe) if self.peek()? == Some(0xff) => Encoding::BigEndian,
            (Encoding::NothingRead, 0xff) if self.peek()? == Some(0xfe) => Encoding::LittleEndian,
            (Encoding::NothingRead, _) => Encoding::OneByteRead,
            (Encoding::OneByteRead, 0) => {
                self.encoding = Encoding::LittleEndian;
                return self.unit();
            }
            (Encoding::OneByteRead, _) => Encoding::Narrow,
            (known, _) => known,
        };
        Ok(match self.encoding {
            Encoding::LittleEndian => self.byte()?.map(|high| u16::from_le_bytes([first, high])),
            Encoding::BigEndian => self.byte()?.map(|low| u16::from_be_bytes([first, low])),
            _ => Some(first.into()),
        })
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        Ok(self.peek()?.inspect(|_| self.input.consume(1)))
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                filled => return filled.map(|bytes| bytes.first().copied()),
            }
        }
    }
}
