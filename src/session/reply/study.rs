//! Replies about searches, quizzes and the cardbox.

use crate::session::wording::counted;
use crate::study::{Progress, Question, WordFacts};
use crate::tiles::Points;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Searched {
    pub words: Vec<String>,
    /// The first of `words` again, with what is known of each.
    pub entries: Vec<SearchEntry>,
    /// Whether they went to a file instead of the screen.
    #[serde(skip)]
    pub is_written: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct SearchEntry {
    #[serde(flatten)]
    pub facts: WordFacts,
    pub value: Points,
    /// Its rank, where the search was about probability.
    pub probability: Option<usize>,
}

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
        text: String,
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

#[derive(Clone, Debug, Serialize)]
pub struct CardboxSummary {
    pub lexicon: String,
    #[serde(flatten)]
    pub progress: Progress,
    /// The names of the days of `progress.week`.
    #[serde(skip)]
    pub weekdays: [String; 7],
}

impl CardboxSummary {
    /// What the box holds and how it is going, as `cards` and `stats` both say it.
    pub fn in_brief(&self) -> [String; 2] {
        let Progress { cards, due, new, learning, learned, reviews, recalled, .. } = self.progress;
        let from_games = match self.progress.from_games {
            0 => String::new(),
            count => format!(" ({count} from your games)"),
        };
        let answers = counted(reviews as usize, "answer");
        let recall = (100 * recalled + reviews / 2).checked_div(reviews);
        let recall = recall.map(|it| format!("; {it}% recalled in {answers}")).unwrap_or_default();
        [
            format!("{}{from_games}, {due} due now", counted(cards, "card")),
            format!("{learned} learned, {learning} being learned, {new} new{recall}"),
        ]
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct CardList {
    pub listed: Vec<CardRow>,
}

#[derive(Clone, Debug, Serialize)]
pub struct CardRow {
    pub question: String,
    pub kind: &'static str,
    pub stage: &'static str,
    /// Days from today, and 0 or less once it is due; none while it is suspended.
    pub due_in: Option<i32>,
    pub reviews: u32,
    pub misses: u32,
    /// What happened in the game that it comes from.
    pub cause: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
pub struct CardsChanged {
    pub changed: usize,
    pub cards: usize,
}
