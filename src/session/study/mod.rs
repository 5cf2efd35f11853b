//! Learning words: searches, quizzes and the cardbox. None of it changes the game in hand.

mod answer;
mod cardbox;
mod cards;
mod context;
mod offer;
mod quiz;
mod search;
mod selection;
mod wiring;

use crate::command::{
    self, AnalysisCommand, CardsJob, Command, GameCommand, SolitaireCommand, StudyCommand, Typed,
};
use crate::engine::SearchControl;
use crate::game::{Game, Seat};
use crate::session::reply::{QuizLine, Quizzed, Reply};
use crate::session::{Code, Result};
use answer::OpenQuiz;
use cardbox::OpenCardbox;
use context::StudyContext;
use offer::Offer;
use quiz::Plan;

#[derive(Clone, Default)]
pub struct Study {
    /// The last quiz, which is kept once it is over for the sake of `quiz again`.
    quiz: Option<OpenQuiz>,
    cardbox: OpenCardbox,
    offer: Offer,
}

impl Study {
    fn open_quiz(&self) -> Option<&OpenQuiz> {
        self.quiz.as_ref().filter(|open| open.quiz.round.is_some())
    }

    /// What the prompt says while a question is open.
    pub fn prompt(&self) -> Option<String> {
        self.open_quiz()?.prompt()
    }

    /// The line as a guess, if a quiz is open and its words fit the question, or name no command.
    /// A few everyday words give the question up or end the quiz.
    pub fn as_guess(&self, line: &str) -> Option<Command> {
        let open = self.open_quiz()?;
        let words = line.split(|c: char| c.is_whitespace() || c == ',').filter(|it| !it.is_empty());
        let words: Vec<&str> = words.take_while(|word| !word.starts_with('#')).collect();
        // At the prompt these are surely about the question. A script's `pass` stays a move.
        if let [word] = words[..]
            && open.is_at_prompt
            && !open.is_answer(word)
        {
            match word.to_lowercase().as_str() {
                "pass" | "skip" | "next" => return Some(StudyCommand::GiveUp.into()),
                "stop" => return Some(StudyCommand::StopQuiz.into()),
                _ => {}
            }
        }
        let is_guess = words.iter().all(|word| open.is_answer(word))
            || (words.iter().all(|word| open.subject.read(word).is_some())
                && (command::spec_named(words[0]).is_err()
                    || (open.is_answer(words[0]) && command::parse(line).is_err())));
        let typed = words.iter().map(|&word| Typed(word.to_owned()));
        (is_guess && !words.is_empty()).then(|| StudyCommand::Guess(typed.collect()).into())
    }

    /// While a quiz is open, `hint`, `shuffle` and `giveup` are about its question.
    pub fn redirect(&self, command: Command) -> Command {
        match command {
            _ if self.open_quiz().is_none() => command,
            Command::Analysis(AnalysisCommand::Hint { .. }) => StudyCommand::Hint.into(),
            Command::Game(GameCommand::Shuffle) => StudyCommand::Shuffle.into(),
            Command::Solitaire(SolitaireCommand::GiveUp) => StudyCommand::GiveUp.into(),
            _ => command,
        }
    }

    pub fn run(&mut self, command: StudyCommand, context: StudyContext) -> Result<Reply> {
        let reply = match command {
            StudyCommand::Search { query, order, to } => {
                search::search(&query, order, to.as_ref(), context)
            }
            StudyCommand::Quiz { selection: Some(selection), count } => {
                self.begin(Plan::of(&selection, count, context)?, context)
            }
            StudyCommand::Quiz { selection: None, count: None } if self.open_quiz().is_some() => {
                self.step(context, |_| Ok((Quizzed::showing_question(), false)))
            }
            StudyCommand::Quiz { selection: None, count } => {
                let plan = Plan::due(count, &mut self.cardbox, context)?;
                self.begin(plan, context)
            }
            StudyCommand::QuizAgain => {
                self.begin(Plan::again(self.quiz.as_ref(), context)?, context)
            }
            StudyCommand::StopQuiz => self.step(context, |open| {
                open.quiz.stop();
                Ok((Quizzed::default(), false))
            }),
            StudyCommand::Guess(words) => self.step(context, |open| {
                let said = open.guess(&words)?;
                Ok((said, open.quiz.round.as_ref().is_some_and(|round| round.is_answered())))
            }),
            StudyCommand::Hint => self.step(context, |open| Ok((open.hint()?, false))),
            StudyCommand::Shuffle => self.step(context, |open| {
                let remark = "These tiles cannot be shuffled without spoiling the question.";
                let remark = (!open.quiz.shuffle()).then(|| QuizLine::Remark(remark.to_owned()));
                Ok((
                    Quizzed { lines: Vec::from_iter(remark), ..Quizzed::showing_question() },
                    false,
                ))
            }),
            StudyCommand::GiveUp => self.step(context, |_| Ok((Quizzed::default(), true))),
            StudyCommand::Cards(job) => self.cards(job, context),
        }?;
        Ok(reply.noting(self.cardbox.notice()))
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

    fn cards(&mut self, job: CardsJob, context: StudyContext) -> Result<Reply> {
        let cardbox = &mut self.cardbox;
        match job {
            CardsJob::Summary => Ok(cards::summary(cardbox, context)?.into()),
            CardsJob::List => cards::list(cardbox, context),
            CardsJob::Add(Some(selection)) => cards::add(&selection, cardbox, context),
            CardsJob::Add(None) => self.offer.accept(cardbox, context),
            CardsJob::Remove { selection, sure } => {
                cards::remove(&selection, sure, cardbox, context)
            }
            CardsJob::Show(word) => {
                let open = self.quiz.as_ref();
                let open =
                    open.and_then(|it| Some((it.quiz.round.as_ref()?.asked.question, &it.subject)));
                offer::show(word.as_ref(), open, cardbox, context)
            }
            CardsJob::Export(to, program) => cards::export(&to, program, cardbox, context),
            CardsJob::Copy(list) => cards::copy(&list, cardbox, context),
        }
    }

    /// Offers the words that these seats missed. A script could not take them, so it gets no offer.
    pub fn offer(
        &mut self,
        games: &[(&Game, Vec<Seat>)],
        context: StudyContext,
        control: SearchControl,
    ) -> Option<String> {
        let (offer, sentence) = context.may_write.then(|| Offer::of(games, context, control))?;
        self.offer = offer;
        sentence
    }

    /// A sentence for `stats`; `None` while there is no card.
    pub fn progress(&mut self, context: StudyContext) -> Option<String> {
        let summary =
            cards::summary(&mut self.cardbox, context).ok().filter(|it| it.progress.cards > 0)?;
        let notice = self.cardbox.notice().map(|notice| notice + " ").unwrap_or_default();
        Some(format!("{notice}Cardbox: {}.", summary.in_brief().join(". So far: ")))
    }
}

#[cfg(test)]
mod tests;
