//! `quiz` and `guess`: choosing questions, marking answers, and going from one question to the next.

mod position;

use super::conditions::{WordQuery, with_conditions};
use super::read::parse;
use super::search::hooked;
use super::selection::{ASK, Chosen, READY_OR_FILE, Selection, read_selection, select};
use super::{Action, Command, Spec, find_spec};
use crate::engine::SearchControl;
use crate::formats::cgp;
use crate::formats::text::excerpt;
use crate::game::{Effect, Keyword};
use crate::line::{Args, Offer, Opt, Parsed, Typed, TypedMove, Value};
use crate::session::study::{OpenCardbox, OpenQuiz, Study, StudyContext, Subject};
use crate::session::{Code, Error, Result, Session};
use crate::study::{
    Ask, Asked, Cardbox, Closed, Grade, Guess, Question, Quiz, ReadyList, Round, WordFacts,
};
use crate::text::{Ink, Page, Row, Text, counted};
use crate::tiles::Rng;
use crate::view::{Body, Reply};
use crate::words::PackedWord;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub const QUIZ: Spec = Spec {
    name: "quiz",
    form: "[LIST|PATTERN|FILE|again|stop]",
    summary: "Practise words and positions",
    details: "Alone it asks the cards that are due, or else teaches new words. The ready lists are \
        twos, threes, q-without-u, jqxz, vowel-dumps, sevens and eights; the conditions of \
        `search` make others.\n\
        Type each word that the tiles make. `hint`, `shuffle` and `giveup` are about the \
        question, and other commands work as ever. What you miss becomes a card.",
    options: &with_conditions::<17>(&[ASK, Opt::new("count", "N", "At most so many questions")]),
    examples: &[
        ("quiz", "what is due"),
        ("quiz twos", "a ready list"),
        ("quiz length=7 probability=1-20", ""),
        ("quiz length=2 ask=hooks", ""),
    ],
    offers: &[&[READY_OR_FILE[0], Offer::Words(&["again", "stop"]), READY_OR_FILE[1]]],
    read: |args| read(args).map(Command::from),
    ..Spec::PLAIN
};

pub const GUESS: Spec = Spec {
    name: "guess",
    form: "WORD...",
    summary: "Answer a quiz's question",
    details: "`guess` may be left out before words made of the question's tiles. To run a \
        command that is such a word, put a colon before it: `:hint`.",
    examples: &[("guess trainee retinae", "")],
    read: |args| Ok(QuizArgs::Guess(args.list_of_words()?).into()),
    ..Spec::PLAIN
};

/// The questions of a bare `quiz`: a few minutes' work.
const SITTING: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum QuizArgs {
    /// With no selection, what is due.
    Begin {
        selection: Option<Selection>,
        count: Option<usize>,
    },
    Again,
    Stop,
    Guess(Vec<Typed>),
    /// What a move means while the question is a position.
    Move(TypedMove),
    /// What `hint`, `shuffle` and `giveup` mean while a quiz is open.
    Hint,
    Shuffle,
    GiveUp,
}

fn read(args: &mut Args) -> Parsed<QuizArgs> {
    if args.keyword("again") {
        Ok(QuizArgs::Again)
    } else if ["stop", "off", "end", "quit"].iter().any(|word| args.keyword(word)) {
        Ok(QuizArgs::Stop)
    } else {
        Ok(QuizArgs::Begin {
            selection: read_selection(args)?,
            count: args.option("count", Value::count)?,
        })
    }
}

/// What a line did in a quiz, and where the quiz then stands.
#[derive(Clone, Debug, Default, Serialize)]
struct Quizzed {
    #[serde(flatten)]
    open: Option<OpenQuestion>,
    right: Vec<String>,
    wrong: Vec<String>,
    missed: Vec<String>,
    hint: Option<String>,
    /// Once the quiz is over.
    score: Option<QuizScore>,
    #[serde(skip)]
    lines: Vec<QuizLine>,
    /// The board of a position that has just been answered.
    #[serde(skip)]
    solution: Option<Reply>,
    /// Whether the open question is new or rearranged, and so worth showing.
    #[serde(skip)]
    shows_question: bool,
}

impl Quizzed {
    fn showing_question() -> Quizzed {
        Quizzed { shows_question: true, ..Quizzed::default() }
    }
}

#[derive(Clone, Debug, Serialize)]
struct OpenQuestion {
    question: String,
    kind: &'static str,
    answers: usize,
    found: usize,
    /// From 1, of `questions`.
    number: usize,
    questions: usize,
    /// The tiles in the order to show them.
    tiles: Vec<String>,
    /// Of a position.
    #[serde(skip_serializing_if = "Option::is_none")]
    cgp: Option<String>,
    #[serde(skip)]
    task: Option<String>,
    #[serde(skip)]
    form: Question,
    #[serde(skip)]
    is_from_game: bool,
}

#[derive(Clone, Debug)]
enum QuizLine {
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
enum AnswerMark {
    Right,
    /// Found, though too rare to be asked for.
    Extra,
    Missed,
    /// Neither found nor asked for.
    Also,
}

#[derive(Clone, Debug, Serialize)]
struct QuizScore {
    questions: usize,
    /// Answered in full with no hint and no phony.
    correct: usize,
    words: usize,
    found: usize,
    /// The other questions.
    misses: Vec<String>,
}

impl Action for QuizArgs {
    fn effect(&self, session: &Session) -> Effect {
        match self {
            QuizArgs::Begin { selection: Some(selection), .. } => selection.effect(session),
            _ => Effect::Looks,
        }
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (study, context) = session.study_parts();
        let reply = match self.clone() {
            QuizArgs::Begin { selection: Some(selection), count } => {
                study.begin(Plan::of(&selection, count, context)?, context)
            }
            QuizArgs::Begin { selection: None, count: None } if study.open_quiz().is_some() => {
                study.step(context, |_| Ok((Quizzed::showing_question(), false)))
            }
            QuizArgs::Begin { selection: None, count } => {
                let plan = Plan::due(count, &mut study.cardbox, context)?;
                study.begin(plan, context)
            }
            QuizArgs::Again => study.begin(Plan::again(study.quiz.as_ref(), context)?, context),
            QuizArgs::Stop => study.step(context, |open| {
                open.quiz.stop();
                Ok((Quizzed::default(), false))
            }),
            QuizArgs::Move(typed) => {
                study.step(context, |open| Ok((open.answer(&typed, context, control)?, true)))
            }
            QuizArgs::Guess(words) => study.step(context, |open| {
                if open.position.is_some() {
                    return Ok((open.answer_word(&words[0], context, control)?, true));
                }
                let said = open.guess(&words)?;
                Ok((said, open.quiz.round.as_ref().is_some_and(|round| round.is_answered())))
            }),
            QuizArgs::Hint => study.step(context, |open| Ok((open.hint()?, false))),
            QuizArgs::Shuffle => study.step(context, |open| {
                let remark = "These tiles cannot be shuffled without spoiling the question.";
                let remark = (!open.quiz.shuffle()).then(|| QuizLine::Remark(remark.to_owned()));
                Ok((
                    Quizzed { lines: Vec::from_iter(remark), ..Quizzed::showing_question() },
                    false,
                ))
            }),
            QuizArgs::GiveUp => study.step(context, |_| Ok((Quizzed::default(), true))),
        }?;
        Ok(reply.noting(study.cardbox.notice()))
    }

    fn tiles_named(&self) -> Option<&Typed> {
        match self {
            QuizArgs::Begin { selection, .. } => selection.as_ref()?.tiles_named(),
            _ => None,
        }
    }
}

impl Study {
    /// The line as a guess, if a quiz is open and its words fit the question, or name no command.
    /// A few everyday words give the question up or end the quiz.
    pub fn as_guess(&self, line: &str) -> Option<Command> {
        let open = self.open_quiz()?;
        let words = line.split(|c: char| c.is_whitespace() || c == ',').filter(|it| !it.is_empty());
        let words: Vec<&str> = words.take_while(|word| !word.starts_with('#')).collect();
        if let [word] = words[..]
            && !open.is_answer(word)
        {
            match word.to_lowercase().as_str() {
                "pass" if open.position.is_some() => return None,
                "pass" | "skip" | "next" => return Some(QuizArgs::GiveUp.into()),
                "stop" => return Some(QuizArgs::Stop.into()),
                _ => {}
            }
        }
        let is_guess = words.iter().all(|word| open.is_answer(word))
            || (words.iter().all(|word| open.subject.read(word).is_some())
                && (find_spec(words[0]).is_none()
                    || (open.is_answer(words[0]) && parse(line).is_err())));
        let typed = words.iter().map(|&word| Typed(word.to_owned()));
        (is_guess && !words.is_empty() && (open.position.is_none() || words.len() == 1))
            .then(|| QuizArgs::Guess(typed.collect()).into())
    }

    /// While a quiz is open, `hint`, `shuffle` and `giveup` are about its question, and if that is a
    /// position, so are moves. What would show the game's board or bag shows the question again.
    pub fn redirect(&self, command: Command) -> Command {
        let is_on_board = self.open_quiz().is_some_and(|open| open.position.is_some());
        match command {
            _ if self.open_quiz().is_none() => command,
            Command::Play(play) if is_on_board => QuizArgs::Move(TypedMove::Play(play)).into(),
            Command::Exchange(tiles) if is_on_board => {
                QuizArgs::Move(TypedMove::exchange(tiles)).into()
            }
            Command::Pass if is_on_board => QuizArgs::Move(TypedMove::Pass).into(),
            Command::Fit(fit) if is_on_board => QuizArgs::Guess(vec![fit.0]).into(),
            Command::Board(_) | Command::Bag(_) | Command::Score(_) if is_on_board => {
                QuizArgs::Begin { selection: None, count: None }.into()
            }
            Command::Hint(_) => QuizArgs::Hint.into(),
            Command::Shuffle(_) => QuizArgs::Shuffle.into(),
            Command::GiveUp(_) => QuizArgs::GiveUp.into(),
            _ => command,
        }
    }

    fn begin(&mut self, plan: Plan, context: StudyContext) -> Result<Reply> {
        let (open, opening) = plan.begin(&mut self.cardbox, context)?;
        let lines =
            self.cardbox.notice().into_iter().chain(opening).map(QuizLine::Remark).collect();
        let said = Quizzed { lines, ..Quizzed::showing_question() };
        Ok(self.quiz.insert(open).reply(said, &self.cardbox, context))
    }

    /// Acts on the open question. `act` also says whether that question is now over.
    fn step(
        &mut self,
        context: StudyContext,
        act: impl FnOnce(&mut OpenQuiz) -> Result<(Quizzed, bool)>,
    ) -> Result<Reply> {
        let open = self.quiz.as_mut().filter(|open| open.quiz.round.is_some());
        let open =
            open.ok_or_else(|| Code::NotApplicable.because("no quiz is open; `quiz` starts one"))?;
        let (mut said, is_over) = act(open)?;
        if is_over {
            open.close(&mut said, &mut self.cardbox, context);
        }
        Ok(open.reply(said, &self.cardbox, context))
    }
}

/// A quiz that is about to begin.
struct Plan {
    subject: Subject,
    title: String,
    questions: Vec<Asked>,
    /// Whether questions that are answered cleanly become cards too.
    keeps_all: bool,
    notes: Vec<String>,
}

impl Plan {
    fn of(selection: &Selection, count: Option<usize>, context: StudyContext) -> Result<Plan> {
        let subject = context.subject_with_meanings()?;
        let selected = select(selection, &subject, context)?.answerable(selection, &subject)?;
        let mut questions = selected.questions;
        if !selected.is_ordered {
            Rng::new(context.seed).shuffle(&mut questions);
        }
        questions.truncate(count.unwrap_or(usize::MAX));
        let title = match &selection.chosen {
            Chosen::Search(query) => query.ready.map_or("Quiz", ReadyList::title),
            _ => "Quiz",
        };
        Ok(Plan {
            subject,
            title: title.to_owned(),
            questions,
            keeps_all: false,
            notes: selected.notes,
        })
    }

    /// The cards that are due, or else new ones from the first ready list that still has some.
    fn due(count: Option<usize>, cardbox: &mut OpenCardbox, context: StudyContext) -> Result<Plan> {
        let (subject, count) = (context.subject_with_meanings()?, count.unwrap_or(SITTING));
        let empty = Cardbox::default();
        let cards = match context.session.home.root() {
            Some(_) => cardbox.open(&subject, context)?.cards(),
            None => &empty,
        };
        let mut questions = cards.due(context.today());
        if !questions.is_empty() {
            let title = format!("{} due", counted(questions.len(), "card"));
            questions.truncate(count);
            return Ok(Plan { subject, title, questions, keeps_all: true, notes: Vec::new() });
        }
        for &(_, ready) in ReadyList::WORDS {
            let query = WordQuery { ready: Some(ready), ..WordQuery::default() };
            let selection = Selection {
                chosen: Chosen::Search(Box::new(query)),
                ask: Ask::Anagrams,
                order: None,
            };
            let Ok(mut plan) = Plan::of(&selection, None, context) else { continue };
            plan.questions.retain(|asked| cards.get(asked.question).is_none());
            plan.questions.truncate(count);
            if !plan.questions.is_empty() {
                plan.notes.extend(
                    (cards.len() > 0).then(|| "No card is due, so these are new.".to_owned()),
                );
                return Ok(Plan { keeps_all: true, ..plan });
            }
        }
        let why = "no card is due, and the ready lists are all in the cardbox; `cards add length=4` adds more";
        Err(Code::NotApplicable.because(why))
    }

    /// The misses of the last quiz.
    fn again(last: Option<&OpenQuiz>, context: StudyContext) -> Result<Plan> {
        let missed = last.map(|last| (last.subject.clone(), last.quiz.misses()));
        let (subject, mut questions) =
            missed.filter(|(_, misses)| !misses.is_empty()).ok_or_else(|| {
                Code::NotApplicable
                    .because("there are no misses to ask again; `quiz` starts a quiz")
            })?;
        Rng::new(context.seed).shuffle(&mut questions);
        Ok(Plan {
            subject,
            title: "Your misses".to_owned(),
            questions,
            keeps_all: false,
            notes: Vec::new(),
        })
    }

    /// The quiz, and the sentences that open it.
    fn begin(
        self,
        cardbox: &mut OpenCardbox,
        context: StudyContext,
    ) -> Result<(OpenQuiz, Vec<String>)> {
        let Plan { subject, title, questions, keeps_all, mut notes } = self;
        let count = counted(questions.len(), "question");
        let has_words = questions.iter().any(|asked| !asked.question.is_position());
        let quiz = Quiz::new(questions, subject.list(), context.seed).ok_or_else(|| {
            Code::NotFound.because("the word list has no answer to those questions")
        })?;
        let how = if has_words { " Type the words that you see." } else { "" };
        let helps = if has_words { "and `shuffle` help" } else { "helps" };
        notes.push(format!("{title}: {count}.{how}"));
        notes.push(format!("`hint` {helps}, `giveup` shows the answers, and `quiz stop` leaves."));
        notes.extend((has_words && (keeps_all || context.may_write)).then(|| {
            "Small letters beside an answer are its hooks: each makes a longer word of it.".into()
        }));
        let mut open = OpenQuiz { quiz, subject, keeps_all, has_warned: false, position: None };
        open.read_position(cardbox, context);
        // Opened now, so that no answer has to wait for it.
        if context.may_write {
            notes.extend(cardbox.open(&open.subject, context).err().map(|error| open.warn(&error)));
        }
        Ok((open, notes))
    }
}

impl OpenQuiz {
    fn warn(&mut self, error: &Error) -> String {
        match std::mem::replace(&mut self.has_warned, true) {
            true => "Warning: this answer could not be kept.".to_owned(),
            false => {
                format!("Warning: {error}. The quiz goes on, but its answers may not be kept.")
            }
        }
    }

    /// Whether this text, typed alone, can only be meant as an answer.
    fn is_answer(&self, text: &str) -> bool {
        let Some(round) = &self.quiz.round else { return false };
        let fits =
            |word| round.meanings_of(word).into_iter().any(|it| round.asked.question.fits(it));
        match round.wants_verdict() {
            true => bool::from_word(text).is_some(),
            false => self.subject.read(text).is_some_and(fits),
        }
    }

    fn guess(&mut self, typed: &[Typed]) -> Result<Quizzed> {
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
                format!("{word} is not {letters} with one more letter, so it does not count.")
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
    fn hint(&mut self) -> Result<Quizzed> {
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
    fn close(&mut self, said: &mut Quizzed, cardbox: &mut OpenCardbox, context: StudyContext) {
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
    fn reply(&self, mut said: Quizzed, cardbox: &OpenCardbox, context: StudyContext) -> Reply {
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
        let misses: Vec<_> =
            quiz.misses().iter().map(|it| subject.letters_of(it.question)).collect();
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
    let source = if open.is_from_game { "; `cards show` gives its game" } else { "" };
    page.wrap(row.and("   ", Ink::Plain), format!("{task}{found}{source}"));
}

fn score(score: &QuizScore, page: &mut Page) {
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
