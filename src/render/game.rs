//! The hand, the bag, the log and the tree.

use super::page::{Ink, Page, Row};
use super::panel;
use super::table::{Table, cells};
use crate::session::reply::{Branch, Held, LogRow, Standing, Tree, Unseen};
use crate::session::wording::counted;
use crate::tiles::Points;

/// As many rows of a tree as leave room on a screen for the rest.
const TREE_ROWS: usize = 18;
const DEEPEST_INDENT: usize = 6;

pub fn standing(standing: &Standing, page: &mut Page) {
    let Standing { rules, lexicon, challenge, bag, hand, .. } = standing;
    let scores = standing
        .players
        .iter()
        .zip(&standing.scores)
        .map(|(name, score)| format!("{name} {score}"));
    page.say(&format!("Rules: {rules}. Word list: {lexicon}. Challenges: {challenge}."));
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
    page.push(Row::of(owner, Ink::Strong).and(format!("{}{unknown}", held.order), Ink::Plain));
    let tiles: Vec<_> =
        held.tiles.iter().map(|(label, value)| (label.clone(), Some(*value))).collect();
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
    for kind in turns {
        let turn = if last_turn.replace(kind.turn) == Some(kind.turn) {
            String::new()
        } else {
            kind.turn.to_string()
        };
        let hand = kind.hand.clone().unwrap_or_default() + &"·".repeat(kind.unknown);
        let top = kind
            .top
            .as_ref()
            .map(|top| format!("{} {}", top.written, top.score))
            .unwrap_or_default();
        let player = if alone { "" } else { &kind.player };
        table.add(cells![
            turn,
            player,
            hand,
            kind.written,
            signed(kind.score),
            kind.total,
            kind.bag,
            top
        ]);
        kind.notes.iter().for_each(|note| table.aside(format!("Note: {note}")));
    }
    table.draw(&["Player", "Hand"], page);
}

pub fn signed(points: Points) -> String {
    if points == Points::ZERO { "0".to_owned() } else { format!("{:+}", points.0) }
}

pub fn tree(tree: &Tree, page: &mut Page) {
    let rows = tree.branches.len();
    let here = tree.branches.iter().position(|branch| branch.here).unwrap_or_default();
    let start = if tree.all {
        0
    } else {
        here.saturating_sub(TREE_ROWS / 2).min(rows.saturating_sub(TREE_ROWS))
    };
    let shown = &tree.branches[start..if tree.all { rows } else { rows.min(start + TREE_ROWS) }];
    let mut table = Table::new(&["Line", ">Turn", "Moves", "Score", ""]);
    for branch in shown {
        let scores: Vec<String> = branch.scores.iter().map(Points::to_string).collect();
        let turns = match branch.turn - branch.from {
            0 | 1 => branch.turn.to_string(),
            _ => format!("{}-{}", branch.from + 1, branch.turn),
        };
        let moves = match &branch.last {
            Some(last) => {
                format!("{}{}{last}", branch.first, if branch.steps > 2 { " … " } else { ", " })
            }
            None => branch.first.clone(),
        };
        let marks = branch.marks.iter().map(|mark| format!("[{mark}]"));
        let labels = marks
            .chain(branch.over.then(|| "end".to_owned()))
            .chain(branch.here.then(|| "<- here".to_owned()));
        let ink = if branch.here { Ink::Strong } else { Ink::Plain };
        table.add_in(
            ink,
            cells![
                stem(branch),
                turns,
                moves,
                scores.join(" / "),
                labels.collect::<Vec<_>>().join(" ")
            ],
        );
    }
    table.draw(&["Moves"], page);
    let more = if shown.len() < rows {
        format!(" `tree all` shows {} more.", counted(rows - shown.len(), "row"))
    } else {
        String::new()
    };
    let way = if tree.lines > 1 {
        "`goto line N` visits one."
    } else {
        "Playing after an `undo` starts another."
    };
    page.say(&format!("{}. {way}{more}", counted(tree.lines, "line")));
}

fn stem(branch: &Branch) -> String {
    let depth = branch.depth.min(DEEPEST_INDENT);
    let joint = if branch.forks { "├─" } else { "│ " };
    format!(
        "{}{}{}",
        "│ ".repeat(depth.saturating_sub(1)),
        if depth > 0 { joint } else { "" },
        branch.line
    )
}
