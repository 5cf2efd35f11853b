//! One column of a table whose separator is known, and whose quoted cells may span lines.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// Each row's cell with the line that it ends on, both counted from 1. A short row gives an empty one.
pub fn column(table: &str, separator: u8, wanted: usize) -> Vec<(usize, String)> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rest, mut cell) = (table.as_bytes(), vec![0; table.len() + 1]);
    let (mut cells, mut filled, mut column) = (Vec::new(), 0, 1);
    loop {
        let (result, read, written) = reader.read_field(rest, &mut cell[filled..]);
        let ended_line = rest[..read].ends_with(b"\n");
        (rest, filled) = (&rest[read..], filled + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { record_end } => {
                let line = reader.line() as usize - usize::from(ended_line);
                if column == wanted {
                    cells.push((line, String::from_utf8_lossy(&cell[..filled]).into_owned()));
                } else if record_end && column < wanted {
                    cells.push((line, String::new()));
                }
                (filled, column) = (0, if record_end { 1 } else { column + 1 });
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return cells,
        }
    }
}
