//! `stats`: the player's finished games and puzzles, summed up.

use super::cards::cardbox_progress;
use super::{Action, Spec};
use crate::analysis::rating::Estimate;
use crate::engine::SearchControl;
use crate::game::Rating;
use crate::game::{Effect, Keyword, Level, PuzzleKind, RuleSet};
use crate::session::results::ratings;
use crate::session::{Result, Session};
use crate::storage::{FinishedGame, TriedPuzzle};
use crate::text::{Page, Table, cells, counted, rounded};
use crate::tiles::Points;
use crate::view::chart;
use crate::view::{BestWord, Body, Reply};
use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;
use std::cmp::Ordering;
use std::collections::BTreeSet;

pub const STATS: Spec = Spec {
    name: "stats",
    summary: "See your results and your progress",
    details: "A game counts once, when it first ends in the shell with you as its only \
        person. Games with help (hints, word searches, the coach, undo, \
        `reveal`, set tiles) are counted apart. A puzzle counts with its first outcome. Your rating comes from the unhelped games against \
        a bot, and `people` has the games with other people.",
    examples: &[("stats", "")],
    read: |_| Ok(StatsArgs.into()),
    ..Spec::PLAIN
};

/// As many as the chart has room for.
const CHARTED: usize = 60;

/// Its scores are no match for those of whole games, so it has a group of its own.
const SHORT_DAILY: &str = "short daily";
/// With fewer games against bots, a rating would be mostly the guess that it starts from.
const FEWEST_RATED: usize = 3;
pub const OWN_SCALE: &str = "The scale is our own, and no federation's.";

#[derive(Clone, Debug, Serialize)]
struct Stats {
    games: usize,
    groups: Vec<StatsGroup>,
    best_word: Option<BestWord>,
    bots: Vec<BotRecord>,
    puzzles: Vec<PuzzleRecord>,
    streak: usize,
    best_streak: usize,
    /// The share of par, or of the top, of the latest games that have one; oldest first.
    progress: Vec<f64>,
    /// From the games against one bot with no help and no head start.
    rating: Option<Estimate>,
    /// The same after each of the latest such games; oldest first.
    ratings: Vec<Rating>,
}

/// The games under one set of rules, helped or not.
#[derive(Clone, Debug, Serialize)]
struct StatsGroup {
    rules: &'static str,
    helped: bool,
    games: usize,
    mean: f64,
    best: Points,
    share_of_par: Option<f64>,
    bingos: usize,
}

#[derive(Clone, Debug, Serialize)]
struct BotRecord {
    level: String,
    helped: bool,
    wins: usize,
    losses: usize,
    ties: usize,
}

/// The puzzles of one kind. Those that were not solved were given up.
#[derive(Clone, Debug, Serialize)]
struct PuzzleRecord {
    kind: &'static str,
    tried: usize,
    solved: usize,
    solved_with_help: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StatsArgs;

impl Action for StatsArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (_, context) = session.parts();
        let kept = context.home.statistics()?;
        let puzzles =
            PuzzleKind::words().into_iter().filter_map(|kind| puzzle_record(&kept.puzzles, kind));
        let stats =
            Stats { puzzles: puzzles.collect(), ..sum_up(&kept.games, context.clock.today()) };
        Ok(Reply::from(stats).noting(cardbox_progress(session)))
    }
}

fn puzzle_record(outcomes: &[TriedPuzzle], kind: &'static str) -> Option<PuzzleRecord> {
    let tried = || outcomes.iter().filter(|outcome| outcome.kind.word() == kind);
    let solved =
        |helped| tried().filter(|outcome| outcome.solved && outcome.helped == helped).count();
    tried().next().map(|_| PuzzleRecord {
        kind,
        tried: tried().count(),
        solved: solved(false),
        solved_with_help: solved(true),
    })
}

fn sum_up(outcomes: &[FinishedGame], today: Date) -> Stats {
    fn kinds<T: Keyword>() -> impl Iterator<Item = (T, bool)> {
        T::words()
            .into_iter()
            .filter_map(T::from_word)
            .flat_map(|kind| [(kind, false), (kind, true)])
    }
    let words = outcomes.iter().filter_map(|outcome| outcome.best_word.as_ref());
    let shares: Vec<f64> = outcomes.iter().filter_map(share_of_par).collect();
    let groups =
        kinds().filter_map(|(rules, helped): (RuleSet, _)| group(outcomes, rules.word(), helped));
    let short_dailies =
        [false, true].into_iter().filter_map(|helped| group(outcomes, SHORT_DAILY, helped));
    let (streak, best_streak) = streaks(outcomes, today);
    let mut levels: Vec<Level> =
        outcomes.iter().flat_map(|it| &it.opponents).filter_map(|it| it.bot).collect();
    tiny_sort::stable::sort_by_key(&mut levels, |level| (level.rating(), level.to_string()));
    levels.dedup();
    let rated: Vec<Estimate> =
        ratings(outcomes, false).into_iter().skip(FEWEST_RATED - 1).collect();
    Stats {
        games: outcomes.len(),
        groups: groups.chain(short_dailies).collect(),
        puzzles: Vec::new(),
        best_word: words
            .max_by_key(|(_, score)| score)
            .map(|(word, score)| BestWord { word: word.clone(), score: *score }),
        bots: levels
            .iter()
            .flat_map(|&level| [false, true].map(|helped| record(outcomes, level, helped)))
            .flatten()
            .collect(),
        rating: rated.last().copied(),
        ratings: rated[rated.len().saturating_sub(CHARTED)..].iter().map(|it| it.value).collect(),
        streak,
        best_streak,
        progress: shares[shares.len().saturating_sub(CHARTED)..]
            .iter()
            .map(|&share| rounded(share, 3))
            .collect(),
    }
}

/// In duplicate the top plays stand in for par.
fn share_of_par(outcome: &FinishedGame) -> Option<f64> {
    let par = outcome.par.or(outcome.top_total).filter(|par| par.0 > 0)?;
    Some(f64::from(outcome.score.0) / f64::from(par.0))
}

fn mean(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = numbers.fold((0.0, 0u32), |(sum, count), number| (sum + number, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

fn group(outcomes: &[FinishedGame], rules: &'static str, helped: bool) -> Option<StatsGroup> {
    let name =
        |outcome: &FinishedGame| if outcome.short { SHORT_DAILY } else { outcome.rules.word() };
    let games =
        || outcomes.iter().filter(|outcome| (name(outcome), outcome.helped) == (rules, helped));
    Some(StatsGroup {
        rules,
        helped,
        games: games().count(),
        mean: rounded(mean(games().map(|outcome| outcome.score.0.into()))?, 1),
        best: games().map(|outcome| outcome.score).max()?,
        share_of_par: mean(games().filter_map(share_of_par)).map(|share| rounded(share, 3)),
        bingos: games().map(|outcome| outcome.bingos).sum(),
    })
}

fn record(outcomes: &[FinishedGame], level: Level, helped: bool) -> Option<BotRecord> {
    let results: Vec<Ordering> = (outcomes.iter().filter(|outcome| outcome.helped == helped))
        .flat_map(|outcome| &outcome.opponents)
        .filter_map(|opponent| (opponent.bot == Some(level)).then_some(opponent.result))
        .collect();
    let count = |wanted| results.iter().filter(|&&result| result == wanted).count();
    (!results.is_empty()).then(|| BotRecord {
        level: level.to_string(),
        helped,
        wins: count(Ordering::Greater),
        losses: count(Ordering::Less),
        ties: count(Ordering::Equal),
    })
}

/// The current and the longest run of days whose daily was finished on the day, or just after its
/// midnight on the next. Today's may still be played, so a run that ends yesterday is current.
fn streaks(outcomes: &[FinishedGame], today: Date) -> (usize, usize) {
    let is_timely =
        |day: &Date, done: Date| *day == done || day.tomorrow().is_ok_and(|next| next == done);
    let played: Vec<Date> = outcomes
        .iter()
        .filter_map(|outcome| outcome.daily.filter(|day| is_timely(day, outcome.date)))
        .collect();
    let days = played.iter().copied().chain(misdated_days(&played, today));
    // A day ahead may be another time zone's today.
    let days: BTreeSet<Date> = days.filter(|day| *day <= today.saturating_add(1.day())).collect();
    let (mut run, mut longest, mut last) = (0, 0, None);
    for day in days {
        run = if last == day.yesterday().ok() { run + 1 } else { 1 };
        (longest, last) = (longest.max(run), Some(day));
    }
    (
        if last.is_some_and(|last| last >= today || is_timely(&last, today)) { run } else { 0 },
        longest,
    )
}

/// The days on which the computer's date was wrong, so that the player got another day's deal.
/// Such a daily is out of order between two that are two days apart.
fn misdated_days(played: &[Date], today: Date) -> Vec<Date> {
    let hidden = |&[before, day, after]: &[Date; 3]| {
        let between = before.tomorrow().ok()?;
        let is_gap = after == between || between.tomorrow().ok()? == after;
        (is_gap && !(before..=after).contains(&day)).then_some(between)
    };
    [played, &[today]].concat().array_windows().filter_map(hidden).collect()
}

impl Body for Stats {
    fn show(&self, page: &mut Page) {
        match (self.games, self.puzzles.len()) {
        (0, 0) => page.say("No game alone or against a bot has ended in the shell yet; try `daily short`. `people` has the games between people."),
        (0, _) => {}
        _ => games(self, page),
    }
        if !self.puzzles.is_empty() {
            let mut table = Table::new(&["Puzzles", ">Tried", ">Solved", ">With help"]);
            for record in &self.puzzles {
                table.add(cells![
                    record.kind,
                    record.tried,
                    record.solved,
                    record.solved_with_help
                ]);
            }
            table.draw(&[], page);
        }
    }
}

fn games(stats: &Stats, page: &mut Page) {
    let with_help =
        |name: &str, helped| if helped { format!("{name}, with help") } else { name.to_owned() };
    let mut table = Table::new(&["Rules", ">Games", ">Mean", ">Best", ">Of par", ">Bingos"]);
    for group in &stats.groups {
        let share = group
            .share_of_par
            .map(|share| format!("{}%", (100.0 * share).round() as i64))
            .unwrap_or_default();
        table.add(cells![
            with_help(group.rules, group.helped),
            group.games,
            format!("{:.0}", group.mean),
            group.best,
            share,
            group.bingos
        ]);
    }
    table.draw(&[], page);
    if !stats.bots.is_empty() {
        let mut table = Table::new(&["Against", ">Won", ">Lost", ">Tied"]);
        stats.bots.iter().for_each(|bot| {
            table.add(cells![with_help(&bot.level, bot.helped), bot.wins, bot.losses, bot.ties])
        });
        table.draw(&[], page);
    }
    let best = stats
        .best_word
        .as_ref()
        .map(|best| format!("Best word: {} for {}. ", best.word, best.score));
    let (streak, longest) = (counted(stats.streak, "day"), stats.best_streak);
    page.say(format!("{}Daily streak: {streak} (longest {longest}).", best.unwrap_or_default()));
    let top = stats.progress.iter().copied().fold(1.0, f64::max);
    let shares: Vec<f64> = stats.progress.iter().map(|share| 100.0 * share).collect();
    chart("Share of par, game by game", &shares, 0.0..100.0 * top, "%", page);
    match stats.rating {
        Some(Estimate { value, low, high }) => page.say(format!(
            "Your rating: {value}, and probably between {low} and {high}. {OWN_SCALE}"
        )),
        None if stats.bots.is_empty() => {}
        None => page.say(format!(
            "A rating takes {FEWEST_RATED} games against a bot, with no help and no head start."
        )),
    }
    let ratings: Vec<f64> = stats.ratings.iter().map(|rating| rating.0.into()).collect();
    let (low, high) =
        ratings.iter().fold((f64::MAX, 0.0), |(low, high), &it| (low.min(it), it.max(high)));
    let floor = (low / 100.0).floor().max(1.0) * 100.0 - 100.0;
    if ratings.len() > 1 {
        chart(
            "Rating, game by game",
            &ratings,
            floor..floor + ((high - floor) / 200.0).ceil().max(1.0) * 200.0,
            "",
            page,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::GameId;
    use crate::storage::Opponent;
    use jiff::civil::date;

    fn daily(day: i8, finished: i8) -> FinishedGame {
        FinishedGame {
            id: GameId(day as u64),
            date: date(2026, 3, finished),
            rules: RuleSet::Solitaire,
            daily: Some(date(2026, 3, day)),
            score: Points(600),
            par: Some(Points(800)),
            top_total: None,
            bingos: 1,
            best_word: None,
            opponents: Vec::new(),
            short: false,
            helped: false,
            has_handicap: false,
        }
    }

    #[test]
    fn a_streak_counts_days_in_a_row_and_survives_until_tomorrow() {
        let outcomes =
            [daily(1, 1), daily(2, 2), daily(3, 4), daily(4, 9), daily(5, 5), daily(6, 6)];
        assert_eq!(streaks(&outcomes, date(2026, 3, 6)), (2, 3));
        assert_eq!(streaks(&outcomes, date(2026, 3, 7)), (2, 3));
        assert_eq!(streaks(&outcomes, date(2026, 3, 8)), (0, 3));
    }

    #[test]
    fn one_day_with_a_wrong_date_leaves_a_streak_whole() {
        for wrong in [1, 28] {
            let outcomes = [10, 11, wrong, 13].map(|day| daily(day, day));
            assert_eq!(streaks(&outcomes[..3], date(2026, 3, 12)), (3, 3));
            assert_eq!(streaks(&outcomes[..3], date(2026, 3, 13)), (3, 3));
            assert_eq!(streaks(&outcomes, date(2026, 3, 13)), (4, 4));
        }
    }

    #[test]
    fn helped_games_and_each_bot_are_counted_apart() {
        let versus = |score, helped| FinishedGame {
            rules: RuleSet::Standard,
            par: None,
            opponents: vec![Opponent {
                bot: Some(Level::Club),
                score: Points(score),
                result: 600.cmp(&score),
            }],
            helped,
            ..daily(1, 1)
        };
        let stats = sum_up(
            &[daily(1, 1), versus(500, false), versus(700, false), versus(600, true)],
            date(2026, 3, 1),
        );
        let groups: Vec<_> = stats
            .groups
            .iter()
            .map(|group| (group.rules, group.helped, group.games, group.share_of_par))
            .collect();
        assert_eq!(
            groups,
            [
                ("solitaire", false, 1, Some(0.75)),
                ("standard", false, 2, None),
                ("standard", true, 1, None)
            ]
        );
        let bots: Vec<_> =
            stats.bots.iter().map(|bot| (bot.helped, bot.wins, bot.losses, bot.ties)).collect();
        assert_eq!(bots, [(false, 1, 1, 0), (true, 0, 0, 1)]);
    }
}
