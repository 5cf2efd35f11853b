//! What stays the same for all the endgames that one solver is asked about.

use super::endgame_move::{EndgameMove, Gain};
use super::subracks::{Subrack, Subracks};
use super::zobrist::tile_key;
use crate::engine::movegen::{LanePremiums, Lanes};
use crate::game::{Board, Move, Play, Rules, View};
use crate::tiles::{Points, Tiles};
use crate::words::Dawg;

pub struct EndgameContext<'a> {
    pub(super) rules: &'a Rules,
    pub(super) words: &'a Dawg,
    /// Every endgame starts on this board, or a few plays after it.
    pub(super) board: &'a Board,
    /// By side.
    pub(super) subracks: [Subracks; 2],
    pub(super) lanes: Lanes,
    pub(super) premiums: Vec<LanePremiums>,
}

impl<'a> EndgameContext<'a> {
    /// `tiles` has, by side, every tile that the side may come to hold. Side 0 is the seat in view.
    pub fn new(view: &View<'a>, words: &'a Dawg, tiles: [&Tiles; 2]) -> EndgameContext<'a> {
        let (rules, lanes) = (view.rules, Lanes::of(view.board.side()));
        EndgameContext {
            rules,
            words,
            board: view.board,
            subracks: tiles.map(|tiles| Subracks::new(tiles, &rules.tiles)),
            lanes,
            premiums: lanes.premiums(&rules.layout).collect(),
        }
    }

    pub(super) fn move_of(&self, action: &EndgameMove) -> Move {
        let (direction, number) = self.lanes.locate(action.lane.into());
        let mut play = Play::new(direction, number);
        action.laid().for_each(|(place, face)| play.put(place, face));
        if action.is_pass() { Move::Pass } else { Move::Play(play) }
    }

    /// The tiles of a play, from no rack and for no gain.
    pub(super) fn placement(&self, play: &Play) -> EndgameMove {
        let lane = self.lanes.index_of(play);
        let mut action =
            EndgameMove { lane: lane as u8, places: play.place_bits(), ..EndgameMove::default() };
        for ((place, face), laid) in play.laid().zip(&mut action.faces) {
            *laid = face;
            action.hash ^= tile_key(lane, self.lanes.crossing(lane, place).0, face);
        }
        action
    }

    /// A first move of side 0, if the rules and its tiles allow it. Its words are not checked.
    pub(super) fn first_move(&self, action: &Move) -> Option<EndgameMove> {
        let play = match action {
            Move::Play(play) => play,
            Move::Exchange(_) => return None,
            Move::Pass => return Some(EndgameMove::pass()),
        };
        play.check(self.board, self.rules).ok()?;
        let spent = self.subracks[0].of(play.spent().iter());
        let gain = self.gain(0, play.score(self.board, self.rules).total, spent);
        let is_held = spent.count_ones() as usize == play.len();
        is_held.then(|| EndgameMove { gain, spent, ..self.placement(play) })
    }

    #[inline]
    pub(super) fn gain(&self, side: usize, score: Points, spent: Subrack) -> Gain {
        score.0 + 2 * self.subracks[side].value(spent)
    }
}
