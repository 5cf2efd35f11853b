//! What the opponent is likely to answer a move with, and where.

use super::inference::RackSampler;
use super::movegen::MoveGenerator;
use super::playout::Playout;
use super::{Candidate, Engine, Position, Ranking, SearchControl};
use crate::game::{Direction, Move, Play, Square};
use crate::tiles::Points;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const SAMPLES: u64 = 500;

/// The opponent's best move by equity with each of many racks.
pub struct Replies(pub Vec<Candidate>);

/// The replies that lie in one row or column.
pub struct LaneReplies {
    pub direction: Direction,
    pub lane: usize,
    pub chance: f64,
    pub mean_score: f64,
    /// The commonest of them, with its own score and chance.
    pub likeliest: (Play, Points, f64),
}

impl Replies {
    /// For two players. Every move meets the same racks. There are none after a move that ends the game.
    pub fn to(
        candidate: &Candidate,
        engine: &Engine,
        position: &Position,
        racks: &RackSampler,
        control: SearchControl,
    ) -> Replies {
        let (unseen, mut generator) = (position.unseen_tiles(), MoveGenerator::default());
        let reply = |number: u64| {
            let mut game = Playout::sampled(position, &unseen, racks, position.seed().part(number));
            game.make(candidate, engine);
            let goes_on = !game.over && !control.is_up();
            goes_on.then(|| engine.best(&game.position(), Ranking::Equity, &mut generator, control))
        };
        Replies((0..if position.bag == 0 { 1 } else { SAMPLES }).map_while(reply).collect())
    }

    fn plays(&self) -> impl Iterator<Item = (Play, Points)> {
        self.0.iter().filter_map(|reply| match reply.action {
            Move::Play(play) => Some((play, reply.score)),
            _ => None,
        })
    }

    fn per_reply(&self, sum: f64) -> f64 {
        sum / self.0.len().max(1) as f64
    }

    pub fn mean_score(&self) -> f64 {
        self.per_reply(self.plays().map(|(_, score)| f64::from(score.0)).sum())
    }

    pub fn bingo_chance(&self) -> f64 {
        self.per_reply(self.0.iter().filter(|reply| reply.action.is_bingo()).count() as f64)
    }

    /// By square: what the replies that put a tile there add to the mean score.
    pub fn heat(&self) -> Vec<(Square, Points)> {
        let mut sums: BTreeMap<Square, f64> = BTreeMap::new();
        for (play, score) in self.plays() {
            play.tiles()
                .for_each(|(square, _)| *sums.entry(square).or_default() += f64::from(score.0));
        }
        let mean = |(square, sum)| (square, Points(self.per_reply(sum).round() as i32));
        sums.into_iter().map(mean).filter(|&(_, points)| points > Points::ZERO).collect()
    }

    /// The busiest first.
    pub fn by_lane(&self) -> Vec<LaneReplies> {
        let mut plays = Vec::from_iter(self.plays());
        tiny_sort::stable::sort_by_key(&mut plays, |&(play, _)| {
            (play.direction(), play.lane(), play)
        });
        let lane = |plays: &[(Play, Points)]| {
            let same = plays.chunk_by(|one, other| one.0 == other.0);
            let likeliest = same.max_by_key(|same| (same.len(), same[0].1))?;
            let (play, score) = likeliest[0];
            Some(LaneReplies {
                direction: play.direction(),
                lane: play.lane(),
                chance: self.per_reply(plays.len() as f64),
                mean_score: plays.iter().map(|(_, score)| f64::from(score.0)).sum::<f64>()
                    / plays.len() as f64,
                likeliest: (play, score, self.per_reply(likeliest.len() as f64)),
            })
        };
        let lanes = plays.chunk_by(|(one, _), (other, _)| {
            (one.direction(), one.lane()) == (other.direction(), other.lane())
        });
        let mut lanes: Vec<LaneReplies> = lanes.filter_map(lane).collect();
        tiny_sort::stable::sort_by_key(&mut lanes, |lane| Reverse(lane.chance.to_bits()));
        lanes
    }
}
