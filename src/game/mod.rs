//! The game: board, rules, moves and their scores, and the history of what happened.
//!
//! A [`State`] changes only by applying an [`Event`]. A [`Draft`] judges what a player asks for and
//! turns it into events, and the [`History`] keeps each batch of them as one undo step.

mod board;
mod challenge;
mod clock;
mod draft;
mod duplicate;
mod ending;
mod event;
mod fit;
#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod game;
mod history;
mod illegal_move;
mod impossible;
mod kind;
mod layout;
mod ledger;
mod lines;
mod overtime;
mod phone_game;
mod play;
mod player;
mod rules;
mod scoreless;
mod seat;
mod series;
mod sheet;
mod spelling;
mod square;
mod state;
mod view;

pub use board::Board;
pub use clock::{Clocks, TimeControl, TimeLeft};
pub use draft::Draft;
pub use event::{Event, Finish, Move, SetBy};
pub use fit::{Fit, fits};
pub use game::{Game, GameId, LexiconId};
pub use history::{History, Serial, StepId};
pub use illegal_move::IllegalMove;
pub use impossible::Impossible;
pub use kind::{Effect, GameKind, NotAllowed, Puzzle, PuzzleKind};
pub use layout::{Layout, LayoutError, Premium};
pub use ledger::{Entry, EntryKind, turns};
pub use lines::Line;
pub use phone_game::PhoneGame;
pub use play::{Play, Scored};
pub use player::{Level, Player, Rating};
pub use rules::{ChallengeRule, EndingRule, Keyword, Opening, RuleSet, Rules};
pub use scoreless::Scoreless;
pub use seat::{Rack, Seat};
pub use series::{in_series, is_or_are};
pub use sheet::{Guess, Sheet};
pub use spelling::{Form, Spelling};
pub use square::{Direction, MAX_SIDE, Rows, Square, lane_letter};
pub use state::{Setup, State};
pub use view::View;
