//! `settings.txt`: a `key = value` on each line, for people to edit.

use super::{BoardStyle, Setting, Settings};
use crate::formats::text;
use crate::game::Keyword;
use crate::storage::text_file::read_text;
use crate::storage::{Home, StorageError, files};
use std::path::PathBuf;

const FILE: &str = "settings.txt";
const HEADING: &str = "# Settings for the tilerack shell: `set` lists them all.\n\
                       # `set save` writes those that you changed, and keeps your own comments.\n";

/// A line that sets something.
struct Assignment<'a> {
    key: &'a str,
    value: &'a str,
    comment: &'a str,
}

impl Home {
    /// The file's settings over the defaults, and what is wrong with the file. A bad line leaves
    /// its setting as it was.
    pub fn load_settings(&self) -> (Settings, Vec<String>) {
        let mut settings = Settings::default();
        let problems = self.read_lines(FILE, |line| match assignment(line) {
            Some(Assignment { key, value, .. }) => {
                settings.set(key, value).map_err(|error| error.to_string())
            }
            None => Ok(()),
        });
        settings.mark_saved();
        (settings, problems)
    }

    /// Writes the settings that were changed. The rest of the file stays as it is, since a script
    /// has not read it, and another shell may have changed it.
    pub fn save_settings(&self, settings: &Settings) -> Result<PathBuf, StorageError> {
        let path = self.path(FILE)?;
        let _lock = Home::lock_folder_of(&path)?;
        let mut missing: Vec<_> = settings.unsaved().collect();
        let mut new = String::new();
        for line in text::lines(&read_text(&path)?.unwrap_or_else(|| HEADING.to_owned())) {
            let changed = assignment(line).and_then(|old| {
                let key = Settings::find(old.key).ok()?.name;
                Some((settings.unsaved().find(|setting| setting.name == key)?, old.comment))
            });
            match changed {
                Some((setting, comment)) => {
                    missing.retain(|other| other.name != setting.name);
                    new += format!("{} {comment}", written(settings, setting)).trim_end();
                }
                None => new += line,
            }
            new.push('\n');
        }
        for setting in missing {
            let (about, offers) = (setting.about, (setting.offers)().join(", "));
            let colon = if offers.is_empty() { "" } else { ": " };
            new += &format!("\n# {about}{colon}{offers}\n{}\n", written(settings, setting));
        }
        files::write(&path, new.as_bytes()).map(|()| path)
    }
}

/// Reads `key = value`, `key: value` or `set key value`. Comments and `[headings]` set nothing.
fn assignment(line: &str) -> Option<Assignment<'_>> {
    let line = line.trim();
    if line.is_empty()
        || line.starts_with(['#', ';'])
        || (line.starts_with('[') && line.ends_with(']'))
    {
        return None;
    }
    let line = line.strip_prefix("set ").unwrap_or(line).trim_start();
    let ends_key = |c: char| c.is_whitespace() || c == '=' || c == ':';
    let (key, rest) = line.split_at(line.find(ends_key).unwrap_or(line.len()));
    let rest = rest.trim_start().strip_prefix(['=', ':']).unwrap_or(rest).trim_start();
    // A path or a name may hold any sign, so a comment starts only at a `#` after a space, and after
    // the last quote of a quoted value.
    let after_quotes = if rest.starts_with('"') { rest.rfind('"').unwrap_or(0) } else { 0 };
    let mut hashes = rest.match_indices('#').map(|(at, _)| at);
    let comment = hashes.find(|&at| at > after_quotes && rest[..at].ends_with(char::is_whitespace));
    let (value, comment) = rest.split_at(comment.unwrap_or(rest.len()));
    let (key, value) = (text::unquoted(key), text::unquoted(value));
    // A migration: the first release's files may give the style as `board`.
    let is_style = key.eq_ignore_ascii_case("board") && BoardStyle::from_word(value).is_some();
    Some(Assignment { key: if is_style { "style" } else { key }, value, comment })
}

fn written(settings: &Settings, setting: &Setting) -> String {
    let value = (setting.get)(settings);
    let quote = if value.contains('#') || text::unquoted(&value) != value { "\"" } else { "" };
    format!("{} = {quote}{value}{quote}", setting.name)
}
