//! Learning words: questions, quizzes, and a cardbox that brings questions back by spaced
//! repetition. Nothing here reads a clock or a file.

mod cardbox;
mod question;
mod quiz;
mod ready_lists;
mod schedule;
mod word_facts;

pub use cardbox::{Card, Cardbox, Change, Progress, Source};
pub use question::{Answers, Question, StudyList};
pub use quiz::{Asked, Closed, Guess, Quiz, Round};
pub use ready_lists::ReadyList;
pub use schedule::{Day, Grade, Memory};
pub use word_facts::WordFacts;

#[cfg(test)]
mod tests;
