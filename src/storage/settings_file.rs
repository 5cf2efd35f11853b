//! `settings.txt`: a `key = value` on each line, for people to edit.

use super::files::{self, TEXT_LIMIT};
use super::{Home, Settings, StorageError};
use crate::formats::text;
use std::path::{Path, PathBuf};

const FILE: &str = "settings.txt";
const HEADING: &str = "# Settings for the tilerack shell. `set save` keeps your own comments.\n";
/// A file that is no settings file at all must not flood the screen.
const MOST_PROBLEMS: usize = 10;

/// A line that sets something.
struct Assignment<'a> {
    key: &'a str,
    value: &'a str,
    comment: &'a str,
}

impl Home {
    /// The settings, and what is wrong with the file. A bad line leaves its setting as it was.
    pub fn load_settings(&self) -> (Settings, Vec<String>) {
        let mut settings = Settings::default();
        let problems = self.read_lines(FILE, |line| match assignment(line) {
            Some(Assignment { key, value, .. }) => {
                settings.set(key, value).map_err(|error| error.to_string())
            }
            None => Ok(()),
        });
        (settings, problems)
    }

    /// Changes the values in the file, and leaves the rest of it as it is.
    pub fn save_settings(&self, settings: &Settings) -> Result<PathBuf, StorageError> {
        let path = self.path(FILE)?;
        let _lock = Home::lock_folder_of(&path)?;
        let mut missing = Settings::KEYS.to_vec();
        let mut new = String::new();
        for line in text::lines(&read_text(&path)?.unwrap_or_else(|| HEADING.to_owned())) {
            let known = assignment(line)
                .and_then(|set| Some((Settings::key(set.key, set.value).ok()?, set.comment)));
            match known {
                Some((key, comment)) => {
                    missing.retain(|&(name, ..)| name != key);
                    new += format!("{} {comment}", written(settings, key)).trim_end();
                }
                None => new += line,
            }
            new.push('\n');
        }
        for (key, values, purpose) in missing {
            let colon = if values.is_empty() { "" } else { ": " };
            new +=
                &format!("\n# {purpose}{colon}{}\n{}\n", values.join(", "), written(settings, key));
        }
        files::write(&path, new.as_bytes()).map(|()| path)
    }

    /// Gives each line of a file that people edit to `take`, and lists the problems as `FILE:LINE`.
    pub(super) fn read_lines(
        &self,
        file: &str,
        mut take: impl FnMut(&str) -> Result<(), String>,
    ) -> Vec<String> {
        let Ok(path) = self.path(file) else { return Vec::new() };
        let content = match read_text(&path) {
            Ok(content) => content.unwrap_or_default(),
            Err(error) => return vec![error.to_string()],
        };
        let mut problems = Vec::new();
        for (number, line) in text::numbered_lines(&content) {
            match take(line) {
                Err(problem) if problems.len() < MOST_PROBLEMS => {
                    problems.push(format!("{}:{number}: {problem}", path.display()));
                }
                _ => {}
            }
        }
        problems
    }
}

pub(super) fn read_text(path: &Path) -> Result<Option<String>, StorageError> {
    Ok(files::read_if_there(path, TEXT_LIMIT)?.map(|bytes| text::decode(&bytes)))
}

/// Also takes `key: value`, and `set key value` as it is typed in the shell.
fn assignment(line: &str) -> Option<Assignment<'_>> {
    let line = line.trim();
    if line.is_empty() || line.starts_with(['#', ';']) {
        return None;
    }
    let line = line.strip_prefix("set ").unwrap_or(line).trim_start();
    let (key, rest) = line.split_at(line.find(is_separator).unwrap_or(line.len()));
    let rest = rest.trim_start();
    let rest = rest.strip_prefix(['=', ':']).unwrap_or(rest).trim_start();
    // A comment starts at a `#` after a space, and after the last quote of a quoted value.
    let after_quotes = if rest.starts_with('"') { rest.rfind('"').unwrap_or(0) } else { 0 };
    let mut hashes = rest.match_indices('#').map(|(at, _)| at);
    let comment = hashes.find(|&at| at > after_quotes && rest[..at].ends_with(char::is_whitespace));
    let (value, comment) = rest.split_at(comment.unwrap_or(rest.len()));
    Some(Assignment { key: text::unquoted(key), value: text::unquoted(value), comment })
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == '=' || c == ':'
}

fn written(settings: &Settings, key: &str) -> String {
    let value = settings.get(key);
    let quote = if value.contains('#') || text::unquoted(&value) != value { "\"" } else { "" };
    format!("{key} = {quote}{value}{quote}")
}
