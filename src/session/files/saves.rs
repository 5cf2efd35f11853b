//! Saving the game, and listing saved ones.

use crate::formats::save;
use crate::game::{Game, Keyword};
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::reply::{Reply, Save, SavedGame, Saves, Written};
use crate::session::wording::quoted;
use crate::storage::{Home, Place};

pub fn save(current: &mut Current, context: &Context, place: Option<Place>) -> Result<Reply> {
    let dated = || Place::Name(context.clock.now().strftime("game-%Y-%m-%d-%H%M").to_string());
    let place = place.or(current.memory.saved_as.clone()).unwrap_or_else(dated);
    let saved = context.home.save(&place, current.game(), context.clock.instant())?;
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
            format!("The save that it replaces was damaged; it is set aside as {}.", path.display())
        }),
    ];
    current.memory.saved_as = Some(place);
    let written = Written { path: saved.path.display().to_string(), kept_as: saved.kept_as };
    Ok(Reply::from(written).noting(notes.into_iter().flatten()))
}

/// A game from the list of saves, if it can be read.
pub fn saved_game(home: &Home, name: String) -> Option<Game> {
    save::read(&home.read_game(&Place::Name(name)).ok()?.1).ok()
}

pub fn saves(home: &Home, all: bool) -> Reply {
    let zone = jiff::tz::TimeZone::system();
    let saves = home.saves().into_iter().map(|listed| Save {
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

#[cfg(test)]
mod tests {
    use crate::session::Session;
    use crate::storage::Home;

    #[test]
    fn a_game_that_cannot_be_kept_is_replaced_only_once_it_is_saved() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("recent"), "in the way").unwrap();
        let mut shell = Session::resume(Home::at(folder.path()), None).0;
        let mut works = |line: &str| shell.execute(shell.parse(line).unwrap().unwrap()).is_ok();
        assert!(works("save other") && works("new") && works("allow ZZZ"));
        assert!(!works("new") && !works("new") && !works("load other"));
        assert!(works("save mine") && works("pass") && !works("new"));
        assert!(works("save") && works("new"));
    }
}
