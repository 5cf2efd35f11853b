//! Installing and choosing word lists, and house words.

use super::library::{find_tiles, list_name, read_list, report_notes};
use super::reply::{Installed, Lexicons, Reply, SkippedLine};
use super::{Code, Result, Session};
use crate::command::{LexiconJob, Typed};
use crate::formats::text::excerpt;
use crate::game::WordList;
use crate::words::{LONGEST_WORD, Lexicon};
use std::path::Path;

impl Session {
    pub(super) fn lexicon(&mut self, job: LexiconJob) -> Result<Reply> {
        match job {
            LexiconJob::List => Ok(self.list_lexicons()),
            LexiconJob::Add { name, path, tiles } => self.install(name, &path, tiles.as_deref()),
            LexiconJob::Use(name) => {
                let (list, notes) = self.library.find_list(&name, &self.game.rules.tiles)?;
                let note = match list_name(&list) {
                    _ if list == WordList::Unchecked => {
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
                Ok(Reply::default().noting(notes).noting([note]))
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

    fn install(&mut self, name: String, path: &Path, tiles: Option<&str>) -> Result<Reply> {
        let tiles = tiles.map_or(Ok(self.game.rules.tiles.clone()), find_tiles)?;
        let (lexicon, report) = read_list(path, &tiles)?;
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
