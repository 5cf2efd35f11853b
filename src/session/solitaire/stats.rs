//! Counting finished games, and summing them up.

use crate::analysis::played::{best_word, bingos};
use crate::game::{Game, GameKind, Keyword, Level, PuzzleKind, RuleSet, Seat};
use crate::session::Result;
use crate::session::context::Context;
use crate::session::reply::PuzzleRecord;
use crate::session::reply::{BestWord, BotRecord, Ending, Reply, Stats, StatsGroup};
use crate::session::wording::rounded;
use crate::storage::{FinishedGame, Opponent, TriedPuzzle};
use jiff::ToSpan;
use jiff::civil::Date;
use std::cmp::Ordering;
use std::collections::BTreeSet;

/// As many as the chart has room for.
const CHARTED: usize = 60;
/// Its scores are no match for those of whole games, so it has a group of its own.
const SHORT_DAILY: &str = "short daily";

/// How a game that has just ended went, if it is one that counts.
pub fn outcome(game: &Game, context: &Context, ending: &Ending) -> Option<FinishedGame> {
    let state = game.state();
    let mut people = game.people();
    let own = people.next().filter(|_| people.next().is_none());
    let counts = context.interactive && game.kind.is_dealt() && state.turn > 0;
    let own = own.filter(|_| counts)?;
    let is_played_out =
        game.kind.turn_limit().map_or(state.bag_count() == 0, |limit| state.turn >= limit);
    let others = state.seats().filter(|&seat| seat != own);
    let opponent = |seat: Seat| Opponent {
        bot: game.players[seat.0].bot,
        score: state.score(seat),
        result: state.result(own, seat, &game.rules),
    };
    Some(FinishedGame {
        id: game.id,
        date: context.clock.today(),
        rules: game.rules.set,
        // Only a daily that was played out earns a day of the streak.
        daily: game.kind.daily_date().filter(|_| is_played_out),
        short: matches!(game.kind, GameKind::Daily { short: true, .. }),
        score: state.score(own),
        par: ending.solitaire.as_ref().and_then(|report| report.par),
        top_total: ending.top_total,
        bingos: bingos(game, own),
        best_word: best_word(game, own).map(|(word, score)| (game.rules.tiles.word(&word), score)),
        opponents: others.map(opponent).collect(),
        // An undo after an ending that was never counted, as in a script, shows only as a side line.
        helped: game.helped || game.history.lines().len() > 1,
    })
}

pub fn stats(context: &Context) -> Result<Reply> {
    let kept = context.home.statistics()?;
    let puzzles =
        PuzzleKind::words().into_iter().filter_map(|kind| puzzle_record(&kept.puzzles, kind));
    Ok(Stats { puzzles: puzzles.collect(), ..sum_up(&kept.games, context.clock.today()) }.into())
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
    Stats {
        games: outcomes.len(),
        groups: groups.chain(short_dailies).collect(),
        puzzles: Vec::new(),
        best_word: words
            .max_by_key(|(_, score)| score)
            .map(|(word, score)| BestWord { word: word.clone(), score: *score }),
        bots: kinds().filter_map(|(level, helped)| record(outcomes, level, helped)).collect(),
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
        level: level.word(),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::GameId;
    use crate::tiles::Points;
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
