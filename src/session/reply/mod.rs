//! What a command answers. The fields are the JSON that scripts rely on; those marked `skip` are
//! only for drawing.

mod analysis;
mod engine;
mod files;
mod game;
mod history;
mod placing;
mod preendgame;
mod review;
mod scene;
mod shell;
mod simulation;
mod solitaire;
mod study;
mod words;

pub use analysis::*;
pub use engine::*;
pub use files::*;
pub use game::*;
pub use history::*;
pub use placing::*;
pub use preendgame::*;
pub use review::*;
pub use scene::*;
pub use shell::*;
pub use simulation::*;
pub use solitaire::*;
pub use study::*;
pub use words::*;

use serde::Serialize;

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub body: Body,
    /// Sentences for the player, which follow the body.
    pub notes: Vec<String>,
    /// The board to draw before the body, if there is a new one to see.
    pub scene: Option<Box<Scene>>,
    /// Asks the session to fill `scene` in, once the command is done.
    pub shows_board: bool,
}

macro_rules! bodies {
    ($($name:ident),*) => {
        #[derive(Clone, Debug, Default, Serialize)]
        #[serde(untagged)]
        pub enum Body {
            /// The notes say it all.
            #[default]
            Done,
            /// The replies of a command file's lines. Rendering adds them to the JSON.
            #[serde(skip)]
            Sourced(Vec<Reply>),
            #[serde(skip)]
            Quit,
            $($name(Box<$name>),)*
        }

        $(impl From<$name> for Reply {
            fn from(body: $name) -> Reply {
                Reply { body: Body::$name(Box::new(body)), ..Reply::default() }
            }
        })*
    };
}

bodies!(
    Standing,
    Started,
    Turn,
    Priced,
    Fits,
    Held,
    TimesLeft,
    Unseen,
    Log,
    Tree,
    Cgp,
    Loaded,
    Written,
    Saves,
    Checked,
    Ruling,
    Defined,
    Found,
    Hooks,
    Searched,
    Quizzed,
    CardboxSummary,
    CardList,
    CardsChanged,
    Lexicons,
    Installed,
    Hint,
    Moves,
    Leave,
    Simulated,
    Solved,
    PreEndgame,
    Inferred,
    Reviewed,
    SeasonReview,
    Planned,
    Match,
    Calibration,
    Bench,
    Stats,
    SettingList,
    Help,
    Text,
    Echo,
    About
);

impl Reply {
    pub fn done(note: impl Into<String>) -> Reply {
        Reply::default().noting([note.into()])
    }

    pub fn noting(mut self, notes: impl IntoIterator<Item = String>) -> Reply {
        self.notes.extend(notes);
        self
    }

    pub fn showing(self, scene: Scene) -> Reply {
        Reply { scene: Some(Box::new(scene)), shows_board: false, ..self }
    }

    pub fn showing_board(self) -> Reply {
        Reply { shows_board: true, ..self }
    }

    /// Whether its text, with no hand beside the board, tells nothing of anybody's tiles.
    pub fn is_public(&self) -> bool {
        use Body::*;
        matches!(
            self.body,
            Done | Quit
                | Started(_)
                | Turn(_)
                | Loaded(_)
                | Log(_)
                | Written(_)
                | Saves(_)
                | Checked(_)
                | Ruling(_)
                | Defined(_)
                | TimesLeft(_)
                | SettingList(_)
                | Help(_)
                | Text(_)
                | About(_)
        )
    }

    /// Whether the player asked to leave, perhaps from inside a command file.
    pub fn is_quit(&self) -> bool {
        match &self.body {
            Body::Sourced(replies) => replies.last().is_some_and(Reply::is_quit),
            body => matches!(body, Body::Quit),
        }
    }
}
