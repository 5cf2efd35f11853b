//! `cards`: looking at the cardbox, and adding, removing and exchanging its cards.

mod changes;
mod export;
mod listing;
mod summary;

pub use summary::cardbox_progress;

use super::conditions::with_conditions;
use super::search::{Destination, destination};
use super::selection::{
    ASK, COLUMNS, Chosen, READY_OR_FILE, Selection, read_selection, with_manner,
};
use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::game::{Effect, Keyword};
use crate::line::{Args, Offer, Opt, ParseError, Parsed, Typed, Value};
use crate::session::{Result, Session};
use crate::view::Reply;
use changes::{add, copy, remove};
use export::{Program, export};
use listing::{list, show_card};
use summary::summary;

pub const CARDS: Spec = Spec {
    name: "cards",
    form: "[add|remove|list|show|import|export|copy]",
    summary: "Show or change the words that you are learning",
    details: "Alone it shows what is due, what is learned and the coming week. `add` and \
        `remove` take words, a ready list, a file or the conditions of `search`: `cards add sevens`, \
        `cards remove qat zax`. A bare `cards add` takes the words and positions offered after a game or a review.\n\
        `show WORD` gives a card's record and the position that it came from. `import PATH` and \
        `export PATH` exchange cards with Zyzzyva and Anki. `copy LIST` brings the cards of \
        another word list, with their schedules. Scripts cannot change the cardbox.",
    options: &with_conditions::<20>(&[
        ASK,
        Opt { about: "", ..COLUMNS },
        Opt::new("for", "zyzzyva|anki", "").offering(Offer::Keywords(Program::words)),
        Opt::switch("overwrite", ""),
        Opt::switch("sure", ""),
    ]),
    examples: &[("cards", ""), ("cards list", "each card, the next due first")],
    offers: &[&[Offer::Words(JOBS)], &READY_OR_FILE],
    read: |args| read(args).map(Command::from),
    ..Spec::PLAIN
};

const JOBS: &[&str] = &["add", "remove", "list", "show", "import", "export", "copy"];

#[derive(Clone, Debug, PartialEq)]
pub enum CardsArgs {
    Summary,
    List,
    /// With no selection, the misses that were offered last.
    Add(Option<Selection>),
    Remove {
        selection: Selection,
        sure: bool,
    },
    /// With no tiles, the quiz's open question.
    Show(Option<Typed>),
    Export(Destination, Program),
    /// From the cardbox of the word list with this name.
    Copy(String),
}

fn read(args: &mut Args) -> Parsed<CardsArgs> {
    let Some(job) = args.optional("what to do") else { return Ok(CardsArgs::Summary) };
    let needs = |what, example| ParseError::Missing { command: "cards", what, example };
    let mut word = |what, example| args.required(what).map_err(|_| needs(what, example));
    Ok(match job.text.to_lowercase().as_str() {
        "add" => CardsArgs::Add(read_selection(args)?),
        "remove" => CardsArgs::Remove {
            selection: read_selection(args)?
                .ok_or(needs("the cards to remove", "cards remove qat"))?,
            sure: args.switch("sure")?,
        },
        "list" => CardsArgs::List,
        "show" => CardsArgs::Show(args.optional("a word").map(|word| Typed(word.text))),
        "import" => {
            let path = word("a path", "cards import words.txt")?.path()?;
            CardsArgs::Add(Some(with_manner(Chosen::File(path), args)?))
        }
        "export" => {
            let path = word("a path", "cards export deck.txt for=anki")?.path()?;
            let program = args.option("for", Value::keyword)?.unwrap_or(Program::Zyzzyva);
            CardsArgs::Export(destination(path, args)?, program)
        }
        "copy" => CardsArgs::Copy(word("a word list", "cards copy wordnik")?.text),
        _ => return Err(job.refuse_among(JOBS)),
    })
}

impl Action for CardsArgs {
    fn effect(&self, session: &Session) -> Effect {
        match self {
            CardsArgs::Add(Some(selection)) => selection.effect(session),
            _ => Effect::Looks,
        }
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (study, context) = session.study_parts();
        let cardbox = &mut study.cardbox;
        let reply = match self.clone() {
            CardsArgs::Summary => Ok(summary(cardbox, context)?.into()),
            CardsArgs::List => list(cardbox, context),
            CardsArgs::Add(Some(selection)) => add(&selection, cardbox, context),
            CardsArgs::Add(None) => study.offer.accept(cardbox, context),
            CardsArgs::Remove { selection, sure } => remove(&selection, sure, cardbox, context),
            CardsArgs::Show(word) => {
                let open = study.quiz.as_ref();
                let open =
                    open.and_then(|it| Some((it.quiz.round.as_ref()?.asked.question, &it.subject)));
                show_card(word.as_ref(), open, cardbox, context)
            }
            CardsArgs::Export(to, program) => export(&to, program, cardbox, context),
            CardsArgs::Copy(list) => copy(&list, cardbox, context),
        }?;
        Ok(reply.noting(study.cardbox.notice()))
    }

    fn tiles_named(&self) -> Option<&Typed> {
        match self {
            CardsArgs::Add(selection) => selection.as_ref()?.tiles_named(),
            _ => None,
        }
    }
}
