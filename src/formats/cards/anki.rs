//! Anki's "notes in plain text": `#key:value` headers, then a table with a note in each row.

use super::column::column;
use crate::formats::text;

pub const HEADERS: &str = "#separator:tab\n#html:true\n#tags column:3\n";
/// What stands around the word on the front of a hooks card, and of a validity card.
pub const HOOKS: (&str, &str) = ("Hooks of ", "");
pub const VALIDITY: (&str, &str) = ("Is ", " a word?");

const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("comma", b','),
    ("semicolon", b';'),
    ("space", b' '),
    ("pipe", b'|'),
    ("colon", b':'),
];

/// The first field of each note as plain text, with its line. `None` without a `#separator` header.
pub fn fronts(file: &str) -> Option<Vec<(usize, String)>> {
    let lines: Vec<&str> = text::lines(file).collect();
    let top = lines.iter().take_while(|it| it.trim().is_empty() || it.starts_with('#')).count();
    let headers = lines[..top].iter().filter_map(|line| line.strip_prefix('#')?.split_once(':'));
    let (mut separator, mut special) = (None, Vec::new());
    for (key, value) in headers.map(|(key, value)| (key.trim().to_lowercase(), value)) {
        let is_named = |(name, sign): &&(&str, u8)| {
            value.trim().eq_ignore_ascii_case(name) || value.as_bytes() == [*sign]
        };
        if key == "separator" {
            separator = SEPARATORS.iter().find(is_named).map(|&(_, sign)| sign);
        } else if key.ends_with(" column") {
            special.extend(value.trim().parse::<usize>());
        }
    }
    // The columns of tags, decks, note types and identifiers are no fields.
    let front = (1..).find(|column| !special.contains(column))?;
    let cells = column(&lines[top..].join("\n"), separator?, front).into_iter();
    Some(cells.map(|(line, cell)| (top + line, without_markup(&cell))).collect())
}

fn without_markup(field: &str) -> String {
    let mut parts = field.split('<');
    let first = parts.next().unwrap_or_default();
    let after_tags = parts.map(|part| part.split_once('>').map_or(part, |(_, text)| text));
    let text: String = std::iter::once(first).chain(after_tags).collect();
    text.replace("&nbsp;", " ").trim().to_owned()
}
