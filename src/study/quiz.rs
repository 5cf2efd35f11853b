//! A quiz: questions asked one after another, and the guesses made at the one in hand.

use super::{Answers, Grade, Question, StudyList};
use crate::tiles::{Rng, Seed, Tile};
use crate::words::PackedWord;
use std::collections::VecDeque;

/// A question, and whether only the answers that most people know are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asked {
    pub question: Question,
    pub everyday: bool,
}

/// One question while it is open.
#[derive(Clone, Debug)]
pub struct Round {
    pub asked: Asked,
    pub answers: Answers,
    pub found: Vec<PackedWord>,
    /// Guesses that fit the question but are not words.
    pub phonies: Vec<PackedWord>,
    /// The question's tiles in the order that they are shown.
    pub tiles: Vec<Tile>,
    pub hints: usize,
    /// The answer that the last hint was about, and how many hints it has had.
    hinted: Option<(PackedWord, usize)>,
    /// The player's yes or no, where the question wants one.
    verdict: Option<bool>,
    /// How good the player's move was, where the question is a position.
    pub marked: Option<Grade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Right,
    /// A good word, though rarer than those that are asked for.
    Extra,
    Repeated,
    Phony,
}

/// A question that is over.
#[derive(Clone, Debug)]
pub struct Closed {
    pub round: Round,
    pub grade: Grade,
}

#[derive(Clone, Debug)]
pub struct Quiz {
    /// `None` once the quiz is over.
    pub round: Option<Round>,
    waiting: VecDeque<Asked>,
    /// The questions that are over, in order.
    pub graded: Vec<(Asked, Grade)>,
    pub words_found: usize,
    pub words_asked: usize,
    rng: Rng,
}

impl Round {
    fn new(asked: Asked, list: StudyList) -> Option<Round> {
        Some(Round {
            asked,
            answers: list.answers(asked.question, asked.everyday)?,
            found: Vec::new(),
            phonies: Vec::new(),
            tiles: asked.question.tiles().to_vec(),
            hints: 0,
            hinted: None,
            verdict: None,
            marked: None,
        })
    }

    /// How many answers it wants.
    pub fn size(&self) -> usize {
        if self.wants_verdict() || self.asked.question.is_position() {
            1
        } else {
            self.answers.required.len()
        }
    }

    pub fn wants_verdict(&self) -> bool {
        matches!(self.asked.question, Question::Validity(_))
    }

    pub fn missing(&self) -> impl Iterator<Item = PackedWord> + '_ {
        self.answers.required.iter().copied().filter(|word| !self.found.contains(word))
    }

    /// How many of the answers that it wants have been given.
    pub fn right(&self) -> usize {
        if self.wants_verdict() {
            usize::from(self.verdict.is_some_and(|good| good != self.answers.required.is_empty()))
        } else if self.asked.question.is_position() {
            usize::from(self.marked.is_some_and(|grade| grade != Grade::Again))
        } else {
            self.size() - self.missing().count()
        }
    }

    pub fn is_answered(&self) -> bool {
        self.verdict.is_some() || self.right() == self.size()
    }

    /// The words that typed letters stand for: themselves or, for a lone hook, the words that it
    /// makes on either side. If it makes none, the back hook stands for both.
    pub fn meanings_of(&self, typed: PackedWord) -> Vec<PackedWord> {
        let (Question::Hooks(stem), 1) = (self.asked.question, typed.len()) else {
            return vec![typed];
        };
        let join =
            |a: PackedWord, b: PackedWord| PackedWord::new(&[a.to_vec(), b.to_vec()].concat());
        let mut made: Vec<_> = join(typed, stem).into_iter().chain(join(stem, typed)).collect();
        made.dedup();
        let fallback = made.last().copied().unwrap_or(typed);
        made.retain(|&word| self.answers.holds(word));
        if made.is_empty() { vec![fallback] } else { made }
    }

    /// The word must [fit](Question::fits) the question.
    pub fn guess(&mut self, word: PackedWord) -> Guess {
        if self.found.contains(&word) {
            Guess::Repeated
        } else if self.answers.holds(word) {
            self.found.push(word);
            if self.answers.required.contains(&word) { Guess::Right } else { Guess::Extra }
        } else {
            if !self.phonies.contains(&word) {
                self.phonies.push(word);
            }
            Guess::Phony
        }
    }

    /// Answers whether the word is good, and says whether that is right.
    pub fn judge(&mut self, is_good: bool) -> bool {
        self.verdict = Some(is_good);
        self.right() == 1
    }

    /// An answer that is still missing, and how many hints it has now had.
    pub fn hint(&mut self) -> Option<(PackedWord, usize)> {
        let word = self.missing().next().filter(|_| !self.wants_verdict())?;
        let before = self.hinted.filter(|&(last, _)| last == word).map_or(0, |(_, hints)| hints);
        self.hints += 1;
        self.hinted = Some((word, before + 1));
        self.hinted
    }

    /// One hint or one phony makes it hard; with more, the player did not know it.
    fn grade(&self) -> Grade {
        match self.hints + self.phonies.len() + usize::from(self.marked == Some(Grade::Hard)) {
            _ if self.right() < self.size() => Grade::Again,
            0 => Grade::Good,
            1 => Grade::Hard,
            _ => Grade::Again,
        }
    }
}

impl Quiz {
    /// `None` if no question has an answer.
    pub fn new(questions: Vec<Asked>, list: StudyList, seed: Seed) -> Option<Quiz> {
        let mut quiz = Quiz {
            round: None,
            waiting: questions.into(),
            graded: Vec::new(),
            words_found: 0,
            words_asked: 0,
            rng: Rng::new(seed),
        };
        quiz.open_next(list);
        quiz.round.is_some().then_some(quiz)
    }

    /// The open question's number, from 1, and how many there are in all.
    pub fn place(&self) -> (usize, usize) {
        let number = self.graded.len() + 1;
        (number, number + self.waiting.len())
    }

    /// Puts an alphagram's tiles in another order, which is no answer. False if there is none.
    pub fn shuffle(&mut self) -> bool {
        const TRIES: usize = 50;
        let Some(round) = &mut self.round else { return false };
        if let Question::Anagrams(_) = round.asked.question {
            let mut tiles = round.tiles.clone();
            for _ in 0..TRIES {
                self.rng.shuffle(&mut tiles);
                let tells = PackedWord::new(&tiles).is_some_and(|word| round.answers.holds(word));
                if tiles != round.tiles && !tells {
                    round.tiles = tiles;
                    return true;
                }
            }
        }
        false
    }

    /// Grades the open question as it stands, and opens the next.
    pub fn close(&mut self, list: StudyList) -> Option<Closed> {
        let round = self.round.take()?;
        let grade = round.grade();
        self.graded.push((round.asked, grade));
        self.words_found += round.right();
        self.words_asked += round.size();
        self.open_next(list);
        Some(Closed { round, grade })
    }

    /// Ends the quiz; the open question does not count.
    pub fn stop(&mut self) {
        self.round = None;
        self.waiting.clear();
    }

    /// The questions that were not answered cleanly.
    pub fn misses(&self) -> Vec<Asked> {
        let misses = self.graded.iter().filter(|&&(_, grade)| grade != Grade::Good);
        misses.map(|&(asked, _)| asked).collect()
    }

    /// The list may have changed since the quiz began, so a question may have lost its answers.
    pub fn open_next(&mut self, list: StudyList) {
        let mut waiting = std::iter::from_fn(|| self.waiting.pop_front());
        self.round = waiting.find_map(|asked| Round::new(asked, list));
    }
}
