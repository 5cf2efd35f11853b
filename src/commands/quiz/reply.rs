//! What a line did in a quiz, and how that is shown.

use crate::commands::search::hooked;
use crate::study::{Question, WordFacts};
use crate::text::{Ink, Page, Row, Text, counted};
use crate::view::{Body, Reply};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// What a line did in a quiz, and where the quiz then stands.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Quizzed {
    #[serde(flatten)]
    pub open: Option<OpenQuestion>,
    pub right: Vec<String>,
    pub wrong: Vec<String>,
    pub missed: Vec<String>,
    pub hint: Option<String>,
    /// Once the quiz is over.
    pub score: Option<QuizScore>,
    #[serde(skip)]
    pub lines: Vec<QuizLine>,
    /// The board of a position that has just been answered.
    #[serde(skip)]
    pub solution: Option<Reply>,
    /// Whether the open question is new or rearranged, and so worth showing.
    #[serde(skip)]
    pub shows_question: bool,
}

impl Quizzed {
    pub fn showing_question() -> Quizzed {
        Quizzed { shows_question: true, ..Quizzed::default() }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct OpenQuestion {
    pub question: String,
    pub kind: &'static str,
    pub answers: usize,
    pub found: usize,
    /// From 1, of `questions`.
    pub number: usize,
    pub questions: usize,
    /// The tiles in the order to show them.
    pub tiles: Vec<String>,
    /// Of a position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cgp: Option<String>,
    #[serde(skip)]
    pub task: Option<String>,
    #[serde(skip)]
    pub form: Question,
    #[serde(skip)]
    pub is_from_game: bool,
}

#[derive(Clone, Debug)]
pub enum QuizLine {
    /// Some of a question's answers, with the room that the longest hooks of all of them need.
    Answer {
        mark: AnswerMark,
        facts: WordFacts,
        room: (usize, usize),
    },
    /// A verdict in a word or two, whether it is a good one, and the rest of the sentence.
    Verdict {
        word: &'static str,
        is_good: bool,
        text: Text,
    },
    Remark(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerMark {
    Right,
    /// Found, though too rare to be asked for.
    Extra,
    Missed,
    /// Neither found nor asked for.
    Also,
}

#[derive(Clone, Debug, Serialize)]
pub struct QuizScore {
    pub questions: usize,
    /// Answered in full with no hint and no phony.
    pub correct: usize,
    pub words: usize,
    pub found: usize,
    /// The other questions.
    pub misses: Vec<String>,
}

/// In columns: the longest of the marks before an answer, and its gap.
const MARK: usize = 7;

/// So many missed questions are named after a quiz.
const MISSES_NAMED: usize = 20;

impl Body for Quizzed {
    fn show(&self, page: &mut Page) {
        for line in &self.lines {
            match line {
                QuizLine::Answer { mark, facts, room } => answer(*mark, facts, *room, page),
                QuizLine::Verdict { word, is_good, text } => page.wrap(
                    Row::of(word, if *is_good { Ink::Good } else { Ink::Bad }).padded_to(MARK + 1),
                    text,
                ),
                QuizLine::Remark(text) => page.say(text),
            }
        }
        if let Some(open) = self.open.as_ref()
            && self.shows_question
        {
            if !self.lines.is_empty() {
                page.gap();
            }
            question(open, page);
        }
        if let Some(result) = &self.score {
            if !self.lines.is_empty() {
                page.gap();
            }
            score(result, page);
        }
    }
}

pub fn answer(mark: AnswerMark, facts: &WordFacts, (front, back): (usize, usize), page: &mut Page) {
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

pub fn question(open: &OpenQuestion, page: &mut Page) {
    let place = Row::of(format!("{}/{}", open.number, open.questions), Ink::Faint).padded_to(MARK);
    if let Some(task) = &open.task {
        return page.wrap(place, task);
    }
    let tile = |row: Row, label: &String| match page.look.color {
        true => row
            .and(" ", Ink::Plain)
            .and(format!(" {label} "), Ink::Tile { blank: false, marked: false }),
        false => row.and(" ", Ink::Plain).and(label, Ink::Strong),
    };
    let row = open.tiles.iter().fold(place, tile);
    let task = match open.form {
        Question::Anagrams(_) | Question::Position(..) => counted(open.answers, "word"),
        Question::Hooks(_) => {
            format!("{}: type the letters or the words", counted(open.answers, "hook"))
        }
        Question::Validity(_) => "Is it a word? Type yes or no".to_owned(),
    };
    let found = if open.found > 0 { format!(", {} found", open.found) } else { String::new() };
    page.wrap(row.and("   ", Ink::Plain), format!("{task}{found}"));
    if open.is_from_game {
        page.say("It is from one of your games: `cards show` tells which.");
    }
}

pub fn score(score: &QuizScore, page: &mut Page) {
    let QuizScore { questions, correct, words, found, misses } = score;
    if *questions == 0 {
        return page.say("The quiz is over.");
    }
    let percent = (100 * correct + questions / 2) / questions;
    let lead = Row::of(format!("Score: {correct} of {questions} ({percent}%). "), Ink::Strong);
    page.wrap(lead, format!("You found {found} of {}.", counted(*words, "answer")));
    if !misses.is_empty() {
        let more = if misses.len() > MISSES_NAMED { " …" } else { "" };
        let named = misses[..misses.len().min(MISSES_NAMED)].join(" ");
        page.wrap(Row::plain("To practise: "), format!("{named}{more}"));
    }
}
