//! Duplicate: the player scores their own play, and the top play goes on the board.

use super::{Draft, Event, Finish, IllegalMove, Play, SetBy};
use crate::tiles::{Points, Tiles};

/// For this many turns a hand needs two vowels and two consonants; after them, one of each.
const STRICT_TURNS: usize = 15;
/// A pool that gives no playable hand in this many draws is taken to have none.
const MOST_REDRAWS: usize = 200;

impl Draft<'_> {
    /// Credits the player's own play (`None` for a pass), lays `top` and draws.
    pub fn duplicate_turn(&mut self, own: Option<&Play>, top: &Play) -> Result<(), IllegalMove> {
        let seat = self.mover()?;
        let score_of = |play| self.score(play).map(|scored| scored.total);
        let (score, top_score) = (own.map_or(Ok(Points::ZERO), score_of)?, score_of(top)?);
        self.push(Event::Duplicate {
            own: own.copied().map(Box::new),
            score,
            top: *top,
            top_score,
        })?;
        self.refill(seat)
    }

    /// Redraws until the hand is fair and `playable`, or ends the game when the tiles cannot give that.
    pub fn draw_fair_hand(
        &mut self,
        mut playable: impl FnMut(&Draft) -> bool,
    ) -> Result<(), IllegalMove> {
        let seat = self.mover()?;
        let start = self.clone();
        for _ in 0..MOST_REDRAWS {
            let hand = self.state.rack(seat).known.clone();
            if self.is_fair(&hand) && playable(self) {
                return Ok(());
            }
            let left: Tiles =
                hand.iter().chain(self.state.pool().order().iter().copied()).collect();
            if self.state.bag_count() == 0 || !self.is_fair(&left) {
                break;
            }
            self.push(Event::HandSet { seat, rack: Default::default(), by: SetBy::Redraw })?;
            self.stir(left.len())?;
            self.refill(seat)?;
        }
        *self = start;
        self.push(Event::Ended(Finish::TilesSpent))
    }

    fn is_fair(&self, tiles: &Tiles) -> bool {
        let needed =
            if self.state.turn < STRICT_TURNS { 2 } else { 1 }.min(self.rules.hand_size / 2);
        let set = &self.rules.tiles;
        let letters = tiles.iter().filter(|&tile| !tile.is_blank() && set.label(tile) != "Y");
        let (vowels, consonants): (Vec<_>, Vec<_>) = letters.partition(|&tile| set.is_vowel(tile));
        // A blank or a Y counts as whichever is lacking.
        let either = tiles.len() - vowels.len() - consonants.len();
        !tiles.is_empty()
            && needed.saturating_sub(vowels.len()) + needed.saturating_sub(consonants.len())
                <= either
    }
}
