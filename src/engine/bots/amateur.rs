//! Bots that play like people who are still learning: they know fewer words, and overlook some of
//! the plays that they could make, long and tightly fitted ones most of all.

use super::challenge::Judgement;
use super::knowledge::Knowledge;
use super::phony;
use crate::engine::movegen::{LaneBoard, MoveGenerator};
use crate::engine::{Candidate, Engine, Position, Ranking, SearchControl, Top};
use crate::game::Rating;
use crate::game::{Level, Move, Play, Scored};
use crate::tiles::{Face, Points, Rng, Seed, Tile, Tiles};
use crate::words::Commonness;

/// Of a larger hand, only this many tiles are taken in at a glance.
const GLANCE: usize = 9;
/// The points by which a phony must beat its honest move to be worth the risk.
const PHONY_MARGIN: Points = Points(3);

pub struct Amateur {
    knowledge: Knowledge,
    /// The percentage of turns on which its main word may be a rare one. On the others it lets rare
    /// short words cross only, as players do who have met them on the board.
    rare_turns: u64,
    /// The percentage of plays noticed, by the number of tiles laid (1 to 7 or more).
    sight: [u64; 7],
    /// What each crossing word leaves of that, as a percentage.
    sight_of_overlaps: u64,
    /// The percentage of turns on which it minds the leave. On the others it goes by score.
    careful_turns: u64,
    judgement: Judgement,
    /// The percentage of turns on which it thinks of a phony, if it is asked to.
    daring: u64,
}

const YOUNGEST: Amateur = Amateur {
    knowledge: Knowledge { everyday: [100, 15, 5, 0, 0], unusual: [0; 5], rare: [0; 5] },
    sight: [16, 16, 8, 2, 1, 0, 0],
    sight_of_overlaps: 5,
    ..BEGINNER
};

const BEGINNER: Amateur = Amateur {
    knowledge: Knowledge { everyday: [100, 50, 25, 10, 5], unusual: [0; 5], rare: [0; 5] },
    rare_turns: 0,
    sight: [5, 10, 14, 9, 4, 1, 0],
    sight_of_overlaps: 12,
    careful_turns: 0,
    judgement: Judgement { suspects_phony: 0.5, suspects_good: 0.08, shyness: 8.0 },
    daring: 15,
};

const CASUAL: Amateur = Amateur {
    knowledge: Knowledge {
        everyday: [100, 90, 70, 50, 40],
        unusual: [45, 8, 0, 0, 0],
        rare: [30, 4, 0, 0, 0],
    },
    rare_turns: 0,
    sight: [60, 60, 60, 55, 40, 25, 15],
    sight_of_overlaps: 65,
    careful_turns: 0,
    judgement: Judgement { suspects_phony: 0.7, suspects_good: 0.05, shyness: 5.0 },
    daring: 25,
};

const CLUB: Amateur = Amateur {
    knowledge: Knowledge {
        everyday: [100; 5],
        unusual: [100, 95, 60, 30, 20],
        rare: [100, 75, 25, 6, 5],
    },
    rare_turns: 100,
    sight: [64, 64, 64, 58, 45, 31, 26],
    sight_of_overlaps: 70,
    careful_turns: 100,
    judgement: Judgement { suspects_phony: 0.9, suspects_good: 0.03, shyness: 1.0 },
    daring: 30,
};

/// It misses nothing, so it is `expert` by a slower way.
const FLAWLESS: Amateur = Amateur {
    knowledge: Knowledge { everyday: [100; 5], unusual: [100; 5], rare: [100; 5] },
    rare_turns: 100,
    sight: [100; 7],
    sight_of_overlaps: 100,
    careful_turns: 100,
    judgement: Judgement { suspects_phony: 1.0, suspects_good: 0.0, shyness: 0.0 },
    daring: 0,
};

/// The bots between two of these are blends of them.
const ANCHORS: [&Amateur; 5] = [&YOUNGEST, &BEGINNER, &CASUAL, &CLUB, &FLAWLESS];

/// The dial: ratings, each with its place along [`ANCHORS`] in hundredths. They are fitted by matches,
/// so that 200 points win about 76% anywhere on it.
const DIAL: [(i32, i32); 12] = [
    (100, 0),
    (220, 50),
    (350, 100),
    (460, 118),
    (600, 131),
    (785, 158),
    (1000, 200),
    (1240, 250),
    (1500, 300),
    (1720, 333),
    (1870, 367),
    (2000, 400),
];

impl Amateur {
    /// `None` for the bots that overlook nothing.
    pub fn at(level: Level) -> Option<Amateur> {
        let Rating(rating) = level.rating();
        if level == Level::Greedy || rating >= Rating::EXPERT.0 {
            return None;
        }
        let next = DIAL.partition_point(|&(known, _)| known <= rating);
        let ((low, from), (high, to)) = (DIAL[next - 1], DIAL[next]);
        let place = from + (to - from) * (rating - low) / (high - low);
        let anchor = place as usize / 100;
        Some(ANCHORS[anchor].blended(ANCHORS[anchor + 1], place as u64 % 100))
    }

    /// So many hundredths of the way to `other`.
    fn blended(&self, other: &Amateur, share: u64) -> Amateur {
        let mix = |own: u64, other: u64| (own * (100 - share) + other * share + 50) / 100;
        let mix_real = |own: f64, other: f64| own + (other - own) * share as f64 / 100.0;
        let by_length = |step: fn(&Knowledge) -> [u64; 5]| {
            std::array::from_fn(|at| mix(step(&self.knowledge)[at], step(&other.knowledge)[at]))
        };
        let (own, others) = (&self.judgement, &other.judgement);
        Amateur {
            knowledge: Knowledge {
                everyday: by_length(|it| it.everyday),
                unusual: by_length(|it| it.unusual),
                rare: by_length(|it| it.rare),
            },
            rare_turns: mix(self.rare_turns, other.rare_turns),
            sight: std::array::from_fn(|at| mix(self.sight[at], other.sight[at])),
            sight_of_overlaps: mix(self.sight_of_overlaps, other.sight_of_overlaps),
            careful_turns: mix(self.careful_turns, other.careful_turns),
            judgement: Judgement {
                suspects_phony: mix_real(own.suspects_phony, others.suspects_phony),
                suspects_good: mix_real(own.suspects_good, others.suspects_good),
                shyness: mix_real(own.shyness, others.shyness),
            },
            daring: mix(self.daring, other.daring),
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
        let known = self.knowledge.of(engine);
        let happens = |habit: u64, turns: u64| seed.part(u64::MAX - habit).0 % 100 < turns;
        let plainest =
            if happens(0, self.rare_turns) { Commonness::Rare } else { Commonness::Everyday };
        let ranking = if happens(1, self.careful_turns) { Ranking::Equity } else { Ranking::Score };
        let glance = Position { hand: &glance(position), ..position.clone() };
        let mut best_of = |position: &Position, ranking, admits: &dyn Fn(&Move) -> bool| {
            let mut top = Top::new(1, |candidate: &Candidate| admits(&candidate.action));
            engine.search(position, ranking, generator, &mut top, control);
            top.into_sorted().pop()
        };
        let is_known = |play: &Play, plainest| {
            let mut words = words(play, position.board).peekable();
            words.peek().is_some_and(|main| known.commonness(main) >= plainest)
                && words.all(|word| known.would_play(&word))
        };
        let comes_to_mind = |action: &Move| match action {
            Move::Play(play) => {
                self.notices(play, position.board, seed) && is_known(play, plainest)
            }
            Move::Exchange(_) => ranking == Ranking::Equity,
            Move::Pass => false,
        };
        let known_play = |plainest| move |action: &Move| matches!(action, Move::Play(play) if is_known(play, plainest));
        // Somebody who goes by score exchanges only when stuck, and then looks harder first.
        best_of(&glance, ranking, &comes_to_mind)
            .or_else(|| best_of(position, Ranking::Score, &known_play(plainest)))
            .or_else(|| best_of(position, Ranking::Score, &known_play(Commonness::Rare)))
            .or_else(|| best_of(&glance, Ranking::Equity, &|action| !action.is_play()))
            .unwrap_or_else(|| engine.appraise(position, &Move::Pass))
    }

    /// Now and then, a plausible phony that scores more than the move it had in mind.
    pub fn bluff(
        &self,
        engine: &Engine,
        position: &Position,
        honest: &Candidate,
        control: SearchControl,
    ) -> Option<Candidate> {
        if position.seed().part(0).0 % 100 >= self.daring {
            return None;
        }
        let (known, hand) = (self.knowledge.of(engine), glance(position));
        let inventor = phony::engine_for(engine, &hand, &known)?;
        let board = LaneBoard::of(&position.board.to_board(), &inventor);
        let is_phony = |candidate: &Candidate| {
            let Move::Play(play) = &candidate.action else { return false };
            let mut words = words(play, &board);
            // Whoever never finds a bingo does not invent one.
            self.sight[play.len().min(self.sight.len()) - 1] > 0
                && words.next().is_some_and(|main| !engine.dawg().contains(&main))
                && words.all(|word| engine.dawg().contains(&word) && known.would_play(&word))
        };
        let imagined = Position { board: &board, hand: &hand, ..position.clone() };
        let best = inventor.top(&imagined, Ranking::Score, 1, is_phony, control).pop()?;
        (best.score >= honest.score + PHONY_MARGIN).then(|| engine.appraise(position, &best.action))
    }

    pub fn challenges(&self, engine: &Engine, play: &Scored, position: &Position) -> bool {
        let (known, rule) = (self.knowledge.of(engine), engine.rules.challenge);
        self.judgement.challenges(play, engine.dawg(), &known, rule, position.seed())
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

/// The tiles that it takes in.
fn glance(position: &Position) -> Tiles {
    let mut tiles = position.hand.tiles().to_vec();
    Rng::new(position.seed()).choose(&mut tiles, GLANCE);
    tiles.into_iter().take(GLANCE).collect()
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
