//! Learning the placement and timing terms by paired rollouts. The best few moves of a position are
//! each played forward with the same tiles, and the differences in how they fare are fitted to the
//! differences between them, so whatever the position itself is worth drops out.

use super::placement;
use super::regression::{Parts, Regression, Term};
use crate::engine::evaluation::{Placement, Positional, Timing};
use crate::engine::inference::RackSampler;
use crate::engine::movegen::MoveGenerator;
use crate::engine::playout::Playout;
use crate::engine::{Candidate, Engine, Equity, Position, Ranking, SearchControl, Top, parallel};
use crate::game::Move;
use crate::tiles::{Rng, Seed, Tiles};

/// Moves compared in each position, and the wider field that all but the best are picked from.
const COMPARED: usize = 6;
const FIELD: usize = 12;
/// Moves further behind the best than this are no real choice.
const CLOSE: Equity = Equity(15 * Equity::PER_POINT);
/// Turns played after a move to see what its squares gave away.
const PLIES: usize = 2;
/// Games played between reports of progress.
const ROUND: u64 = 128;
/// This foretold the samples of held-out games best.
const TIMING_RIDGE: f64 = 80.0;

pub fn learn(engine: &Engine, games: u64, seed: Seed, control: SearchControl) -> Positional {
    let (side, kinds) = (engine.rules.layout.side(), engine.ranks.kinds());
    let cells = |amounts: Vec<f64>| -> Vec<i16> {
        amounts.into_iter().map(|points| Equity::from_points(points).narrow()).collect()
    };
    let blank = Placement::new(side, kinds, vec![0; Placement::cell_count(side, kinds)]);
    let (mut squares, mut timing) = (Regression::default(), Regression::default());
    for first in (0..games).step_by(ROUND as usize).take_while(|_| !control.is_stopped()) {
        control.report(first as f32 / games as f32, || {
            format!("squares and timing: {first} of {games} games")
        });
        let study = |number, generator: &mut MoveGenerator| {
            study_game(engine, &blank, seed.part(first + number), generator)
        };
        for [of_squares, of_timing] in
            parallel::collect(ROUND.min(games - first), control.quiet(), study)
        {
            squares.append(of_squares);
            timing.append(of_timing);
        }
    }
    control.report(1.0, || "squares and timing: fitting".to_owned());
    let placement = cells(squares.solve(&placement::parts(&engine.rules), control));
    let timing = cells(timing.solve(&Parts::unshared(Timing::CELLS, TIMING_RIDGE), control));
    Positional::new(&engine.rules, Placement::new(side, kinds, placement), Timing::new(timing))
}

/// The comparisons of squares, and those of timing, from one game.
fn study_game(
    engine: &Engine,
    table: &Placement,
    seed: Seed,
    generator: &mut MoveGenerator,
) -> [Regression; 2] {
    let (mut game, mut rng) = (Playout::dealt(engine, seed), Rng::new(seed.part(0)));
    let [mut squares, mut timing] = [Regression::default(), Regression::default()];
    for turn in 1.. {
        let position = game.position();
        let mut top = Top::new(FIELD, |_| true);
        engine.search(&position, Ranking::Equity, generator, &mut top, SearchControl::none());
        let mut field = top.into_sorted();
        let best = field[0].clone();
        field.retain(|candidate| {
            best.equity - candidate.equity <= CLOSE && candidate.action != Move::Pass
        });
        rng.shuffle(field.get_mut(1..).unwrap_or_default());
        field.truncate(if field.len() > 1 { COMPARED } else { 0 });
        let sample = Playout::sampled(
            &position,
            &position.unseen_tiles(),
            &RackSampler::default(),
            seed.part(turn),
        );
        if position.bag <= Timing::LARGEST_BAG {
            let try_out = |candidate: &Candidate| {
                let gain =
                    finish(&sample, candidate, engine, generator) - candidate.equity.points();
                (timing_terms(&position, candidate, engine), gain)
            };
            timing.compare(&field.iter().map(try_out).collect::<Vec<_>>());
        } else {
            let try_out = |candidate: &Candidate| {
                let mut terms = Vec::new();
                if let Move::Play(play) = &candidate.action {
                    let cells = table
                        .cells_of_tiles(play, position.board)
                        .chain(table.cells_of_ends(play, position.board, engine));
                    terms.extend(cells.map(|cell| (cell as u32, 1.0)));
                }
                (terms, board_value(&sample, candidate, engine, generator, seed.part(turn)))
            };
            squares.compare(&field.iter().map(try_out).collect::<Vec<_>>());
        }
        game.make(&best, engine);
        if game.over {
            break;
        }
    }
    [squares, timing]
}

/// What the board after `candidate` is worth to its player over the next turns. Every turn gets a
/// fresh rack, the same whatever the choice, so that only the squares differ.
fn board_value(
    sample: &Playout,
    candidate: &Candidate,
    engine: &Engine,
    generator: &mut MoveGenerator,
    racks: Seed,
) -> f64 {
    let (mut board, mut last, mut gain) = (sample.board.clone(), candidate.action.clone(), 0.0);
    let start = sample.position();
    let mut rng = Rng::new(racks);
    let mut unseen = start.unseen_tiles().tiles().to_vec();
    for ply in 0..PLIES {
        if let Move::Play(play) = &last {
            board.lay(play, engine);
        }
        rng.choose(&mut unseen, engine.rules.hand_size);
        let hand: Tiles = unseen.iter().copied().take(engine.rules.hand_size).collect();
        let best = engine.best(
            &Position { board: &board, hand: &hand, ..start.clone() },
            Ranking::Equity,
            generator,
            SearchControl::none(),
        );
        gain += best.equity.points() * if ply % 2 == 0 { -1.0 } else { 1.0 };
        last = best.action;
    }
    gain
}

/// The spread gained from `candidate` to the end of the game.
fn finish(
    sample: &Playout,
    candidate: &Candidate,
    engine: &Engine,
    generator: &mut MoveGenerator,
) -> f64 {
    let mut game = sample.clone();
    game.make(candidate, engine);
    game.play_out(engine, generator, SearchControl::none(), |_, _| ());
    (game.spread() - sample.spread()).0.into()
}

fn timing_terms(position: &Position, candidate: &Candidate, engine: &Engine) -> Vec<Term> {
    let leave = candidate.action.leave(position.hand);
    let kept = if position.bag == 0 {
        (engine.rules.tiles.worth(&leave) * -2).into()
    } else {
        engine.values.leaves.of(leave.iter())
    };
    let laid = if let Move::Play(play) = candidate.action { play.len() } else { 0 };
    let row = Timing::row(position.bag, position.unseen_count());
    row.into_iter()
        .flat_map(|row| {
            [
                (row as u32, kept.points() as f32),
                (Timing::cell(row, position.hand.len(), laid) as u32, 1.0),
            ]
        })
        .collect()
}
