//! Writing a match's games as GCG records, and a row for each as CSV.

use crate::command::MatchPlan;
use crate::engine::selfplay::{GameLog, GameTotals};
use crate::formats::{gcg, match_table};
use crate::game::{Game, Keyword, Player, Rules};
use crate::session::library::list_name;
use crate::session::wording::counted;
use crate::session::{Code, Error, Result};
use crate::storage::files;
use crate::tiles::Seed;
use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

const MOST_RECORDS: u64 = 100_000;
/// About as many as a spreadsheet opens.
const MOST_ROWS: u64 = 1_000_000;

pub struct MatchFiles<'a> {
    plan: &'a MatchPlan,
    rules: &'a Rules,
    /// The game whose words the match goes by.
    words_of: &'a Game,
    seed: Seed,
    finished: Mutex<BTreeMap<u64, GameTotals>>,
    failure: OnceLock<Error>,
}

impl<'a> MatchFiles<'a> {
    /// `None` if the plan asks for no files. What could keep them from being written is looked
    /// for now, before the match has cost any time.
    pub fn prepare(
        plan: &'a MatchPlan,
        games: Range<u64>,
        seed: Seed,
        rules: &'a Rules,
        words_of: &'a Game,
    ) -> Result<Option<MatchFiles<'a>>> {
        let within = |key: &str, most: u64| match games.end - games.start > most {
            true => Err(Code::Limit
                .because(format!("`{key}=` takes at most {most} games; `first=` splits a run"))),
            false => Ok(()),
        };
        plan.csv.as_ref().map_or(Ok(()), |_| within("csv", MOST_ROWS))?;
        if let Some(folder) = &plan.gcg {
            within("gcg", MOST_RECORDS)?;
            files::make_folder(folder)?;
            let mut paths = games.clone().map(|number| record_path(folder, number));
            let taken = paths.find(|path| files::exists(path));
            files::check_free(&taken.unwrap_or(record_path(folder, games.start)), plan.overwrite)?;
        }
        plan.csv.iter().try_for_each(|table| files::check_free(table, plan.overwrite))?;
        let (finished, failure) = Default::default();
        let is_wanted = plan.gcg.is_some() || plan.csv.is_some();
        Ok(is_wanted.then_some(MatchFiles { plan, rules, words_of, seed, finished, failure }))
    }

    /// Writes a game's record at once, so that a long match needs little memory.
    pub fn add(&self, log: &GameLog) -> ControlFlow<()> {
        let written =
            self.plan.gcg.as_ref().map_or(Ok(()), |folder| self.write_record(log, folder));
        if let Err(error) = written {
            self.failure.get_or_init(|| error);
            return ControlFlow::Break(());
        }
        self.finished.lock().unwrap_or_else(PoisonError::into_inner).insert(log.number, log.totals);
        ControlFlow::Continue(())
    }

    fn write_record(&self, log: &GameLog, folder: &Path) -> Result<()> {
        let players = [("a", 0), ("b", 1)].map(|(name, side)| {
            Player::person(&format!("{name} {}", self.plan.levels[side].word()))
        });
        let mut game = log.replay(self.rules, &players)?;
        game.title = Some(format!("Game {}, match seed {}", log.number, self.seed));
        game.word_list = self.words_of.word_list.clone();
        game.house_words = self.words_of.house_words.clone();
        let record = gcg::write(&game, &game.history.current_line(), &list_name(&game.word_list));
        Ok(files::export(&record_path(folder, log.number), record.as_bytes(), self.plan.overwrite)?)
    }

    /// Writes the table, and says what was written.
    pub fn finish(self) -> Result<Vec<String>> {
        self.failure.into_inner().map_or(Ok(()), Err)?;
        let finished = self.finished.into_inner().unwrap_or_else(PoisonError::into_inner);
        if let Some(path) = self.plan.csv.as_ref().filter(|_| !finished.is_empty()) {
            let (levels, list) = (self.plan.levels.map(Keyword::word), &self.words_of.word_list);
            let table = match_table::write(&finished, levels, &list_name(list));
            files::export(path, table.as_bytes(), self.plan.overwrite)?;
        }
        let written = [(&self.plan.gcg, "record"), (&self.plan.csv, "row")].map(|(path, what)| {
            Some(format!(
                "Wrote {} to {}.",
                counted(finished.len(), what),
                path.as_ref()?.display()
            ))
        });
        Ok(written.into_iter().flatten().collect())
    }
}

fn record_path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("game-{number:05}.gcg"))
}
