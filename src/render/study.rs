//! Searches, quizzes and the cardbox.

use super::page::{Ink, Page, Row, clipped};
use super::table::{Table, cells};
use crate::session::reply::{
    AnswerMark, CardList, CardboxSummary, OpenQuestion, QuizLine, QuizScore, Quizzed, Searched,
};
use crate::session::wording::counted;
use crate::study::{Question, WordFacts};
use unicode_width::UnicodeWidthStr;

/// In columns. A meaning is left out rather than cut shorter than this.
const SHORTEST_MEANING: usize = 12;
/// In columns: the longest of the marks before an answer, and its gap.
const MARK: usize = 7;
/// So many missed questions are named after a quiz.
const MISSES_NAMED: usize = 20;

fn right_aligned(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width())) + text
}

/// A word between its hooks, which stand in columns of these widths.
fn hooked(facts: &WordFacts, (front, word, back): (usize, usize, usize)) -> Row {
    let (before, after) = facts.hooks();
    let row =
        Row::of(right_aligned(&before, front) + " ", Ink::Faint).and(&facts.word, Ink::Strong);
    let gap = " ".repeat(1 + word.saturating_sub(facts.word.width()));
    row.and(gap + &after, Ink::Faint).padded_to(front + word + back + 2)
}

pub fn searched(searched: &Searched, page: &mut Page) {
    let Searched { words, entries, is_written: false } = searched else { return };
    let hooks: Vec<_> = entries.iter().map(|entry| entry.facts.hooks()).collect();
    // A few words have very many hooks. They get a longer row, so that the rest keep their meanings.
    let room = |widths: &mut dyn Iterator<Item = usize>| {
        widths.max().unwrap_or(0).min(page.look.width / 4)
    };
    let front = room(&mut hooks.iter().map(|(front, _)| front.width()));
    let back = room(&mut hooks.iter().map(|(_, back)| back.width()));
    let word = entries.iter().map(|entry| entry.facts.word.width()).max().unwrap_or(0).max(4);
    let is_ranked = entries.iter().any(|entry| entry.probability.is_some());
    let numbers = |value: &str, rank: &str| match is_ranked {
        true => format!(" {value:>5} {rank:>5}  "),
        false => format!(" {value:>5}  "),
    };
    if !entries.is_empty() {
        let heading = Row::default().padded_to(front + 1).and("Word", Ink::Faint);
        page.push(
            heading.padded_to(front + word + back + 2).and(numbers("Value", "Rank"), Ink::Faint),
        );
    }
    for entry in entries {
        let rank = entry.probability.map(|rank| rank.to_string()).unwrap_or_default();
        let row = hooked(&entry.facts, (front, word, back));
        let numbers = numbers(&entry.value.to_string(), &rank);
        let left = page.look.width.checked_sub(row.width() + numbers.trim_end().len());
        let row = if left.is_some() { row.and(numbers, Ink::Plain) } else { row };
        let left = left.unwrap_or(0).saturating_sub(2);
        page.push(match entry.facts.meaning.as_ref().filter(|_| left >= SHORTEST_MEANING) {
            Some(meaning) => row.and(clipped(meaning, left), Ink::Plain),
            None => row,
        });
    }
    // Whole lines at once, since a row for each of so many words would be slow.
    let rest = &words[entries.len()..];
    let column = rest.iter().map(|word| word.chars().count() + 2).max().unwrap_or(1);
    for line in rest.chunks((page.look.width / column).max(1)) {
        let mut text = String::with_capacity(page.look.width);
        for word in line {
            text.push_str(word);
            text.extend(std::iter::repeat_n(' ', column - word.chars().count()));
        }
        page.push(Row::plain(text));
    }
    page.say(&if words.is_empty() {
        "No word fits.".to_owned()
    } else {
        counted(words.len(), "word") + "."
    });
}

pub fn quizzed(quizzed: &Quizzed, page: &mut Page) {
    for line in &quizzed.lines {
        match line {
            QuizLine::Answer { mark, facts, room } => answer(*mark, facts, *room, page),
            QuizLine::Verdict { word, is_good, text } => page.wrap(
                Row::of(word, if *is_good { Ink::Good } else { Ink::Bad }).padded_to(MARK + 1),
                text,
            ),
            QuizLine::Remark(text) => page.say(text),
        }
    }
    if let Some(open) = quizzed.open.as_ref().filter(|_| quizzed.shows_question) {
        if !quizzed.lines.is_empty() {
            page.gap();
        }
        question(open, page);
    }
    if let Some(result) = &quizzed.score {
        if !quizzed.lines.is_empty() {
            page.gap();
        }
        score(result, page);
    }
}

fn answer(mark: AnswerMark, facts: &WordFacts, (front, back): (usize, usize), page: &mut Page) {
    let mark = match mark {
        AnswerMark::Right => Row::of("Right", Ink::Good),
        AnswerMark::Extra => Row::of("Extra", Ink::Good),
        AnswerMark::Missed => Row::of("Missed", Ink::Bad),
        AnswerMark::Also => Row::of("Also", Ink::Faint),
    };
    let row = mark.padded_to(MARK).then(hooked(facts, (front, facts.word.width(), back)));
    match &facts.meaning {
        Some(meaning) if row.width() + 2 + meaning.width() <= page.look.width => {
            page.push(row.and("  ", Ink::Plain).and(meaning, Ink::Plain))
        }
        Some(meaning) => {
            page.push(row);
            page.wrap(Row::default().padded_to(MARK + 1), meaning);
        }
        None => page.push(row),
    }
}

fn question(open: &OpenQuestion, page: &mut Page) {
    let place = Row::of(format!("{}/{}", open.number, open.questions), Ink::Faint).padded_to(MARK);
    let tile = |row: Row, label: &String| match page.look.color {
        true => row
            .and(" ", Ink::Plain)
            .and(format!(" {label} "), Ink::Tile { blank: false, marked: false }),
        false => row.and(" ", Ink::Plain).and(label, Ink::Strong),
    };
    let row = open.tiles.iter().fold(place, tile);
    let task = match open.form {
        Question::Anagrams(_) => counted(open.answers, "word"),
        Question::Hooks(_) => {
            format!("{}: type the letters or the words", counted(open.answers, "hook"))
        }
        Question::Validity(_) => "Is it a word? Type yes or no".to_owned(),
    };
    let found = if open.found > 0 { format!(", {} found", open.found) } else { String::new() };
    let source = if open.is_from_game { "; `cards show` gives its game" } else { "" };
    page.wrap(row.and("   ", Ink::Plain), &format!("{task}{found}{source}"));
}

fn score(score: &QuizScore, page: &mut Page) {
    let QuizScore { questions, correct, words, found, misses } = score;
    if *questions == 0 {
        return page.say("The quiz is over.");
    }
    let percent = (100 * correct + questions / 2) / questions;
    let lead = Row::of(format!("Score: {correct} of {questions} ({percent}%). "), Ink::Strong);
    page.wrap(lead, &format!("You gave {found} of {}.", counted(*words, "answer")));
    if !misses.is_empty() {
        let more = if misses.len() > MISSES_NAMED { " …" } else { "" };
        let named = misses[..misses.len().min(MISSES_NAMED)].join(" ");
        page.wrap(Row::plain("To practise: "), &format!("{named}{more}"));
    }
}

pub fn cardbox(summary: &CardboxSummary, page: &mut Page) {
    if summary.progress.cards == 0 {
        return page.say(
            "The cardbox is empty. `quiz` starts you on the two-letter words, and `cards add sevens` adds a list.",
        );
    }
    let [first, second] = summary.in_brief();
    page.wrap(Row::of("Cardbox: ", Ink::Strong), &first);
    page.wrap(Row::of("So far:  ", Ink::Strong), &second);
    let week = summary.weekdays.iter().zip(summary.progress.week);
    let days = week.map(|(day, due)| format!("{day} {due}")).collect::<Vec<_>>();
    page.wrap(Row::of("Coming:  ", Ink::Strong), &days.join(", "));
    if summary.progress.suspended > 0 {
        let cards = counted(summary.progress.suspended, "card");
        page.say(&format!("This word list has no answer to {cards}, kept in case that changes."));
    }
    if summary.progress.due > 0 {
        page.say("`quiz` asks what is due.");
    }
}

pub fn card_list(list: &CardList, page: &mut Page) {
    let mut table =
        Table::new(&["Card", "Asks", "Stage", "Due", ">Answers", ">Missed", "From a game"]);
    for card in &list.listed {
        let due = match card.due_in {
            None => String::new(),
            Some(..=0) => "now".to_owned(),
            Some(days) => format!("in {}", counted(days as usize, "day")),
        };
        let cause = card.cause.unwrap_or_default().replace('_', " ");
        table.add(cells![
            card.question,
            card.kind,
            card.stage,
            due,
            card.reviews,
            card.misses,
            cause
        ]);
    }
    if !list.listed.is_empty() {
        table.draw(&["From a game"], page);
    }
}
