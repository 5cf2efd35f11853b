//! Saving, loading and exporting.

use super::library::list_name;
use super::reply::{Loaded, Reply, Save, SavedGame, Saves, Warning, Written};
use super::wording::{counted, quoted};
use super::{Code, Error, Result, Session};
use crate::command::Extent;
use crate::engine::SearchControl;
use crate::formats::{envelope, gcg, html, save, sheet, svg};
use crate::game::{Game, Keyword};
use crate::storage::{Place, files};
use std::path::Path;

impl Session {
    pub(super) fn save(&mut self, place: Option<Place>) -> Result<Reply> {
        let dated =
            || Place::Name(jiff::ZonedDateTime::now().strftime("game-%Y-%m-%d-%H%M").to_string());
        let place = place.or(self.memory.saved_as.clone()).unwrap_or_else(dated);
        let saved = self.home.save(&place, &self.game)?;
        let name = match &place {
            Place::Name(name) => name.clone(),
            Place::Path(path) => path.display().to_string(),
        };
        let notes = [
            Some(format!("Saved: `load {}` opens it.", quoted(&name))),
            saved.kept_as.as_ref().map(|kept| {
                format!("The save that it replaces held more, so it is now the recent game {kept}.")
            }),
            saved.set_aside.map(|path| {
                format!(
                    "The save that it replaces was damaged; it is set aside as {}.",
                    path.display()
                )
            }),
        ];
        self.memory.saved_as = Some(place);
        let written = Written { path: saved.path.display().to_string(), kept_as: saved.kept_as };
        Ok(Reply::from(written).noting(notes.into_iter().flatten()))
    }

    pub(super) fn load(&mut self, place: &Place) -> Result<Reply> {
        let (path, bytes) = self.home.read_game(place)?;
        let is_record = envelope::kind_of(&bytes).is_none() && gcg::looks_like(&bytes);
        let (game, mut warnings, remark) = match is_record {
            true => self.read_record(&path, &bytes)?,
            false => (read_save(&path, &bytes)?, Vec::new(), None),
        };
        if let Err(error) = self.library.words(&game) {
            warnings.push(Warning { code: "lexicon_missing", message: error.message, line: None });
        }
        let kept = self.replace_game(game);
        let is_recent =
            matches!(place, Place::Name(name) if name.to_lowercase().starts_with("recent-"));
        self.memory.saved_as = (!is_record && !is_recent).then(|| place.clone());
        let moves = counted(self.game.state().turn, "move");
        let how = if is_record {
            " `goto 0` and `redo` step through it; `review` judges it."
        } else {
            ""
        };
        Ok(Reply::from(Loaded { warnings, standing: self.standing() })
            .noting([format!("Loaded, after {moves}.{how}")])
            .noting(remark.into_iter().chain(kept))
            .showing(self.scene()))
    }

    fn read_record(
        &self,
        path: &Path,
        bytes: &[u8],
    ) -> Result<(Game, Vec<Warning>, Option<String>)> {
        let mut record = gcg::read(bytes, gcg::Current::of(&self.game))
            .map_err(|error| Error::bad_file(path, error))?;
        let (list, missing) =
            self.list_named_in_file(record.lexicon.as_deref(), &record.game.rules.tiles);
        let name = list_name(&list);
        if missing.is_some() {
            record.miss_lexicon(&name);
        }
        let remark =
            record.lexicon.is_none().then(|| format!("It names no word list, so {name} is kept."));
        let warning = |warning: &gcg::Warning| Warning {
            code: warning.code,
            message: warning.to_string(),
            line: Some(warning.line),
        };
        record.game.word_list = list;
        Ok((record.game, record.warnings.iter().map(warning).collect(), remark))
    }

    /// A game from the list of saves, if it can be read.
    pub(super) fn saved_game(&self, name: String) -> Option<Game> {
        save::read(&self.home.read_game(&Place::Name(name)).ok()?.1).ok()
    }

    pub(super) fn saves(&self, all: bool) -> Reply {
        let zone = jiff::tz::TimeZone::system();
        let saves = self.home.saves().into_iter().map(|listed| Save {
            name: listed.name,
            recent: listed.recent,
            problem: listed.summary.as_ref().err().cloned(),
            game: listed.summary.ok().map(|summary| SavedGame {
                date: zone.to_datetime(summary.saved_at).strftime("%Y-%m-%d %H:%M").to_string(),
                rules: if summary.daily.is_some() { "daily" } else { summary.rules.word() },
                players: summary.players,
                turn: summary.turn,
                scores: summary.scores,
                over: summary.over,
            }),
        });
        Saves { saves: saves.collect(), all }.into()
    }

    pub(super) fn export(
        &mut self,
        path: &Path,
        overwrite: bool,
        up_to: Option<Extent>,
        control: SearchControl,
    ) -> Result<Reply> {
        let (game, history) = (&self.game, &self.game.history);
        let format = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let steps = match up_to.unwrap_or(if format == "svg" { Extent::Here } else { Extent::End })
        {
            Extent::End => history.current_line(),
            _ => history.path_to(history.cursor()),
        };
        let last = steps[steps.len() - 1];
        let text = match format.as_str() {
            "gcg" => gcg::write(game, &steps, &list_name(&game.word_list)),
            "svg" => svg::write(game, last),
            "txt" => sheet::write(game, &steps),
            "html" | "htm" => {
                let (remarks, summary) = self.review_for_page(&steps, control)?;
                html::write(game, &steps, &remarks, &summary)
            }
            _ => {
                return Err(Code::BadArgument.because(
                    "the name must end in .gcg, .svg, .html or .txt, which chooses the format",
                ));
            }
        };
        files::export(path, text.as_bytes(), overwrite)?;
        let note = format!(
            "Wrote {} to {}.",
            counted(history.step(last).state.turn, "move"),
            path.display()
        );
        Ok(Reply::from(Written { path: path.display().to_string(), kept_as: None }).noting([note]))
    }
}

fn read_save(path: &Path, bytes: &[u8]) -> Result<Game> {
    save::read(bytes).map_err(|error| match envelope::kind_of(bytes) {
        Some(_) => Error::bad_file(path, error),
        None => Error::bad_file(path, "it is neither a saved game nor a GCG record, or it is damaged; `source` runs a command file"),
    })
}
