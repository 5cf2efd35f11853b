//! `house-words.txt`: words that are allowed or banned in every game, for people to edit.

use super::text_file::read_text;
use super::{Home, StorageError, files};
use crate::formats::text;
use crate::words::HouseWords;

const FILE: &str = "house-words.txt";
const HEADING: &str =
    "# House words for tilerack: `allow WORD...` or `ban WORD...` on each line.\n";

/// A line that rules on some words.
struct Ruling<'a> {
    allowed: bool,
    words: Vec<String>,
    comment: &'a str,
}

impl Home {
    /// The rulings, and what is wrong with the file. The last ruling on a word stands.
    pub fn house_words(&self) -> (HouseWords, Vec<String>) {
        let mut house = HouseWords::new();
        let problems = self.read_lines(FILE, |line| {
            if let Some(Ruling { allowed, words, .. }) = ruling(line)? {
                house.extend(words.into_iter().map(|word| (word, allowed)));
            }
            Ok(())
        });
        (house, problems)
    }

    /// Allows or bans words for good, or with `None` leaves them to the word list again.
    pub fn rule_on_words(
        &self,
        words: &[String],
        allowed: Option<bool>,
    ) -> Result<(), StorageError> {
        let path = self.path(FILE)?;
        let _lock = Home::lock_folder_of(&path)?;
        let words: Vec<String> = words.iter().map(|word| word.to_uppercase()).collect();
        let mut new = String::new();
        for line in text::lines(&read_text(&path)?.unwrap_or_else(|| HEADING.to_owned())) {
            match ruling(line) {
                Ok(Some(mut old)) if old.words.iter().any(|word| words.contains(word)) => {
                    old.words.retain(|word| !words.contains(word));
                    new += &old.line();
                }
                _ => new += &format!("{line}\n"),
            }
        }
        if let Some(allowed) = allowed {
            new += &Ruling { allowed, words, comment: "" }.line();
        }
        files::write(&path, new.as_bytes())
    }
}

impl Ruling<'_> {
    /// With its line end; nothing if nothing is left to say.
    fn line(&self) -> String {
        let verb = (!self.words.is_empty()).then_some(if self.allowed { "allow" } else { "ban" });
        let words = self.words.iter().map(String::as_str);
        let line =
            verb.into_iter().chain(words).chain([self.comment]).collect::<Vec<_>>().join(" ");
        if line.is_empty() { line } else { format!("{}\n", line.trim_end()) }
    }
}

fn ruling(line: &str) -> Result<Option<Ruling<'_>>, String> {
    let (content, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    let parts = content.split(|c: char| c.is_whitespace() || ",;:=".contains(c));
    let mut parts = parts.map(text::unquoted).filter(|part| !part.is_empty());
    let allowed = match parts.next().map(str::to_lowercase).as_deref() {
        None => return Ok(None),
        Some("allow") => true,
        Some("ban") => false,
        Some(_) => {
            let line = text::excerpt(line.trim());
            return Err(format!("`{line}` is no ruling; write `allow WORD` or `ban WORD`"));
        }
    };
    Ok(Some(Ruling { allowed, words: parts.map(str::to_uppercase).collect(), comment }))
}
