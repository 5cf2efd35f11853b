//! Simulation: play each candidate forward against random racks, and see how the games stand.

use super::movegen::{Finder, Grid};
use super::odds::Odds;
use super::playout::Playout;
use super::{Choice, Engine, Outlook, Ranking, Watch};
use crate::game::Move;
use crate::tiles::{Hand, Seed};
use rayon::prelude::*;

/// Samples between looks at the clock and at the standings. It is fixed, so that the number of
/// threads cannot change which candidates are dropped when.
const ROUND: u64 = 64;
/// A candidate is dropped once it trails the leader by this many standard errors.
const CLEAR: f64 = 2.6;
/// A sample's merit is its chance of winning plus this for each point, which settles games that
/// are won or lost whatever is played.
const MERIT_PER_POINT: f64 = 0.0004;
/// Two candidates that are surely within this much merit need no more samples to part them.
const SAME_MERIT: f64 = 0.001;

#[derive(Clone, Debug)]
pub struct Sim<'a> {
    pub engine: &'a Engine,
    pub odds: &'a Odds,
    /// Moves played after the candidate. Once the bag is empty the game is played to its end.
    pub plies: usize,
    /// The most samples for each candidate.
    pub iterations: u64,
    pub stops_early: bool,
    /// Tiles that the opponent is known to hold; they must be among the unseen.
    pub known: Hand,
    pub seed: Seed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub choice: Choice,
    /// From 0 to 1; meaningless in solitaire.
    pub win: Mean,
    /// The points gained on the opponent (alone: scored) by the last ply, leaves included.
    pub equity: Mean,
    merit: Mean,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    pub count: u64,
    sum: f64,
    squares: f64,
}

impl Mean {
    fn add(&mut self, sample: f64) {
        *self = Mean {
            count: self.count + 1,
            sum: self.sum + sample,
            squares: self.squares + sample * sample,
        };
    }

    pub fn value(&self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    /// The standard error of the value.
    pub fn error(&self) -> f64 {
        let count = self.count.max(2) as f64;
        ((self.squares / count - self.value().powi(2)).max(0.0) / (count - 1.0)).sqrt()
    }
}

/// How one sample went for one candidate.
#[derive(Clone, Copy)]
struct Sample {
    win: f64,
    equity: f64,
    merit: f64,
}

impl Sim<'_> {
    /// Judges the candidates for one seat or two, best first. All meet the same samples.
    pub fn run(&self, outlook: &Outlook, candidates: Vec<Choice>, watch: Watch) -> Vec<Verdict> {
        self.engine.prepare_within(watch);
        // Laid out again, since a grid made without the tables rules out fewer spans.
        let outlook =
            &Outlook { grid: &Grid::of(&outlook.grid.board(), self.engine), ..outlook.clone() };
        let hidden = outlook.unseen_tiles().without(self.known.iter());
        let grid_after = |choice: &Choice| {
            let mut grid = outlook.grid.clone();
            if let Move::Play(play) = &choice.action {
                grid.lay(play, self.engine);
            }
            grid
        };
        let grids: Vec<Grid> = candidates.iter().map(grid_after).collect();
        let none = Mean::default();
        let mut verdicts: Vec<_> = candidates
            .into_iter()
            .map(|choice| Verdict { choice, win: none, equity: none, merit: none })
            .collect();
        // By pair of candidates: the first one's merit less the second's, sample by sample.
        let mut leads = vec![vec![none; verdicts.len()]; verdicts.len()];
        let mut running: Vec<usize> = (0..verdicts.len()).collect();

        for first in (0..self.iterations).step_by(ROUND as usize) {
            let sample = |finder: &mut Finder, number: u64| {
                let start = Playout::sampled(outlook, &hidden, &self.known, self.seed.part(number));
                // Even when stopped at once, there is one sample to rank by.
                let watch = if number == 0 && self.engine.rules.hand_size <= super::ranks::RACK {
                    Watch::none()
                } else {
                    watch.quiet()
                };
                let one = |&nth: &usize| {
                    self.play_out(&start, &verdicts[nth].choice, &grids[nth], finder, watch)
                };
                running.iter().map(one).collect::<Option<Vec<Sample>>>()
            };
            let numbers = first..(first + ROUND).min(self.iterations);
            let round: Vec<_> =
                numbers.into_par_iter().map_init(Finder::default, sample).flatten().collect();
            for samples in round {
                for (&nth, sample) in running.iter().zip(&samples) {
                    verdicts[nth].win.add(sample.win);
                    verdicts[nth].equity.add(sample.equity);
                    verdicts[nth].merit.add(sample.merit);
                    for (&other, theirs) in
                        running.iter().zip(&samples).take_while(|_| self.stops_early)
                    {
                        leads[nth][other].add(sample.merit - theirs.merit);
                    }
                }
            }
            if self.stops_early {
                drop_stragglers(&mut running, &verdicts, &leads);
            }
            if watch.is_up() || (self.stops_early && running.len() <= 1) {
                break;
            }
            let done = watch.time_used().max(first as f32 / self.iterations as f32);
            watch.report(done, || {
                format!("{} samples, {} plays in the running", first + ROUND, running.len())
            });
        }

        // A dropped candidate may look good on its few samples, but it has been beaten on them.
        let leader = leader(&running, &verdicts);
        let mut ranked: Vec<_> = verdicts.into_iter().enumerate().collect();
        ranked.sort_by(|(a, one), (b, other)| {
            (Some(*b) == leader)
                .cmp(&(Some(*a) == leader))
                .then(other.merit.value().total_cmp(&one.merit.value()))
        });
        ranked.into_iter().map(|(_, verdict)| verdict).collect()
    }

    /// `None` if the watch is up before it ends.
    fn play_out(
        &self,
        start: &Playout,
        candidate: &Choice,
        grid: &Grid,
        finder: &mut Finder,
        watch: Watch,
    ) -> Option<Sample> {
        let mut game = start.with_grid(grid);
        let mut choice = candidate.clone();
        // Alone, each further turn brings points, so all candidates must go equally far.
        let horizon = self.plies.saturating_add(1).saturating_mul(self.engine.rules.hand_size);
        let goes_to_end = start.is_solitaire() && start.bag_count() <= horizon;
        for ply in 0.. {
            game.account_for(&choice, self.engine);
            if watch.is_up() {
                return None;
            } else if game.over || (ply >= self.plies && game.bag_count() > 0 && !goes_to_end) {
                break;
            }
            if let (Move::Play(play), 1..) = (&choice.action, ply) {
                game.grid.lay(play, self.engine);
            }
            choice = self.engine.best(&game.outlook(), Ranking::Equity, finder, watch);
        }
        let spread = game.standing();
        let (equity, end) = ((spread - start.spread().into()).points(), game.outlook());
        let win = match game.to_move {
            _ if end.seats == 1 => 0.0,
            _ if game.over => (1.0 + f64::from(spread.0.signum())) / 2.0,
            0 => self.odds.chance(spread, end.unseen_count()),
            _ => 1.0 - self.odds.chance(-spread, end.unseen_count()),
        };
        // Alone there is no winning, so points get the weight that they have in a close game.
        let merit = win + equity * MERIT_PER_POINT * if end.seats == 1 { 10.0 } else { 1.0 };
        Some(Sample { win, equity, merit })
    }
}

/// The earliest of the running candidates with the highest merit.
fn leader(running: &[usize], verdicts: &[Verdict]) -> Option<usize> {
    running
        .iter()
        .copied()
        .rev()
        .max_by(|&a, &b| verdicts[a].merit.value().total_cmp(&verdicts[b].merit.value()))
}

fn drop_stragglers(running: &mut Vec<usize>, verdicts: &[Verdict], leads: &[Vec<Mean>]) {
    let Some(leader) = leader(running, verdicts) else { return };
    let could_be_better =
        |lead: &Mean| lead.count < 2 * ROUND || lead.value() - CLEAR * lead.error() < -SAME_MERIT;
    running.retain(|&other| other == leader || could_be_better(&leads[leader][other]));
}
