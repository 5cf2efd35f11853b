//! The frame around every binary file of ours: magic, kind, version, length, payload, checksum.
//!
//! The frame is the same in every version, so damage is never mistaken for a newer version.
//! Each kind of file counts its versions alone.

use bincode::config::{self, Config};
use serde::{Deserialize, Serialize};

/// Like PNG's, it does not survive being treated as text.
const MAGIC: &[u8; 8] = b"\x89TRACK\r\n";
const HEADER: usize = 24;
const CHECKSUM: usize = 4;
/// Without a limit, a false length would make bincode ask for any amount of memory. It counts
/// decoded bytes, which can be eight for each stored one.
const DECODED_LIMIT: usize = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Save,
    Lexicon,
    Stats,
    /// One change to a save.
    Journal,
    Cards,
    Deals,
}

impl Kind {
    const ALL: [Kind; 6] =
        [Kind::Save, Kind::Lexicon, Kind::Stats, Kind::Journal, Kind::Cards, Kind::Deals];

    /// The version that is written, and the newest that is read.
    pub fn version(self) -> u32 {
        match self {
            Kind::Save => 3,
            Kind::Lexicon => 2,
            Kind::Stats => 3,
            Kind::Journal => 2,
            Kind::Cards => 2,
            Kind::Deals => 1,
        }
    }

    fn tag(self) -> &'static [u8; 4] {
        match self {
            Kind::Save => b"SAVE",
            Kind::Lexicon => b"WORD",
            Kind::Stats => b"STAT",
            Kind::Journal => b"JRNL",
            Kind::Cards => b"CARD",
            Kind::Deals => b"DEAL",
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Kind::Save => "a saved game",
            Kind::Lexicon => "an installed word list",
            Kind::Stats => "a file of statistics",
            Kind::Journal => "a save's journal",
            Kind::Cards => "a cardbox",
            Kind::Deals => "a list of deals",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EnvelopeError {
    #[error("it is not {}", .0.noun())]
    NotOurs(Kind),
    #[error("it is damaged ({0})")]
    Damaged(&'static str),
    #[error("it was written by a newer version of tilerack (format {0}); upgrade to open it")]
    Newer(u32),
}

fn encoding() -> impl Config {
    config::standard().with_limit::<DECODED_LIMIT>()
}

pub fn seal(kind: Kind, payload: &impl Serialize) -> Vec<u8> {
    frame(kind, kind.version(), &encode(payload))
}

/// A value in the payloads' encoding, with no frame.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, encoding())
        .expect("stored structs hold only numbers, text and lists")
}

pub(crate) fn frame(kind: Kind, version: u32, payload: &[u8]) -> Vec<u8> {
    let length = (payload.len() as u64).to_le_bytes();
    let mut bytes = [MAGIC, &kind.tag()[..], &version.to_le_bytes(), &length, payload].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The version of a sound file, which says what to [`open`] it as.
pub fn version(kind: Kind, bytes: &[u8]) -> Result<u32, EnvelopeError> {
    Ok(unseal(kind, bytes)?.0)
}

pub fn open<'a, T: Deserialize<'a>>(kind: Kind, bytes: &'a [u8]) -> Result<T, EnvelopeError> {
    decode(payload(kind, bytes)?)
}

/// The reverse of [`encode`].
pub fn decode<'a, T: Deserialize<'a>>(payload: &'a [u8]) -> Result<T, EnvelopeError> {
    match decode_front(payload)? {
        (value, []) => Ok(value),
        _ => Err(EnvelopeError::Damaged("bytes are left over")),
    }
}

/// The first envelope of a log, still unchecked, and the rest. `None` if it is cut short.
pub fn split_frame(log: &[u8]) -> Option<(&[u8], &[u8])> {
    let length = usize::try_from(payload_length(log.first_chunk()?)).ok()?;
    log.split_at_checked(length.checked_add(HEADER + CHECKSUM)?)
}

/// Whether an envelope begins anywhere after the first byte.
pub fn holds_later_frame(log: &[u8]) -> bool {
    log.windows(MAGIC.len()).skip(1).any(|bytes| bytes == MAGIC)
}

fn payload_length(header: &[u8; HEADER]) -> u64 {
    u64::from_le_bytes(header.as_chunks().0[2])
}

/// Checks the whole file, but decodes only the first field of its payload.
pub fn open_front<'a, T: Deserialize<'a>>(kind: Kind, bytes: &'a [u8]) -> Result<T, EnvelopeError> {
    Ok(decode_front(payload(kind, bytes)?)?.0)
}

/// What the file says that it is, damaged or not.
pub fn kind_of(bytes: &[u8]) -> Option<Kind> {
    let rest = bytes.strip_prefix(MAGIC)?;
    Kind::ALL.into_iter().find(|kind| rest.starts_with(kind.tag()))
}

fn decode_front<'a, T: Deserialize<'a>>(payload: &'a [u8]) -> Result<(T, &'a [u8]), EnvelopeError> {
    let (value, used) = bincode::serde::borrow_decode_from_slice(payload, encoding())
        .map_err(|_| EnvelopeError::Damaged("its contents make no sense"))?;
    Ok((value, &payload[used..]))
}

pub(crate) fn payload(kind: Kind, bytes: &[u8]) -> Result<&[u8], EnvelopeError> {
    Ok(unseal(kind, bytes)?.1)
}

fn unseal(kind: Kind, bytes: &[u8]) -> Result<(u32, &[u8]), EnvelopeError> {
    const CUT_SHORT: EnvelopeError = EnvelopeError::Damaged("it is cut short");
    if kind_of(bytes) != Some(kind) {
        return Err(EnvelopeError::NotOurs(kind));
    }
    let (body, checksum) = bytes.split_last_chunk::<CHECKSUM>().ok_or(CUT_SHORT)?;
    let (header, payload) = body.split_first_chunk::<HEADER>().ok_or(CUT_SHORT)?;
    let version = u32::from_le_bytes(header.as_chunks().0[3]);
    let length = payload_length(header);
    if length > payload.len() as u64 {
        Err(CUT_SHORT)
    } else if length < payload.len() as u64 || crc32fast::hash(body).to_le_bytes() != *checksum {
        Err(EnvelopeError::Damaged("its checksum is wrong"))
    } else if version > kind.version() {
        Err(EnvelopeError::Newer(version))
    } else if version == 0 {
        Err(EnvelopeError::Damaged("it has no version"))
    } else {
        Ok((version, payload))
    }
}
