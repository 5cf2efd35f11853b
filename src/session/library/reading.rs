//! Reads word lists, tile sets, boards and leave values from their files, with notes on what was found.

use crate::engine::Equity;
use crate::engine::evaluation::{LeaveTable, Leaves, Values};
use crate::formats::word_list::{Names, Options, Report, WordFile, WordListError};
use crate::formats::word_table::Reading;
use crate::formats::{layout, leave_file, text, tile_set, word_list};
use crate::game::Layout;
use crate::session::{Code, Error, Result};
use crate::storage::files::{LIST_LIMIT, TEXT_LIMIT};
use crate::storage::{Place, files};
use crate::text::counted;
use crate::tiles::TileSet;
use crate::words::Lexicon;
use std::path::Path;
use std::sync::Arc;

pub fn stem(path: &Path) -> String {
    text::plain(&path.file_stem().unwrap_or_default().to_string_lossy()).into_owned()
}

pub fn list_in_file(path: &Path, tiles: &TileSet) -> Result<(Lexicon, Report)> {
    let file = read_list(tiles, Options { path, ..Options::default() })?;
    Ok((Lexicon { name: stem(path), alphabet: tiles.alphabet(), dawg: file.dawg }, file.report))
}

pub fn find_tiles(name: &str) -> Result<Arc<TileSet>> {
    let is_quackles = name.to_lowercase().ends_with(".quackle_alphabet");
    let read = if is_quackles { tile_set::read_quackle } else { tile_set::read };
    find(name, "tile set", TileSet::named, TileSet::names(), read)
}

pub fn find_board(name: &str) -> Result<Arc<Layout>> {
    find(name, "board", Layout::named, Layout::names(), layout::read)
}

fn find<T, E: std::fmt::Display>(
    name: &str,
    kind: &str,
    built_in: impl Fn(&str) -> Option<T>,
    names: impl Iterator<Item = &'static str>,
    read: impl Fn(&str, &[u8]) -> Result<T, E>,
) -> Result<Arc<T>> {
    let found = match Place::parse(name) {
        Place::Name(name) => built_in(&name).ok_or_else(|| {
            let (name, names) = (text::excerpt(&name), names.collect::<Vec<_>>().join(", "));
            Code::NotFound
                .because(format!("there is no {kind} `{name}`; use {names} or a file's path"))
        }),
        Place::Path(path) => read(&stem(&path), &files::read(&path, TEXT_LIMIT)?)
            .map_err(|error| Error::bad_file(&path, error)),
    };
    found.map(Arc::new)
}

/// Reads our own trained values, or another program's leaves, with what there is to say about them.
pub fn read_leaves(path: &Path, tiles: &TileSet) -> Result<(Values, Vec<String>)> {
    let bytes = files::read(path, LIST_LIMIT)?;
    if Values::is_stored(&bytes) {
        let values = Values::from_bytes(&bytes, tiles);
        return Ok((values.map_err(|error| Error::bad_file(path, error))?, Vec::new()));
    }
    let mut table = LeaveTable::empty(tiles).ok_or_else(|| {
        Error::bad_file(path, "this tile set has too many letters for leave files")
    })?;
    let report = leave_file::read(&stem(path), &bytes, tiles, |leave, value| {
        table.set(leave, Equity::from_points(value.into()))
    })
    .map_err(|error| Error::bad_file(path, error))?;
    let name = stem(path);
    let summed = report
        .summed
        .then(|| format!("{name} values single tiles, so a leave is worth their sum."));
    let misfit = report.better_tiles.map(|set| {
        format!(
            "Warning: {name} seems to be made for the {set} tiles, so its values may be wrong here."
        )
    });
    Ok((Leaves::from(table).into(), summed.into_iter().chain(misfit).collect()))
}

const SKIPPED_SHOWN: usize = 5;

pub fn read_list(tiles: &TileSet, options: Options) -> Result<WordFile> {
    let bytes = files::read(options.path, LIST_LIMIT)?;
    word_list::read(&bytes, tiles, options).map_err(|error| match error {
        WordListError::Stopped => Error::stopped(),
        _ => Error::bad_file(options.path, error),
    })
}

/// How many words were read, which lines were not, and every choice that was made on the way.
pub fn report_notes(report: &Report, names: Names) -> Vec<String> {
    let words = counted(report.words, "word");
    let mut notes = vec![match report.skipped_count {
        0 => format!("Read {words}."),
        lines => format!("Read {words} and skipped {}:", counted(lines, "line")),
    }];
    for skipped in report.skipped.iter().take(SKIPPED_SHOWN) {
        notes.push(format!("  line {}, `{}`: {}", skipped.line, skipped.text, skipped.why));
    }
    if report.skipped_count > SKIPPED_SHOWN {
        notes.push(format!("  and {} more", report.skipped_count - SKIPPED_SHOWN));
    }
    notes.extend(report.reading.map(reading_note));
    if report.folded > 0 {
        let words = counted(report.folded, "word");
        notes.push(format!("Accents and letters that the tiles lack were folded in {words}."));
    }
    notes.extend((report.names > 0).then(|| names_note(report, names)));
    notes.extend(report.better_tiles.as_ref().map(|set| {
        format!("Warning: its letters fit the {set} tiles better, so its words or scores may be wrong here; add `tiles={set}`.")
    }));
    notes
}

fn reading_note(reading: Reading) -> String {
    const WHERE: &str = "in `lexicon add`, `quiz` or `cards`";
    match reading {
        Reading::Named(column) => format!("The words are those of column {column}."),
        Reading::OneToALine => format!("One word was taken from each line; `columns=all` {WHERE} takes the rest as words too."),
        Reading::AllWords => format!("Every word on each line was taken. If it is a table, `columns=first` {WHERE} takes only the first."),
        Reading::Grouped => "Only the words were taken. Meanings come too from a list that Zyzzyva saves with one word per line.".to_owned(),
    }
}

fn names_note(report: &Report, names: Names) -> String {
    let words = counted(report.names, "word");
    let (mark, aside) = match report.capital_nouns {
        true => ("several capitals, as abbreviations have", " Names cannot be told from nouns."),
        false => ("a capital, as names have", ""),
    };
    match names {
        Names::Kept => {
            format!(
                "It has {words} with {mark}; `lexicon add` with `names=no` leaves them out.{aside}"
            )
        }
        Names::LeftOut => format!("Left out {words} with {mark}.{aside}"),
    }
}
