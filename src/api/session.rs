//! A session, as a program drives it.

use super::{Board, Error, LegalMove, Rack, Reply};
use crate::commands::Command;
use crate::session;
use crate::storage::Home;
use crate::tiles::Seed;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// A game with its history, and the commands that act on it.
///
/// It behaves as a script does: it starts from a fresh solitaire game with the default settings,
/// and touches neither the autosave nor the statistics.
pub struct Session(session::Session);

impl Session {
    /// A session with random deals.
    pub fn new() -> Session {
        Session(session::Session::new(Home::find(), None))
    }

    /// A session whose deals all follow from one seed, as with `--seed`.
    pub fn with_seed(seed: u64) -> Session {
        Session(session::Session::new(Home::find(), Some(Seed(seed))))
    }

    /// Keeps named saves and installed word lists in this folder, as `TILERACK_HOME` does.
    #[must_use]
    pub fn with_home(self, folder: impl Into<PathBuf>) -> Session {
        Session(self.0.moved_to(Home::at(folder)))
    }

    /// Carries a command out. After an error the game, its history and the settings are as they
    /// were. Only a failed `source` can leave a trace: the files that its earlier lines wrote.
    pub fn execute(&mut self, command: Command) -> Result<Reply, Error> {
        self.0.execute(command).map(Reply).map_err(Error)
    }

    /// The players' scores, in seat order.
    pub fn scores(&self) -> Vec<i32> {
        self.0.game().state().scores().iter().map(|points| points.0).collect()
    }

    /// The tiles on the board.
    pub fn board(&self) -> Board {
        Board::of(self.0.game())
    }

    /// The known tiles of the player to move.
    pub fn rack(&self) -> Rack {
        let game = self.0.game();
        Rack::of(&game.view().hand, &game.rules.tiles)
    }

    /// The seat of the player to move, from 0.
    pub fn to_move(&self) -> usize {
        self.0.game().state().to_move.0
    }

    /// Every play and exchange of the player to move, and the pass, in the order of `moves all`.
    /// Like that command it counts as help, and lists the best 500,000 at most.
    pub fn legal_moves(&mut self) -> Result<Vec<LegalMove>, Error> {
        let candidates = self.0.all_moves().map_err(Error)?;
        let view = self.0.game().view();
        Ok(candidates.iter().map(|candidate| LegalMove::of(candidate, &view)).collect())
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.0.game().state().is_over()
    }

    /// A flag for another thread to raise, which makes long work return its best so far.
    /// Lower it again before the next command.
    pub fn stop_flag(&self) -> Arc<AtomicBool> {
        self.0.stop_flag()
    }
}

impl Default for Session {
    fn default() -> Session {
        Session::new()
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Session").field("scores", &self.scores()).finish_non_exhaustive()
    }
}
