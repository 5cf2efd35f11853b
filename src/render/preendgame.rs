//! Pre-endgames. Every figure that is not proved has a `~` in front.

use super::page::{Ink, Page, Row};
use super::places;
use super::table::{Table, cells};
use crate::session::reply::{DrawResult, PegDraw, PegMove, PreEndgame};
use crate::session::wording::counted;

/// No more draws than this are named for one result.
const MOST_NAMED: usize = 8;
const RESULTS: [(DrawResult, &str); 3] =
    [(DrawResult::Win, "wins"), (DrawResult::Tie, "ties"), (DrawResult::Loss, "loses")];

pub fn pre_endgame(found: &PreEndgame, page: &mut Page) {
    let mut table =
        Table::new(&[">#", "Move", ">Score", "Leave", ">Wins", ">W-T-L", ">Spread", ""]);
    for (number, rated) in (1..).zip(&found.moves) {
        let (listed, doubt) = (&rated.listed, tilde(rated.exact));
        let ways =
            RESULTS.map(|(result, _)| with(rated, result).map(|draw| draw.ways).sum::<u64>());
        let status = match (rated.exact, rated.spread_exact) {
            (true, true) => "proved",
            (true, false) => "wins proved",
            (false, _) => "estimate",
        };
        table.add_in(
            if rated.own { Ink::Strong } else { Ink::Plain },
            cells![
                number,
                format!("{}{}", listed.written, if rated.phony { "*" } else { "" }),
                listed.score,
                listed.leave,
                format!("{doubt}{:.1}%", 100.0 * rated.win),
                format!("{doubt}{}-{}-{}", ways[0], ways[1], ways[2]),
                format!("{}{:+.1}", tilde(rated.spread_exact), rated.spread),
                format!("{status}{}", if rated.own { ", own" } else { "" })
            ],
        );
        table.aside(by_draw(rated));
    }
    table.draw(&["Leave"], page);
    verdict(found, page);
    if found.moves.iter().any(|rated| !rated.empties_bag && !rated.exact) {
        page.say(&format!(
            "Where tiles stay in the bag, it is assumed that the opponent finds the most damaging \
             of their {} best replies by equity, and that both then play by equity until the bag \
             is empty.",
            found.replies
        ));
    }
    if found.moves.iter().any(|rated| rated.phony) {
        page.say("* is a phony, valued as if it stayed on the board.");
    }
    let has_estimates = found.moves.iter().any(|rated| !rated.exact || !rated.spread_exact);
    let key = if has_estimates { " ~ marks an estimate." } else { "" };
    let is_partial = |rated: &PegMove| rated.draws.iter().any(|draw| draw.drawn.is_some());
    let ways = if found.moves.iter().any(is_partial) { " and draw from it" } else { "" };
    page.say(&format!(
        "Unseen: {}, with {} in the bag. W-T-L counts the ways to fill the bag{ways}.{key} `pick N` makes a move.",
        found.unseen, found.bag
    ));
}

fn verdict(found: &PreEndgame, page: &mut Page) {
    let Some(first) = found.moves.first() else { return };
    let name = places::told(&first.listed.written, page.look);
    if found.solved {
        let sentence = format!("no play that empties the bag wins more often than {name}.");
        return page.wrap(Row::of("Proved: ", Ink::Good), &sentence);
    }
    let best = match first.win > 0.0 {
        true => format!("{name} is the best so far"),
        false => "no winning move has been found".to_owned(),
    };
    let doubt = match found.unsettled {
        0 => "that is an estimate".to_owned(),
        count => format!("{count} of the {} moves might still win more", found.legal),
    };
    let untried = match found.legal - found.tried {
        0 => String::new(),
        count => format!(" ({count} not yet tried)"),
    };
    let advice = if first.empties_bag { "settle" } else { "improve" };
    page.wrap(
        Row::of("Not settled: ", Ink::Bad),
        &format!("{best}, but {doubt}{untried}. A longer `time=` may {advice} it."),
    );
}

fn tilde(is_proved: bool) -> &'static str {
    if is_proved { "" } else { "~" }
}

fn with(rated: &PegMove, result: DrawResult) -> impl Iterator<Item = &PegDraw> {
    rated.draws.iter().filter(move |draw| draw.result == result)
}

/// Such as "wins with A, E, S in the bag; loses with Q".
fn by_draw(rated: &PegMove) -> String {
    let mut groups: Vec<(&str, Vec<&PegDraw>)> = RESULTS
        .iter()
        .map(|&(result, verb)| (verb, with(rated, result).collect::<Vec<_>>()))
        .filter(|(_, draws)| !draws.is_empty())
        .collect();
    let likely = if rated.exact { "" } else { "probably " };
    if let [(verb, _)] = groups[..] {
        return format!("{likely}{verb} whatever is in the bag");
    }
    let largest = (0..groups.len()).max_by_key(|&nth| groups[nth].1.len());
    let rest =
        largest.filter(|&nth| groups[nth].1.len() > MOST_NAMED).map(|nth| groups.remove(nth).0);
    let clause = |(nth, (verb, draws)): (usize, &(&str, Vec<&PegDraw>))| {
        format!("{verb} with {}", named(draws, if nth == 0 { " in the bag" } else { "" }))
    };
    let clauses = groups.iter().enumerate().map(clause);
    let clauses: Vec<String> =
        clauses.chain(rest.map(|verb| format!("{likely}{verb} otherwise"))).collect();
    clauses.join("; ")
}

fn named(draws: &[&PegDraw], place: &str) -> String {
    let name = |draw: &&PegDraw| {
        let drawn = draw.drawn.as_ref().map(|drawn| format!(" (drawing {drawn})"));
        format!("{}{}{}", tilde(draw.exact), draw.tiles, drawn.unwrap_or_default())
    };
    let most =
        if draws.iter().any(|draw| draw.drawn.is_some()) { MOST_NAMED / 2 } else { MOST_NAMED };
    let names = draws.iter().take(most).map(name).collect::<Vec<_>>().join(", ");
    match draws.len().saturating_sub(most) {
        0 => format!("{names}{place}"),
        more => format!("{names}{place}, and in {}", counted(more, "other case")),
    }
}
