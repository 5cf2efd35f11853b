//! Reading a player's word list from its file, and telling what was made of it.

use crate::formats::word_list::{self, Columns, Names, Options, Report, WordFile, WordListError};
use crate::session::wording::counted;
use crate::session::{Error, Result};
use crate::storage::files::{self, LIST_LIMIT};
use crate::tiles::TileSet;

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
    notes.extend(report.columns.map(|columns| match columns {
        Columns::First => "One word was taken from each line, as from a table; the later columns are its definition. `lexicon add` with `columns=all` takes them as words.".to_owned(),
        Columns::All => "Every word on each line was taken. If it is a table, `lexicon add` with `columns=first` takes only the first column.".to_owned(),
    }));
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
