//! What the whole table has seen of one player's rack: their last move, and any tiles that a
//! withdrawn phony showed. Nothing here reads a hidden tile.

use crate::engine::Position;
use crate::game::{Board, Entry, EntryKind, Game, Level, Move, Play, Seat};
use crate::tiles::Tiles;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    /// Tiles that the player has shown and still holds.
    pub known: Tiles,
    pub last_move: Option<SeenMove>,
    /// `None` for a person.
    pub level: Option<Level>,
}

/// A move as the other players saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenMove {
    pub action: SeenAction,
    /// The board, and the sizes of the bag and the rack, before the move.
    pub board: Board,
    pub bag: usize,
    pub rack: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeenAction {
    Play(Play),
    /// Of so many tiles.
    Exchange(usize),
    /// A pass, a lost turn or a withdrawn play: the whole rack stays.
    KeptAll,
}

impl SeenMove {
    /// Only what the table sees is taken from the mover's position.
    pub fn of(action: &Move, position: &Position) -> SeenMove {
        let action = match action {
            Move::Play(play) => SeenAction::Play(*play),
            Move::Exchange(tiles) => SeenAction::Exchange(tiles.len()),
            Move::Pass => SeenAction::KeptAll,
        };
        let board = position.board.to_board();
        SeenMove { action, board, bag: position.bag, rack: position.hand.len() }
    }

    /// How many tiles stayed on the rack.
    pub fn kept(&self) -> usize {
        self.rack.saturating_sub(match self.action {
            SeenAction::Play(play) => play.len(),
            SeenAction::Exchange(count) => count,
            SeenAction::KeptAll => 0,
        })
    }
}

impl Evidence {
    /// What the game so far shows of that seat's rack.
    pub fn in_game(game: &Game, seat: Seat) -> Evidence {
        let entries = game.entries(&game.history.path_to(game.history.cursor()));
        Evidence { level: game.players[seat.0].bot, ..Evidence::about(seat, &entries) }
    }

    /// What `entries` show of that seat's rack.
    pub fn about(seat: Seat, entries: &[Entry]) -> Evidence {
        let (mut known, mut last) = (Tiles::default(), None);
        for entry in entries.iter().filter(|entry| entry.seat == seat) {
            match &entry.kind {
                EntryKind::Play(play) => {
                    known = known.without(play.spent().iter());
                    last = Some((entry, SeenAction::Play(*play)));
                }
                EntryKind::Withdrawn => {
                    if let Some((_, action)) = &mut last
                        && let SeenAction::Play(play) = *action
                    {
                        known.extend(play.spent().iter());
                        *action = SeenAction::KeptAll;
                    }
                }
                EntryKind::Exchange(tiles) => {
                    known = Tiles::default();
                    last = Some((entry, SeenAction::Exchange(tiles.len())));
                }
                EntryKind::Pass => last = Some((entry, SeenAction::KeptAll)),
                _ => {}
            }
        }
        let last_move = last.map(|(Entry { before, .. }, action)| SeenMove {
            action,
            board: before.board().clone(),
            bag: before.bag_count(),
            rack: before.rack(seat).len(),
        });
        Evidence { known, last_move, level: None }
    }

    /// The known tiles, as far as they are still unseen and fit a rack of that size: `hand` can
    /// take them away.
    pub fn known_among(&self, unseen: &Tiles, rack: usize) -> Tiles {
        let gone = self.known.without(unseen.iter());
        self.known.without(gone.iter()).iter().take(rack).collect()
    }
}
