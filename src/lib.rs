//! A Scrabble shell, as a library: parse a line into a [`Command`], have a [`Session`] carry it
//! out, and read the [`Reply`] as text or as JSON.
//!
//! The commands and their JSON fields are those of the `tilerack` program, and like the items here
//! they keep working in every later release.
//!
//! ```
//! use tilerack::Session;
//!
//! let mut session = Session::with_seed(7);
//! session.execute("hand AGHQRSW".parse()?)?;
//! let reply = session.execute("play RAG 3 8 d".parse()?)?;
//! assert!(reply.to_json().contains(r#""move":"H3 RAG","score":5"#));
//!
//! // A refused command says why, and changes nothing.
//! let error = session.execute("play ZZZ 1 1 a".parse()?).unwrap_err();
//! assert_eq!(error.code(), "illegal_move");
//!
//! // Make the engine's best move until the game is over.
//! while !session.is_over() {
//!     session.execute("pick 1".parse()?)?;
//! }
//! assert!(session.scores()[0] > 500);
//! println!("{}", session.execute("board".parse()?)?);
//! # Ok::<(), tilerack::Error>(())
//! ```
//!
//! # A bot of your own
//!
//! This one scores what it can, but saves its blanks for the big plays.
//!
//! ```
//! use tilerack::{Command, ErrorKind, LegalMove, Session};
//!
//! fn worth(candidate: &LegalMove) -> i32 {
//!     let blanks = candidate.leave().tiles().iter().filter(|tile| tile.is_blank()).count();
//!     candidate.score() + 25 * blanks as i32
//! }
//!
//! let mut session = Session::with_seed(1);
//! session.execute("new standard players=Mine,bot:beginner".parse()?)?;
//! while !session.is_over() {
//!     let moves = session.legal_moves()?;
//!     let best = moves.iter().max_by_key(|candidate| worth(candidate)).expect("one can pass");
//!     println!("{}: {best} for {}", session.rack(), best.score());
//!     // The other bot replies within the same command.
//!     session.execute(best.command())?;
//! }
//! assert!(session.scores()[0] > session.scores()[1]);
//! assert!(session.board().tile(8, 8).is_some());
//!
//! let refusal = session.execute(Command::Pass).unwrap_err();
//! assert_eq!(refusal.kind(), ErrorKind::GameOver);
//! session.execute(Command::Undo(1))?;
//! # Ok::<(), tilerack::Error>(())
//! ```

// Each of these imports only from those above it.
mod tiles;

mod words;

mod game;

mod engine;

mod analysis;

mod study;

mod formats;

mod storage;

mod text;

mod line;

mod view;

mod session;

mod commands;

mod shell;

mod api;

pub use api::{Board, Error, LegalMove, Rack, Reply, Session, Tile, run};
pub use commands::Command;
pub use line::{Target, Typed, TypedPlay};
pub use session::Code as ErrorKind;
pub use storage::Place;
