//! `review games=FOLDER`: reviewing many games, and adding them up by player.

mod games;
mod record;
mod report;
mod spreadsheet;

use super::Action;
use super::review::ReviewArgs;
use crate::analysis::review::season;
use crate::analysis::review::season::SeasonGame;
use crate::engine::SearchControl;
use crate::formats::{csv, html};
use crate::game::Effect;
use crate::session::library::choice::ListChooser;
use crate::session::study::offer::Studied;
use crate::session::{Code, Error, Result, Session};
use crate::storage::{files, folder};
use crate::text::{Text, counted, quoted};
use crate::view::Reply;
use games::{Names, Reader, in_counting_order};
use record::{SeasonReview, SkippedFile, player_record, row};
use report::blocks;
use spreadsheet::csv_rows;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const MOST_FILES: usize = 5_000;

/// With more players than this, the terminal shows only the tables of them all.
const MOST_DETAILED: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct SeasonArgs {
    pub query: ReviewArgs,
    pub folder: PathBuf,
    /// Each list holds the names of one player.
    pub same: Vec<Vec<String>>,
    /// For the records that name no installed list.
    pub lexicon: Option<String>,
    pub to: Option<PathBuf>,
    pub overwrite: bool,
}

impl Action for SeasonArgs {
    fn effect(&self, _: &Session) -> Effect {
        // It reads other games, and skips any that is still being played.
        Effect::Looks
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let game = current.game();
        let query = &self.query;
        let output =
            self.to.as_deref().map(|path| Output::new(path, self.overwrite)).transpose()?;
        let mut lists = ListChooser::new(game, context);
        self.lexicon.iter().try_for_each(|name| lists.settle_on(name))?;
        let mut reader = Reader {
            game,
            context,
            lists,
            names: Names::new(&self.same),
            games: Vec::new(),
            paths: Vec::new(),
            firsts: HashMap::new(),
            notes: HashMap::new(),
        };
        let mut skipped = Vec::new();
        let mut files = folder::files_under(&self.folder, MOST_FILES)?;
        files.sort_by_cached_key(|path| in_counting_order(path));
        for path in files {
            if control.is_stopped() {
                return Err(Error::stopped());
            } else if let Err(error) = reader.read(&path) {
                skipped
                    .push(SkippedFile { file: path.display().to_string(), message: error.message });
            }
        }
        if reader.games.is_empty() && skipped.is_empty() {
            let folder = self.folder.display();
            return Err(Code::NotFound.because(format!(
                "{folder} holds no games; name a folder of GCG records or saves"
            )));
        }
        let mut notes = std::mem::take(&mut reader.notes);
        let (paths, games) = reader.games_of(query.player.as_deref())?;
        let warnings: Vec<_> =
            paths.iter().filter_map(|path| notes.remove(path)).flatten().collect();

        let found = season::review_all(&games, query.depth, query.words, control);
        let players =
            found.players.iter().map(|player| player_record(player, &found, &games, &paths));
        let reviewed = found.reviews.iter().flatten().count();
        let mut report = SeasonReview {
            games: reviewed,
            rows: (games.iter().zip(&paths).zip(&found.reviews))
                .filter_map(|((entered, path), review)| Some(row(entered, path, review.as_ref()?)))
                .collect(),
            skipped,
            players: players.collect(),
            complete: reviewed == games.len(),
            blocks: Vec::new(),
        };
        if reviewed == 0 && !report.complete {
            return Err(Error::stopped());
        }
        let is_detailed = report.players.len() <= MOST_DETAILED;
        report.blocks = blocks(&report, is_detailed);
        let notes = [
            (!report.complete)
                .then(|| format!("Stopped: {} left out.", counted(games.len() - reviewed, "game"))),
            (!is_detailed).then(|| {
                format!(
                    "`review games={} NAME` gives one player's mistakes and words.",
                    quoted(&self.folder.display().to_string())
                )
            }),
            output.map(|output| output.write(&report)).transpose()?,
        ];
        let seats = |entered: &SeasonGame| entered.seats.iter().map(|&(seat, _)| seat).collect();
        let studied = games.iter().zip(&found.reviews);
        let studied = Vec::from_iter(studied.map(|(it, review)| Studied {
            game: &it.game,
            seats: seats(it),
            review: review.as_ref(),
        }));
        let offer =
            session.offer_cards(if query.player.is_some() { &studied } else { &[] }, control);
        let lead = (!warnings.is_empty() && !report.skipped.is_empty())
            .then(|| "These were reviewed:".to_owned());
        Ok(Reply::from(report)
            .noting(lead)
            .noting(warnings)
            .noting(notes.into_iter().flatten())
            .noting(offer))
    }
}

/// Where the report goes. It is checked first, so that a long review is not lost to a typo.
struct Output<'a> {
    path: &'a Path,
    is_csv: bool,
    overwrite: bool,
}

impl<'a> Output<'a> {
    fn new(path: &'a Path, overwrite: bool) -> Result<Output<'a>> {
        let is_csv =
            match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
                "csv" => true,
                "html" | "htm" => false,
                _ => {
                    return Err(Code::BadArgument.because(
                        "the name after `to=` must end in .csv or .html, which chooses the format",
                    ));
                }
            };
        files::check_free(path, overwrite)?;
        Ok(Output { path, is_csv, overwrite })
    }

    fn write(&self, report: &SeasonReview) -> Result<String> {
        let text = match self.is_csv {
            true => csv::write(csv_rows(report)),
            false => html::report::write("Season review", &blocks(report, true), Text::plain),
        };
        files::export(self.path, text.as_bytes(), self.overwrite)?;
        Ok(format!("Wrote the report to {}.", self.path.display()))
    }
}
