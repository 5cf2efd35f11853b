//! Bots that play like people who are still learning: they know fewer words, and overlook some of
//! the plays that they could make, long and tightly fitted ones most of all.

use super::vocabulary::Vocabulary;
use crate::engine::movegen::{LaneBoard, MoveGenerator};
use crate::engine::{Candidate, Engine, Position, Ranking, SearchControl, Top};
use crate::game::{Level, Move, Play};
use crate::tiles::{Face, Rng, Seed, Tile};

/// Of a larger hand, only this many tiles are taken in at a glance.
const GLANCE: usize = 9;

pub struct Amateur {
    vocabulary: Vocabulary,
    /// The percentage of plays noticed, by the number of tiles laid (1 to 7 or more).
    sight: [u64; 7],
    /// What each crossing word leaves of that, as a percentage.
    sight_of_overlaps: u64,
    ranking: Ranking,
    /// The percentage of phonies that it dares to challenge.
    pub nerve: usize,
}

const BEGINNER: Amateur = Amateur {
    vocabulary: Vocabulary { unusual_by_length: [0, 0, 0, 0, 0] },
    sight: [5, 12, 20, 15, 6, 2, 0],
    sight_of_overlaps: 12,
    ranking: Ranking::Score,
    nerve: 40,
};

const CASUAL: Amateur = Amateur {
    vocabulary: Vocabulary { unusual_by_length: [40, 8, 0, 0, 0] },
    sight: [75, 75, 75, 75, 65, 50, 40],
    sight_of_overlaps: 70,
    ranking: Ranking::Score,
    nerve: 65,
};

const CLUB: Amateur = Amateur {
    vocabulary: Vocabulary { unusual_by_length: [100, 85, 45, 20, 15] },
    sight: [70, 70, 70, 65, 55, 42, 42],
    sight_of_overlaps: 70,
    ranking: Ranking::Equity,
    nerve: 90,
};

impl Amateur {
    pub fn at(level: Level) -> Option<&'static Amateur> {
        match level {
            Level::Beginner => Some(&BEGINNER),
            Level::Casual => Some(&CASUAL),
            Level::Club => Some(&CLUB),
            Level::Greedy | Level::Expert | Level::Master => None,
        }
    }

    pub fn choose(
        &self,
        engine: &Engine,
        position: &Position,
        generator: &mut MoveGenerator,
        control: SearchControl,
    ) -> Candidate {
        let seed = position.seed();
        let knows = self.vocabulary.for_tiles(&engine.rules.tiles);
        let mut tiles = position.hand.tiles().to_vec();
        Rng::new(seed).choose(&mut tiles, GLANCE);
        let glance =
            Position { hand: &tiles.into_iter().take(GLANCE).collect(), ..position.clone() };
        let mut best_of = |position: &Position, ranking, admits: &dyn Fn(&Move) -> bool| {
            let mut top = Top::new(1, |candidate: &Candidate| admits(&candidate.action));
            engine.search(position, ranking, generator, &mut top, control);
            top.into_sorted().pop()
        };
        let known = |play: &Play| words(play, position.board).all(|word| knows(&word));
        let comes_to_mind = |action: &Move| match action {
            Move::Play(play) => self.notices(play, position.board, seed) && known(play),
            Move::Exchange(_) => self.ranking == Ranking::Equity,
            Move::Pass => false,
        };
        let is_known_play = |action: &Move| matches!(action, Move::Play(play) if known(play));
        // Somebody who goes by score exchanges only when stuck, and then looks harder first.
        best_of(&glance, self.ranking, &comes_to_mind)
            .or_else(|| best_of(position, Ranking::Score, &is_known_play))
            .or_else(|| best_of(&glance, Ranking::Equity, &|action| !action.is_play()))
            .unwrap_or_else(|| engine.appraise(position, &Move::Pass))
    }

    /// Settled by the word and its squares, so another place for a blank is no second chance.
    fn notices(&self, play: &Play, board: &LaneBoard, turn: Seed) -> bool {
        let index = board.index_of(play);
        let crossings = (play.place_bits() & board.lanes()[index].hooked).count_ones();
        let sight = self.sight[play.len().min(self.sight.len()) - 1];
        let sight = (0..crossings).fold(sight, |sight, _| sight * self.sight_of_overlaps / 100);
        let luck = play.laid().fold(turn.part(index as u64), |seed, (place, face)| {
            seed.part((place << 8 | face.letter().index()) as u64)
        });
        luck.0 % 100 < sight
    }
}

/// The main word, then the crossing ones.
fn words<'a>(play: &'a Play, board: &'a LaneBoard) -> impl Iterator<Item = Vec<Tile>> + 'a {
    let index = board.index_of(play);
    let spell = |index: usize, laid: &mut dyn Iterator<Item = (usize, Face)>, reach| {
        let mut lane = board.lanes()[index];
        laid.for_each(|(place, face)| lane.faces[place] = face);
        lane.letters(lane.widen(reach)).collect::<Vec<Tile>>()
    };
    let crossing = play.laid().map(move |(place, face)| {
        let (crossing, meeting) = board.crossing(index, place);
        spell(crossing, &mut std::iter::once((meeting, face)), meeting..meeting + 1)
    });
    std::iter::once(spell(index, &mut play.laid(), play.reach()))
        .chain(crossing)
        .filter(|word| word.len() > 1)
}
