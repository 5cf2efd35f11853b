//! Boards as text: the start square counted from 0, then one line of signs for each row.

use super::text;
use crate::game::{Layout, LayoutError, MAX_SIDE, Premium, Square};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BoardFileError {
    #[error(
        "line {line}: `{sign}` is not a square; use ' \" ^ for letter premiums, - = ~ for word premiums, and a space or a dot for none"
    )]
    Sign { line: usize, sign: String },
    #[error("line {line} has {squares} squares, but the board has {rows} rows and must be square")]
    Width { line: usize, squares: usize, rows: usize },
    #[error(transparent)]
    Layout(#[from] LayoutError),
}

/// Without a start square, play starts in the centre.
pub fn read(name: &str, bytes: &[u8]) -> Result<Layout, BoardFileError> {
    let text = text::decode(bytes);
    let lines: Vec<(usize, &str)> =
        text::numbered_lines(&text).filter(|(_, line)| !line.starts_with('#')).collect();
    // Whatever stands above the start square is a title.
    let start = lines.iter().enumerate().find_map(|(at, (_, line))| Some((at, start(line)?)));
    let rows = rows(&lines[start.map_or(0, |(at, _)| at + 1)..]);
    let side = rows.len();
    if side > MAX_SIDE {
        return Err(LayoutError::Shape.into());
    }
    let premiums = rows.iter().map(|&(line, signs)| {
        let premium = |sign: char| {
            Premium::from_sign(straightened(sign)).ok_or_else(|| BoardFileError::Sign {
                line,
                sign: text::excerpt(&sign.to_string()),
            })
        };
        let mut row: Vec<_> = signs.trim_end().chars().map(premium).collect::<Result<_, _>>()?;
        if row.len() > side {
            return Err(BoardFileError::Width { line, squares: row.len(), rows: side });
        }
        row.resize(side, Premium::NONE);
        Ok(row)
    });
    let start = start.map_or(Square::new(side / 2, side / 2), |(_, square)| square);
    Ok(Layout::new(name, premiums.collect::<Result<_, _>>()?, start)?)
}

fn start(line: &str) -> Option<Square> {
    let parts = line.split(|c: char| c.is_whitespace() || ",;\"".contains(c));
    let numbers = parts.filter(|part| !part.is_empty()).map(|part| part.parse::<usize>().ok());
    match numbers.collect::<Option<Vec<_>>>()?[..] {
        [row, column] => Some(Square::new(row.min(MAX_SIDE), column.min(MAX_SIDE))),
        _ => None,
    }
}

/// An empty line is a row of plain squares that an editor trimmed, unless the board is square
/// without it.
fn rows<'a>(lines: &[(usize, &'a str)]) -> Vec<(usize, &'a str)> {
    let filled: Vec<_> = lines.iter().copied().filter(|(_, line)| !line.is_empty()).collect();
    if filled.iter().all(|(_, line)| line.chars().count() == filled.len()) {
        return filled;
    }
    let is_marked = |(_, line): &(usize, &str)| !line.trim().is_empty();
    let widest = lines.iter().map(|(_, line)| line.trim_end().chars().count()).max().unwrap_or(0);
    if lines.iter().copied().filter(is_marked).count() == widest {
        return lines.iter().copied().filter(is_marked).collect();
    }
    let last = lines.iter().rposition(is_marked).map_or(0, |last| last + 1);
    lines.iter().copied().take(last.max(widest)).collect()
}

/// Undoes what word processors do to the signs.
fn straightened(sign: char) -> char {
    match sign {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' => '-',
        '\u{a0}' => ' ',
        _ => sign,
    }
}
