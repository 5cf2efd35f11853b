//! The lines that Up recalls. While people keep their hands from each other, each has a history of
//! their own, and only lines that tell nothing of a hand reach the shared one and its file.

use super::editing::LineEditor;
use crate::game::{GameId, Seat};
use crate::storage::{Home, StorageError, files};
use rustyline::config::Configurer;
use rustyline::error::ReadlineError;
use rustyline::history::{FileHistory, History};
use std::path::PathBuf;

pub struct TypedLines {
    file: Option<PathBuf>,
    is_failing: bool,
    /// Whose history the editor has, and the shared one, which waits meanwhile.
    owner: Option<((GameId, Seat), FileHistory)>,
    private: Vec<((GameId, Seat), String)>,
}

impl TypedLines {
    /// Reads the file, and says so if a damaged one had to be set aside.
    pub fn load(editor: &mut LineEditor, home: &Home) -> (TypedLines, Option<String>) {
        let file = home.history_file();
        // One bad byte would make every later append fail too.
        let is_damaged = |error| matches!(error, ReadlineError::Io(io) if io.kind() == std::io::ErrorKind::InvalidData);
        let damaged = file.as_ref().filter(|path| editor.load_history(path).is_err_and(is_damaged));
        let notice = damaged.and_then(|path| files::move_aside(path).ok()).map(|aside| {
            format!(
                "The history of typed lines was damaged; it is set aside as {}.",
                aside.display()
            )
        });
        (TypedLines { file, is_failing: false, owner: None, private: Vec::new() }, notice)
    }

    /// Gives the editor that person's history, or the shared one.
    pub fn lend_to(&mut self, editor: &mut LineEditor, person: Option<(GameId, Seat)>) {
        if self.owner.as_ref().map(|(owner, _)| *owner) == person {
            return;
        }
        if let Some((_, shared)) = self.owner.take() {
            *editor.history_mut() = shared;
        }
        let Some(person) = person else { return };
        let mut own = FileHistory::with_config(editor.config_mut());
        let private = self.private.iter().filter(|(who, _)| *who == person).map(|(_, line)| line);
        for line in editor.history().iter().chain(private) {
            own.add(line).ok();
        }
        self.owner = Some((person, std::mem::replace(editor.history_mut(), own)));
    }

    pub fn add_private(&mut self, editor: &mut LineEditor, person: (GameId, Seat), line: &str) {
        if self.owner.is_some() {
            editor.add_history_entry(line).ok();
        }
        self.private.push((person, line.to_owned()));
    }

    /// Gives a warning when the file stops taking lines. Later ones are tried all the same.
    pub fn add_shared(&mut self, editor: &mut LineEditor, line: &str) -> Option<String> {
        let is_new = editor.add_history_entry(line).unwrap_or_default();
        let shared = match &mut self.owner {
            Some((_, shared)) => shared.add(line).unwrap_or_default().then_some(shared),
            None => is_new.then(|| editor.history_mut()),
        };
        let (shared, path) = shared.zip(self.file.as_ref())?;
        // Appending, unlike saving, keeps what another shell has added meanwhile.
        let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
        let written = folder.and_then(|()| match shared.append(path) {
            Err(ReadlineError::Io(error)) => Err(error),
            outcome => outcome.map_err(std::io::Error::other),
        });
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        let error = StorageError::Write { path: path.clone(), error: written.err()? };
        (!was_failing).then(|| format!("Typed lines are not kept for next time: {error}."))
    }
}
