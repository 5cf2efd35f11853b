//! Files of the data directory that people edit, read a line at a time.

use super::files::{self, TEXT_LIMIT};
use super::{Home, StorageError};
use crate::formats::text;
use std::path::Path;

/// A file that is something else altogether must not flood the screen.
const MOST_PROBLEMS: usize = 10;

impl Home {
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
