//! Other programs' leave values: KLV2, the older KLV, tables, and Quackle's `worths`.

use super::graph::GraphError;
use super::{csv, kwg, text};
use crate::tiles::{TILE_CODES, Tile, TileSet, UnknownTile, Written};

const LONGEST_LEAVE: usize = 6;
/// In points, either way. Anything beyond it is damage, and would overflow an equity.
const HIGHEST_VALUE: f32 = 1000.0;
/// The older format counts in these parts of a point.
const KLV_UNIT: f32 = 1.0 / 256.0;
/// What headings call the two columns.
const LEAVE: &str = "leave rack tile letter";
const VALUE: &str = "value equity worth point score";

/// What a player should be told about a file that was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// It gave only single tiles, so each leave is worth their sum.
    pub summed: bool,
    /// The built-in tile set that it seems to be made for, if not the one in use.
    pub better_tiles: Option<String>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LeaveFileError {
    #[error("it lists no leaves; write a row for each, as `?AB,12.5`")]
    Empty,
    #[error("it is neither text nor a whole KLV file: its size does not fit its counts")]
    Size,
    #[error("its graph of leaves cannot be used: {0}")]
    Graph(#[from] GraphError),
    #[error("it was made for {} tiles, which have more letters than this game's", .0.as_deref().unwrap_or("other"))]
    OtherTiles(Option<String>),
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
/// was visited must be dropped. `name` is the file's, which may tell a graph's alphabet.
pub fn read(
    name: &str,
    bytes: &[u8],
    tiles: &TileSet,
    mut visit: impl FnMut(&[Tile], f32),
) -> Result<Report, LeaveFileError> {
    let (mut singles, mut longest) = ([0.0; TILE_CODES], 0);
    let keep = |leave: &[Tile], value| {
        if let [tile] = leave {
            singles[tile.index()] = value;
        }
        if (1..=LONGEST_LEAVE).contains(&leave.len()) {
            longest = longest.max(leave.len());
            visit(leave, value);
        }
    };
    let better_tiles = if text::is_binary(bytes) {
        read_klv(name, bytes, tiles, keep)?
    } else {
        read_table(&text::decode(bytes), tiles, keep).map(|()| None)?
    };
    match longest {
        0 => return Err(LeaveFileError::Empty),
        1 => add_up(&singles[..tiles.kinds().len()], &mut Vec::new(), 0.0, &mut visit),
        _ => {}
    }
    Ok(Report { summed: longest == 1, better_tiles })
}

/// Visits every leave that extends `leave`, with the sum of its tiles' values.
fn add_up(singles: &[f32], leave: &mut Vec<Tile>, sum: f32, visit: &mut impl FnMut(&[Tile], f32)) {
    for (row, value) in singles.iter().enumerate().skip(leave.last().map_or(0, |it| it.index())) {
        leave.push(Tile::from_index(row));
        if leave.len() > 1 {
            visit(leave, (sum + value).clamp(-HIGHEST_VALUE, HIGHEST_VALUE));
        }
        if leave.len() < LONGEST_LEAVE {
            add_up(singles, leave, sum + value, visit);
        }
        leave.pop();
    }
}

/// Gives the name of the tile set that the file was made for, if that seems to be another.
fn read_klv(
    name: &str,
    bytes: &[u8],
    tiles: &TileSet,
    mut visit: impl FnMut(&[Tile], f32),
) -> Result<Option<String>, LeaveFileError> {
    let (nodes, values) = split_klv(bytes).ok_or(LeaveFileError::Size)?;
    if !values.iter().all(|value| value.abs() <= HIGHEST_VALUE) {
        return Err(LeaveFileError::Value);
    }
    let graph = kwg::read(nodes, usize::MAX)?;
    if graph.entries() != values.len() {
        return Err(LeaveFileError::Count { leaves: graph.entries(), values: values.len() });
    }
    let spells_all = |set: &TileSet| graph.highest_tile() < set.kinds().len();
    let named = TileSet::for_word_list(name).filter(spells_all);
    // Our tile for each of the file's numbers.
    let ours: Vec<Option<Tile>> = match &named {
        Some(own) => {
            own.tiles().map(|it| tiles.tiles().find(|&t| tiles.label(t) == own.label(it))).collect()
        }
        None => tiles.tiles().map(Some).collect(),
    };
    let (mut values, mut sorted, mut repeats) = (values.into_iter(), true, [0; TILE_CODES]);
    let mut respelled = Vec::new();
    graph.each(|leave| {
        sorted &= leave.is_sorted();
        if leave.first() == leave.last() {
            repeats[leave[0].index()] = leave.len();
        }
        respelled.clear();
        respelled.extend(leave.iter().filter_map(|tile| *ours.get(tile.index())?));
        respelled.sort_unstable();
        if let Some(value) = values.next()
            && respelled.len() == leave.len()
        {
            visit(&respelled, value);
        }
    });
    let is_usable = named.is_some() || spells_all(tiles);
    let made_for = named.or_else(|| tiles.better_for_repeats(&repeats, LONGEST_LEAVE));
    let other = made_for.filter(|set| !set.is_language_of(tiles)).map(|set| set.name().to_owned());
    match (sorted, is_usable) {
        (false, _) => Err(LeaveFileError::Unsorted),
        (_, false) => Err(LeaveFileError::OtherTiles(other)),
        _ => Ok(other),
    }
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

fn read_table(
    table: &str,
    tiles: &TileSet,
    mut visit: impl FnMut(&[Tile], f32),
) -> Result<(), LeaveFileError> {
    // Leaves are sorted and words seldom are, so a first row with a bad value is no title.
    let is_title = |cells: &[String]| {
        cells.get(1).and_then(|cell| csv::number(cell)).is_none()
            && !tiles.read_tiles(&cells[0]).is_ok_and(|leave| leave.is_sorted() && cells.len() < 3)
    };
    let rows = || csv::rows(table).filter(|(_, cells)| !cells[0].eq_ignore_ascii_case("total"));
    let is_data = |cells: &[String]| cells.len() > 1 && csv::number(&cells[0]).is_some();
    let titles: Vec<_> =
        rows().take_while(|(_, cells)| is_title(cells) && !is_data(cells)).collect();
    let named = titles.last().and_then(|(_, heading)| {
        let value = csv::column(heading, VALUE, &[]);
        if heading.len() > 1 {
            Some((csv::column(heading, LEAVE, &[value])?, value?))
        } else {
            None
        }
    });
    let entries = || {
        rows().skip(titles.len()).map(move |(line, mut cells)| {
            // An empty first cell, which is the empty leave, has been dropped.
            if cells.len() == 1 {
                return (line, String::new(), csv::number(&cells[0]));
            }
            let columns = named.filter(|&(leave, value)| leave.max(value) < cells.len());
            match columns.or((cells.len() == 2).then_some((0, 1))) {
                Some((leave, at)) => {
                    let value = csv::number(&cells[at]);
                    (line, cells.swap_remove(leave), value)
                }
                None => (line, String::new(), None),
            }
        })
    };
    // Among single tiles, Spanish `CH` is one too.
    let single = |leave: &str| match tiles.read_exact(leave).as_deref() {
        Ok(&[Written::Upper(tile) | Written::Lower(tile)]) => Some(tile),
        Ok([Written::Blank]) => Some(Tile::BLANK),
        _ => None,
    };
    let only_singles = entries().all(|(_, leave, _)| single(&leave).is_some());
    for (line, leave, value) in entries() {
        let value = value.map(|value| value as f32).filter(|value| value.abs() <= HIGHEST_VALUE);
        let value = value.ok_or(LeaveFileError::Row { line })?;
        let leave = match only_singles.then(|| single(&leave)).flatten() {
            Some(tile) => Ok([tile].into_iter().collect()),
            None => tiles.read_rack(&leave),
        };
        visit(leave.map_err(|error| LeaveFileError::Tile { line, error })?.tiles(), value);
    }
    Ok(())
}
