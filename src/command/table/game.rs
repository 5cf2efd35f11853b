//! Starting a game, the other moves, and looking at it.

use crate::command::Command;
use crate::command::args::{Args, Parsed, Value};
use crate::command::spec::{Offer, Opt, Spec};
use crate::command::{ParseError, Typed};
use crate::formats::notation;
use crate::formats::text::plain;
use crate::game::Spelling;
use crate::game::{
    ChallengeRule, EndingRule, Keyword, Level, Opening, Player, RuleSet, Rules, TimeControl,
};
use crate::storage::BoardStyle;
use crate::tiles::{Points, Seed, TileSet};

#[derive(Clone, Debug, PartialEq)]
pub enum GameCommand {
    Score(Spelling),
    /// Of these words; with none, of the whole play.
    Challenge(Vec<Typed>),
    Resign,
    Clock,
    New(Box<NewGame>),
    State,
    Board(Option<BoardStyle>),
    /// Of the player named, or else of the mover.
    Hand(Option<String>),
    Rematch(Option<Seed>),
    Rules,
    SetHand {
        tiles: Typed,
        player: Option<String>,
    },
    /// Gives a rack to a recorded turn.
    AddRack {
        turn: usize,
        tiles: Typed,
    },
    Shuffle,
    Bag,
    Log,
    Reveal(bool),
}

/// What is left out comes from the settings or the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewGame {
    pub rules: Option<RuleSet>,
    pub hand: Option<usize>,
    pub seed: Option<Seed>,
    pub players: Option<Vec<Player>>,
    /// A bot for the player to meet, where `players` is left out.
    pub opponent: Option<Level>,
    pub lexicon: Option<String>,
    /// A built-in tile set, for which a word list is to be found.
    pub language: Option<String>,
    pub tiles: Option<String>,
    pub board: Option<String>,
    pub opening: Option<Opening>,
    pub ending: Option<EndingRule>,
    pub challenge: Option<ChallengeRule>,
    /// Whether the weaker bots may play phonies.
    pub phonies: bool,
    pub bingo: Option<Points>,
    pub exchange: Option<usize>,
    pub scoreless: Option<usize>,
    pub clock: Option<TimeControl>,
    pub deal: Option<Typed>,
}

/// The level of a bot that is asked for without one.
const USUAL_BOT: Level = Level::Casual;

pub const PLAYER: Opt =
    Opt::new("player", "NAME", "Which player, by name or by seat from 1").offering(Offer::Players);

/// A score sheet takes all but the last three, which are about play at this terminal.
pub const NEW_OPTIONS: &[Opt] = &[
    Opt::new("players", "A,B", "One to four names, or bots such as bot:club").offering(Offer::Bots),
    Opt::new("hand", "N", "Tiles in a hand, from 1 to the size of the set"),
    Opt::new("lexicon", "NAME|PATH|none", "The word list").offering(Offer::Lexicons),
    Opt::new("tiles", "NAME|PATH", "The tile set").offering(Offer::TileSets),
    Opt::new("board", "NAME|PATH", "The board: standard, super or a file").offering(Offer::Boards),
    Opt::new("opening", "anywhere|centre", "Where the first word goes")
        .offering(Offer::Keywords(Opening::words)),
    Opt::new("ending", "tournament|home", "How tiles left at the end count")
        .offering(Offer::Keywords(EndingRule::words)),
    Opt::new("challenge", "RULE", "void, single, double, triple, 5 or 10")
        .offering(Offer::Keywords(ChallengeRule::words)),
    Opt::switch("phonies", "With challenges, weaker bots may bluff"),
    Opt::new("bingo", "BONUS", ""),
    Opt::new("exchange", "SMALLEST-BAG", ""),
    Opt::new("scoreless", "TURNS-TO-END", ""),
    Opt::new("clock", "MINUTES[+SECONDS]", "Each player's time, and what each move adds"),
    Opt::new("seed", "N", "The same seed gives the same deal"),
    Opt::new("deal", "TILES", "The first tiles to be drawn, in order"),
];

pub const SPECS: &[Spec] = &[
    Spec {
        name: "new",
        form: "[solitaire|classic|standard|duplicate] [LANGUAGE]",
        summary: "Start another game",
        details: "Bots: beginner, casual, club, greedy, expert, master. `new french` brings a \
            language's tiles and words. The old game stays in `saves`.",
        options: NEW_OPTIONS,
        examples: &[
            ("new", "solitaire"),
            ("new bot", "against a bot; `new club` names its level"),
            ("new standard players=Ann,Bob challenge=double", ""),
            ("new duplicate", "against the top play"),
        ],
        offers: &[&[Offer::Keywords(RuleSet::words), Offer::Keywords(languages)]],
        read: |args| new_game(args).map(GameCommand::New).map(Command::from),
        ..Spec::PLAIN
    },
    Spec {
        name: "rematch",
        summary: "Play again, with the next seat first",
        details: "The rules, players, word list and clocks stay; the deal is new.",
        options: &[Opt::new("seed", "N", "The same seed gives the same deal")],
        examples: &[("rematch", "")],
        read: |args| Ok(GameCommand::Rematch(args.option("seed", Value::seed)?).into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "rules",
        summary: "Explain how this game is played and scored",
        examples: &[("rules", "")],
        read: |_| Ok(GameCommand::Rules.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "pass",
        aliases: &["skip"],
        summary: "Give up your turn",
        details: "Six scoreless turns in a row end the game; with three or four players, three each.",
        examples: &[("pass", "")],
        read: |_| Ok(Command::Pass),
        ..Spec::PLAIN
    },
    Spec {
        name: "challenge",
        form: "[WORD]...",
        summary: "Dispute the words of the last play",
        details: "For games started with `challenge=`. A bad play comes off and its turn is lost. \
            If it is good, `single` costs you nothing, `double` costs your turn, and `5` and `10` \
            give its player those points: once, or for each word that you name. Under `triple`, \
            whoever loses the challenge loses the game. A play that went out can still be challenged.",
        examples: &[("challenge", "every word that it made"), ("challenge RAG", "that word alone")],
        read: |args| {
            let words = if args.is_empty() { Vec::new() } else { args.list_of_words()? };
            Ok(GameCommand::Challenge(words).into())
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "finish",
        summary: "End the game now",
        details: "Each player loses the value of the tiles that they still hold.",
        examples: &[("finish", "")],
        read: |_| Ok(Command::Finish),
        ..Spec::PLAIN
    },
    Spec {
        name: "resign",
        aliases: &["concede"],
        summary: "Give the game up",
        details: "The player to move loses, whatever the score. `undo` takes it back.",
        examples: &[("resign", "")],
        read: |_| Ok(GameCommand::Resign.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "clock",
        summary: "Show each player's time",
        details: "For games started with `clock=`. A clock runs on its player's turn while the \
            shell is open. At the end, each started minute of overtime costs ten points.",
        examples: &[("clock", "")],
        read: |_| Ok(GameCommand::Clock.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "score",
        form: "WORD ROW COLUMN a|d",
        summary: "Price a play without making it",
        details: "It takes every form that `play` does. Alone, it gives the scores so far.",
        examples: &[("score RAG 3 8 d", ""), ("score 8H RAG", "")],
        read: |args| match args.is_empty() {
            true => Ok(GameCommand::State.into()),
            false => Ok(GameCommand::Score(notation::parse(&args.rest())?).into()),
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "board",
        aliases: &["b", "show", "clear", "cls"],
        form: "[tiles|plain|notation|spoken]",
        summary: "Draw the board",
        details: "The last play is highlighted (without colour, in brackets), and blanks are in \
            lower case. 2L and 3L multiply a letter; 2W and 3W, a word. `set style` chooses the \
            style for good.",
        examples: &[("board", ""), ("board notation", "rows from 0, for the comma form")],
        offers: &[&[Offer::Keywords(BoardStyle::words)]],
        read: |args| {
            Ok(GameCommand::Board(args.optional("a board style").map(Value::keyword).transpose()?)
                .into())
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "hand",
        aliases: &["rack"],
        form: "[TILES]",
        summary: "Show your hand, or set it",
        details: "Setting it trades with the bag, or if need be with another hand. A short hand \
            is refilled after its next move; on a score sheet the rest of it is unknown.",
        options: &[
            PLAYER,
            Opt::new("turn", "N", "On a score sheet: the rack of that earlier turn"),
        ],
        examples: &[("hand", ""), ("hand AEINST?", "six letters and a blank")],
        read: |args| {
            if args.is_empty() {
                return Ok(GameCommand::Hand(args.option("player", Value::name)?).into());
            }
            if let Some(turn) = args.option("turn", Value::count)? {
                return Ok(GameCommand::AddRack { turn, tiles: args.tiles()? }.into());
            }
            Ok(GameCommand::SetHand {
                tiles: args.tiles()?,
                player: args.option("player", Value::name)?,
            }
            .into())
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "shuffle",
        aliases: &["mix"],
        summary: "Rearrange your hand, to help you see words",
        examples: &[("shuffle", "")],
        read: |_| Ok(GameCommand::Shuffle.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "bag",
        aliases: &["unseen"],
        summary: "Count the tiles that you have not seen",
        details: "They are those in the bag and in the other hands.",
        examples: &[("bag", "")],
        read: |_| Ok(GameCommand::Bag.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "log",
        aliases: &["history"],
        summary: "List the turns so far",
        details: "Each has its hand, play, score, total and tiles in the bag. Hands that are \
            secret stay so until the end.",
        examples: &[("log", "")],
        read: |_| Ok(GameCommand::Log.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "reveal",
        form: "[off]",
        summary: "Show every hand and the order of the bag",
        details: "They stay on show until `reveal off`. Bots and hints still do not look.",
        examples: &[("reveal", ""), ("reveal off", "")],
        offers: &[&[Offer::Words(&["off"])]],
        read: |args| {
            args.optional("a switch")
                .map_or(Ok(true), Value::switch)
                .map(GameCommand::Reveal)
                .map(Command::from)
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "state",
        aliases: &["status", "scores"],
        summary: "Sum up the position and the rules",
        examples: &[("state", "")],
        read: |_| Ok(GameCommand::State.into()),
        ..Spec::PLAIN
    },
];

fn languages() -> Vec<&'static str> {
    TileSet::names().filter(|name| !name.starts_with("english")).collect()
}

pub fn new_game(args: &mut Args) -> Parsed<Box<NewGame>> {
    let language = args.anywhere(|word| TileSet::named(word).is_some());
    let named_first = opponent(args);
    args.keyword("game");
    let rules = args.optional("the rules").map(rule_set).transpose()?;
    let opponent = named_first.or_else(|| opponent(args));
    Ok(Box::new(NewGame {
        rules,
        hand: args.option("hand", |value| {
            let refusal = value.refuse("a whole number from 1 to the size of the tile set");
            value.count().map_err(|_| refusal)
        })?,
        seed: args.option("seed", Value::seed)?,
        players: args.option("players", players)?,
        opponent,
        lexicon: args.option("lexicon", Value::name)?,
        language,
        tiles: args.option("tiles", Value::name)?,
        board: args.option("board", Value::name)?,
        opening: args.option("opening", Value::keyword)?,
        ending: args.option("ending", Value::keyword)?,
        challenge: args.option("challenge", Value::keyword)?,
        phonies: args.switch("phonies")?,
        bingo: args
            .option("bingo", |value| value.number(0..=Rules::HIGHEST_BINGO.0).map(Points))?,
        exchange: args
            .option("exchange", |value| value.number(0..=Rules::HIGHEST_EXCHANGE_MINIMUM))?,
        scoreless: args
            .option("scoreless", |value| value.number(1..=Rules::HIGHEST_SCORELESS_LIMIT))?,
        clock: args.option("clock", |value| {
            let expected =
                "up to 1440 minutes, such as 25, and up to 3600 more seconds a move, as in 5+10";
            TimeControl::parse(&value.text).ok_or_else(|| value.refuse(expected))
        })?,
        deal: args.option("deal", Value::typed)?,
    }))
}

/// Whoever types something else here most likely names the players.
fn rule_set(value: Value) -> Parsed<RuleSet> {
    value.keyword().map_err(|mut error| {
        if let ParseError::Value { expected, .. } = &mut error {
            expected.push_str(", or name the players, as in `new players=Ann,Bob`");
        }
        error
    })
}

/// Takes the next word if it names a bot: `bot`, `club` or `bot:club`.
fn opponent(args: &mut Args) -> Option<Level> {
    let everyday = [("easy", Level::Beginner), ("medium", Level::Casual), ("hard", Level::Expert)];
    let mut names = Level::WORDS.iter().copied().chain(everyday);
    let is_asked_for = args.keyword("bot") || args.keyword("computer");
    let level = names.find(|(name, _)| args.keyword(name) || args.keyword(&format!("bot:{name}")));
    args.keyword("bot");
    level.map(|(_, level)| level).or(is_asked_for.then_some(USUAL_BOT))
}

fn players(list: Value) -> Parsed<Vec<Player>> {
    if list.text.split(',').count() > Rules::MOST_SEATS {
        return Err(list.refuse("one to four players, with commas between them"));
    }
    let player = |text| {
        let name = list.part(text, "a player's name");
        match name.text.split_once(':') {
            Some((kind, level)) if kind.eq_ignore_ascii_case("bot") => {
                name.part(level, "a bot's level").keyword().map(Player::bot)
            }
            None if name.text.eq_ignore_ascii_case("bot") => Ok(Player::bot(USUAL_BOT)),
            _ if (1..=Player::LONGEST_NAME).contains(&name.text.chars().count()) => {
                Ok(Player::person(&plain(&name.text)))
            }
            _ => {
                Err(name.refuse(format!("1 to {} characters, or bot:LEVEL", Player::LONGEST_NAME)))
            }
        }
    };
    list.text.split(',').map(player).collect()
}
