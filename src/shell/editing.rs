//! The line editor: completion, hints, and the history of typed lines.

use super::keys::{self, Flags};
use super::live::Live;
use crate::command::complete::{self, Names};
use crate::command::{Partial, PartialPlay};
use crate::game::Form;
use crate::render::{self, Look};
use crate::session::Session;
use crate::storage::{Home, Place};
use crate::words::Lexicon;
use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config, Context, Editor};
use std::borrow::Cow;
use std::cell::RefCell;
use std::sync::Arc;

const HISTORY_LINES: usize = 10_000;
/// As many as can be parsed without delaying the first prompt.
const RECENT_LINES: usize = 200;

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
    let flags = keys::bind(&mut editor);
    let (home, live) = (home.clone(), RefCell::new(Live::new("", Look::PLAIN)));
    editor.set_helper(Some(Assistant {
        home,
        marks: Vec::new(),
        players: Vec::new(),
        flags,
        live,
    }));
    Ok(editor)
}

/// The form of the last play in the history.
pub fn usual_form(editor: &LineEditor) -> Option<Form> {
    let mut lines = editor.history().iter().rev().take(RECENT_LINES);
    lines.find_map(|line| match Partial::of(line)?.play {
        PartialPlay::Whole(spelling) => Some(spelling.form),
        PartialPlay::Word { .. } | PartialPlay::Listed(_) => None,
    })
}

/// Reads a line, with `live` keeping the screen up to date, and gives `live` back.
pub fn read(
    editor: &mut LineEditor,
    prompt: &str,
    live: Live,
) -> (rustyline::Result<String>, Live) {
    let flags = assistant(editor).flags.clone();
    flags.ticking.set(live.has_clock());
    let idle = assistant(editor).live.replace(live);
    flags.editing.set(true);
    let line = editor.readline(&(prompt, prompt));
    flags.editing.set(false);
    let line = if flags.cancelled.take() { Err(ReadlineError::Interrupted) } else { line };
    (line, assistant(editor).live.replace(idle))
}

pub fn assistant(editor: &mut LineEditor) -> &mut Assistant {
    editor.helper_mut().expect("the editor is made with one")
}

/// Knows enough of the game to complete a line and to preview it.
pub struct Assistant {
    home: Home,
    marks: Vec<String>,
    players: Vec<String>,
    pub flags: Arc<Flags>,
    live: RefCell<Live>,
}

impl Assistant {
    pub fn refresh(&mut self, session: &Session) {
        self.marks = session.game().history.marks().keys().cloned().collect();
        self.players = session.names();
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
        let built_in = [Lexicon::FAMILY, Lexicon::BUILT_IN, "none"].map(str::to_owned);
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
        let (mut live, backwards) = (self.live.borrow_mut(), self.flags.backwards.take());
        if let Some(next) = (cursor == line.len()).then(|| live.step(line, backwards)).flatten() {
            return Ok((0, vec![Pair { display: next.clone(), replacement: next }]));
        }
        let (start, mut words) = complete::complete(&line[..cursor], self);
        // A file's name is somebody else's text.
        words.retain(|word| !word.contains(char::is_control));
        if words.len() > 1 {
            live.lose_track();
        }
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
pub struct Remark(String);

impl Hint for Remark {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Assistant {
    type Hint = Remark;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<Remark> {
        self.live.borrow_mut().hint(line, cursor == line.len()).map(Remark)
    }
}

impl Highlighter for Assistant {
    /// The editor writes this from the first column of the prompt's row, in one write with the
    /// line, so it is where the rest of the screen can be changed without flicker.
    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(
        &'s self,
        prompt: &'p str,
        usual: bool,
    ) -> Cow<'b, str> {
        let mut live = self.live.borrow_mut();
        // A search of the history has a longer prompt, which may wrap.
        let above = if usual { live.paint(self.flags.redraw.take()) } else { live.abandon() };
        (above + &render::prompt(prompt, live.look())).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        if kind == CmdKind::ForcedRefresh {
            self.live.borrow_mut().end();
        }
        false
    }
}

impl rustyline::validate::Validator for Assistant {}

impl rustyline::Helper for Assistant {}
