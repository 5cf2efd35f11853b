//! Learning words: questions, quizzes, and a cardbox that brings questions back by spaced
//! repetition. Nothing here reads a clock or a file.

mod card;
mod cardbox;
mod question;
mod quiz;
mod ready_lists;
mod schedule;
mod word_facts;

pub use card::{Card, Schedule, Source, Stage};
pub use cardbox::{Cardbox, Change, Progress};
pub use question::{Answers, Ask, Question, StudyList};
pub use quiz::{Asked, Closed, Guess, Quiz, Round};
pub use ready_lists::ReadyList;
pub use schedule::{Day, Grade, Memory};
pub use word_facts::WordFacts;

#[cfg(test)]
mod tests;
