//! A review as text.

use super::report::{Explained, MoveMistake, PlayerReview, Reviewed, TurnReview};
use crate::engine::Equity;
use crate::text::{Ink, Page, Row, Table, Text, ToText, cells, text};
use crate::view::{Body, Miss, balance};

/// A chance lost, as `12.5%`, or `~12.5%` for an estimate.
pub fn chance_lost(win_lost: f64, exact: bool) -> String {
    format!("{}{:.1}%", if exact { "" } else { "~" }, 100.0 * win_lost)
}

impl Explained {
    /// What the mistake cost, as `~12.5% and 20.1 points`.
    pub fn cost(&self, loss: Equity) -> String {
        let win =
            self.win_lost.filter(|&win| win >= 0.0005).map(|win| chance_lost(win, self.exact));
        let points = (loss > Equity::ZERO || win.is_none()).then(|| format!("{loss} points"));
        Vec::from_iter(win.into_iter().chain(points)).join(" and ")
    }
}

impl MoveMistake {
    pub fn sentence(&self) -> Text {
        let Miss { played, loss, .. } = &self.miss;
        text!(
            "{} cost {}; best was {}.",
            played,
            self.explained.cost(*loss),
            self.miss.best_for_score()
        )
    }
}

impl PlayerReview {
    pub const HEADINGS: &[&str] =
        &["Player", ">Accuracy", ">Mistakes", ">Chances lost", ">Loss a turn", ">Luck"];

    /// What the figures mean.
    pub fn key(players: &[&PlayerReview]) -> Vec<String> {
        let has_chances = players.iter().any(|player| player.win_lost.is_some());
        let luck = players.iter().any(|player| player.luck.is_some()).then(|| {
            let chances = if has_chances { " and in chances" } else { "" };
            format!("Luck is what the draws gave beyond the average, in points{chances}.")
        });
        let sums = has_chances.then_some("Chances add up over the turns, so they can pass 100%.");
        let partial = players.iter().filter(|player| player.turns_skipped > 0).map(|player| {
            let (judged, all) = (player.turns_judged, player.turns_judged + player.turns_skipped);
            format!("{}: only {judged} of {all} turns could be judged.", player.player)
        });
        luck.into_iter().chain(sums.map(str::to_owned)).chain(partial).collect()
    }

    /// Under those headings. Chances are given for each of so many games.
    pub fn cells(&self, games: usize) -> Vec<String> {
        let games = games.max(1) as f64;
        let luck = self.luck.map(|points| {
            let whole = |number: f64| (number / games).round() as i32;
            let win = self.win_luck.map(|win| format!(" ({:+}%)", whole(100.0 * win)));
            format!("{:+}{}", whole(points.points()), win.unwrap_or_default())
        });
        let cells = [
            Some(self.player.clone()),
            self.accuracy.map(|accuracy| format!("{:.0}%", 100.0 * accuracy)),
            Some(self.mistakes.to_string()),
            self.win_lost.map(|win| format!("{:.0}%", 100.0 * win / games)),
            self.mean_loss.map(|loss| loss.to_string()),
            luck,
        ];
        cells.map(Option::unwrap_or_default).into()
    }
}

impl Body for Reviewed {
    fn show(&self, page: &mut Page) {
        let several = self.turns.iter().any(|turn| turn.player != self.turns[0].player);
        let contested = self.turns.iter().any(|turn| turn.win_lost.is_some());
        let mut table = Table::new(&[
            ">Turn", "Player", "Move", ">Score", ">Rank", "Best", ">Score", ">Loss", ">Chance",
        ]);
        for turn in &self.turns {
            let mut cells = cells![
                turn.turn,
                if several { &turn.player } else { "" },
                turn.written,
                turn.score
            ];
            if let Some(judged) = &turn.judged {
                cells.push(if contested { Text::default() } else { text!("{}", judged.rank) });
                let chance = judged
                    .win_lost
                    .map(|win| chance_lost(win, judged.is_exact))
                    .unwrap_or_default();
                if judged.equal {
                    cells.extend(cells![
                        judged.best,
                        judged.best_score,
                        "=",
                        if contested { "=" } else { "" }
                    ]);
                } else if judged.rank > 1 {
                    cells.extend(cells![judged.best, judged.best_score, judged.loss, chance]);
                }
            }
            table.add_in(if turn.cause.is_some() { Ink::Strong } else { Ink::Plain }, cells);
            asides(turn).for_each(|aside| table.aside(format!("^ {aside}")));
        }
        table.draw(&["Player"], page);
        mistakes(self, several, page);
        if let Some(story) = &self.story {
            page.gap();
            let chances = Vec::from_iter(self.chances.iter().skip(1).map(|row| row[0]));
            balance(&self.charted, &chances, page);
            page.say(story);
        }
        if self.players.is_empty() {
            return page.say("No turn could be judged; `hand TILES` before a move gives its rack.");
        }
        page.gap();
        show_players(
            PlayerReview::HEADINGS,
            self.players.iter().map(|player| player.cells(1)),
            page,
        );
        let chance =
            if contested { ", and Chance in chances of winning; ~ marks an estimate" } else { "" };
        let key = PlayerReview::key(&Vec::from_iter(&self.players)).join(" ");
        let is_equal = |turn: &TurnReview| turn.judged.as_ref().is_some_and(|judged| judged.equal);
        let equal = if self.turns.iter().any(is_equal) {
            " = marks a difference within the noise."
        } else {
            ""
        };
        page.say(format!("Loss is in points of equity{chance}.{equal} {key}").trim_end());
        if page.look.live {
            page.say("PageUp and PageDown walk through the game with these verdicts, and `why` explains one.");
        }
    }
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
        let Miss { turn, player, goto, .. } = &mistake.miss;
        (mistake.explained.win_lost, format!("Turn {turn}"), player, mistake.sentence(), *goto)
    });
    let challenges = reviewed.challenges.iter().map(|mistake| {
        let (cause, cost) =
            (mistake.explained.cause.replace('_', " "), mistake.explained.cost(mistake.loss));
        // A game that ended on the play has no turn under which to give the reason.
        let (when, why) = match reviewed.turns.iter().any(|turn| turn.turn == mistake.turn) {
            true => (format!("Turn {}", mistake.turn), String::new()),
            false => {
                (format!("After turn {}", mistake.turn - 1), format!(" {}", mistake.explained.why))
            }
        };
        let sentence = text!("a {} cost {}.{}", cause, cost, why);
        (mistake.explained.win_lost, when, &mistake.player, sentence, mistake.goto)
    });
    let mut all = Vec::from_iter(moves.chain(challenges));
    tiny_sort::stable::sort_by(&mut all, |a, b| {
        b.0.unwrap_or_default().total_cmp(&a.0.unwrap_or_default())
    });
    for (nth, (_, when, player, sentence, goto)) in all.into_iter().enumerate() {
        if nth == 0 {
            page.gap();
            page.push(Row::of("The biggest mistakes", Ink::Strong));
        }
        let who = if several { text!(", {}", Text::name(player)) } else { Text::default() };
        page.say(text!("  {}{}: {} `goto {}`", when, who, sentence, goto));
    }
}

pub fn show_players(
    headings: &[&'static str],
    rows: impl Iterator<Item = Vec<String>>,
    page: &mut Page,
) {
    let mut table = Table::new(headings);
    rows.for_each(|cells| table.add(cells.iter().map(ToText::to_text).collect()));
    table.draw(&["Player", "Players"], page);
}
