//! Setting hands and draws.

use super::reply::Reply;
use super::{Code, Result, Session};
use crate::command::Typed;
use crate::game::{Draft, GameKind, IllegalMove, Seat, SetBy};

impl Session {
    pub(super) fn set_hand(&mut self, tiles: &Typed, player: Option<&str>) -> Result<Reply> {
        let hand = self.game.rules.tiles.read_tiles(&tiles.0)?.into_iter().collect();
        let seat = player.map_or(Ok(self.game.state().to_move), |name| self.seat_of(name))?;
        self.arrange(seat, |draft| draft.set_hand(seat, hand))
    }

    pub(super) fn deal(&mut self, tiles: &Typed) -> Result<Reply> {
        self.refuse_on_a_sheet()?;
        let set = self.game.rules.tiles.clone();
        let tiles = set.read_tiles(&tiles.0)?;
        let note = format!("The next draws are {}.", set.write_tiles(tiles.iter().copied()));
        Ok(self.arrange(self.game.state().to_move, |draft| draft.fix_draws(tiles))?.noting([note]))
    }

    pub(super) fn draw(&mut self) -> Result<Reply> {
        self.refuse_on_a_sheet()?;
        let seat = self.game.state().to_move;
        self.arrange(seat, |draft| draft.draw_unknown(seat, SetBy::Player))
    }

    fn refuse_on_a_sheet(&self) -> Result<()> {
        if self.game.kind != GameKind::Sheet {
            return Ok(());
        }
        Err(Code::NotApplicable.because("nothing is drawn on a score sheet; `hand TILES` gives a rack, and `record off` plays on"))
    }

    /// Takes a step that is no move, and shows the seat's hand after it.
    fn arrange(
        &mut self,
        seat: Seat,
        change: impl FnOnce(&mut Draft) -> Result<(), IllegalMove>,
    ) -> Result<Reply> {
        if self.game.open_puzzle().is_some() {
            return Err(Code::NotApplicable
                .because("a puzzle's tiles are fixed; `cgp` and `position` make a game of it"));
        }
        let mut draft = self.draft()?;
        change(&mut draft)?;
        self.advance(draft.into_parts())?;
        Ok(self.held(seat).into())
    }
}
