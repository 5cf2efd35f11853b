//! The win-probability table as CSV: a row for each number of unseen tiles, from 0.

use super::{csv, text};
use crate::engine::odds::WinTable;

const HEADING: [&str; 3] = ["unseen", "move_worth", "scale"];

#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "line {0} is not `UNSEEN,WORTH,SCALE` with the rows counting up from 0; `odds train` writes such a file"
)]
pub struct OddsError(usize);

pub fn read(bytes: &[u8]) -> Result<WinTable, OddsError> {
    let table = text::decode(bytes);
    let (mut columns, mut lines, mut rows) = ([0, 1, 2], Vec::new(), Vec::new());
    for (line, cells) in csv::rows(&table) {
        let place = |name| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
        let numbers = columns.map(|column| cells.get(column).and_then(|cell| csv::number(cell)));
        match (HEADING.map(place), numbers) {
            ([Some(unseen), Some(worth), Some(scale)], _) => columns = [unseen, worth, scale],
            (_, [Some(unseen), Some(worth), Some(scale)]) => {
                lines.push(line);
                rows.push([unseen, worth, scale]);
            }
            _ if rows.is_empty() || cells[0].eq_ignore_ascii_case("total") => {}
            _ => return Err(OddsError(line)),
        }
    }
    WinTable::from_rows(&rows).map_err(|row| OddsError(lines.get(row).copied().unwrap_or(1)))
}

pub fn write(odds: &WinTable) -> String {
    let cells = |[unseen, worth, scale]: [f64; 3]| {
        [unseen.to_string(), format!("{worth:.2}"), format!("{scale:.2}")]
    };
    csv::write(std::iter::once(HEADING.map(String::from)).chain(odds.rows().map(cells)))
}
