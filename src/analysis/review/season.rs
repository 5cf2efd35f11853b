//! Reviewing many games at once, and adding them up for each player.

use super::{Depth, Mistake, Options, Review, Totals};
use crate::analysis::rating::MoveQuality;
use crate::analysis::word_misses::word_misses;
use crate::engine::odds::WinTable;
use crate::engine::{Engine, SearchControl, parallel};
use crate::game::{EntryKind, Game, Keyword, Move, Seat, State, turns};
use crate::tiles::Points;
use crate::words::Vocabulary;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// How many of a player's mistakes are kept.
const WORST: usize = 5;

pub struct SeasonGame {
    pub game: Game,
    pub engine: Engine,
    pub odds: Arc<WinTable>,
    /// Whether its record deducts one player's rack and spares another's.
    pub ending_incomplete: bool,
    /// The seats to review, each with the name that it counts for.
    pub seats: Vec<(Seat, String)>,
}

#[derive(Default)]
pub struct Season {
    /// By game; `None` for one that a stop cut off.
    pub reviews: Vec<Option<Review>>,
    /// Those with the most games first.
    pub players: Vec<PlayerSeason>,
}

#[derive(Default)]
pub struct PlayerSeason {
    pub name: String,
    pub games: usize,
    /// Of the finished games against others.
    pub wins: usize,
    pub losses: usize,
    pub ties: usize,
    /// The final scores: the player's own, and the best of the opponents'.
    pub scores: Vec<Points>,
    pub against: Vec<Points>,
    pub bingos: usize,
    pub totals: Totals,
    /// The index and the seat of each game, in order.
    pub seats: Vec<(usize, Seat)>,
    pub quality: MoveQuality,
    /// The costliest first, each with the index of its game.
    pub worst: Vec<(usize, Mistake)>,
    /// How often each word was missed, and how.
    pub words: BTreeMap<(String, &'static str), usize>,
}

/// Each thread takes whole games, so the result does not depend on how many there are.
pub fn review_all(
    games: &[SeasonGame],
    depth: Depth,
    vocabulary: Vocabulary,
    control: SearchControl,
) -> Season {
    let (all, begun) =
        (games.iter().map(|entered| entered.end().turn).sum::<usize>(), AtomicUsize::new(0));
    let job = |nth: u64, _: &mut _| {
        let SeasonGame { game, engine, odds, seats, .. } = &games[nth as usize];
        let seat = if let [(only, _)] = seats[..] { Some(only) } else { None };
        let on_turn = |_: &_| {
            let turns = if seat.is_some() { game.players.len() } else { 1 };
            let done = begun.fetch_add(turns, Relaxed) as f32 / all.max(1) as f32;
            control.report(done.min(1.0), || format!("game {} of {}", nth + 1, games.len()));
        };
        let options = Options { seat, vocabulary, on_turn: &on_turn, ..Options::new(depth, odds) };
        let review =
            super::review(engine, game, &game.history.current_line(), options, control.quiet());
        (!review.stopped).then_some(review)
    };
    let reviews = parallel::collect(games.len() as u64, control.quiet(), job);

    let mut players: BTreeMap<&str, PlayerSeason> = BTreeMap::new();
    for (nth, (entered, review)) in games.iter().zip(&reviews).enumerate() {
        let Some(review) = review else { continue };
        for (seat, name) in &entered.seats {
            let player = players.entry(name).or_default();
            player.name.clone_from(name);
            player.add_result(entered, *seat);
            player.quality.add(&entered.engine, &entered.game, *seat);
            player.add_review(nth, review, *seat);
            player.add_words(entered, review, *seat, vocabulary);
        }
    }
    let mut players: Vec<PlayerSeason> = players.into_values().collect();
    tiny_sort::stable::sort_by_key(&mut players, |player| Reverse(player.games));
    Season { reviews, players }
}

impl Season {
    /// A player's games in up to four runs of about equal length: their places from 1, and their totals.
    pub fn trend(&self, player: &PlayerSeason) -> Vec<(RangeInclusive<usize>, Totals)> {
        let (games, runs) = (player.seats.len(), player.seats.len().min(4));
        let run = |nth: usize| {
            let (start, end, mut totals) =
                (games * nth / runs, games * (nth + 1) / runs, Totals::default());
            for &(game, seat) in &player.seats[start..end] {
                self.reviews[game].iter().for_each(|review| totals.add(review, seat));
            }
            (start + 1..=end, totals)
        };
        (0..runs).map(run).collect()
    }
}

impl SeasonGame {
    pub fn end(&self) -> State {
        let steps = self.game.history.current_line();
        self.game.history.state_at(steps[steps.len() - 1])
    }

    /// By seat; `None` for a game that did not end, or whose full result is unknown.
    pub fn final_scores(&self) -> Option<Vec<Points>> {
        let (game, end) = (&self.game, self.end());
        if let Some(scores) = with_rack_counted(game, &end) {
            return Some(scores);
        }
        end.finish?;
        if !self.ending_incomplete {
            return Some(end.scores());
        }
        let entries = game.entries(&game.history.current_line());
        let score = |seat: Seat| {
            if entries.iter().any(|entry| entry.seat == seat && entry.is_ending()) {
                return Some(end.score(seat));
            }
            let rack = end.deduced_rack(seat);
            (rack.unknown == 0).then(|| end.score(seat) - game.rules.tiles.worth(&rack.known))
        };
        end.seats().map(score).collect()
    }
}

/// The final scores, if this is a record for two that stops at the play which went out.
fn with_rack_counted(game: &Game, end: &State) -> Option<Vec<Points>> {
    let last = game.entries(&game.history.current_line()).pop()?;
    let is_out = last.is_move() && end.bag_count() == 0 && end.rack(last.seat).is_empty();
    (is_out && end.seat_count() == 2).then(|| {
        let (left, mut scores) = (end.deduced_rack(Seat(1 - last.seat.0)), end.scores());
        scores[last.seat.0] += game.rules.tiles.worth(&left.known) * 2;
        scores
    })
}

impl PlayerSeason {
    fn add_result(&mut self, entered: &SeasonGame, seat: Seat) {
        let game = &entered.game;
        let steps = game.history.current_line();
        self.games += 1;
        for turn in turns(&game.entries(&steps)) {
            let stood = turn.iter().all(|entry| entry.kind != EntryKind::Withdrawn);
            let is_bingo = matches!(turn[0].kind, EntryKind::Play(play) | EntryKind::Duplicate { own: Some(play), .. } if Move::Play(play).is_bingo());
            self.bingos += usize::from(turn[0].seat == seat && is_bingo && stood);
        }
        let Some(scores) = entered.final_scores() else { return };
        let end = entered.end();
        let winners = end.winners_with(&scores, &game.rules);
        self.scores.push(scores[seat.0]);
        let others = end.seats().filter(|&other| other != seat);
        if let Some(best) = others.map(|other| scores[other.0]).max() {
            self.against.push(best);
            *match &winners[..] {
                winners if !winners.contains(&seat) => &mut self.losses,
                [_] => &mut self.wins,
                _ => &mut self.ties,
            } += 1;
        }
    }

    fn add_review(&mut self, game: usize, review: &Review, seat: Seat) {
        self.totals.add(review, seat);
        self.seats.push((game, seat));
        let own = review.mistakes.iter().filter(|mistake| mistake.seat == seat);
        self.worst.extend(own.map(|mistake| (game, mistake.clone())));
        tiny_sort::stable::sort_by(&mut self.worst, |(_, a), (_, b)| {
            b.cost.utility().total_cmp(&a.cost.utility())
        });
        self.worst.truncate(WORST);
    }

    fn add_words(
        &mut self,
        SeasonGame { game, engine, .. }: &SeasonGame,
        review: &Review,
        seat: Seat,
        vocabulary: Vocabulary,
    ) {
        let familiar = engine.with_vocabulary(vocabulary);
        let should_know = |word: &[_]| familiar.dawg().contains(word);
        let steps = game.history.current_line();
        for miss in word_misses(engine, game, &steps, seat, &should_know, SearchControl::none()) {
            let miss = review.naming_its_bingo(miss);
            *self
                .words
                .entry((game.rules.tiles.word(&miss.word), miss.kind.word()))
                .or_default() += 1;
        }
    }
}
