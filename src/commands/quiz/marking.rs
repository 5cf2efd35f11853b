//! Marking answers, giving hints, and going from one question to the next.

use super::position;
use super::reply::{AnswerMark, OpenQuestion, QuizLine, QuizScore, Quizzed};
use crate::formats::cgp;
use crate::formats::text::excerpt;
use crate::game::Keyword;
use crate::line::Typed;
use crate::session::study::{OpenCardbox, OpenQuiz, StudyContext, Subject};
use crate::session::{Code, Error, Result};
use crate::study::{Closed, Grade, Guess, Question, Round};
use crate::text::counted;
use crate::view::Reply;
use crate::words::PackedWord;

impl OpenQuiz {
    pub fn warn(&mut self, error: &Error) -> String {
        match std::mem::replace(&mut self.has_warned, true) {
            true => "Warning: this answer could not be kept.".to_owned(),
            false => {
                format!("Warning: {error}. The quiz goes on, but its answers may not be kept.")
            }
        }
    }

    /// Whether this text, typed alone, can only be meant as an answer.
    pub fn is_answer(&self, text: &str) -> bool {
        let Some(round) = &self.quiz.round else { return false };
        let fits =
            |word| round.meanings_of(word).into_iter().any(|it| round.asked.question.fits(it));
        match round.wants_verdict() {
            true => bool::from_word(text).is_some(),
            false => self.subject.read(text).is_some_and(fits),
        }
    }

    pub fn guess(&mut self, typed: &[Typed]) -> Result<Quizzed> {
        let (subject, mut said) = (&self.subject, Quizzed::default());
        let Some(round) = &mut self.quiz.round else { return Ok(said) };
        let letters = subject.letters_of(round.asked.question);
        if round.wants_verdict() {
            let is_good = if let [Typed(text)] = typed { bool::from_word(text) } else { None };
            let is_good = is_good.ok_or_else(|| {
                Code::BadArgument.because(format!("is {letters} a word? Type yes or no"))
            })?;
            if round.judge(is_good) { &mut said.right } else { &mut said.wrong }.push(letters);
            return Ok(said);
        }
        let misfit = |word: &str| match round.asked.question {
            Question::Hooks(_) => {
                format!(
                    "{word} is not {letters} with one more letter, so it does not count; type several hooks with spaces between."
                )
            }
            _ => format!("{word} is not made of the tiles {letters}, so it does not count."),
        };
        let mut words = Vec::new();
        for Typed(text) in typed {
            let meanings =
                subject.read(text).map(|word| round.meanings_of(word)).unwrap_or_default();
            if meanings.iter().any(|&word| round.asked.question.fits(word)) {
                words.extend(meanings);
            } else {
                said.wrong.push(excerpt(text).to_uppercase());
                said.lines.push(QuizLine::Remark(misfit(&excerpt(text).to_uppercase())));
            }
        }
        for word in words {
            let text = subject.spell(word);
            match round.guess(word) {
                Guess::Repeated => {
                    said.lines.push(QuizLine::Remark(format!("You have {text} already.")))
                }
                Guess::Phony => {
                    let why = format!("{text} is not in the word list.");
                    said.lines.push(QuizLine::Verdict {
                        word: "Wrong",
                        is_good: false,
                        text: why.into(),
                    });
                    said.wrong.push(text);
                }
                guess => {
                    let mark =
                        if guess == Guess::Right { AnswerMark::Right } else { AnswerMark::Extra };
                    said.lines.push(answer_line(mark, word, round, subject));
                    said.right.push(text);
                }
            }
        }
        Ok(said)
    }

    /// The meaning of a missing word where that does not spell it out, then more and more of it.
    pub fn hint(&mut self) -> Result<Quizzed> {
        if let Some(hint) = self.hint_at_move() {
            let lines = vec![QuizLine::Remark(format!("Hint    {hint}"))];
            return Ok(Quizzed { hint: Some(hint), lines, ..Quizzed::default() });
        }
        let subject = &self.subject;
        let hinted =
            self.quiz.round.as_mut().and_then(|round| Some((round.hint()?, round.asked.question)));
        let ((word, hints), question) = hinted.ok_or_else(|| {
            Code::NotApplicable.because("this question has no hint; type yes or no")
        })?;
        let facts = subject.facts(word);
        let stem: String = facts.word.chars().take(4).collect();
        let tells = |meaning: &String| {
            let meaning = meaning.to_uppercase();
            meaning.split(|c: char| !c.is_alphabetic()).any(|it| it.starts_with(&stem))
        };
        let meaning = facts.meaning.filter(|meaning| !tells(meaning));
        let letters = word.to_vec();
        // The first letter of a short word is most of the answer, so its meaning goes alone.
        let shown =
            (hints - usize::from(meaning.is_some() && letters.len() < 4)).min(letters.len() - 1);
        let shape = match question {
            Question::Hooks(stem) if word.letters().skip(1).eq(stem.letters()) => {
                format!("_{}", subject.spell(stem))
            }
            Question::Hooks(stem) => format!("{}_", subject.spell(stem)),
            _ => subject.tiles.word(&letters[..shown]) + &"_".repeat(letters.len() - shown),
        };
        let hint = shape + &meaning.map(|meaning| format!(" ({meaning})")).unwrap_or_default();
        let lines = vec![QuizLine::Remark(format!("Hint    {hint}"))];
        Ok(Quizzed { hint: Some(hint), lines, ..Quizzed::default() })
    }

    /// Shows the rest of the open question's answers, stores its grade and opens the next.
    pub fn close(&mut self, said: &mut Quizzed, cardbox: &mut OpenCardbox, context: StudyContext) {
        let Some(Closed { round, grade }) = self.quiz.close(self.subject.list()) else { return };
        let subject = &self.subject;
        let is_right = round.right() == round.size();
        if let Some(card) = self.position.take() {
            let (solution, best) =
                position::solution(&card, std::mem::take(&mut said.lines), context);
            said.solution = Some(solution);
            said.missed.extend((!is_right).then(|| best.plain()));
        } else if round.wants_verdict() {
            let (word, letters) =
                (round.asked.question.tiles(), subject.letters_of(round.asked.question));
            let (mark, name) = if is_right {
                (AnswerMark::Right, "Right")
            } else {
                (AnswerMark::Missed, "Missed")
            };
            said.lines.push(match round.answers.holds(word) {
                true => answer_line(mark, word, &round, subject),
                false => {
                    let text = format!("{letters} is not in the word list.");
                    QuizLine::Verdict { word: name, is_good: is_right, text: text.into() }
                }
            });
            said.missed.extend((!is_right).then_some(letters));
        } else {
            for word in round.missing() {
                said.lines.push(answer_line(AnswerMark::Missed, word, &round, subject));
                said.missed.push(subject.spell(word));
            }
            let rare = round.answers.optional.iter().filter(|word| !round.found.contains(word));
            said.lines
                .extend(rare.map(|&word| answer_line(AnswerMark::Also, word, &round, subject)));
        }
        if is_right && grade != Grade::Good && said.solution.is_none() {
            let why = "All found, but a hint or a wrong word makes it one to practise.";
            said.lines.push(QuizLine::Remark(why.to_owned()));
        }
        said.shows_question = true;
        if context.may_write
            && let Err(error) =
                cardbox.record((round.asked, grade), self.keeps_all, subject, context)
        {
            said.lines.push(QuizLine::Remark(self.warn(&error)));
        }
        self.read_position(cardbox, context);
    }

    /// Adds where the quiz now stands: its open question, or its score.
    pub fn reply(&self, mut said: Quizzed, cardbox: &OpenCardbox, context: StudyContext) -> Reply {
        let (quiz, subject) = (&self.quiz, &self.subject);
        let (cards, solution) = (cardbox.cards_of(subject, context), said.solution.take());
        if let Some(round) = &quiz.round {
            let (question, (number, questions)) = (round.asked.question, quiz.place());
            said.open = Some(OpenQuestion {
                question: subject.letters_of(question),
                kind: question.kind(),
                answers: round.size(),
                found: round.right(),
                number,
                questions,
                tiles: round
                    .tiles
                    .iter()
                    .map(|&tile| subject.tiles.label(tile).to_owned())
                    .collect(),
                cgp: self.position.as_ref().map(|it| cgp::write(&it.game, |_| true)),
                task: self.position.as_deref().map(position::task),
                form: question,
                is_from_game: cards
                    .and_then(|it| it.get(question))
                    .is_some_and(|it| it.source.is_some()),
            });
            let board = self.position.as_ref().map(|it| it.scene(context.session.settings));
            return match (board, solution) {
                // The next board has a page of its own, after the last one's solution.
                (Some(board), Some(solution)) => {
                    let slides = vec![solution, Reply::from(said.clone()).showing(board)];
                    Reply::from(Quizzed { lines: Vec::new(), shows_question: false, ..said })
                        .with_slides(slides)
                }
                (Some(board), None) if said.shows_question => Reply::from(said).showing(board),
                (_, solution) => Reply::from(said).with_slides(Vec::from_iter(solution)),
            };
        }
        let misses: Vec<_> = quiz
            .misses()
            .iter()
            .map(|it| subject.name_of(it.question, cards.and_then(|cards| cards.get(it.question))))
            .collect();
        let is_kept = context.may_write && !self.has_warned;
        let note = match cards.filter(|_| is_kept).map(|cards| cards.progress(context.today()).due)
        {
            Some(_) if !misses.is_empty() => Some(
                "`quiz again` asks those now, and the cardbox will bring them back.".to_owned(),
            ),
            None if !misses.is_empty() => Some("`quiz again` asks those again.".to_owned()),
            Some(due @ 1..) => Some(format!("{} still due: `quiz` goes on.", counted(due, "card"))),
            Some(_) if self.keeps_all => {
                Some("No card is due now. `quiz` goes on with new words.".to_owned())
            }
            _ => None,
        };
        said.score = Some(QuizScore {
            questions: quiz.graded.len(),
            correct: quiz.graded.iter().filter(|(_, grade)| *grade == Grade::Good).count(),
            words: quiz.words_asked,
            found: quiz.words_found,
            misses,
        });
        Reply::from(said).with_slides(Vec::from_iter(solution)).noting(note)
    }
}

fn answer_line(mark: AnswerMark, word: PackedWord, round: &Round, subject: &Subject) -> QuizLine {
    let all = round.answers.required.iter().chain(&round.answers.optional);
    let widths = all
        .map(|&it| subject.facts(it).hooks())
        .map(|(a, b)| (a.chars().count(), b.chars().count()));
    let room = widths.fold((0, 0), |(front, back), (a, b)| (a.max(front), b.max(back)));
    QuizLine::Answer { mark, facts: subject.facts(word), room }
}
