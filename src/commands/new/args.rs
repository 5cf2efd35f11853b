//! What a line can ask of a new game.

use crate::formats::text::plain;
use crate::game::{
    ChallengeRule, EndingRule, Keyword, Level, Opening, PhoneGame, Player, RuleSet, Rules,
    TimeControl,
};
use crate::line::{Args, ParseError, Parsed, Typed, Value};
use crate::session::Session;
use crate::session::library::choice::ChosenList;
use crate::tiles::{Points, Seed, TileSet};

/// The level of a bot that is asked for without one, until the player has results to go by.
pub const USUAL_BOT: Level = Level::Casual;

/// What is left out comes from the settings or the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewArgs {
    pub rules: Option<RuleSet>,
    pub phone_game: Option<PhoneGame>,
    pub hand: Option<usize>,
    pub seed: Option<Seed>,
    pub players: Option<Vec<Player>>,
    /// A bot for the player to meet, where `players` is left out.
    pub opponent: Option<WantedBot>,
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
    pub handicaps: Vec<Handicap>,
    /// The players who may get advice; `None` for all.
    pub hints: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WantedBot {
    Of(Level),
    /// As strong as the player's results show them to be.
    Even,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Handicap {
    Given(String, Points),
    Auto,
}

impl NewArgs {
    pub fn read(args: &mut Args) -> Parsed<NewArgs> {
        let phone_game = args.anywhere(|word| PhoneGame::from_word(word).is_some());
        let language = args.anywhere(|word| TileSet::named(word).is_some());
        let named_first = opponent(args)?;
        args.keyword("game");
        let rules = args.optional("the rules").map(rule_set).transpose()?;
        let opponent = if named_first.is_some() { named_first } else { opponent(args)? };
        let hand_size = |value: Value| {
            let refusal = value.refuse("a whole number from 1 to the size of the tile set");
            value.count().map_err(|_| refusal)
        };
        Ok(NewArgs {
            rules,
            phone_game: phone_game.as_deref().and_then(PhoneGame::from_word),
            hand: args.option("hand", hand_size)?,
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
            clock: args.option("clock", time_control)?,
            deal: args.option("deal", Value::typed)?,
            handicaps: args.repeated("handicap", handicap)?,
            hints: args.option("hints", hinted)?.flatten(),
        })
    }

    /// Notes the list, if one was asked for, as the likeliest for the records that are loaded later.
    pub fn note_list(&self, session: &mut Session) {
        if self.lexicon.is_some() {
            session.state.choose_list(ChosenList::of(session.game()));
        }
    }
}

fn time_control(value: Value) -> Parsed<TimeControl> {
    let expected = "up to 1440 minutes, such as 25, and up to 3600 more seconds a move, as in 5+10";
    TimeControl::parse(&value.text).ok_or_else(|| value.refuse(expected))
}

pub fn languages() -> Vec<&'static str> {
    TileSet::names()
        .filter(|name| TileSet::named(name).is_some_and(|it| !it.is_english()))
        .collect()
}

/// Whoever types something else here most likely names the players.
fn rule_set(value: Value) -> Parsed<RuleSet> {
    value.keyword().map_err(|mut error| {
        if let ParseError::Value { expected, .. } = &mut error {
            expected.push_str(", wordfeud, wwf, or name the players, as in `new players=Ann,Bob`");
        }
        error
    })
}

/// Takes the next words if they name a bot: `bot`, `club`, `bot:club` or `900`.
fn opponent(args: &mut Args) -> Parsed<Option<WantedBot>> {
    let is_asked_for = args.keyword("bot") || args.keyword("computer");
    let everyday = [("easy", Level::Beginner), ("medium", Level::Casual), ("hard", Level::Expert)];
    let is_level = |word: &str| {
        word.to_lowercase().starts_with("bot:")
            || word.parse::<u64>().is_ok()
            || Level::from_word(word).is_some()
    };
    let level = match everyday.into_iter().find(|(name, _)| args.keyword(name)) {
        Some((_, level)) => Some(level),
        None => args.next_if("a bot's level", is_level).map(Value::level).transpose()?,
    };
    args.keyword("bot");
    Ok(level.map(WantedBot::Of).or(is_asked_for.then_some(WantedBot::Even)))
}

fn handicap(value: Value) -> Parsed<Handicap> {
    match value.text.rsplit_once(':') {
        None if value.text.eq_ignore_ascii_case("auto") => Ok(Handicap::Auto),
        None => Err(value.refuse("a player and points, such as Sam:100, or auto")),
        Some((name, points)) => Ok(Handicap::Given(
            value.part(name, "a player's name").name()?,
            value.part(points, "a head start").number(0..=1000).map(Points)?,
        )),
    }
}

fn hinted(list: Value) -> Parsed<Option<Vec<String>>> {
    let names = list.text.split(',').map(|name| list.part(name, "a player's name").name());
    Ok(match list.text.to_lowercase().as_str() {
        "all" => None,
        "none" => Some(Vec::new()),
        _ => Some(names.collect::<Parsed<_>>()?),
    })
}

fn players(list: Value) -> Parsed<Vec<Player>> {
    if list.text.split(',').count() > Rules::MOST_SEATS {
        return Err(list.refuse("one to four players, with commas between them"));
    }
    let player = |text| {
        let name = list.part(text, "a player's name");
        match name.text.split_once(':') {
            Some((kind, _)) if kind.eq_ignore_ascii_case("bot") => name.level().map(Player::bot),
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
