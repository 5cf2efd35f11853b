//! Other programs' leave values: KLV2, the older KLV, and CSV.

use super::kwg::{Kwg, KwgError};
use super::{csv, text};
use crate::tiles::{Tile, TileSet, UnknownTile};

const LONGEST_LEAVE: usize = 6;
/// In points, either way. Anything beyond it is damage, and would overflow an equity.
const HIGHEST_VALUE: f32 = 1000.0;
/// The older format counts in these parts of a point.
const KLV_UNIT: f32 = 1.0 / 256.0;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LeaveFileError {
    #[error("it lists no leaves; write a row for each, as `?AB,12.5`")]
    Empty,
    #[error("it is neither text nor a whole KLV file: its size does not fit its counts")]
    Size,
    #[error("its graph of leaves cannot be used: {0}")]
    Dawg(#[from] KwgError),
    #[error("it is damaged: it has {values} values for {leaves} leaves")]
    Count { leaves: usize, values: usize },
    #[error("it is damaged: a value is not a number within {HIGHEST_VALUE} points")]
    Value,
    #[error("it is damaged: the tiles of a leave are out of order")]
    Unsorted,
    #[error(
        "line {line} is not a leave and a value within {HIGHEST_VALUE} points, as `?AB,12.5` is"
    )]
    Row { line: usize },
    #[error("line {line}: {error}")]
    Tile { line: usize, error: UnknownTile },
}

/// Visits each leave of one to six tiles, sorted, with its value in points. After an error, what
/// was visited must be dropped.
pub fn read(
    bytes: &[u8],
    tiles: &TileSet,
    mut visit: impl FnMut(&[Tile], f32),
) -> Result<(), LeaveFileError> {
    let mut any = false;
    let keep = |leave: &[Tile], value| {
        if (1..=LONGEST_LEAVE).contains(&leave.len()) {
            any = true;
            visit(leave, value);
        }
    };
    if text::is_binary(bytes) {
        read_klv(bytes, tiles, keep)?;
    } else {
        read_csv(&text::decode(bytes), tiles, keep)?;
    }
    if any { Ok(()) } else { Err(LeaveFileError::Empty) }
}

fn read_klv(
    bytes: &[u8],
    tiles: &TileSet,
    mut visit: impl FnMut(&[Tile], f32),
) -> Result<(), LeaveFileError> {
    let (dawg, values) = split_klv(bytes).ok_or(LeaveFileError::Size)?;
    if !values.iter().all(|value| value.abs() <= HIGHEST_VALUE) {
        return Err(LeaveFileError::Value);
    }
    let kwg = Kwg::new(dawg, tiles, usize::MAX)?;
    if kwg.entries() != values.len() {
        return Err(LeaveFileError::Count { leaves: kwg.entries(), values: values.len() });
    }
    let (mut values, mut sorted) = (values.into_iter(), true);
    kwg.each(|leave| {
        sorted &= leave.is_sorted();
        if let Some(value) = values.next().filter(|_| sorted) {
            visit(leave, value);
        }
    });
    if sorted { Ok(()) } else { Err(LeaveFileError::Unsorted) }
}

/// The graph, and the values in the order of its leaves. Only the size tells KLV from KLV2.
fn split_klv(bytes: &[u8]) -> Option<(&[u8], Vec<f32>)> {
    let (nodes, rest) = bytes.split_first_chunk()?;
    let (dawg, rest) =
        rest.split_at_checked((u32::from_le_bytes(*nodes) as usize).checked_mul(4)?)?;
    let (count, values) = rest.split_first_chunk()?;
    let count = u32::from_le_bytes(*count) as usize;
    let values = match (values.as_chunks::<4>(), values.as_chunks::<2>()) {
        ((wide, []), _) if wide.len() == count => {
            wide.iter().copied().map(f32::from_le_bytes).collect()
        }
        (_, (narrow, [])) if narrow.len() == count => {
            narrow.iter().map(|&value| f32::from(i16::from_le_bytes(value)) * KLV_UNIT).collect()
        }
        _ => return None,
    };
    Some((dawg, values))
}

fn read_csv(
    table: &str,
    tiles: &TileSet,
    mut visit: impl FnMut(&[Tile], f32),
) -> Result<(), LeaveFileError> {
    // Leaves are sorted and words seldom are, so a first row with a bad value is no heading.
    let is_heading = |fields: &[String]| {
        fields.get(1).and_then(|field| csv::number(field)).is_none()
            && !tiles
                .read_tiles(&fields[0])
                .is_ok_and(|leave| leave.is_sorted() && fields.len() < 3)
    };
    let rows = csv::rows(table).filter(|(_, fields)| !fields[0].eq_ignore_ascii_case("total"));
    for (line, fields) in rows.skip_while(|(_, fields)| is_heading(fields)) {
        let (leave, value) = match &fields[..] {
            [leave, value] => (leave.as_str(), csv::number(value)),
            // The empty leave.
            [value] => ("", csv::number(value)),
            _ => ("", None),
        };
        let value = value.map(|value| value as f32).filter(|value| value.abs() <= HIGHEST_VALUE);
        let value = value.ok_or(LeaveFileError::Row { line })?;
        let leave = tiles.read_rack(leave).map_err(|error| LeaveFileError::Tile { line, error })?;
        visit(leave.tiles(), value);
    }
    Ok(())
}
