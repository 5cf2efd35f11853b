//! The word list that the player chose last. A record that names no installed list gets it.

use crate::command::{Command, GameCommand, LexiconJob, SetupCommand, ShellCommand, WordsCommand};
use crate::game::{Game, WordList};
use crate::session::library::Library;
use crate::storage::Settings;
use crate::tiles::TileSet;
use crate::words::Lexicon;

#[derive(Clone, Debug, Default)]
pub enum ChosenList {
    #[default]
    NoneYet,
    Setting,
    List(WordList),
}

/// Where a command that chooses a word list puts it.
#[derive(Clone, Copy)]
pub enum ListChoice {
    InSettings,
    InGame,
}

impl ListChoice {
    pub fn of(command: &Command) -> Option<ListChoice> {
        match command {
            Command::Game(GameCommand::New(wanted))
            | Command::Setup(SetupCommand::Record(wanted)) => {
                wanted.lexicon.as_ref().map(|_| ListChoice::InGame)
            }
            Command::Words(WordsCommand::Lexicon(LexiconJob::Use(_))) => Some(ListChoice::InGame),
            Command::Shell(ShellCommand::Set { key, value }) => {
                (Settings::find(key, value).ok()?.name == "lexicon")
                    .then_some(ListChoice::InSettings)
            }
            _ => None,
        }
    }

    /// `game` is the one in hand once the command has succeeded.
    pub fn made(self, game: &Game) -> ChosenList {
        match self {
            ListChoice::InSettings => ChosenList::Setting,
            ListChoice::InGame => ChosenList::List(game.word_list.clone()),
        }
    }
}

impl ChosenList {
    /// The shell's setting, unless it is the default, was chosen on an earlier day. With no choice
    /// at all, `game` keeps its list.
    pub fn resolve(
        &self,
        game: &Game,
        tiles: &TileSet,
        settings: &Settings,
        library: &Library,
        interactive: bool,
    ) -> WordList {
        let setting = &settings.lexicon;
        match self {
            ChosenList::List(list) => Some(list.clone()),
            ChosenList::NoneYet if !interactive || setting == Lexicon::FAMILY => None,
            _ => library.find_list(setting, tiles).ok().map(|(list, _)| list),
        }
        .unwrap_or_else(|| game.word_list.clone())
    }
}
