//! Opening a save or a GCG record.

use crate::formats::{envelope, gcg, save};
use crate::game::Game;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::describe::position::standing;
use crate::session::game::start::list_named_in_file;
use crate::session::library::language::tiles_of_list;
use crate::session::library::list_name;
use crate::session::reply::{Loaded, Reply, Warning};
use crate::session::wording::counted;
use crate::session::{Error, Result};
use crate::storage::Place;
use std::path::Path;

pub fn load(current: &mut Current, context: &Context, place: &Place) -> Result<Reply> {
    let (path, bytes) = context.home.read_game(place)?;
    let (game, mut warnings, remark) = read_game(current.game(), context, &path, &bytes)?;
    let is_record = is_record(&bytes);
    if let Err(error) = context.library.words(&game) {
        warnings.push(Warning { code: "lexicon_missing", message: error.message, line: None });
    }
    let kept = current.replace(game, context)?;
    let is_recent =
        matches!(place, Place::Name(name) if name.to_lowercase().starts_with("recent-"));
    current.memory.saved_as = (!is_record && !is_recent).then(|| place.clone());
    let moves = counted(current.game().state().turn, "move");
    let how =
        if is_record { " `goto 0` and `redo` step through it; `review` judges it." } else { "" };
    Ok(Reply::from(Loaded { warnings, standing: standing(current.game()) })
        .noting([format!("Loaded, after {moves}.{how}")])
        .noting(remark.into_iter().chain(kept))
        .showing_board())
}

fn is_record(bytes: &[u8]) -> bool {
    envelope::kind_of(bytes).is_none() && gcg::looks_like(bytes)
}

/// A save or a record, with its warnings and a remark. What a record does not name comes from `game`.
pub fn read_game(
    game: &Game,
    context: &Context,
    path: &Path,
    bytes: &[u8],
) -> Result<(Game, Vec<Warning>, Option<String>)> {
    match is_record(bytes) {
        true => read_record(game, context, path, bytes),
        false => Ok((read_save(path, bytes)?, Vec::new(), None)),
    }
}

fn read_record(
    game: &Game,
    context: &Context,
    path: &Path,
    bytes: &[u8],
) -> Result<(Game, Vec<Warning>, Option<String>)> {
    let tiles_of = |list: &str| tiles_of_list(context.home, list);
    let mut record = gcg::read(bytes, gcg::Current::of(game), &tiles_of)
        .map_err(|error| Error::bad_file(path, error))?;
    let fallback = context.chosen_list.resolve(
        game,
        &record.game.rules.tiles,
        context.settings,
        context.library,
        context.interactive,
    );
    let (list, missing) = list_named_in_file(
        fallback,
        context.library,
        record.lexicon.as_deref(),
        &record.game.rules.tiles,
    );
    let name = list_name(&list);
    if missing.is_some() {
        record.miss_lexicon(&name);
    }
    let how = if list == game.word_list { "kept" } else { "used" };
    let remark =
        record.lexicon.is_none().then(|| format!("It names no word list, so {name} is {how}."));
    let warning = |warning: &gcg::Warning| Warning {
        code: warning.code,
        message: warning.to_string(),
        line: Some(warning.line),
    };
    record.game.word_list = list;
    Ok((record.game, record.warnings.iter().map(warning).collect(), remark))
}

fn read_save(path: &Path, bytes: &[u8]) -> Result<Game> {
    save::read(bytes).map_err(|error| match envelope::kind_of(bytes) {
        Some(_) => Error::bad_file(path, error),
        None => Error::bad_file(path, "it is neither a saved game nor a GCG record, or it is damaged; `source` runs a command file"),
    })
}
