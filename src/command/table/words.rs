//! Word study and word lists.

use crate::command::args::{Args, Parsed, Value};
use crate::command::spec::{Offer, Opt, Spec};
use crate::command::{Command, ParseError, Typed};
use crate::formats::word_list::Columns;
use crate::tiles::TileSet;
use crate::words::Vocabulary;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub enum WordsCommand {
    Check(Vec<Typed>),
    Judge(Vec<Typed>),
    /// With no words, those of the last play.
    Define(Vec<Typed>),
    Anagram {
        tiles: Typed,
        shortest: Option<usize>,
        vocabulary: Vocabulary,
    },
    Pattern(Typed, Vocabulary),
    Hooks(Typed),
    Lexicon(LexiconJob),
    /// Allows words, bans them, or with `None` leaves them to the word list again.
    HouseWords {
        words: Vec<Typed>,
        allowed: Option<bool>,
        for_good: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum LexiconJob {
    List,
    Add(NewList),
    Use(String),
    Remove(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewList {
    pub name: String,
    /// Without one, the name is a language, and the system's spelling list is meant.
    pub path: Option<PathBuf>,
    pub tiles: Option<String>,
    /// Whether to keep the words that have a capital.
    pub names: Option<bool>,
    pub columns: Option<Columns>,
}

const MOST_DEFINED: usize = 100;
const JOBS: &[&str] = &["add", "use", "remove"];
const FOR_GOOD: &[Opt] = &[Opt::switch("always", "In every game, not only this one")];

pub const SPECS: &[Spec] = &[
    Spec {
        name: "check",
        form: "WORD...",
        summary: "Look words up",
        examples: &[("check qi za", "")],
        read: |args| args.list_of_words().map(WordsCommand::Check).map(Command::from),
        ..Spec::PLAIN
    },
    Spec {
        name: "define",
        form: "[WORD...]",
        summary: "See what a word means",
        details: "Alone, it explains the words of the last play. It looks in the word list's own \
            definitions, then in WordNet and dictd files on this machine, then in built-in glosses.",
        examples: &[("define qat", "")],
        read: |args| {
            let words = if args.is_empty() { Vec::new() } else { args.list_of_words()? };
            if words.len() > MOST_DEFINED {
                return Err(args.missing("no more than 100 words at once"));
            }
            Ok(WordsCommand::Define(words).into())
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "judge",
        form: "WORD...",
        summary: "Rule on a play at a real board",
        details: "Give all the words that are challenged. It says only whether the play is \
            acceptable, never which word is wrong.",
        examples: &[("judge qat za", "")],
        read: |args| args.list_of_words().map(WordsCommand::Judge).map(Command::from),
        ..Spec::PLAIN
    },
    Spec {
        name: "anagram",
        form: "TILES",
        summary: "List the words that these tiles make",
        options: &[Opt::new("min", "N", "List shorter words too, down to N tiles"), Opt::WORDS],
        examples: &[("anagram retsina", ""), ("anagram quiz? min=3", "with a blank")],
        read: |args| {
            Ok(WordsCommand::Anagram {
                tiles: args.tiles()?,
                shortest: args.option("min", Value::count)?,
                vocabulary: args.option("words", Value::keyword)?.unwrap_or_default(),
            }
            .into())
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "pattern",
        form: "PATTERN",
        summary: "List the words that fit a pattern",
        details: "`?` is any one tile and `*` is any run of tiles.",
        examples: &[("pattern Z?Z", ""), ("pattern QA*", "")],
        options: &[Opt::WORDS],
        read: |args| {
            let pattern = Typed(args.required("a pattern")?.text);
            let vocabulary = args.option("words", Value::keyword)?.unwrap_or_default();
            Ok(WordsCommand::Pattern(pattern, vocabulary).into())
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "hooks",
        form: "WORD",
        summary: "List the letters that go before or after a word",
        examples: &[("hooks rain", "")],
        read: |args| Ok(WordsCommand::Hooks(Typed(args.required("a word")?.text)).into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "lexicon",
        form: "[add NAME [PATH]|use NAME|remove NAME]",
        aliases: &[],
        summary: "List, install or change word lists",
        details: "`add` installs a text list, or a KWG, Quackle or Scrabble3D file, with its \
            tiles and definitions. Given only a language, it takes this computer's spelling list. \
            `use` changes this game's list to a name, a path or `none`; `set lexicon` does so for new games.",
        options: &[
            Opt::new("tiles", "NAME|PATH", "For `add`: the list's tile set, if not this game's")
                .offering(Offer::TileSets),
            Opt::switch("names", "For `add`: no leaves out the words with a capital"),
            Opt::new("columns", "first|all", "For `add`: which parts of a line are words")
                .offering(Offer::Words(&["first", "all"])),
        ],
        examples: &[
            ("lexicon", "the lists and the house words"),
            ("lexicon add club ./words.txt", ""),
            ("lexicon use none", "any word goes"),
        ],
        offers: &[&[Offer::Words(JOBS)], &[Offer::Lexicons], &[Offer::Paths]],
        read: |args| lexicon(args).map(WordsCommand::Lexicon).map(Command::from),
    },
    Spec {
        name: "allow",
        form: "WORD...",
        summary: "Accept words that the list lacks",
        options: FOR_GOOD,
        examples: &[("allow lego", "in this game"), ("allow tv dvd always=yes", "")],
        read: |args| house_words(args, Some(true)),
        ..Spec::PLAIN
    },
    Spec {
        name: "ban",
        form: "WORD...",
        summary: "Refuse words, for bots and hints too",
        options: FOR_GOOD,
        examples: &[("ban za qi", "in this game")],
        read: |args| house_words(args, Some(false)),
        ..Spec::PLAIN
    },
    Spec {
        name: "forget",
        form: "WORD...",
        summary: "Take back `allow` or `ban`",
        options: FOR_GOOD,
        examples: &[("forget za", "")],
        read: |args| house_words(args, None),
        ..Spec::PLAIN
    },
];

fn house_words(args: &mut Args, allowed: Option<bool>) -> Parsed<Command> {
    Ok(WordsCommand::HouseWords {
        words: args.list_of_words()?,
        allowed,
        for_good: args.switch("always")?,
    }
    .into())
}

fn lexicon(args: &mut Args) -> Parsed<LexiconJob> {
    let Some(job) = args.optional("what to do") else { return Ok(LexiconJob::List) };
    let needs = |what, example| ParseError::Missing { command: "lexicon", what, example };
    let mut word = |what, example| args.required(what).map_err(|_| needs(what, example));
    Ok(match job.text.to_lowercase().as_str() {
        "add" => {
            let (what, example) = ("a name and a path", "lexicon add club ./words.txt");
            let name = word(what, example)?.text;
            let path = args.optional("a path").map(Value::path).transpose()?;
            if path.is_none() && TileSet::named(&name).is_none_or(|set| set.is_english()) {
                return Err(needs(what, example));
            }
            let columns = |value: Value| match value.text.to_lowercase().as_str() {
                "first" => Ok(Columns::First),
                "all" => Ok(Columns::All),
                _ => Err(value.refuse("first or all")),
            };
            LexiconJob::Add(NewList {
                name,
                path,
                tiles: args.option("tiles", Value::name)?,
                names: args.option("names", Value::switch)?,
                columns: args.option("columns", columns)?,
            })
        }
        "use" => LexiconJob::Use(word("a list", "lexicon use wordnik")?.text),
        "remove" => LexiconJob::Remove(word("a name", "lexicon remove club")?.text),
        _ => return Err(job.refuse_among(JOBS)),
    })
}
