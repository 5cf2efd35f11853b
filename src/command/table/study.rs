//! Learning words: searches, quizzes and the cardbox.

use super::conditions::{WordQuery, with_conditions};
use crate::command::args::{Args, Parsed, Value};
use crate::command::spec::{Offer, Opt, Spec};
use crate::command::{ParseError, Typed};
use crate::game::Keyword;
use crate::storage::Place;
use crate::study::{Ask, ReadyList};
use crate::words::Order;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub enum StudyCommand {
    Search {
        query: Box<WordQuery>,
        order: Order,
        to: Option<Destination>,
    },
    /// With no selection, what is due.
    Quiz {
        selection: Option<Selection>,
        count: Option<usize>,
    },
    QuizAgain,
    StopQuiz,
    Guess(Vec<Typed>),
    /// What `hint`, `shuffle` and `giveup` mean while a quiz is open.
    Hint,
    Shuffle,
    GiveUp,
    Cards(CardsJob),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CardsJob {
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

/// Which questions a command is about.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub chosen: Chosen,
    pub ask: Ask,
    pub order: Option<Order>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Chosen {
    Search(Box<WordQuery>),
    /// Words or alphagrams.
    Typed(Vec<Typed>),
    File(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Destination {
    pub path: PathBuf,
    pub overwrite: bool,
}

/// What an exported cardbox is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Zyzzyva,
    Anki,
}

impl Keyword for Program {
    const WORDS: &'static [(&'static str, Self)] =
        &[("zyzzyva", Self::Zyzzyva), ("anki", Self::Anki)];
}

const JOBS: &[&str] = &["add", "remove", "list", "show", "import", "export", "copy"];
const OVERWRITE: Opt = Opt::switch("overwrite", "");
const ASK: Opt = Opt::new("ask", "anagrams|hooks", "What to ask about each word")
    .offering(Offer::Keywords(Ask::words));
const READY_OR_FILE: [Offer; 2] = [Offer::Keywords(ReadyList::words), Offer::Paths];

pub const SPECS: &[Spec] = &[
    Spec {
        name: "quiz",
        form: "[LIST|PATTERN|FILE|again|stop]",
        summary: "Practise words",
        details: "Alone it asks the cards that are due, or else teaches new words. The ready lists are \
            twos, threes, q-without-u, jqxz, vowel-dumps, sevens and eights; the conditions of \
            `search` make others.\n\
            Type each word that the tiles make. `hint`, `shuffle` and `giveup` are about the \
            question, and other commands work as ever. What you miss becomes a card.",
        options: &with_conditions::<17>(&[
            ASK,
            Opt::new("count", "N", "At most so many questions"),
        ]),
        examples: &[
            ("quiz", "what is due"),
            ("quiz twos", "a ready list"),
            ("quiz length=7 probability=1-20", ""),
            ("quiz length=2 ask=hooks", ""),
        ],
        offers: &[&[READY_OR_FILE[0], Offer::Words(&["again", "stop"]), READY_OR_FILE[1]]],
        read: |args| quiz(args).map(Into::into),
        ..Spec::PLAIN
    },
    Spec {
        name: "guess",
        form: "WORD...",
        summary: "Answer a quiz's question",
        details: "`guess` may be left out before words made of the question's tiles. To run a \
            command that is such a word, put a colon before it: `:hint`.",
        examples: &[("guess trainee retinae", "")],
        read: |args| Ok(StudyCommand::Guess(args.list_of_words()?).into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "search",
        form: "[PATTERN]",
        summary: "List words with their hooks and meanings",
        details: "It lists the words that meet every condition. In a pattern, `?` is any one tile \
            and `*` any run. `anagram=` uses all its tiles and `from=` some, with `?` for a blank; \
            `anagrams=` counts a word's anagrams, itself included. `in=` and `not-in=` compare with \
            another word list, and `list=` takes a ready list of `quiz`.",
        options: &with_conditions::<17>(&[
            Opt::new("to", "PATH", "Write a text file, or a table if it ends in .csv")
                .offering(Offer::Paths),
            OVERWRITE,
        ]),
        examples: &[
            ("search has=Q lacks=U", ""),
            ("search anagram=SATIRE? by=probability", "with a blank"),
            ("search *ZZ* length=4-5 words=everyday", ""),
            ("search list=twos common=rare", ""),
        ],
        read: |args| search(args).map(Into::into),
        ..Spec::PLAIN
    },
    Spec {
        name: "cards",
        form: "[add|remove|list|show|import|export|copy]",
        summary: "Show or change the words that you are learning",
        details: "Alone it shows what is due, what is learned and the coming week. `add` and \
            `remove` take words, a ready list, a file or the conditions of `search`: `cards add sevens`, \
            `cards remove qat zax`. A bare `cards add` takes the misses offered after a game or a review.\n\
            `show WORD` gives a card's record and the position that it came from. `import PATH` and \
            `export PATH` exchange cards with Zyzzyva and Anki. `copy LIST` brings the cards of \
            another word list, with their schedules. Scripts cannot change the cardbox.",
        options: &with_conditions::<19>(&[
            ASK,
            Opt::new("for", "zyzzyva|anki", "").offering(Offer::Keywords(Program::words)),
            OVERWRITE,
            Opt::switch("sure", ""),
        ]),
        examples: &[("cards", ""), ("cards list", "each card, the next due first")],
        offers: &[&[Offer::Words(JOBS)], &READY_OR_FILE],
        read: |args| cards(args).map(|job| StudyCommand::Cards(job).into()),
        ..Spec::PLAIN
    },
];

fn search(args: &mut Args) -> Parsed<StudyCommand> {
    let mut query = WordQuery::read(args)?;
    if let Some(Value { text, .. }) = args.optional("a pattern") {
        // TWOS is a word, so as a pattern it must stay one.
        match ReadyList::from_word(&text).filter(|_| text.contains('-') && query.ready.is_none()) {
            Some(ready) => query.ready = Some(ready),
            None => query.pattern = Some(Typed(text)),
        }
    }
    let order = args.option("by", Value::keyword)?.unwrap_or_default();
    let to = args.option("to", Value::path)?.map(|path| destination(path, args)).transpose()?;
    Ok(StudyCommand::Search { query: Box::new(query), order, to })
}

fn destination(path: PathBuf, args: &mut Args) -> Parsed<Destination> {
    Ok(Destination { path, overwrite: args.switch("overwrite")? })
}

fn quiz(args: &mut Args) -> Parsed<StudyCommand> {
    if args.keyword("again") {
        Ok(StudyCommand::QuizAgain)
    } else if ["stop", "off", "end", "quit"].iter().any(|word| args.keyword(word)) {
        Ok(StudyCommand::StopQuiz)
    } else {
        Ok(StudyCommand::Quiz {
            selection: selection(args)?,
            count: args.option("count", Value::count)?,
        })
    }
}

/// `None` if no words are named.
fn selection(args: &mut Args) -> Parsed<Option<Selection>> {
    let mut query = WordQuery::read(args)?;
    let chosen = match args.optional("a list, a pattern or a file") {
        None if query.is_empty() => return Ok(None),
        None => Chosen::Search(Box::new(query)),
        Some(first) => match (ReadyList::from_word(&first.text), Place::parse(&first.text)) {
            (Some(ready), _) if query.ready.is_none() => {
                Chosen::Search(Box::new(WordQuery { ready: Some(ready), ..query }))
            }
            (_, Place::Path(path)) if query.is_empty() => Chosen::File(path),
            (_, Place::Path(_)) if first.text.contains(std::path::is_separator) => {
                return Err(first.refuse("a pattern; `in=PATH` joins a file to conditions"));
            }
            _ if query.is_empty() && !first.text.contains(['?', '_', '*']) => {
                let words = format!("{} {}", first.text, args.rest());
                let words = words.split([' ', ',']).filter(|word| !word.is_empty());
                Chosen::Typed(words.map(|word| Typed(word.to_owned())).collect())
            }
            _ => {
                query.pattern = Some(Typed(first.text));
                Chosen::Search(Box::new(query))
            }
        },
    };
    with_manner(chosen, args).map(Some)
}

fn with_manner(chosen: Chosen, args: &mut Args) -> Parsed<Selection> {
    let ask = args.option("ask", Value::keyword)?.unwrap_or_default();
    let order =
        if matches!(chosen, Chosen::Search(_)) { args.option("by", Value::keyword)? } else { None };
    Ok(Selection { chosen, ask, order })
}

fn cards(args: &mut Args) -> Parsed<CardsJob> {
    let Some(job) = args.optional("what to do") else { return Ok(CardsJob::Summary) };
    let needs = |what, example| ParseError::Missing { command: "cards", what, example };
    let mut word = |what, example| args.required(what).map_err(|_| needs(what, example));
    Ok(match job.text.to_lowercase().as_str() {
        "add" => CardsJob::Add(selection(args)?),
        "remove" => CardsJob::Remove {
            selection: selection(args)?.ok_or(needs("the cards to remove", "cards remove qat"))?,
            sure: args.switch("sure")?,
        },
        "list" => CardsJob::List,
        "show" => CardsJob::Show(args.optional("a word").map(|word| Typed(word.text))),
        "import" => {
            let path = word("a path", "cards import words.txt")?.path()?;
            CardsJob::Add(Some(with_manner(Chosen::File(path), args)?))
        }
        "export" => {
            let path = word("a path", "cards export deck.txt for=anki")?.path()?;
            let program = args.option("for", Value::keyword)?.unwrap_or(Program::Zyzzyva);
            CardsJob::Export(destination(path, args)?, program)
        }
        "copy" => CardsJob::Copy(word("a word list", "cards copy wordnik")?.text),
        _ => return Err(job.refuse_among(JOBS)),
    })
}

impl StudyCommand {
    /// The questions that it asks, or keeps for asking.
    pub fn selection(&self) -> Option<&Selection> {
        match self {
            StudyCommand::Quiz { selection, .. }
            | StudyCommand::Cards(CardsJob::Add(selection)) => selection.as_ref(),
            _ => None,
        }
    }

    /// The rack that it is about, if it names one.
    pub fn tiles_named(&self) -> Option<String> {
        let tiles = match (self, self.selection().map(|selection| &selection.chosen)) {
            (StudyCommand::Search { query, .. }, _) => query.rack(),
            (_, Some(Chosen::Search(query))) => query.rack(),
            (_, Some(Chosen::Typed(words))) => words.first(),
            _ => None,
        };
        tiles.map(|Typed(tiles)| tiles.clone())
    }
}
