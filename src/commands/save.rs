//! `save` and `saves`: saving the game, and listing the saved ones.

use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::game::{Effect, Keyword};
use crate::line::{Offer, Value};
use crate::session::{Result, Session};
use crate::storage::Place;
use crate::text::{Page, Table, cells, quoted};
use crate::tiles::Points;
use crate::view::{Body, Reply, Written};
use serde::Serialize;

pub const SAVE: Spec = Spec {
    name: "save",
    form: "[NAME|PATH]",
    summary: "Save the game with all its lines",
    details: "A name is kept in the data directory; text with a folder or an extension is a \
        path. With neither, it uses the game's last name, or the date. The shell also saves \
        by itself after every change.",
    examples: &[("save holiday", ""), ("save ./game.save", "a file of your own")],
    offers: &[&[Offer::Saves]],
    read: |args| {
        let name = args.optional("a save's name").map(Value::name).transpose()?;
        Ok(Command::Save(name.map(|name| Place::parse(&name))))
    },
    ..Spec::PLAIN
};

pub const SAVES: Spec = Spec {
    name: "saves",
    aliases: &["games"],
    form: "[all]",
    summary: "List saved and recent games",
    details: "A game that the shell replaces becomes a recent game. The newest are shown, \
        unless you ask for all.",
    examples: &[("saves", "")],
    offers: &[&[Offer::Words(&["all"])]],
    read: |args| Ok(SavesArgs { all: args.keyword("all") }.into()),
    ..Spec::PLAIN
};

#[derive(Clone, Debug, PartialEq)]
pub struct SaveArgs(pub Option<Place>);

impl Action for SaveArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let dated = || Place::Name(context.clock.now().strftime("game-%Y-%m-%d-%H%M").to_string());
        let place = self.0.clone().or(current.memory.saved_as.clone()).unwrap_or_else(dated);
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
                format!(
                    "The save that it replaces was damaged; it is set aside as {}.",
                    path.display()
                )
            }),
        ];
        current.memory.saved_as = Some(place);
        let written = Written { path: saved.path.display().to_string(), kept_as: saved.kept_as };
        Ok(Reply::from(written).noting(notes.into_iter().flatten()))
    }
}

#[derive(Clone, Debug, Serialize)]
struct Saves {
    saves: Vec<Save>,
    #[serde(skip)]
    all: bool,
}

#[derive(Clone, Debug, Serialize)]
struct Save {
    name: String,
    recent: bool,
    #[serde(flatten)]
    game: Option<SavedGame>,
    /// Why it cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
struct SavedGame {
    /// Local time, as `2026-01-31 18:05`.
    date: String,
    rules: &'static str,
    players: Vec<String>,
    turn: usize,
    scores: Vec<Points>,
    over: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavesArgs {
    all: bool,
}

impl Action for SavesArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let zone = jiff::tz::TimeZone::system();
        let saves = session.home.saves().into_iter().map(|listed| Save {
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
        Ok(Saves { saves: saves.collect(), all: self.all }.into())
    }
}

const SAVES_SHOWN: usize = 18;

impl Body for Saves {
    fn show(&self, page: &mut Page) {
        if self.saves.is_empty() {
            return page.say("There are no saved games yet; `save NAME` makes one.");
        }
        let shown = if self.all { self.saves.len() } else { self.saves.len().min(SAVES_SHOWN) };
        let mut table = Table::new(&["Name", "Date", "Game", "Players", ">Turn", "Score"]);
        for save in &self.saves[..shown] {
            let Some(game) = &save.game else {
                table.add(cells![save.name]);
                table.aside(save.problem.clone().unwrap_or_default());
                continue;
            };
            let scores: Vec<String> = game.scores.iter().map(Points::to_string).collect();
            let turn = if game.over { "over".to_owned() } else { (game.turn + 1).to_string() };
            table.add(cells![
                save.name,
                game.date,
                game.rules,
                game.players.join(", "),
                turn,
                scores.join(" / ")
            ]);
        }
        table.draw(&["Players"], page);
        let older = self.saves.len() - shown;
        let more =
            if older > 0 { format!(" `saves all` lists {older} more.") } else { String::new() };
        page.say(format!("`load NAME` opens one.{more}"));
    }

    fn is_public(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use crate::session::Session;
    use crate::storage::Home;

    #[test]
    fn a_game_that_cannot_be_kept_is_replaced_only_once_it_is_saved() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("recent"), "in the way").unwrap();
        let mut shell = Session::resume(Home::at(folder.path()), None, &[]).0;
        let mut works = |line: &str| shell.execute(shell.parse(line).unwrap().unwrap()).is_ok();
        assert!(works("save other") && works("new") && works("allow ZZZ"));
        assert!(!works("new") && !works("new") && !works("load other"));
        assert!(works("save mine") && works("pass") && !works("new"));
        assert!(works("save") && works("new"));
    }
}
