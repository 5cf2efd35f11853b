//! Questions from a text file: words or alphagrams as people type them, any of the four forms in
//! which Zyzzyva saves a list, Anki's notes, or a table with a column of words.

use super::anki;
use super::column::column;
use crate::formats::text;
use crate::formats::word_list::{Report, Skipped};
use crate::study::{Ask, Cardbox, Question, StudyList};
use crate::tiles::TileSet;
use crate::words::{LONGEST_WORD, PackedWord};
use std::collections::HashSet;

/// So many skipped lines are reported one by one; the rest are only counted.
const MOST_REPORTED: usize = 20;
const MOST_TITLES: usize = 5;
const COLUMN_NAMES: [&str; 6] = ["word", "words", "alphagram", "alphagrams", "question", "front"];
/// Zyzzyva marks inner hooks with a dot or a hyphen, and words of one dictionary with a sign.
const MARKS: [char; 15] =
    ['·', '•', '-', '#', '$', '+', '*', '^', ':', '.', '"', '“', '”', '\'', '`'];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// In the file's order, without repeats.
    pub questions: Vec<Question>,
    pub report: Report,
    /// Whether text after a line's word was passed over, on a guess that it is no word to learn.
    pub took_first_words: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error(
        "it is not text; in Zyzzyva use Save List on a search, and in Anki export Notes in Plain Text"
    )]
    NotText,
    #[error("it holds no words; put one word or alphagram on each line")]
    Empty,
    #[error("it holds nothing to ask; line {} (`{}`) was skipped: {}", .0.line, .0.text, .0.why)]
    AllSkipped(Skipped),
    #[error("it holds more than {} lines or words", Cardbox::MOST_CARDS)]
    TooMany,
}

struct Reader<'a> {
    tiles: &'a TileSet,
    list: StudyList<'a>,
    fingerprint: &'a dyn Fn(Question) -> Option<u32>,
    ask: Ask,
    seen: HashSet<Question>,
    imported: Imported,
}

/// `ask` is the question about each word, where the file does not say which it is.
pub fn read(
    bytes: &[u8],
    tiles: &TileSet,
    list: StudyList,
    ask: Ask,
) -> Result<Imported, ImportError> {
    if text::is_binary(bytes) {
        return Err(ImportError::NotText);
    }
    let file = text::decode_any_script(bytes);
    if text::lines(&file).nth(Cardbox::MOST_CARDS).is_some() {
        return Err(ImportError::TooMany);
    }
    let fingerprint = &list.fingerprints(file.split_whitespace().count());
    let mut reader = Reader {
        tiles,
        list,
        fingerprint,
        ask,
        seen: HashSet::new(),
        imported: Imported::default(),
    };
    match anki::fronts(&file) {
        Some(fronts) => fronts.iter().for_each(|(line, front)| reader.take(*line, front)),
        None => reader.read_lines(&file),
    }
    let mut imported = reader.imported;
    imported.report.words = imported.questions.len();
    match (imported.questions.len(), imported.report.skipped.last()) {
        (0, None) => Err(ImportError::Empty),
        (0, Some(skipped)) => Err(ImportError::AllSkipped(skipped.clone())),
        (count, _) if count > Cardbox::MOST_CARDS => Err(ImportError::TooMany),
        _ => Ok(imported),
    }
}

impl Reader<'_> {
    fn read_lines(&mut self, file: &str) {
        let lines = text::numbered_lines(file).filter(|(_, line)| {
            !line.trim_start().starts_with('#') && !line.contains("```") && pieces(line).count() > 0
        });
        let lines: Vec<(usize, &str)> = lines.collect();
        if lines.iter().any(|(_, line)| labelled(line, "Q:").is_some()) {
            return self.read_questions_and_answers(&lines);
        }
        let heading =
            lines.iter().take(MOST_TITLES + 1).position(|it| named_column(it.1).is_some());
        let last = lines.last().map_or("", |&(_, line)| line);
        let titles = lines.iter().take(MOST_TITLES).take_while(|it| is_title(it.1, last)).count();
        let (titles, rest) = lines.split_at(heading.unwrap_or(titles));
        titles.iter().for_each(|&(number, line)| self.skip(number, line, "it is a title"));
        match rest.first().and_then(|&(_, line)| named_column(line)) {
            Some((separator, place)) => {
                let table = rest.iter().map(|&(_, line)| line).collect::<Vec<_>>().join("\n");
                for (row, cell) in column(&table, separator, place + 1).into_iter().skip(1) {
                    let (number, line) = rest[row - 1];
                    match cell.trim() {
                        "" => self.skip(number, line, "its column of words is empty"),
                        "Total" if row == rest.len() => self.skip(number, line, "it is a total"),
                        _ => self.take(number, &cell),
                    }
                }
            }
            None if is_running_text(rest) => {
                for &(number, line) in rest {
                    terms(line).for_each(|term| self.take(number, term));
                }
            }
            None => rest.iter().for_each(|&(number, line)| self.take_first_word(number, line)),
        }
    }

    /// Zyzzyva's `Q: ALPHAGRAM` lines; the `A:` lines under each add nothing.
    fn read_questions_and_answers(&mut self, lines: &[(usize, &str)]) {
        for &(number, line) in lines.iter().filter(|(_, line)| labelled(line, "A:").is_none()) {
            match labelled(line, "Q:") {
                Some(question) => self.take(number, question),
                None => self.skip(number, line, "it begins with neither Q: nor A:"),
            }
        }
    }

    fn take_first_word(&mut self, number: usize, line: &str) {
        let first_cell = first_cell(line);
        if worded_question(text::unquoted(first_cell)).is_some() {
            return self.take(number, first_cell);
        }
        let mut terms = terms(line);
        let Some(first) = terms.next() else { return self.skip(number, line, "it holds no word") };
        let second = terms.next();
        self.imported.took_first_words |= second.is_some();
        self.take(number, second.filter(|word| self.are_front_hooks(first, word)).unwrap_or(first));
    }

    /// Zyzzyva can put a word's front hooks before it, in lower case.
    fn are_front_hooks(&self, hooks: &str, word: &str) -> bool {
        let read = |text: &str| self.tiles.read_word(&text.replace(MARKS, "")).ok();
        !hooks.contains(char::is_uppercase)
            && !word.contains(char::is_lowercase)
            && read(hooks).zip(read(word)).is_some_and(|(hooks, word)| {
                self.list.0.dawg.hooks(&word).0.any(|letter| hooks.contains(&letter))
            })
    }

    fn take(&mut self, line: usize, entry: &str) {
        match self.question(text::unquoted(entry)) {
            Ok(question) if self.seen.insert(question) => self.imported.questions.push(question),
            Ok(_) => {}
            Err(why) => self.skip(line, entry, &why),
        }
    }

    fn question(&self, entry: &str) -> Result<Question, String> {
        let worded = worded_question(entry);
        let word = worded.map_or(entry, |(word, _)| word);
        let letters = self.tiles.read_word(word.trim().trim_matches(MARKS));
        let word = PackedWord::new(&letters.map_err(|error| error.to_string())?);
        let word = word.ok_or_else(|| format!("a word has 2 to {LONGEST_WORD} tiles"))?;
        let question = worded.map_or(self.ask.about(word), |(_, ask)| ask(word));
        match (question, (self.fingerprint)(question)) {
            (question, Some(_)) => Ok(question),
            (Question::Hooks(_), _) if self.list.0.dawg.holds(word) => {
                Err("it has no hooks".into())
            }
            (Question::Hooks(_), _) => Err("it is not in the word list".into()),
            _ => Err("no word in the list has these tiles".into()),
        }
    }

    fn skip(&mut self, line: usize, entry: &str, why: &str) {
        let report = &mut self.imported.report;
        report.skipped_count += 1;
        if report.skipped.len() < MOST_REPORTED {
            report.skipped.push(Skipped {
                line,
                text: text::excerpt(entry.trim()),
                why: why.into(),
            });
        }
    }
}

type Asking = fn(PackedWord) -> Question;

/// The word of a front that spells its question out, as those exported to Anki do.
fn worded_question(entry: &str) -> Option<(&str, Asking)> {
    let forms: [(_, Asking); 2] =
        [(anki::HOOKS, Question::Hooks), (anki::VALIDITY, Question::Validity)];
    forms.into_iter().find_map(|((before, after), ask)| {
        Some((entry.strip_prefix(before)?.strip_suffix(after)?, ask))
    })
}

fn labelled<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let (start, rest) = line.trim_start().split_at_checked(label.len())?;
    start.eq_ignore_ascii_case(label).then_some(rest)
}

fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split(|c: char| c.is_whitespace() || ",;|".contains(c));
    pieces.map(|piece| piece.trim_matches(MARKS)).filter(|piece| !piece.is_empty())
}

/// What a line holds besides its numbers and bullets.
fn terms(line: &str) -> impl Iterator<Item = &str> {
    pieces(line).filter(|piece| piece.contains(char::is_alphabetic))
}

/// The separator of a heading, and the place in it of the column that holds the words.
fn named_column(line: &str) -> Option<(u8, usize)> {
    let separator = b"\t;|,".iter().copied().find(|sign| line.as_bytes().contains(sign))?;
    let cells = line.split(char::from(separator)).map(text::unquoted).collect::<Vec<_>>();
    let place = |name: &&str| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
    // In a list of words parted by commas, WORD may be just one of them.
    let is_heading = |name: &&str| {
        let name = name.to_lowercase();
        ["hook", "defin", "meaning", "back", "answer", "score", "rank", "prob", "note", "value"]
            .iter()
            .chain(&["alphagram", "length", "tags", "number"])
            .any(|known| name.contains(known))
    };
    let is_plain = cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
    let column = COLUMN_NAMES.iter().find_map(place)?;
    (is_plain || cells.iter().any(is_heading)).then_some((separator, column))
}

/// Nothing marks a title, so it has to look unlike the last line of the list.
fn is_title(line: &str, last: &str) -> bool {
    let is_capitalised = |line: &str| {
        let first = terms(line).next().unwrap_or_default();
        first.starts_with(char::is_uppercase) && first.contains(char::is_lowercase)
    };
    let is_phrase = |line: &str| pieces(line).nth(1).is_some();
    let names_column = COLUMN_NAMES[..4].iter().any(|it| it.eq_ignore_ascii_case(line.trim()));
    let stands_out = !is_capitalised(last) || !is_phrase(last);
    let is_sentence = is_capitalised(line) && is_phrase(line) && stands_out;
    line != last && (names_column || (is_sentence && worded_question(first_cell(line)).is_none()))
}

fn first_cell(line: &str) -> &str {
    line.split('\t').next().unwrap_or_default()
}

/// Whether the lines hold nothing but words, perhaps several to a line, all in one style. A table,
/// in which every line has as many cells, is taken to have the words in its first column.
fn is_running_text(lines: &[(usize, &str)]) -> bool {
    let style =
        |term: &str| (term.starts_with(char::is_uppercase), term.ends_with(char::is_uppercase));
    let is_word = |term: &str| term.chars().count() > 1 && term.chars().all(char::is_alphabetic);
    let is_even = |line: &str| {
        let first = terms(line).next().map(style);
        !line.trim().contains('\t') && terms(line).all(|it| is_word(it) && Some(style(it)) == first)
    };
    let cells = |line: &str| line.split([',', ';', '|']).count();
    let is_table = lines.len() > 1
        && cells(lines[0].1) > 1
        && lines.iter().all(|(_, line)| cells(line) == cells(lines[0].1));
    let is_one_word = |line: &str| terms(line).count() == 1;
    !is_table && lines.iter().all(|&(_, line)| is_one_word(line) || is_even(line))
}
