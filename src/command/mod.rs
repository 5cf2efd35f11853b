//! What a player can ask for. One table drives parsing, help, completion and the usage hint.

mod args;
pub mod complete;
mod effect;
mod error;
mod line;
mod moves;
mod parse;
mod partial;
mod pointers;
mod sheet_line;
mod spec;
mod table;
mod typed;

pub use effect::Circumstances;
pub use error::ParseError;
pub use parse::{parse, spec_named};
pub use partial::{Partial, PartialPlay};
pub use sheet_line::scored_play;
pub use spec::Spec;
pub use table::Group;
pub use table::analysis::{
    AnalysisCommand, MoveQuery, PegQuery, RackQuery, ReviewQuery, SeasonQuery, SimQuery,
};
pub use table::conditions::WordQuery;
pub use table::engine::{EngineCommand, MatchPlan, Run, Training};
pub use table::files::ExportPlan;
pub use table::files::FilesCommand;
pub use table::game::{GameCommand, NewGame};
pub use table::history::{Deletion, HistoryCommand};
pub use table::setup::SetupCommand;
pub use table::setup::SheetPlay;
pub use table::shell::ShellCommand;
pub use table::solitaire::{Day, SolitaireCommand};
pub use table::study::{CardsJob, Chosen, Destination, Program, Selection, StudyCommand};
pub use table::words::{LexiconJob, NewList, WordsCommand};
pub use typed::{Extent, Target, Typed, TypedMove, TypedPlay};

use crate::game::Spelling;
use crate::storage::Place;

/// One command, as the shell runs it. Those for playing, history and saving can be written out;
/// every command can be parsed from its line.
///
/// ```
/// use tilerack::Command;
///
/// assert_eq!("undo 2".parse::<Command>()?, Command::Undo(2));
/// assert_eq!("play RAG 3 8 d".parse::<Command>()?, Command::Play("RAG 3 8 d".parse()?));
/// # Ok::<(), tilerack::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Lays a word.
    Play(TypedPlay),
    /// Trades these tiles with the bag.
    Exchange(Typed),
    /// Gives up the turn.
    Pass,
    /// Ends the game now.
    Finish,
    /// Goes back so many steps, or as far as there are any.
    Undo(usize),
    /// Goes forward so many steps, or as far as there are any.
    Redo(usize),
    /// Jumps to a turn, a mark or another line.
    Goto(Target),
    /// Names this position, for [`Target::Name`].
    Mark(String),
    /// Writes a note on the last move.
    Note(String),
    /// Saves the game with all its lines; with `None`, under its last name or the date.
    Save(Option<Place>),
    /// Opens a saved game or a GCG record.
    Load(Place),
    /// Asks to leave.
    Quit,
    // The families below cannot be named outside the crate, so they stay free to change.
    #[doc(hidden)]
    Game(GameCommand),
    #[doc(hidden)]
    History(HistoryCommand),
    #[doc(hidden)]
    Files(FilesCommand),
    #[doc(hidden)]
    Solitaire(SolitaireCommand),
    #[doc(hidden)]
    Words(WordsCommand),
    #[doc(hidden)]
    Study(StudyCommand),
    #[doc(hidden)]
    Analysis(AnalysisCommand),
    #[doc(hidden)]
    Setup(SetupCommand),
    #[doc(hidden)]
    Engine(EngineCommand),
    #[doc(hidden)]
    Shell(ShellCommand),
}

macro_rules! families {
    ($($variant:ident($family:ty)),*) => {$(
        #[doc(hidden)]
        impl From<$family> for Command {
            fn from(command: $family) -> Command {
                Command::$variant(command)
            }
        }
    )*};
}

families!(
    Game(GameCommand),
    History(HistoryCommand),
    Files(FilesCommand),
    Solitaire(SolitaireCommand),
    Words(WordsCommand),
    Study(StudyCommand),
    Analysis(AnalysisCommand),
    Setup(SetupCommand),
    Engine(EngineCommand),
    Shell(ShellCommand)
);

impl Command {
    /// The play in it, so that the shell can ask what its blanks stand for.
    pub(crate) fn spelling_mut(&mut self) -> Option<&mut Spelling> {
        match self {
            Command::Game(GameCommand::Score(spelling)) => Some(spelling),
            Command::Play(play)
            | Command::Setup(SetupCommand::Correct { to: TypedMove::Play(play), .. }) => {
                Some(&mut play.spelling)
            }
            _ => None,
        }
    }
}
