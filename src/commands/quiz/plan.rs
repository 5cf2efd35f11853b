//! Choosing a quiz's questions.

use crate::commands::conditions::WordQuery;
use crate::commands::selection::{Chosen, Selection, select};
use crate::game::Keyword;
use crate::session::study::{OpenCardbox, OpenQuiz, StudyContext, Subject};
use crate::session::{Code, Result};
use crate::study::{Ask, Asked, Cardbox, Question, Quiz, ReadyList};
use crate::text::counted;
use crate::tiles::Rng;

/// The questions of a bare `quiz`: a few minutes' work.
const SITTING: usize = 20;

/// A quiz that is about to begin.
pub struct Plan {
    pub subject: Subject,
    pub title: String,
    pub questions: Vec<Asked>,
    /// Whether questions that are answered cleanly become cards too.
    pub keeps_all: bool,
    notes: Vec<String>,
}

impl Plan {
    pub fn of(selection: &Selection, count: Option<usize>, context: StudyContext) -> Result<Plan> {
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
    pub fn due(
        count: Option<usize>,
        cardbox: &mut OpenCardbox,
        context: StudyContext,
    ) -> Result<Plan> {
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
                columns: None,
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
    pub fn again(last: Option<&OpenQuiz>, context: StudyContext) -> Result<Plan> {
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
    pub fn begin(
        self,
        cardbox: &mut OpenCardbox,
        context: StudyContext,
    ) -> Result<(OpenQuiz, Vec<String>)> {
        let Plan { subject, title, questions, keeps_all, mut notes } = self;
        let count = counted(questions.len(), "question");
        let has_words = questions.iter().any(|asked| !asked.question.is_position());
        let is_of_hooks =
            questions.iter().all(|asked| matches!(asked.question, Question::Hooks(_)));
        let quiz = Quiz::new(questions, subject.list(), context.seed).ok_or_else(|| {
            Code::NotFound.because("the word list has no answer to those questions")
        })?;
        let how = match (is_of_hooks, has_words) {
            (true, _) => " A hook is a letter that makes a longer word, put in front or behind.",
            (false, true) => " Type the words that you see.",
            (false, false) => "",
        };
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
