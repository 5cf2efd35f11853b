//! Placing a person on the bots' scale: from results against bots, or from the quality of moves.

use super::played::move_of;
use crate::engine::{Engine, Ranking, SearchControl};
use crate::game::{EntryKind, Game, Move, Rating, Rules, Seat, View, turns};
use serde::Serialize;
use std::cmp::Ordering;

/// The ratings that results are weighed for: from 0, so far apart, and so many.
const STEP: i32 = 10;
const STEPS: usize = 241;
/// Standard deviations: of a newcomer's rating around [`NEWCOMER`], and of its change from one game to the next.
const NEWCOMERS: f64 = 500.0;
const DRIFT: f64 = 30.0;
const NEWCOMER: Rating = Rating(900);

/// Fewer moves than about three games have say too little.
const FEWEST_MOVES: usize = 30;
/// The mean loss of a bot of each rating against `casual`, as [`MoveQuality`] counts it.
const LOSSES: [(i32, f64); 11] = [
    (100, 0.728),
    (300, 0.690),
    (500, 0.631),
    (700, 0.579),
    (900, 0.508),
    (1100, 0.441),
    (1300, 0.380),
    (1500, 0.298),
    (1700, 0.181),
    (1900, 0.061),
    (2000, 0.0),
];

/// A rating, with the range that holds the true one 19 times in 20.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: Rating,
    pub low: Rating,
    pub high: Rating,
}

/// The estimate after each game, from the opponent's rating and the result. It is a Bayesian filter
/// in which the rating may drift, so old games count for less.
pub fn from_results(results: &[(Rating, Ordering)]) -> Vec<Estimate> {
    let rating = |step: usize| step as i32 * STEP;
    let bell = |gap: i32, deviation: f64| (-0.5 * (f64::from(gap) / deviation).powi(2)).exp();
    let mut weights: Vec<f64> =
        (0..STEPS).map(|step| bell(rating(step) - NEWCOMER.0, NEWCOMERS)).collect();
    let drift: Vec<f64> =
        (0..STEPS).map(|steps| bell(rating(steps), DRIFT)).take_while(|&it| it > 1e-3).collect();
    let after = |&(opponent, result): &(Rating, Ordering)| {
        let weight = |step: usize| {
            let near = step.saturating_sub(drift.len() - 1)..STEPS.min(step + drift.len());
            let drifted: f64 = near.map(|from| weights[from] * drift[from.abs_diff(step)]).sum();
            let win = 1.0 / (1.0 + 10f64.powf(f64::from(opponent.0 - rating(step)) / 400.0));
            drifted
                * match result {
                    Ordering::Greater => win,
                    Ordering::Less => 1.0 - win,
                    Ordering::Equal => (win * (1.0 - win)).sqrt(),
                }
        };
        weights = (0..STEPS).map(weight).collect();
        let total: f64 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= total);
        let quantile = |mut share: f64| {
            let step = weights.iter().position(|weight| {
                share -= weight;
                share <= 0.0
            });
            Rating(rating(step.unwrap_or(STEPS - 1)))
        };
        Estimate { value: quantile(0.5), low: quantile(0.025), high: quantile(0.975) }
    };
    results.iter().map(after).collect()
}

/// What a player's moves lose against the best by static equity. That needs no search, so it is
/// the same at every depth of review, and bots can be measured over thousands of games.
#[derive(Clone, Debug, Default)]
pub struct MoveQuality {
    /// Each as a share of what was there to be had, since in points a player loses less on the tight
    /// boards of a strong opponent.
    losses: Vec<f64>,
}

impl MoveQuality {
    /// Adds a seat's moves from known racks. Static equity says little once the bag is empty, and the
    /// scale holds only for two players with seven tiles.
    pub fn add(&mut self, engine: &Engine, game: &Game, seat: Seat) {
        if game.players.len() != 2 || game.rules.hand_size != Rules::BINGO_TILES {
            return;
        }
        for turn in turns(&game.entries(&game.history.current_line())) {
            let (entry, view) = (&turn[0], View::of_mover(&game.rules, &turn[0].before));
            let is_judged =
                entry.seat == seat && view.bag > 0 && view.hand.len() == Rules::BINGO_TILES;
            let (true, Some(action)) = (is_judged, move_of(entry)) else { continue };
            let stood = turn.iter().all(|entry| entry.kind != EntryKind::Withdrawn);
            self.losses.push(engine.with_position(&view, |position| {
                let best = engine.best(
                    position,
                    Ranking::Equity,
                    &mut Default::default(),
                    SearchControl::none(),
                );
                let played = engine.appraise(position, if stood { &action } else { &Move::Pass });
                let loss = (best.equity.points() - played.equity.points()).max(0.0);
                loss / (loss + f64::from(played.score.0) + 1.0)
            }));
        }
    }

    fn mean_loss(&self) -> f64 {
        self.losses.iter().sum::<f64>() / self.losses.len() as f64
    }

    /// That of the bot which loses as much.
    pub fn rating(&self) -> Option<Estimate> {
        let (mean, moves) = (self.mean_loss(), self.losses.len() as f64);
        let variance = self.losses.iter().map(|loss| (loss - mean).powi(2)).sum::<f64>() / moves;
        let margin = 1.96 * (variance / moves).sqrt();
        let [value, low, high] = [mean, mean + margin, mean - margin].map(rating_at);
        (self.losses.len() >= FEWEST_MOVES).then_some(Estimate { value, low, high })
    }
}

fn rating_at(loss: f64) -> Rating {
    let next = LOSSES.partition_point(|&(_, known)| known > loss).clamp(1, LOSSES.len() - 1);
    let ((low, more), (high, less)) = (LOSSES[next - 1], LOSSES[next]);
    let rating = f64::from(low) + f64::from(high - low) * (more - loss) / (more - less);
    Rating((rating / 10.0).round() as i32 * 10).clamp(Rating(0), Rating::EXPERT)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::bots::Bot;
    use crate::engine::selfplay::{GameLog, Match};
    use crate::game::{Level, Player};
    use crate::tiles::{Rng, Seed};
    use std::ops::ControlFlow;
    use std::sync::Mutex;

    fn quality(rating: i32, opponent: i32, games: u64) -> MoveQuality {
        let rules = Rules::standard();
        let bots = [rating, opponent].map(|it| Bot::for_tests(Level::Rated(Rating(it)), &rules));
        let quality = Mutex::new(MoveQuality::default());
        let add = |log: &GameLog| {
            let game = log.replay(&rules, &[1, 2].map(Player::unnamed)).unwrap();
            quality.lock().unwrap().add(&bots[0].engine, &game, Seat(log.starter()));
            ControlFlow::Continue(())
        };
        Match { logger: Some(&add), ..Match::new(&bots, Seed(24)) }
            .play(0..games, SearchControl::none());
        quality.into_inner().unwrap()
    }

    #[test]
    fn twenty_games_rate_a_bot_within_200() {
        for (rating, opponent) in [(200, 1900), (400, 400), (1100, 200), (1800, 1500)] {
            let found = quality(rating, opponent, 20).rating().unwrap();
            assert!((found.value.0 - rating).abs() <= 200, "{rating}: {found:?}");
            assert!(found.low < found.value && found.value < found.high);
        }
        assert_eq!(quality(1100, 1100, 1).rating(), None);
    }

    #[test]
    #[ignore = "it prints LOSSES, for when the bots or static equity have changed"]
    fn measure_the_losses() {
        for rating in (100..2000).step_by(200) {
            println!("({rating}, {:.3}),", quality(rating, 1000, 600).mean_loss());
        }
    }

    #[test]
    fn results_find_a_rating_and_follow_it_when_it_rises() {
        let mut rng = Rng::new(Seed(1));
        let mut game = |own: i32, opponent: i32| {
            let win = 1000.0 / (1.0 + 10f64.powf(f64::from(opponent - own) / 400.0));
            (
                Rating(opponent),
                if (rng.below(1000) as f64) < win { Ordering::Greater } else { Ordering::Less },
            )
        };
        let results: Vec<_> =
            (0..160).map(|nth| if nth < 60 { game(600, 700) } else { game(1200, 1100) }).collect();
        let estimates = from_results(&results);
        for (after, own) in [(59, 600), (159, 1200)] {
            let Estimate { low, high, .. } = estimates[after];
            assert!((low..=high).contains(&Rating(own)) && high.0 - low.0 < 500, "{low} to {high}");
        }
    }
}
