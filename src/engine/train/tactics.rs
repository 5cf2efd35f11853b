//! Learning what static equity misses. The best few moves of a position are each played forward
//! with the same tiles, and the differences in how they fare are fitted to the differences between
//! them, so whatever the position itself is worth drops out.

use super::regression::{Regression, Term, predict};
use crate::engine::movegen::{Finder, Grid};
use crate::engine::playout::Playout;
use crate::engine::values::{End, HOOK_LEVELS, Placement, Room, Tactics, Timing};
use crate::engine::{Choice, Engine, Equity, Outlook, Ranking, Watch, crew};
use crate::game::Move;
use crate::tiles::{Chance, Hand, Seed, Tile};

/// Moves compared in each position, and the wider field that all but the best are picked from.
const COMPARED: usize = 3;
const FIELD: usize = 12;
/// Moves further behind the best than this are no real choice.
const CLOSE: Equity = Equity(15 * Equity::PER_POINT);
/// Turns played after a move to see what its squares gave away.
const PLIES: usize = 2;

/// Two moves' features (the second's negated), and by how much the first did better.
type Comparison = (Vec<Term>, f64);

pub fn learn(engine: &Engine, games: u64, seed: Seed, watch: Watch) -> Tactics {
    let features = Features { side: engine.rules.layout.side(), engine };
    let status = |done| format!("squares and timing: {done} of {games} games");
    let (mut squares, mut timing) = (Regression::default(), Regression::default());
    let compared = crew::collect(games, watch, status, |number, finder| {
        study_game(&features, seed.part(number), finder)
    });
    for comparisons in compared {
        for (regression, comparisons) in [&mut squares, &mut timing].into_iter().zip(comparisons) {
            comparisons.into_iter().for_each(|(terms, gain)| regression.add(terms, gain, 1.0));
        }
    }
    let weights = squares.solve(&vec![1500.0; features.count()], watch);
    let value = |terms: &[u32]| {
        Equity::from_points(predict(
            &terms.iter().map(|&feature| (feature, 1.0)).collect::<Vec<_>>(),
            &weights,
        ))
    };
    let placement = Placement::new(
        features.side,
        engine.ranks.kinds(),
        |lane, place, room, letter| value(&features.of_tile(lane, place, room, letter)),
        |lane, end| value(&features.of_end(lane, end)),
    );
    let weights = timing.solve(&vec![100.0; Timing::CELLS], watch);
    Tactics::new(
        &engine.rules,
        placement,
        Timing::new(|cell| Equity::from_points(weights[cell]).narrow()),
    )
}

/// The comparisons of squares, and those of timing, from one game.
fn study_game(features: &Features, seed: Seed, finder: &mut Finder) -> [Vec<Comparison>; 2] {
    let engine = features.engine;
    let (mut game, mut chance, mut found) =
        (Playout::dealt(engine, seed), Chance::new(seed.part(0)), [Vec::new(), Vec::new()]);
    for turn in 1.. {
        let outlook = game.outlook();
        let mut field = engine.top(&outlook, Ranking::Equity, FIELD, |_| true, Watch::none());
        let best = field[0].clone();
        field.retain(|choice| best.equity - choice.equity <= CLOSE && choice.action != Move::Pass);
        chance.shuffle(field.get_mut(1..).unwrap_or_default());
        field.truncate(if field.len() > 1 { COMPARED } else { 0 });
        let sample =
            Playout::sampled(&outlook, &outlook.unseen_tiles(), &Hand::default(), seed.part(turn));
        let is_late = outlook.bag <= Timing::LARGEST_BAG;
        let try_out = |choice: &Choice| {
            if is_late {
                (
                    timing_terms(&outlook, choice, engine),
                    finish(&sample, choice, engine, finder) - choice.equity.points(),
                )
            } else {
                (
                    features.of_move(&choice.action, outlook.grid),
                    aftermath(&sample, choice, engine, finder),
                )
            }
        };
        let tried: Vec<Comparison> = field.iter().map(try_out).collect();
        for (nth, (terms, result)) in tried.iter().enumerate() {
            for (others, theirs) in &tried[..nth] {
                let others = others.iter().map(|&(feature, amount)| (feature, -amount));
                found[usize::from(is_late)]
                    .push((terms.iter().copied().chain(others).collect(), result - theirs));
            }
        }
        game.make(&best, engine);
        if game.over {
            break;
        }
    }
    found
}

/// What the board after `choice` is worth to its player over the next turns. Every turn gets a
/// fresh rack, the same whatever the choice, so that only the squares differ.
fn aftermath(sample: &Playout, choice: &Choice, engine: &Engine, finder: &mut Finder) -> f64 {
    let (mut grid, mut last, mut gain) = (sample.grid.clone(), choice.action.clone(), 0.0);
    let start = sample.outlook();
    let mut chance = Chance::new(start.seed());
    let mut unseen = start.unseen_tiles().tiles().to_vec();
    for ply in 0..PLIES {
        if let Move::Play(play) = &last {
            grid.lay(play, engine);
        }
        chance.choose(&mut unseen, engine.rules.hand_size);
        let hand: Hand = unseen.iter().copied().take(engine.rules.hand_size).collect();
        let best = engine.best(
            &Outlook { grid: &grid, hand: &hand, ..start.clone() },
            Ranking::Equity,
            finder,
            Watch::none(),
        );
        gain += best.equity.points() * if ply % 2 == 0 { -1.0 } else { 1.0 };
        last = best.action;
    }
    gain
}

/// The spread gained from `choice` to the end of the game.
fn finish(sample: &Playout, choice: &Choice, engine: &Engine, finder: &mut Finder) -> f64 {
    let mut game = sample.clone();
    game.make(choice, engine);
    while !game.over {
        game.make(&engine.best(&game.outlook(), Ranking::Equity, finder, Watch::none()), engine);
    }
    (game.spread() - sample.spread()).0.into()
}

fn timing_terms(outlook: &Outlook, choice: &Choice, engine: &Engine) -> Vec<Term> {
    let leave = choice.action.leave(outlook.hand);
    let kept = if outlook.bag == 0 {
        (engine.rules.tiles.worth(&leave) * -2).into()
    } else {
        engine.values.leaves.of(leave.iter())
    };
    let laid = if let Move::Play(play) = choice.action { play.len() } else { 0 };
    let row = Timing::row(outlook.bag, outlook.unseen_count());
    row.into_iter()
        .flat_map(|row| {
            [
                (row as u32, kept.points() as f32),
                (Timing::cell(row, outlook.hand.len(), laid) as u32, 1.0),
            ]
        })
        .collect()
}

/// Numbers the features of squares. Coarse ones carry what is seen seldom, fine ones what is seen often.
struct Features<'a> {
    side: usize,
    engine: &'a Engine,
}

impl Features<'_> {
    /// Vowels, then consonants that are cheap, middling and dear.
    const GROUPS: usize = 4;

    /// A table with a cell for each index in `within` gets the numbers from `next` on.
    fn cell<const N: usize>(next: &mut usize, at: [usize; N], within: [usize; N]) -> u32 {
        let cell = *next + at.iter().zip(within).fold(0, |cell, (at, size)| cell * size + at);
        *next += within.iter().product::<usize>();
        cell as u32
    }

    /// Boards are taken to look alike from either edge.
    fn folded(&self, index: usize) -> usize {
        index.min(self.side - 1 - index)
    }

    fn tile_cells(
        &self,
        next: &mut usize,
        lane: usize,
        place: usize,
        room: usize,
        letter: Tile,
    ) -> [u32; 6] {
        let (tiles, side, kinds) = (&self.engine.rules.tiles, self.side, self.engine.ranks.kinds());
        let group = if tiles.is_vowel(letter) {
            0
        } else {
            1 + usize::from(tiles.value(letter).0 > 1) + usize::from(tiles.value(letter).0 > 4)
        };
        let (near, place, letter) = (self.folded(lane), self.folded(place), letter.index());
        [
            Self::cell(next, [room, letter], [Room::COUNT, kinds]),
            Self::cell(next, [room, near, place], [Room::COUNT, side, side]),
            Self::cell(next, [room, lane, place], [Room::COUNT, side, side]),
            Self::cell(next, [room, near, place, group], [Room::COUNT, side, side, Self::GROUPS]),
            Self::cell(next, [room, lane, letter], [Room::COUNT, side, kinds]),
            Self::cell(
                next,
                [usize::from(room == Room::Hook as usize), lane, place, letter],
                [2, side, side, kinds],
            ),
        ]
    }

    fn end_cells(&self, next: &mut usize, lane: usize, end: End) -> [u32; 3] {
        let (side, front, level) = (self.side, usize::from(end.is_front), end.hook_level);
        let (near, place) = (self.folded(lane), self.folded(end.place));
        [
            Self::cell(next, [front, level], [2, HOOK_LEVELS]),
            Self::cell(next, [level.min(1), near, place], [2, side, side]),
            Self::cell(next, [front, level, lane, place], [2, HOOK_LEVELS, side, side]),
        ]
    }

    fn of_end(&self, lane: usize, end: End) -> [u32; 3] {
        self.end_cells(&mut 0, lane, end)
    }

    fn of_tile(&self, lane: usize, place: usize, room: usize, letter: Tile) -> [u32; 6] {
        self.tile_cells(&mut self.first_tile_feature(), lane, place, room, letter)
    }

    fn first_tile_feature(&self) -> usize {
        let mut next = 0;
        self.end_cells(&mut next, 0, End { place: 0, is_front: false, hook_level: 0 });
        next
    }

    fn count(&self) -> usize {
        let mut next = self.first_tile_feature();
        self.tile_cells(&mut next, 0, 0, 0, Tile::BLANK);
        next
    }

    fn of_move(&self, action: &Move, grid: &Grid) -> Vec<Term> {
        let Move::Play(play) = action else { return Vec::new() };
        let room = |place| Room::at(grid, grid.index_of(play), place) as usize;
        let tiles = play
            .laid()
            .flat_map(|(place, face)| self.of_tile(play.lane(), place, room(place), face.letter()));
        let ends =
            Placement::ends(play, grid, self.engine).flat_map(|end| self.of_end(play.lane(), end));
        tiles.chain(ends).map(|feature| (feature, 1.0)).collect()
    }
}
