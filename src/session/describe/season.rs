//! A season's review as a reply, as tables and sentences, and as CSV.

use super::position::names;
use super::review::{explained, miss, player_review, win_lost};
use crate::analysis::review::season::{PlayerSeason, Season, SeasonGame};
use crate::analysis::review::{Cause, Losses, Mistake, Stage};
use crate::analysis::word_misses::MissKind;
use crate::formats::html::report::Block;
use crate::game::Keyword;
use crate::session::library::list_name;
use crate::session::reply::{
    LossShare, MissedWord, PlayerRecord, PlayerReview, SeasonReview, SeasonRow, WorstTurn,
};
use crate::session::wording::{counted, quoted, rounded};
use crate::tiles::Points;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// How many words of each kind a sentence lists. JSON and CSV have them all.
const MOST_WORDS: usize = 30;
const WORD_KINDS: [(MissKind, &str); 4] = [
    (MissKind::MissedBingo, "Bingos missed"),
    (MissKind::PhonyPlayed, "Phonies played"),
    (MissKind::PhonyAccepted, "Phonies let stand"),
    (MissKind::GoodWordChallenged, "Good words challenged"),
];

pub fn row(entered: &SeasonGame, path: &Path) -> SeasonRow {
    SeasonRow {
        file: path.display().to_string(),
        players: names(&entered.game),
        scores: entered.final_scores().unwrap_or_else(|| entered.end().scores()),
        lexicon: list_name(&entered.game.word_list),
        lexicon_guessed: entered.game.lexicon_guessed,
    }
}

/// Which word lists the games were judged by, and how many of them by a guess.
fn word_lists(rows: &[SeasonRow]) -> String {
    let mut lists: BTreeMap<(bool, &str), usize> = BTreeMap::new();
    for row in rows {
        *lists.entry((row.lexicon_guessed, &row.lexicon)).or_default() += 1;
    }
    let each = lists.iter().map(|(&(guessed, name), &games)| {
        let games = if lists.len() > 1 {
            format!(" for {}", counted(games, "game"))
        } else {
            String::new()
        };
        format!("{name}{}{games}", if guessed { " (a guess)" } else { "" })
    });
    each.collect::<Vec<_>>().join(", ")
}

/// `paths` are those of the `games`.
pub fn player_record(
    player: &PlayerSeason,
    season: &Season,
    games: &[SeasonGame],
    paths: &[PathBuf],
) -> PlayerRecord {
    let mean = |scores: &[Points]| {
        let sum: f64 = scores.iter().map(|score| f64::from(score.0)).sum();
        (!scores.is_empty()).then(|| rounded(sum / scores.len() as f64, 1))
    };
    let worst = |(nth, mistake): &(usize, Mistake)| {
        let (game, file) = (&games[*nth].game, paths[*nth].display().to_string());
        let turn = season.reviews[*nth].as_ref().and_then(|review| review.turn(mistake.turn));
        let moves = turn.filter(|_| !mistake.is_of_challenge()).and_then(|turn| miss(game, turn));
        let (played, best) = moves.map(|miss| (miss.played, miss.best)).unzip();
        let goto = format!("goto {}", game.history.step(mistake.before).turn);
        let commands = [format!("load {}", quoted(&file)), goto];
        let (turn, loss) = (mistake.turn, mistake.cost.equity);
        WorstTurn { file, turn, played, best, loss, explained: explained(mistake), commands }
    };
    let words = player.words.iter().map(|((word, kind), &times)| MissedWord {
        word: word.clone(),
        kind,
        times,
    });
    let mut words: Vec<MissedWord> = words.collect();
    words.sort_by_key(|word| Reverse(word.times));
    PlayerRecord {
        review: player_review(&player.name, &player.totals),
        games: player.games,
        wins: player.wins,
        losses: player.losses,
        ties: player.ties,
        mean_score: mean(&player.scores),
        mean_against: mean(&player.against),
        bingos: player.bingos,
        causes: shares(&player.totals.by_cause),
        stages: shares(&player.totals.by_stage),
        worst: player.worst.iter().map(worst).collect(),
        words,
    }
}

fn shares(losses: &BTreeMap<impl Keyword, Losses>) -> Vec<LossShare> {
    let share = |(key, &Losses { mistakes, cost }): (&_, _)| LossShare {
        name: Keyword::word(*key),
        mistakes,
        win_lost: win_lost(cost),
        loss: cost.equity,
    };
    losses.iter().map(share).collect()
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// The tables of all players, and if `is_detailed` a section for each.
pub fn blocks(report: &SeasonReview, is_detailed: bool) -> Vec<Block> {
    let players = || report.players.iter();
    let record = |player: &PlayerRecord| {
        let counts =
            [player.games, player.wins, player.losses, player.ties].map(|count| count.to_string());
        let means =
            [player.mean_score, player.mean_against].map(|mean| or_blank(mean.map(f64::round)));
        let bingos = format!("{:.1}", player.bingos as f64 / player.games as f64);
        [&[player.review.player.clone()][..], &counts, &means, &[bingos]].concat()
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
            Block::Table(
                &["Player", ">Games", ">Won", ">Lost", ">Tied", ">For", ">Against", ">Bingos"],
                players().map(record).collect(),
            ),
            Block::Table(
                PlayerReview::HEADINGS,
                players().map(|player| player.review.cells(player.games)).collect(),
            ),
            Block::Paragraph(
                "Scores, bingos, chances lost and luck are for an average game.".to_owned(),
            ),
        ]);
        let key = PlayerReview::key(&Vec::from_iter(players().map(|player| &player.review)));
        blocks.extend(key.into_iter().map(Block::Paragraph));
    }
    blocks.extend(players().filter(|_| is_detailed).flat_map(details));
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

fn details(player: &PlayerRecord) -> Vec<Block> {
    let row = |share: &LossShare| {
        let name = Cause::from_word(share.name).map_or(share.name.to_owned(), Cause::label);
        let win = or_blank(share.win_lost.map(|win| format!("{:.0}%", 100.0 * win)));
        vec![name, share.mistakes.to_string(), win, format!("{:.0}", share.loss.points())]
    };
    let mut blocks = vec![Block::Heading(player.review.player.clone())];
    if player.causes.is_empty() {
        blocks.push(Block::Paragraph("No mistakes were found.".to_owned()));
    } else {
        blocks.extend([
            Block::Table(
                &["Cause", ">Mistakes", ">Total chances lost", ">Total equity lost"],
                player.causes.iter().map(row).collect(),
            ),
            Block::Table(
                &["Stage", ">Mistakes", ">Total chances lost", ">Total equity lost"],
                player.stages.iter().map(row).collect(),
            ),
        ]);
    }
    if !player.worst.is_empty() {
        blocks
            .push(Block::Paragraph("The worst turns, by chances and points together:".to_owned()));
    }
    blocks.extend((1..).zip(&player.worst).map(|(number, turn)| {
        let (cost, [load, goto]) = (turn.explained.cost(turn.loss), &turn.commands);
        let what = match (&turn.played, &turn.best) {
            (Some(played), Some(best)) => format!("{played} cost {cost}; best was {best}"),
            _ => format!("the {} cost {cost}", turn.explained.cause.replace('_', " ")),
        };
        Block::Turn {
            number,
            sentence: format!("Turn {}: {what}. {}", turn.turn, turn.explained.why),
            commands: format!("`{load}`, then `{goto}`."),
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

fn words_of(player: &PlayerRecord, kind: MissKind) -> Vec<&str> {
    player
        .words
        .iter()
        .filter(|word| word.kind == kind.word())
        .map(|word| word.word.as_str())
        .collect()
}

/// The headings, then a row for each player. Figures are totals unless they are named as means.
pub fn csv_rows(report: &SeasonReview) -> Vec<Vec<String>> {
    let lists = ("word_lists".to_owned(), word_lists(&report.rows));
    let cells = |player| [csv_cells(player), vec![lists.clone()]].concat();
    let rows: Vec<_> = report.players.iter().map(cells).collect();
    let headings = rows.first().map(|row| row.iter().map(|(heading, _)| heading.clone()).collect());
    headings
        .into_iter()
        .chain(rows.into_iter().map(|row| row.into_iter().map(|(_, cell)| cell).collect()))
        .collect()
}

fn csv_cells(player: &PlayerRecord) -> Vec<(String, String)> {
    let review = &player.review;
    let worst: Vec<String> =
        player.worst.iter().map(|turn| turn.commands.join(", then ")).collect();
    let plain = [
        ("player", review.player.clone()),
        ("games", player.games.to_string()),
        ("wins", player.wins.to_string()),
        ("losses", player.losses.to_string()),
        ("ties", player.ties.to_string()),
        ("mean_score", or_blank(player.mean_score)),
        ("mean_against", or_blank(player.mean_against)),
        ("bingos", player.bingos.to_string()),
        ("turns_judged", review.turns_judged.to_string()),
        ("accuracy", or_blank(review.accuracy)),
        ("mistakes", review.mistakes.to_string()),
        ("mean_loss", or_blank(review.mean_loss)),
        ("win_lost", or_blank(review.win_lost)),
        ("luck", or_blank(review.luck)),
        ("win_luck", or_blank(review.win_luck)),
        ("worst_turns", worst.join(" | ")),
    ];
    let mut cells: Vec<_> = plain.map(|(heading, cell)| (heading.to_owned(), cell)).into();
    for (group, names, shares) in
        [("cause", Cause::words(), &player.causes), ("stage", Stage::words(), &player.stages)]
    {
        cells.extend(names.into_iter().map(|name| {
            let lost = shares
                .iter()
                .find(|share| share.name == name)
                .map_or(review.win_lost.and(Some(0.0)), |share| share.win_lost);
            (format!("win_lost_{group}_{name}"), or_blank(lost))
        }));
    }
    cells.extend(
        WORD_KINDS
            .map(|(kind, _)| (format!("words_{}", kind.word()), words_of(player, kind).join(" "))),
    );
    cells
}
