//! A season as headings, sentences and tables, for the terminal and for HTML.

use super::record::{LossShare, PlayerRecord, Run, SeasonReview, SeasonRow, word_lists};
use crate::analysis::review::Cause;
use crate::analysis::word_misses::MissKind;
use crate::commands::review::{PlayerReview, show_players};
use crate::commands::stats::OWN_SCALE;
use crate::formats::html::report::Block;
use crate::game::Keyword;
use crate::text::{Ink, Page, Row, Text, counted, text};
use crate::tiles::Points;
use crate::view::Body;

/// How many words of each kind a sentence lists. JSON and CSV have them all.
const MOST_WORDS: usize = 30;

pub const WORD_KINDS: [(MissKind, &str); 4] = [
    (MissKind::MissedBingo, "Bingos missed"),
    (MissKind::PhonyPlayed, "Phonies played"),
    (MissKind::PhonyAccepted, "Phonies let stand"),
    (MissKind::GoodWordChallenged, "Good words challenged"),
];

pub fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// The tables of all players, and if `is_detailed` a section for each.
pub fn blocks(report: &SeasonReview, is_detailed: bool) -> Vec<Block<Text>> {
    let players = || report.players.iter();
    let record = |player: &PlayerRecord| {
        let counts =
            [player.games, player.wins, player.losses, player.ties].map(|count| count.to_string());
        let means =
            [player.mean_score, player.mean_against].map(|mean| or_blank(mean.map(f64::round)));
        let bingos = format!("{:.1}", player.bingos as f64 / player.games as f64);
        let rating =
            or_blank(player.rating.map(|it| format!("{} ({}-{})", it.value, it.low, it.high)));
        [&[player.review.player.clone()][..], &counts, &means, &[bingos, rating]].concat()
    };
    let skipped = match report.skipped.len() {
        0 => String::new(),
        files => format!(", and skipped {}", counted(files, "file")),
    };
    let mut blocks =
        vec![Block::Paragraph(format!("Reviewed {}{skipped}.", counted(report.games, "game")))];
    if report.games > 0 {
        let guess = match report.rows.iter().any(|row| row.lexicon_guessed) {
            true => {
                " No word or challenge is judged by a guess; `lexicon=NAME` settles it for the games in that language."
            }
            false => "",
        };
        blocks.extend([
            Block::Paragraph(format!("Word list: {}.{guess}", word_lists(&report.rows))),
            Block::Table(vec![
                    "Player", ">Games", ">Won", ">Lost", ">Tied", ">For", ">Against", ">Bingos",
                    ">Rating",
                ],
                players().map(record).collect(),
            ),
            Block::Table(
                [PlayerReview::HEADINGS, &[">Found"]].concat(),
                players().map(|player| [player.review.cells(player.games), vec![percent(player.bingos_found)]].concat()).collect(),
            ),
            Block::Paragraph(
                "Scores, bingos, chances lost and luck are for an average game. Found is the share of their bingo chances that they took.".to_owned(),
            ),
        ]);
        if players().any(|player| player.rating.is_some()) {
            blocks.push(Block::Paragraph(format!(
                "A rating is that of the bot whose moves lose as much. {OWN_SCALE}"
            )));
        }
        let key = PlayerReview::key(&Vec::from_iter(players().map(|player| &player.review)));
        blocks.extend(key.into_iter().map(Block::Paragraph));
    }
    blocks.extend(players().filter(|_| is_detailed).flat_map(details));
    if !report.rows.is_empty() {
        blocks.extend([Block::Heading("The games".to_owned()), games_table(&report.rows)]);
    }
    if !report.skipped.is_empty() {
        blocks.push(Block::Heading(format!("Skipped {}", counted(report.skipped.len(), "file"))));
    }
    blocks.extend(report.skipped.iter().map(
        |skipped| match skipped.message.contains(&skipped.file) {
            true => Block::Paragraph(skipped.message.clone()),
            false => Block::Paragraph(format!("{}: {}", skipped.file, skipped.message)),
        },
    ));
    blocks
}

fn percent(share: Option<f64>) -> String {
    or_blank(share.map(|share| format!("{:.0}%", 100.0 * share)))
}

fn games_table(rows: &[SeasonRow]) -> Block<Text> {
    let cells = |row: &SeasonRow| {
        let scores = Vec::from_iter(row.scores.iter().map(Points::to_string));
        let accuracy = Vec::from_iter(
            row.accuracy.iter().map(|&it| it.map_or("-".to_owned(), |_| percent(it))),
        );
        vec![row.players.join(" v "), scores.join("-"), accuracy.join(" "), row.command.clone()]
    };
    Block::Table(
        vec!["Players", ">Scores", ">Accuracy", "To open it"],
        rows.iter().map(cells).collect(),
    )
}

/// What each cause cost in an average game of each run.
pub fn trend(player: &PlayerRecord) -> [Block<Text>; 2] {
    let is_contested = player.review.win_lost.is_some();
    let cell = |cause: &LossShare, run: &Run| {
        let (share, games) =
            (run.causes.iter().find(|it| it.name == cause.name), (run.last + 1 - run.first) as f64);
        match is_contested {
            true => percent(Some(share.and_then(|it| it.win_lost).unwrap_or_default() / games)),
            false => format!("{:.0}", share.map_or(0.0, |it| it.loss.points()) / games),
        }
    };
    let row = |cause: &LossShare| {
        [label(cause)].into_iter().chain(player.trend.iter().map(|run| cell(cause, run))).collect()
    };
    let span = |run: &Run| {
        if run.first == run.last {
            run.first.to_string()
        } else {
            format!("{}-{}", run.first, run.last)
        }
    };
    let games = ["Games".to_owned()].into_iter().chain(player.trend.iter().map(span)).collect();
    let headings = [""].into_iter().chain(player.trend.iter().map(|_| ">")).collect();
    let lost = if is_contested { "chances" } else { "points" };
    [
        Block::Paragraph(format!(
            "The trend: {lost} lost in a game, with the games in the order of their files' names."
        )),
        Block::Table(headings, [games].into_iter().chain(player.causes.iter().map(row)).collect()),
    ]
}

fn label(share: &LossShare) -> String {
    Cause::from_word(share.name).map_or(share.name.to_owned(), Cause::label)
}

fn details(player: &PlayerRecord) -> Vec<Block<Text>> {
    let row = |share: &LossShare| {
        vec![
            label(share),
            share.mistakes.to_string(),
            percent(share.win_lost),
            format!("{:.0}", share.loss.points()),
        ]
    };
    let mut blocks = vec![Block::Heading(player.review.player.clone())];
    if player.causes.is_empty() {
        blocks.push(Block::Paragraph("No mistakes were found.".to_owned()));
    } else {
        blocks.extend([
            Block::Table(
                vec!["Cause", ">Mistakes", ">Total chances lost", ">Total equity lost"],
                player.causes.iter().map(row).collect(),
            ),
            Block::Table(
                vec!["Stage", ">Mistakes", ">Total chances lost", ">Total equity lost"],
                player.stages.iter().map(row).collect(),
            ),
        ]);
        blocks.extend((player.trend.len() > 1).then(|| trend(player)).into_iter().flatten());
    }
    if !player.worst.is_empty() {
        blocks
            .push(Block::Paragraph("The worst turns, by chances and points together:".to_owned()));
    }
    blocks.extend((1..).zip(&player.worst).map(|(number, turn)| {
        let (cost, [load, goto]) = (turn.explained.cost(turn.loss), &turn.commands);
        let what = match (&turn.played, &turn.best) {
            (Some(played), Some(best)) => text!("{} cost {}; best was {}", played, cost, best),
            _ => text!("the {} cost {}", turn.explained.cause.replace('_', " "), cost),
        };
        Block::Turn {
            number,
            sentence: text!("Turn {}: {}. {}", turn.turn, what, turn.explained.why),
            commands: format!("`{load}`, then `{goto}`."),
            picture: turn.picture.clone(),
        }
    }));
    for (kind, label) in WORD_KINDS {
        let words = words_of(player, kind);
        let more =
            words.len().checked_sub(MOST_WORDS + 1).map(|more| format!(" and {} more", more + 1));
        let shown = words[..words.len().min(MOST_WORDS)].join(" ");
        blocks.extend(
            words.first().map(|_| Block::Paragraph(format!("{label}: {shown}{}.", or_blank(more)))),
        );
    }
    blocks
}

pub fn words_of(player: &PlayerRecord, kind: MissKind) -> Vec<&str> {
    player
        .words
        .iter()
        .filter(|word| word.kind == kind.word())
        .map(|word| word.word.as_str())
        .collect()
}

impl Body for SeasonReview {
    fn show(&self, page: &mut Page) {
        for block in &self.blocks {
            match block {
                Block::Heading(text) => {
                    page.gap();
                    page.push(Row::of(text, Ink::Strong));
                }
                Block::Paragraph(text) => page.say(text),
                Block::Turn { number, sentence, commands, .. } => {
                    page.wrap(
                        Row::plain(format!("{number}. ")),
                        text!("{} {}", sentence, Text::from(commands)),
                    );
                }
                Block::Table(headings, cells) => {
                    show_players(headings, cells.iter().cloned(), page);
                    page.gap();
                }
            }
        }
        // The notes that follow are not about the skipped files.
        if !self.skipped.is_empty() {
            page.gap();
        }
    }
}
