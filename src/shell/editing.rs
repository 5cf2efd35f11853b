//! The line editor: completion, the usage hint, and the history of typed lines.

use crate::command::complete::{self, Names};
use crate::session::Session;
use crate::storage::{Home, Place, files};
use crate::words::Lexicon;
use owo_colors::OwoColorize;
use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::{Hint, Hinter};
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config, Context, Editor};
use std::borrow::Cow;
use std::path::Path;
use unicode_width::UnicodeWidthStr;

const HISTORY_LINES: usize = 10_000;

pub type LineEditor = Editor<Assistant, FileHistory>;

pub fn editor(home: &Home) -> Result<LineEditor, ReadlineError> {
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        .max_history_size(HISTORY_LINES)?
        // Without a timeout, Escape swallows the next key.
        .keyseq_timeout(Some(100))
        // Whether to colour is for `Assistant` to say, since a setting can change it.
        .color_mode(ColorMode::Forced)
        .build();
    let mut editor = Editor::with_config(config)?;
    editor.set_helper(Some(Assistant { home: home.clone(), ..Assistant::default() }));
    Ok(editor)
}

/// Reads the history, and says so if a damaged one had to be set aside.
pub fn load_history(editor: &mut LineEditor, path: &Path) -> Option<String> {
    match editor.load_history(path) {
        // One bad byte would make every later append fail too.
        Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
            let aside = files::move_aside(path).ok()?;
            Some(format!(
                "The history of typed lines was damaged; it is set aside as {}.",
                aside.display()
            ))
        }
        _ => None,
    }
}

/// Appending, unlike saving, keeps what another shell has added meanwhile.
pub fn remember(editor: &mut LineEditor, line: &str, path: &Path) -> Result<(), ReadlineError> {
    if editor.add_history_entry(line)? {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        editor.append_history(path)?;
    }
    Ok(())
}

/// Knows enough of the game to complete a line.
#[derive(Default)]
pub struct Assistant {
    home: Home,
    marks: Vec<String>,
    players: Vec<String>,
    color: bool,
    /// The columns that a line and its hint may take.
    room: usize,
}

impl Assistant {
    pub fn refresh(&mut self, session: &Session, color: bool, room: usize) {
        self.marks = session.game().history.marks().keys().cloned().collect();
        (self.players, self.color, self.room) = (session.names(), color, room);
    }
}

impl Names for Assistant {
    fn saves(&self) -> Vec<String> {
        self.home.save_names()
    }

    fn marks(&self) -> Vec<String> {
        self.marks.clone()
    }

    fn lexicons(&self) -> Vec<String> {
        let built_in = [Lexicon::BUILT_IN, "none"].map(str::to_owned);
        built_in.into_iter().chain(self.home.lexicon_names()).collect()
    }

    fn players(&self) -> Vec<String> {
        self.players.clone()
    }

    fn paths(&self, start: &str) -> Vec<String> {
        let (folder, name) =
            start.split_at(start.rfind(std::path::is_separator).map_or(0, |at| at + 1));
        let entries = std::fs::read_dir(Place::path(if folder.is_empty() { "." } else { folder }));
        let path = |entry: std::fs::DirEntry| {
            let found = entry.file_name().into_string().ok()?;
            let slash = if entry.path().is_dir() { "/" } else { "" };
            (!found.starts_with('.') || name.starts_with('.'))
                .then(|| format!("{folder}{found}{slash}"))
        };
        entries.into_iter().flatten().flatten().filter_map(path).collect()
    }
}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, mut words) = complete::complete(&line[..cursor], self);
        // A file's name is somebody else's text.
        words.retain(|word| !word.contains(char::is_control));
        let space = |word: &str| {
            if words.len() == 1 && !word.ends_with(['=', '/']) && !word.starts_with("players=") {
                " "
            } else {
                ""
            }
        };
        let pair = |word: &String| Pair {
            display: word.clone(),
            replacement: format!("{word}{}", space(word)),
        };
        Ok((start, words.iter().map(pair).collect()))
    }
}

/// Shown, but never taken as typed text by the right-arrow key.
pub struct Usage(String);

impl Hint for Usage {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Assistant {
    type Hint = Usage;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<Usage> {
        let usage =
            complete::usage_hint(line).filter(|_| cursor == line.len() && !line.contains('\n'))?;
        (line.width() + usage.width() < self.room).then_some(Usage(usage))
    }
}

impl Highlighter for Assistant {
    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        if self.color { prompt.bold().to_string().into() } else { prompt.into() }
    }

    /// Dimming is no colour, and without it the hint would pass for typed text.
    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        hint.dimmed().to_string().into()
    }
}

impl rustyline::validate::Validator for Assistant {}

impl rustyline::Helper for Assistant {}
