//! Bayesian rack inference: what the last mover probably kept.
//!
//! Each leave that the unseen tiles allow is put back with the tiles played, and the move generator
//! shows how much better that rack could have done. The leave's chance of being drawn, times the
//! `likelihood` of passing that over, is its weight in the rack `sampler`. Small leaves are
//! enumerated and large ones sampled.

mod evidence;
mod likelihood;
mod sampler;
#[cfg(test)]
mod tests;

pub use evidence::{Evidence, SeenAction, SeenMove};
pub use sampler::RackSampler;

use super::movegen::{IndexedRack, LaneBoard, MoveGenerator};
use super::ranks::RACK;
use super::{Best, Candidate, Engine, Equity, Position, Ranking, SearchControl};
use crate::game::Move;
use crate::tiles::{Points, Rng, Tile, Tiles};
use likelihood::OpponentModel;
use rayon::prelude::*;
use sampler::draw_chance;
use std::collections::BTreeMap;

/// The racks that `infer` tries: about a third of a second's work for one thread.
pub const THOROUGH: usize = 12_000;
/// Without the word tables, each rack takes about this many times as long.
const SLOWDOWN: usize = 20;
/// So few racks would be mostly noise.
const FEWEST_RACKS: usize = 200;
/// A move is explained by a rack from which it is no further than this behind the best.
const EXPLAINED: Equity = Equity(5 * Equity::PER_POINT);
/// The share of exchanges that keep tiles for no reason that the leave values know.
const ODD_EXCHANGES: f64 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Inference {
    /// How many tiles the player kept.
    pub kept: usize,
    /// Those of them that are certain.
    pub known: Tiles,
    pub sampler: RackSampler,
    /// False if the move told nothing, so that only the known tiles count.
    pub is_informed: bool,
    /// False if the move was well short of the best from every rack tried.
    pub is_explained: bool,
}

impl Inference {
    /// The chance, from 0 to 1, that the kept tiles include one of these.
    pub fn chance(&self, tile: Tile, unseen: &Tiles) -> f64 {
        let with = |leave: &Tiles| self.chance_beside(leave, tile, unseen);
        let open = self
            .sampler
            .chances()
            .filter(|(leave, _)| leave.len() < self.kept || leave.tiles().contains(&tile));
        open.map(|(leave, chance)| chance * with(leave)).sum()
    }

    /// The same chance by count alone, beside the known tiles.
    pub fn prior(&self, tile: Tile, unseen: &Tiles) -> f64 {
        self.chance_beside(&self.known, tile, unseen)
    }

    /// If `held` was kept, and the rest of the kept tiles are drawn blindly.
    fn chance_beside(&self, held: &Tiles, tile: Tile, unseen: &Tiles) -> f64 {
        match held.count(tile) {
            0 => prior(tile, self.kept - held.len(), &unseen.without(held.iter())),
            _ => 1.0,
        }
    }
}

/// The chance that `kept` tiles drawn blindly from `unseen` include one of these.
fn prior(tile: Tile, kept: usize, unseen: &Tiles) -> f64 {
    let others = unseen.len() - unseen.count(tile);
    let miss = |drawn: usize| others.saturating_sub(drawn) as f64 / (unseen.len() - drawn) as f64;
    1.0 - (0..kept.min(unseen.len())).map(miss).product::<f64>()
}

/// Judges the last move in `evidence` from the `observer`'s position, trying at most `racks` racks.
/// With no move to judge, hands of more than seven tiles, or a stop, only the known tiles count.
pub fn infer(
    engine: &Engine,
    observer: &Position,
    evidence: &Evidence,
    racks: usize,
    control: SearchControl,
) -> Inference {
    let unseen = observer.unseen_tiles();
    let held = unseen.len().saturating_sub(observer.bag);
    let kept = evidence.last_move.as_ref().map_or(0, SeenMove::kept).min(held);
    let known = evidence.known_among(&unseen, kept);
    let sampler = RackSampler::known(known.clone());
    let plain = Inference { kept, known, sampler, is_informed: false, is_explained: true };
    let is_telling = |seen: &&SeenMove| {
        seen.action != SeenAction::KeptAll && seen.rack <= RACK && kept > plain.known.len()
    };
    let Some(seen) = evidence.last_move.as_ref().filter(is_telling) else { return plain };

    engine.prepare_within(control);
    let racks = if engine.word_tables().is_some() { racks } else { racks / SLOWDOWN };
    if racks < FEWEST_RACKS {
        return plain;
    }
    let replay = Replay {
        engine,
        observer,
        seen,
        board: LaneBoard::of(&seen.board, engine),
        model: OpponentModel::of(evidence.level),
        control: control.quiet(),
    };
    // An exchange hides the whole rack, and a play only the leave.
    let hidden = if let SeenAction::Exchange(count) = seen.action { kept + count } else { kept };
    let (from, mut rng) = (unseen.without(plain.known.iter()), Rng::new(observer.seed()));
    let guesses = draws(engine, &from, hidden - plain.known.len(), racks, &mut rng);
    let judge = |generator: &mut MoveGenerator, (drawn, _): &(Tiles, f64)| {
        let tiles = drawn.iter().chain(plain.known.iter()).collect();
        (!control.is_up()).then(|| replay.leave_and_loss(tiles, generator))
    };
    let judged: Option<Vec<_>> =
        guesses.par_iter().map_init(MoveGenerator::default, judge).collect();
    let Some(judged) = judged else { return plain };

    let is_explained = judged.iter().any(|&(_, loss)| loss <= EXPLAINED);
    let mut weights: BTreeMap<Tiles, f64> = BTreeMap::new();
    for ((leave, loss), (_, chance)) in judged.into_iter().zip(&guesses) {
        *weights.entry(leave).or_default() += chance * replay.model.likelihood(loss);
    }
    if let SeenAction::Exchange(_) = seen.action {
        let total: f64 = weights.values().sum();
        weights.insert(Tiles::default(), total * ODD_EXCHANGES / (1.0 - ODD_EXCHANGES));
    }
    Inference { sampler: RackSampler::weighted(weights), is_informed: true, is_explained, ..plain }
}

/// Ways to draw `count` tiles, each with its chance: all of them if there are at most `most`, and
/// otherwise so many random ones.
fn draws(
    engine: &Engine,
    from: &Tiles,
    count: usize,
    most: usize,
    rng: &mut Rng,
) -> Vec<(Tiles, f64)> {
    let (counts, mut all) = (from.counts(), Vec::new());
    // A limit of no tiles ends the enumeration once it has run over.
    let is_over = std::cell::Cell::new(false);
    let limit = |tile: Tile| if is_over.get() { 0 } else { counts[tile.index()].into() };
    engine.ranks.each(count, &limit, &mut |tiles| {
        all.push(tiles.iter().copied().collect::<Tiles>());
        is_over.set(all.len() > most);
    });
    if !is_over.get() {
        return all.into_iter().map(|tiles| (tiles.clone(), draw_chance(&tiles, from))).collect();
    }
    let mut tiles = from.tiles().to_vec();
    let sample = |_| {
        rng.choose(&mut tiles, count);
        (tiles[..count].iter().copied().collect(), 1.0 / most as f64)
    };
    (0..most).map(sample).collect()
}

/// The last move's turn, to be tried again with other racks.
struct Replay<'a> {
    engine: &'a Engine,
    observer: &'a Position<'a>,
    seen: &'a SeenMove,
    board: LaneBoard,
    model: OpponentModel,
    control: SearchControl<'a>,
}

impl Replay<'_> {
    /// Had the mover's hidden tiles been these: what was kept, and how far the move was behind the best.
    fn leave_and_loss(&self, hidden: Tiles, generator: &mut MoveGenerator) -> (Tiles, Equity) {
        let (engine, mut unseen) = (self.engine, self.observer.unseen);
        hidden.iter().for_each(|tile| unseen[tile.index()] -= 1);
        self.observer.hand.iter().for_each(|tile| unseen[tile.index()] += 1);
        let mut rack = hidden;
        if let SeenAction::Play(play) = self.seen.action {
            rack.extend(play.spent().iter());
        }
        let position = Position {
            board: &self.board,
            hand: &rack,
            unseen,
            bag: self.seen.bag,
            ..self.observer.clone()
        };
        let made = match self.seen.action {
            SeenAction::Play(play) => engine.appraise(&position, &Move::Play(play)),
            SeenAction::Exchange(count) => self.best_exchange(&position, count),
            SeenAction::KeptAll => engine.appraise(&position, &Move::Pass),
        };
        let value = match self.model.ranking {
            Ranking::Equity => made.equity,
            Ranking::Score => made.score.into(),
        };
        let leave = made.action.leave(&rack);
        // Starting from the move made lets the generator skip all that is worse.
        let mut best = Best(Candidate { equity: value, ..made });
        engine.search(&position, self.model.ranking, generator, &mut best, self.control);
        (leave, best.0.equity - value)
    }

    fn best_exchange(&self, position: &Position, count: usize) -> Candidate {
        let rack = IndexedRack::new(position.hand, self.engine);
        let terms = self.engine.equity_terms(position, &rack);
        let best = rack.subsets(count).max_by_key(|&spent| terms.by_subset[usize::from(spent)]);
        let action = Move::Exchange(rack.tiles(best.unwrap_or_default()).collect());
        let equity = terms.of_move(&action, &rack, position.board, self.engine);
        Candidate { action, score: Points::ZERO, equity }
    }
}
