//! The hand, the bag, the log and the tree.

use super::page::{Ink, Page, Row};
use super::table::{Table, cells};
use super::{panel, spoken};
use crate::session::reply::{Held, LogRow, Standing, Unseen};
use crate::session::wording::counted;
use crate::tiles::Points;

pub fn standing(standing: &Standing, page: &mut Page) {
    let Standing { rules, lexicon, challenge, bag, hand, .. } = standing;
    let scores = standing
        .players
        .iter()
        .zip(&standing.scores)
        .map(|(name, score)| format!("{name} {score}"));
    let guess = if standing.lexicon_guessed { " (a guess)" } else { "" };
    page.say(&format!("Rules: {rules}. Word list: {lexicon}{guess}. Challenges: {challenge}."));
    page.say(&format!(
        "After {}: {}. {bag} in the bag.",
        counted(standing.turn, "move"),
        scores.collect::<Vec<_>>().join(", ")
    ));
    let (mover, unknown) = (&standing.players[standing.to_move.0], "·".repeat(standing.unknown));
    page.say(&if standing.over {
        "The game is over.".to_owned()
    } else {
        format!("To move: {mover}, with {hand}{unknown}.")
    });
}

pub fn held(held: &Held, page: &mut Page) {
    let owner =
        held.owner.as_ref().map_or("Your hand: ".to_owned(), |name| format!("Hand ({name}): "));
    let unknown = match (held.unknown, held.order.is_empty()) {
        (0, true) => "empty".to_owned(),
        (0, false) => String::new(),
        (count, true) => format!("{count} unknown"),
        (count, false) => format!(" and {count} unknown"),
    };
    let tiles: Vec<_> =
        held.tiles.iter().map(|(label, value)| (label.clone(), Some(*value))).collect();
    if page.look.spoken {
        return page.wrap(Row::of(owner, Ink::Strong), &(spoken::tiles(&tiles) + &unknown));
    }
    page.push(Row::of(owner, Ink::Strong).and(format!("{}{unknown}", held.order), Ink::Plain));
    panel::hand_rows(&tiles, page.look.width, page.look.color)
        .into_iter()
        .for_each(|row| page.push(row));
}

pub fn unseen(unseen: &Unseen, page: &mut Page) {
    if !unseen.counts.is_empty() || unseen.hands.is_none() {
        let total = unseen.vowels + unseen.consonants + unseen.blanks;
        let kinds =
            [(unseen.vowels, "vowel"), (unseen.consonants, "consonant"), (unseen.blanks, "blank")];
        let kinds = kinds.map(|(count, kind)| counted(count, kind)).join(", ");
        page.say(&format!("{total} unseen, of which {} in the bag: {kinds}.", unseen.bag));
        page.columns(
            &unseen
                .counts
                .iter()
                .map(|(label, count)| format!("{label} {count:<2} "))
                .collect::<Vec<_>>(),
        );
    }
    for (name, hand) in unseen.players.iter().zip(unseen.hands.iter().flatten()) {
        page.say(&format!("{name}: {}", if hand.is_empty() { "no known tiles" } else { hand }));
    }
    if let Some(order) = unseen.order.as_ref().filter(|order| !order.is_empty()) {
        let letters: Vec<char> = order.chars().collect();
        let groups: Vec<String> = letters.chunks(10).map(String::from_iter).collect();
        page.wrap(Row::plain("The bag, in order: "), &groups.join(" "));
    }
}

/// `alone` leaves the names out.
pub fn log(turns: &[LogRow], alone: bool, page: &mut Page) {
    if turns.is_empty() {
        return page.say("No move has been made yet.");
    }
    let mut table =
        Table::new(&[">Turn", "Player", "Hand", "Move", ">Score", ">Total", ">Bag", "Top play"]);
    let mut last_turn = None;
    for event in turns {
        let turn = if last_turn.replace(event.turn) == Some(event.turn) {
            String::new()
        } else {
            event.turn.to_string()
        };
        let hand = event.hand.clone().unwrap_or_default() + &"·".repeat(event.unknown);
        let top = event
            .top
            .as_ref()
            .map(|top| format!("{} {}", top.written, top.score))
            .unwrap_or_default();
        let player = if alone { "" } else { &event.player };
        table.add(cells![
            turn,
            player,
            hand,
            event.written,
            signed(event.score),
            event.total,
            event.bag,
            top
        ]);
        event.notes.iter().for_each(|note| table.aside(format!("Note: {note}")));
    }
    table.draw(&["Player", "Hand"], page);
}

pub fn signed(points: Points) -> String {
    if points == Points::ZERO { "0".to_owned() } else { format!("{:+}", points.0) }
}
