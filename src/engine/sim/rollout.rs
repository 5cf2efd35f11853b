//! A rollout: plays one candidate forward in one sampled game with static moves, and values the result.

use crate::engine::movegen::{FutilityMargins, LaneBoard, MoveGenerator};
use crate::engine::odds::{WinTable, endgame_chance};
use crate::engine::playout::Playout;
use crate::engine::{Candidate, Engine, Equity, Ranking, SearchControl};
use crate::game::Move;
use crate::tiles::{Points, Tiles};

/// A sample's utility is its chance of winning plus this for each point, which settles games that
/// are won or lost whatever is played.
const UTILITY_PER_POINT: f64 = 0.0004;
/// Alone there is no winning, so points get the weight that they have in a close game.
const SOLITAIRE_UTILITY_PER_POINT: f64 = 0.004;

/// These cost a rollout's move a quarter of a point, and save a third of its time.
const FUTILITY_MARGINS: FutilityMargins =
    FutilityMargins { tight: Equity(4 * Equity::PER_POINT), loose: Equity(18 * Equity::PER_POINT) };

/// What candidates are ranked by. `win` is `None` for a player alone.
pub fn utility(win: Option<f64>, points: f64) -> f64 {
    win.map_or(points * SOLITAIRE_UTILITY_PER_POINT, |win| win + points * UTILITY_PER_POINT)
}

/// How the moves of a rollout are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rollouts {
    /// Without the placement term, and with futility margins. Two plies show what a candidate
    /// opens without them.
    Quick,
    /// As `expert` chooses.
    Careful,
}

/// One move of a rollout. The default stands for a turn that never came.
#[derive(Clone, Copy, Default)]
pub struct Ply {
    pub score: Points,
    pub is_bingo: bool,
}

/// How one sampled game went for one candidate.
#[derive(Clone, Copy)]
pub struct Sample {
    pub win: f64,
    pub equity: f64,
    pub utility: f64,
    /// The opponent's reply, and the player's own next turn.
    pub reply: Ply,
    pub next: Ply,
    /// How many moves it took, the candidate aside.
    pub moves: u64,
}

pub struct Rollout<'a> {
    engine: &'a Engine,
    /// Chooses the moves until the bag is empty; from then on a point or two decides games.
    player: Engine,
    odds: &'a WinTable,
    plies: usize,
}

impl<'a> Rollout<'a> {
    pub fn new(engine: &'a Engine, odds: &'a WinTable, plies: usize, how: Rollouts) -> Rollout<'a> {
        let mut player = engine.clone();
        if how == Rollouts::Quick {
            (player.weighs_placement, player.futility_margins) = (false, FUTILITY_MARGINS);
        }
        Rollout { engine, player, odds, plies }
    }

    /// `board` has the candidate laid. `None` if the search control is up before it ends.
    pub fn play(
        &self,
        start: &Playout,
        candidate: &Candidate,
        board: &LaneBoard,
        generator: &mut MoveGenerator,
        control: SearchControl,
    ) -> Option<Sample> {
        let (mut game, mut candidate) = (start.with_board(board), candidate.clone());
        // Alone, each further turn brings points, so all candidates must go equally far.
        let reach = self.plies.saturating_add(1).saturating_mul(self.player.rules.hand_size);
        let goes_to_end = start.is_solitaire() && start.bag_count() <= reach;
        let (mut first_plies, mut endgame_tiles, mut moves) = ([Ply::default(); 2], 0, 0);
        for ply in 0.. {
            game.account_for(&candidate, &self.player);
            if control.is_up() {
                return None;
            } else if game.over || (ply >= self.plies && game.bag_count() > 0 && !goes_to_end) {
                break;
            }
            if let (Move::Play(play), 1..) = (&candidate.action, ply) {
                game.board.lay(play, &self.player);
            }
            if game.bag_count() == 0 && endgame_tiles == 0 {
                endgame_tiles = game.hands.iter().map(Tiles::len).sum();
            }
            let player = if game.bag_count() > 0 { &self.player } else { self.engine };
            candidate = player.best(&game.position(), Ranking::Equity, generator, control);
            moves += 1;
            if let Some(first) = first_plies.get_mut(ply + usize::from(start.is_solitaire())) {
                *first = Ply { score: candidate.score, is_bingo: candidate.action.is_bingo() };
            }
        }
        let equity = (game.standing() - start.spread().into()).points();
        let win = (!start.is_solitaire()).then(|| self.chance(&game, endgame_tiles));
        let ([reply, next], utility) = (first_plies, utility(win, equity));
        Some(Sample { win: win.unwrap_or_default(), equity, utility, reply, next, moves })
    }

    /// Seat 0's chance of winning. `endgame_tiles` were on the racks when the bag ran out.
    fn chance(&self, end: &Playout, endgame_tiles: usize) -> f64 {
        let (lead, unseen) = (end.standing(), end.position().unseen_count());
        match end.to_move {
            _ if end.over => endgame_chance(end.spread(), endgame_tiles),
            0 => self.odds.chance(lead, unseen),
            _ => 1.0 - self.odds.chance(-lead, unseen),
        }
    }
}
