//! Lists of moves, simulations, endgames and reviews.

use super::game::{self, signed};
use super::page::{Ink, Page, Row};
use super::table::{Table, cells};
use super::turn::best_of;
use crate::session::reply::{Leave, Moves, Ranked, Reviewed, Simulated, Solved};

/// Standard errors in a 95% margin.
const MARGIN: f64 = 1.96;
const PICK: &str = "`pick N` makes a move, and `preview N` shows it on the board.";

pub fn moves(moves: &Moves, page: &mut Page) {
    if moves.moves.is_empty() {
        return page.say("No move fits.");
    }
    let mut table = Table::new(&[">#", "Move", ">Score", "Leave", ">Equity", ""]);
    let is_played = |ranked: &Ranked| {
        moves.played.as_ref().is_some_and(|played| played.listed.written == ranked.listed.written)
    };
    let unlisted = moves.played.iter().filter(|_| !moves.moves.iter().any(is_played));
    for ranked in moves.moves.iter().chain(unlisted) {
        let (ink, label) =
            if is_played(ranked) { (Ink::Strong, "<- played") } else { (Ink::Plain, "") };
        let listed = &ranked.listed;
        table.add_in(
            ink,
            cells![ranked.rank, listed.written, listed.score, listed.leave, ranked.equity, label],
        );
    }
    table.draw(&["Leave"], page);
    page.say(PICK);
}

pub fn leave(leave: &Leave, page: &mut Page) {
    let how = if leave.estimated { "about " } else { "" };
    page.say(&format!("Keeping {} is worth {how}{} points.", leave.leave, leave.value));
}

pub fn simulated(simulated: &Simulated, page: &mut Page) {
    let contested = simulated.moves.iter().any(|tried| tried.win.is_some());
    let points = if contested { ">Equity" } else { ">Points" };
    let mut table = Table::new(&[">#", "Move", ">Score", "Leave", ">Wins", points, ">Samples", ""]);
    for (number, tried) in (1..).zip(&simulated.moves) {
        let win = tried
            .win
            .zip(tried.win_error)
            .map(|(win, error)| format!("{:.1}% ±{:.1}", 100.0 * win, 100.0 * MARGIN * error));
        let equity = format!("{:.1} ±{:.1}", tried.equity, MARGIN * tried.equity_error);
        let (ink, label) = if tried.own { (Ink::Strong, "<- own") } else { (Ink::Plain, "") };
        let listed = &tried.listed;
        table.add_in(
            ink,
            cells![
                number,
                listed.written,
                listed.score,
                listed.leave,
                win.unwrap_or_default(),
                equity,
                tried.iterations,
                label
            ],
        );
    }
    table.draw(&["Leave"], page);
    let meaning = if contested { "Equity is the lead gained" } else { "Points are those expected" };
    page.say(&format!(
        "{meaning} over this move and the next {}, with the tiles kept. {PICK}",
        simulated.plies
    ));
}

pub fn solved(solved: &Solved, page: &mut Page) {
    game::log(&solved.steps, false, page);
    if !solved.moves.is_empty() {
        page.gap();
        let mut table = Table::new(&[">#", "First move", ">Score", "Leave", ">Value", ""]);
        for (number, opening) in (1..).zip(&solved.moves) {
            let (listed, doubt) = (&opening.listed, if opening.exact { "" } else { "not proved" });
            table.add(cells![
                number,
                listed.written,
                listed.score,
                listed.leave,
                signed(opening.value),
                doubt
            ]);
        }
        table.draw(&[], page);
    }
    let result = match solved.winner {
        Some(seat) => format!("{} would win by {}", solved.players[seat.0], solved.spread.0.abs()),
        None => "it would be a tie".to_owned(),
    };
    let (label, ink, advice) = match solved.exact {
        true => ("Proved: ", Ink::Good, ""),
        false => (
            "Not proved: ",
            Ink::Bad,
            " This is the best line so far; a longer `time=` may settle it.",
        ),
    };
    let (value, hand) = (signed(solved.value), &solved.opponent_hand);
    page.wrap(Row::of(label, ink), &format!("{result}."));
    page.say(&format!(
        "Against {hand}, the line changes the mover's lead by {value}; `pick 1` begins it.{advice}"
    ));
}

pub fn reviewed(reviewed: &Reviewed, page: &mut Page) {
    let several = reviewed.turns.iter().any(|turn| turn.player != reviewed.turns[0].player);
    let mut table =
        Table::new(&[">Turn", "Player", "Move", ">Score", ">Rank", "Best", ">Score", ">Loss"]);
    for turn in &reviewed.turns {
        let mut cells =
            cells![turn.turn, if several { &turn.player } else { "" }, turn.written, turn.score];
        match &turn.judgement {
            Some(judged) if judged.loss.0 > 0 => {
                cells.extend(cells![judged.rank, judged.best, judged.best_score, judged.loss])
            }
            Some(judged) => cells.push(judged.rank.to_string()),
            None => {}
        }
        table.add(cells);
        let flags = turn.judgement.iter().flat_map(|judged| judged.flags());
        let remarks: Vec<String> =
            flags.chain(turn.skipped.iter().map(|why| format!("skipped: {why}"))).collect();
        if !remarks.is_empty() {
            table.aside(format!("^ {}", remarks.join("; ")));
        }
    }
    table.draw(&["Player"], page);
    if !reviewed.mistakes.is_empty() {
        page.push(Row::of("The biggest mistakes", Ink::Strong));
    }
    for miss in &reviewed.mistakes {
        let who = if several { format!(", {}", miss.player) } else { String::new() };
        page.say(&format!(
            "  Turn {}{who}: {} cost {}; best was {}. `goto {}`",
            miss.turn,
            miss.played,
            miss.loss,
            best_of(miss),
            miss.goto
        ));
    }
    let means: Vec<String> =
        reviewed.players.iter().map(|mean| format!("{} {}", mean.player, mean.mean_loss)).collect();
    page.say(&match means[..] {
        [] => "No turn could be judged; `hand TILES` before a move gives its rack.".to_owned(),
        _ => format!("Mean loss a turn: {}.", means.join(", ")),
    });
}
