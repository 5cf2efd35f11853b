//! Reviews of a game and of a season.

use super::page::{Ink, Page, Row};
use super::places;
use super::table::{Table, cells};
use crate::formats::html::report::Block;
use crate::session::reply::{PlayerReview, Reviewed, SeasonReview, TurnReview, chance_lost};

pub fn reviewed(reviewed: &Reviewed, page: &mut Page) {
    let several = reviewed.turns.iter().any(|turn| turn.player != reviewed.turns[0].player);
    let contested = reviewed.turns.iter().any(|turn| turn.win_lost.is_some());
    let mut table = Table::new(&[
        ">Turn", "Player", "Move", ">Score", ">Rank", "Best", ">Score", ">Loss", ">Chance",
    ]);
    for turn in &reviewed.turns {
        let mut cells =
            cells![turn.turn, if several { &turn.player } else { "" }, turn.written, turn.score];
        if let Some(judged) = &turn.judged {
            cells.push(if contested { String::new() } else { judged.rank.to_string() });
            let chance =
                judged.win_lost.map(|win| chance_lost(win, judged.is_exact)).unwrap_or_default();
            if judged.rank > 1 {
                cells.extend(cells![judged.best, judged.best_score, judged.loss, chance]);
            }
        }
        table.add_in(if turn.cause.is_some() { Ink::Strong } else { Ink::Plain }, cells);
        asides(turn).for_each(|aside| table.aside(format!("^ {aside}")));
    }
    table.draw(&["Player"], page);
    mistakes(reviewed, several, page);
    if reviewed.players.is_empty() {
        return page.say("No turn could be judged; `hand TILES` before a move gives its rack.");
    }
    page.gap();
    rows(PlayerReview::HEADINGS, reviewed.players.iter().map(|player| player.cells(1)), page);
    let chance =
        if contested { ", and Chance in chances of winning; ~ marks an estimate" } else { "" };
    let key = PlayerReview::key(&Vec::from_iter(&reviewed.players)).join(" ");
    page.say(format!("Loss is in points of equity{chance}. {key}").trim_end());
}

fn asides(turn: &TurnReview) -> impl Iterator<Item = String> {
    let flags = turn.judged.iter().flat_map(|judged| judged.flags.iter().cloned());
    let remarks: Vec<String> =
        flags.chain(turn.skipped.iter().map(|why| format!("skipped: {why}"))).collect();
    let faults = turn.faults.iter().map(|(cause, why)| format!("{cause}: {why}"));
    faults.chain((!remarks.is_empty()).then(|| remarks.join("; ")))
}

fn mistakes(reviewed: &Reviewed, several: bool, page: &mut Page) {
    let moves = reviewed.mistakes.iter().map(|mistake| {
        (mistake.miss.turn, &mistake.miss.player, mistake.sentence(), mistake.miss.goto)
    });
    let challenges = reviewed.challenges.iter().map(|mistake| {
        let (cause, cost) =
            (mistake.explained.cause.replace('_', " "), mistake.explained.cost(mistake.loss));
        // A game that ended on the play has no turn under which to give the reason.
        let is_told = reviewed.turns.iter().any(|turn| turn.turn == mistake.turn);
        let why = if is_told { String::new() } else { format!(" {}", mistake.explained.why) };
        (mistake.turn, &mistake.player, format!("a {cause} cost {cost}.{why}"), mistake.goto)
    });
    for (nth, (turn, player, sentence, goto)) in moves.chain(challenges).enumerate() {
        if nth == 0 {
            page.gap();
            page.push(Row::of("The biggest mistakes", Ink::Strong));
        }
        let who = if several { format!(", {player}") } else { String::new() };
        let sentence = places::in_sentence(&sentence, page.look);
        page.say(&format!("  Turn {turn}{who}: {sentence} `goto {goto}`"));
    }
}

pub fn season(season: &SeasonReview, page: &mut Page) {
    for block in &season.blocks {
        match block {
            Block::Heading(text) => {
                page.gap();
                page.push(Row::of(text, Ink::Strong));
            }
            Block::Paragraph(text) => page.say(text),
            Block::Turn { number, sentence, commands } => {
                // The commands are not retold: a file's name may look like a play.
                let text = format!("{} {commands}", places::in_sentence(sentence, page.look));
                page.wrap(Row::plain(format!("{number}. ")), &text);
            }
            Block::Table(headings, cells) => {
                rows(headings, cells.iter().cloned(), page);
                page.gap();
            }
        }
    }
    // The notes that follow are not about the skipped files.
    if !season.skipped.is_empty() {
        page.gap();
    }
}

fn rows(headings: &[&'static str], rows: impl Iterator<Item = Vec<String>>, page: &mut Page) {
    let mut table = Table::new(headings);
    rows.for_each(|cells| table.add(cells));
    table.draw(&["Player"], page);
}
