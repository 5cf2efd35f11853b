//! What the statistics keep of a finished game, and what is worked out from them for a new one.

use super::{Context, Result};
use crate::analysis::played::{best_word, bingos};
use crate::analysis::rating::{Estimate, from_results};
use crate::formats::save;
use crate::game::{Finish, Game, GameKind, RuleSet, Seat};
use crate::storage::{FinishedGame, Home, Opponent, PersonsGame, Place, SharedGame};
use crate::tiles::Points;
use crate::view::Ending;
use std::cmp::Ordering;

/// A head start goes by so many of the latest games.
const LATEST: usize = 10;

pub enum Outcome {
    Own(FinishedGame),
    Shared(SharedGame),
}

/// How a game that has just ended went, if it is one that counts.
pub fn outcome(game: &Game, context: Context, ending: &Ending) -> Option<Outcome> {
    if !context.interactive || !counts(game) {
        return None;
    }
    own_outcome(game, context, ending)
        .map(Outcome::Own)
        .or_else(|| shared_outcome(game).map(Outcome::Shared))
}

fn counts(game: &Game) -> bool {
    game.kind.is_dealt() && game.state().turn > 0 && game.state().is_over() && !is_abandoned(game)
}

/// Whether a game against a bot was ended by `finish` with tiles in the bag. No bot agreed to that,
/// so leading at that moment is no win.
pub fn is_abandoned(game: &Game) -> bool {
    let (state, has_bot) = (game.state(), game.players.iter().any(|player| player.bot.is_some()));
    has_bot
        && game.people().count() == 1
        && state.finish == Some(Finish::Called)
        && state.bag_count() > 0
}

/// `None` unless it has just one person.
fn own_outcome(game: &Game, context: Context, ending: &Ending) -> Option<FinishedGame> {
    let state = game.state();
    let mut people = game.people();
    let own = people.next().filter(|_| people.next().is_none())?;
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
        has_handicap: state.seats().any(|seat| game.head_start(seat) != Points::ZERO),
        opponents: others.map(opponent).collect(),
        // An undo after an ending that was never counted, as in a script, shows only as a side line.
        helped: game.helped || game.history.lines().len() > 1,
    })
}

/// `None` unless it has several people.
fn shared_outcome(game: &Game) -> Option<SharedGame> {
    let state = game.state();
    let person = |own: Seat| {
        let others = state.seats().filter(|&other| other != own);
        let results: Vec<Ordering> =
            others.map(|other| state.result(own, other, &game.rules)).collect();
        PersonsGame {
            name: game.name(own).to_owned(),
            score: state.score(own) - game.head_start(own),
            place: results.iter().filter(|result| result.is_lt()).count(),
            is_tied: results.contains(&Ordering::Equal),
            best_word: best_word(game, own)
                .map(|(word, score)| (game.rules.tiles.word(&word), score)),
        }
    };
    let people: Vec<_> = game.people().map(person).collect();
    (people.len() > 1).then(|| SharedGame {
        id: game.id,
        is_played_out: state.bag_count() == 0,
        people,
    })
}

/// A game from the list of saves, if it can be read.
pub fn saved_game(home: &Home, name: String) -> Option<Game> {
    save::read(&home.read_game(&Place::Name(name)).ok()?.1).ok()
}

/// The oldest first. Earlier releases did not count such games, so those that are still among the
/// saves are added; the shell counts them for good.
pub fn shared_games(context: Context) -> Result<Vec<SharedGame>> {
    let counted = context.home.statistics()?.shared;
    let mut found: Vec<SharedGame> = Vec::new();
    for listed in context.home.saves().into_iter().rev() {
        let is_new = |id| counted.iter().chain(&found).all(|known| known.id != id);
        if listed.summary.is_ok_and(|it| it.over && it.players.len() > 1 && is_new(it.id)) {
            found.extend(
                saved_game(context.home, listed.name)
                    .filter(counts)
                    .as_ref()
                    .and_then(shared_outcome),
            );
        }
    }
    if context.interactive && !found.is_empty() {
        // If it fails, they are found again next time.
        context.home.count_shared(&found, false).ok();
    }
    Ok([found, counted].concat())
}

/// People are told apart by name, whatever its case.
pub fn is_same_person(name: &str, other: &str) -> bool {
    name.to_lowercase() == other.to_lowercase()
}

/// By seat: what each has trailed the best of them by, in the games that were played out among
/// them, to the nearest ten. `None` for somebody who has played none.
pub fn even_head_starts(names: &[&str], games: &[SharedGame]) -> Vec<Option<Points>> {
    let is_here =
        |person: &&PersonsGame| names.iter().any(|name| is_same_person(name, &person.name));
    // Against the mean of those of them who played, so that different tables can be compared.
    let lead = |name: &str, game: &SharedGame| {
        let table: Vec<_> = game.people.iter().filter(is_here).collect();
        let own = table.iter().find(|person| is_same_person(name, &person.name))?;
        let mean =
            table.iter().map(|person| f64::from(person.score.0)).sum::<f64>() / table.len() as f64;
        (game.is_played_out && table.len() > 1).then(|| f64::from(own.score.0) - mean)
    };
    let mean_lead = |name: &&str| {
        let leads: Vec<f64> =
            games.iter().rev().filter_map(|game| lead(name, game)).take(LATEST).collect();
        (!leads.is_empty()).then(|| leads.iter().sum::<f64>() / leads.len() as f64)
    };
    let leads: Vec<Option<f64>> = names.iter().map(mean_lead).collect();
    let best = leads.iter().flatten().copied().fold(f64::MIN, f64::max);
    leads
        .into_iter()
        .map(|lead| Some(Points(((best - lead?) / 10.0).round() as i32 * 10)))
        .collect()
}

/// The player's rating after each level game against one bot, with or without the helped ones.
pub fn ratings(games: &[FinishedGame], with_help: bool) -> Vec<Estimate> {
    let result = |game: &FinishedGame| match game.opponents[..] {
        [Opponent { bot: Some(level), result, .. }] => Some((level.rating(), result)),
        _ => None,
    };
    let is_rated = |game: &&FinishedGame| {
        game.rules == RuleSet::Standard && !game.has_handicap && (with_help || !game.helped)
    };
    from_results(&Vec::from_iter(games.iter().filter(is_rated).filter_map(result)))
}
