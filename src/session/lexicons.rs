//! Installing and choosing word lists, and house words.

use super::library::{list_name, read_list};
use super::reply::{Installed, Lexicons, Reply, SkippedLine};
use super::wording::counted;
use super::{Code, Result, Session};
use crate::command::{LexiconJob, Typed};
use crate::formats::text::excerpt;
use crate::formats::word_list::Report;
use crate::words::{LONGEST_WORD, Lexicon};
use std::path::Path;

const SKIPPED_SHOWN: usize = 5;

/// How many words were read, and which lines were not.
pub fn report_notes(report: &Report) -> Vec<String> {
    let mut notes = vec![match report.skipped_count {
        0 => format!("Read {}.", counted(report.words, "word")),
        lines => format!(
            "Read {} and skipped {}:",
            counted(report.words, "word"),
            counted(lines, "line")
        ),
    }];
    let shown = report.skipped.iter().take(SKIPPED_SHOWN);
    notes
        .extend(shown.map(|skipped| {
            format!("  line {}, `{}`: {}", skipped.line, skipped.text, skipped.why)
        }));
    if report.skipped_count > SKIPPED_SHOWN {
        notes.push(format!("  and {} more", report.skipped_count - SKIPPED_SHOWN));
    }
    notes
}

impl Session {
    pub(super) fn lexicon(&mut self, job: LexiconJob) -> Result<Reply> {
        match job {
            LexiconJob::List => Ok(self.list_lexicons()),
            LexiconJob::Add { name, path } => self.install(name, &path),
            LexiconJob::Use(name) => {
                let (list, report) = self.library.find_list(&name, &self.game.rules.tiles)?;
                let note = match list_name(&list) {
                    _ if list == crate::game::WordList::Unchecked => {
                        "Any word goes in this game now.".to_owned()
                    }
                    name => format!("This game now goes by {name}."),
                };
                // Another list makes the score no measure of the deal.
                let midway = self.game.state().turn > 0 && !self.game.state().is_over();
                let game = self.game_mut();
                game.helped |= midway && game.word_list != list;
                game.word_list = list;
                self.forget_advice();
                Ok(Reply::default().noting(report.iter().flat_map(report_notes)).noting([note]))
            }
            LexiconJob::Remove(name) => {
                self.home.remove_lexicon(&name)?;
                self.library.refresh();
                Ok(Reply::done(format!("The word list {name} is removed.")))
            }
        }
    }

    fn list_lexicons(&self) -> Reply {
        let house = self.library.house_words(&self.game);
        let ruled = |allowed| {
            house
                .iter()
                .filter(|&(_, &ruling)| ruling == allowed)
                .map(|(word, _)| word.clone())
                .collect()
        };
        Reply::from(Lexicons {
            current: list_name(&self.game.word_list),
            lexicons: std::iter::once(Lexicon::BUILT_IN.to_owned())
                .chain(self.home.lexicon_names())
                .collect(),
            allowed: ruled(true),
            banned: ruled(false),
        })
        .noting(self.library.house().1.iter().cloned())
    }

    fn install(&mut self, name: String, path: &Path) -> Result<Reply> {
        let (lexicon, report) = read_list(path, &self.game.rules.tiles)?;
        self.home.install_lexicon(&name, &lexicon)?;
        self.library.refresh();
        self.forget_advice();
        let mut notes = report_notes(&report);
        notes.push(format!("Installed as {name}: `lexicon use {name}` applies it to this game, and `set lexicon {name}` to new ones."));
        let skipped = report.skipped.into_iter().map(|skipped| SkippedLine {
            line: skipped.line,
            text: skipped.text,
            why: skipped.why,
        });
        let installed = Installed {
            name,
            words: report.words,
            skipped_count: report.skipped_count,
            skipped: skipped.collect(),
        };
        Ok(Reply::from(installed).noting(notes))
    }

    pub(super) fn rule_on(
        &mut self,
        typed: &[Typed],
        allowed: Option<bool>,
        for_good: bool,
    ) -> Result<Reply> {
        let tiles = &self.game.rules.tiles;
        let mut words = Vec::new();
        for Typed(text) in typed {
            let word = tiles.read_word(text)?;
            if !(2..=LONGEST_WORD).contains(&word.len()) {
                return Err(Code::BadArgument.because(format!(
                    "`{}` cannot be a word; use 2 to {LONGEST_WORD} letters",
                    excerpt(text)
                )));
            }
            words.push(tiles.word(&word));
        }
        if for_good {
            self.home.rule_on_words(&words, allowed)?;
            self.library.refresh();
        }
        for word in &words {
            match allowed.filter(|_| !for_good) {
                Some(allowed) => self.game_mut().house_words.insert(word.clone(), allowed),
                None => self.game_mut().house_words.remove(word),
            };
        }
        self.forget_advice();
        let ruling = match allowed {
            Some(true) => "Allowed",
            Some(false) => "Banned",
            None => "Left to the word list",
        };
        let scope = if for_good {
            "in every game"
        } else {
            "in this game (`always=yes` makes it every game)"
        };
        Ok(Reply::done(format!("{ruling} {scope}: {}.", words.join(", "))))
    }

    /// What was worked out with other words or values no longer holds.
    pub(super) fn forget_advice(&mut self) {
        let memory = &mut self.memory;
        (memory.hints, memory.listed, memory.plan, memory.review) = (None, None, None, None);
    }
}
