//! Training and choosing leave values and winning chances.

use super::selfplay::match_engine;
use crate::command::{Run, Training};
use crate::engine::odds::Odds;
use crate::engine::{SearchControl, train};
use crate::formats::odds_file;
use crate::game::{Game, WordList};
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::library::{Library, read_leaves};
use crate::session::reply::{Calibration, Reply, Written};
use crate::session::wording::quoted;
use crate::session::{Code, Error, Result};
use crate::storage::files;
use crate::storage::files::TEXT_LIMIT;
use crate::tiles::Seed;
use std::path::Path;
use std::sync::Arc;

const LEAVE_GAMES: u64 = 500_000;

const ODDS_GAMES: u64 = 100_000;

const CHECK_GAMES: u64 = 20_000;

pub fn leaves(
    current: &mut Current,
    context: &Context,
    job: Training,
    control: SearchControl,
) -> Result<Reply> {
    let game = current.game();
    let tiles = game.rules.tiles.clone();
    let reply = match job {
        Training::Use(path) => {
            let read = path.as_ref().map(|path| read_leaves(path, &tiles)).transpose()?;
            let (values, notes) = read.unzip();
            context.library.choose_values(values, &tiles);
            in_use("leave values", path.as_deref()).noting(notes.into_iter().flatten())
        }
        Training::Train { run, path, overwrite } => {
            let (path, overwrite) = match (path, &game.word_list) {
                    (Some(path), _) => (path, overwrite),
                    (None, WordList::Installed(name)) => (context.home.trained_values_file(name)?, overwrite),
                    (None, _) => return Err(Code::BadArgument.because(
                        "name a file for the values, as in `leaves train my.leaves`; only an installed word list keeps its own",
                    )),
                };
            files::check_free(&path, overwrite)?;
            let (games, seed) = training_run(run, LEAVE_GAMES);
            let values = train::train(&match_engine(game, context.library)?, games, seed, control)
                .map_err(|error| Code::NotApplicable.because(error))?;
            let bytes = values.to_bytes(&tiles).ok_or_else(Error::stopped)?;
            let reply = written(&path, &bytes, overwrite, "leaves", control)?;
            context.library.refresh();
            reply
        }
    };
    current.forget_advice();
    Ok(reply)
}

pub fn odds(
    game: &Game,
    library: &Library,
    job: Training,
    control: SearchControl,
) -> Result<Reply> {
    match job {
        Training::Use(path) => {
            let read = |path: &Path| {
                odds_file::read(&files::read(path, TEXT_LIMIT)?)
                    .map(Arc::new)
                    .map_err(|error| Error::bad_file(path, error))
            };
            library.choose_odds(path.as_deref().map(read).transpose()?);
            Ok(in_use("winning chances", path.as_deref()))
        }
        Training::Train { run, path, overwrite } => {
            let path = path.ok_or_else(|| {
                Code::BadArgument.because("name a file for the table, as in `odds train odds.csv`")
            })?;
            files::check_free(&path, overwrite)?;
            let (games, seed) = training_run(run, ODDS_GAMES);
            let odds = Odds::train(&match_engine(game, library)?, games, seed, control);
            written(&path, odds_file::write(&odds).as_bytes(), overwrite, "odds", control)
        }
    }
}

pub fn check_odds(
    current: &Current,
    library: &Library,
    run: Run,
    control: SearchControl,
) -> Result<Reply> {
    let (games, seed) = (run.games.unwrap_or(CHECK_GAMES), run.seed.unwrap_or(current.next_seed()));
    let tenths = library
        .odds()
        .check(&match_engine(current.game(), library)?, games, seed, control)
        .to_vec();
    Ok(Reply::from(Calibration { tenths })
        .noting(control.is_stopped().then(|| "Stopped: these are the figures so far.".to_owned())))
}

/// Training has a fixed default seed, so that the same command makes the same table.
fn training_run(run: Run, games: u64) -> (u64, Seed) {
    (run.games.unwrap_or(games), run.seed.unwrap_or(Seed(1)))
}

fn in_use(what: &str, path: Option<&Path>) -> Reply {
    Reply::done(match path {
        Some(path) => format!("The {what} of {} are in use until you quit.", path.display()),
        None => format!("The usual {what} are in use."),
    })
}

fn written(
    path: &Path,
    bytes: &[u8],
    overwrite: bool,
    command: &str,
    control: SearchControl,
) -> Result<Reply> {
    files::export(path, bytes, overwrite)?;
    let path = path.display().to_string();
    let how =
        if control.is_stopped() { "Stopped early; what was learned so far is in" } else { "Wrote" };
    let note = format!("{how} {path}. `{command} use {}` applies it.", quoted(&path));
    Ok(Reply::from(Written { path, kept_as: None }).noting([note]))
}
