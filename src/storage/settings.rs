//! The settings: their names, the values that each takes, and their defaults.

use crate::formats::text::{excerpt, plain};
use crate::game::{ChallengeRule, Keyword, Player, RuleSet};
use crate::words::Lexicon;
use std::ops::RangeInclusive;
use std::time::Duration;

/// No tile set is larger.
const HAND_SIZES: RangeInclusive<usize> = 1..=1000;
const THINKING_SECONDS: RangeInclusive<f64> = 0.01..=3600.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardStyle {
    #[default]
    Tiles,
    Plain,
    Notation,
}

impl Keyword for BoardStyle {
    const WORDS: &'static [(&'static str, Self)] =
        &[("tiles", Self::Tiles), ("plain", Self::Plain), ("notation", Self::Notation)];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColorChoice {
    #[default]
    Auto,
    Always,
    Never,
}

impl Keyword for ColorChoice {
    const WORDS: &'static [(&'static str, Self)] = &[
        ("auto", Self::Auto),
        ("always", Self::Always),
        ("never", Self::Never),
        ("on", Self::Always),
        ("off", Self::Never),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub style: BoardStyle,
    pub color: ColorChoice,
    pub rules: RuleSet,
    pub hand: usize,
    pub name: String,
    pub challenge: ChallengeRule,
    pub lexicon: String,
    pub tiles: String,
    pub board: String,
    pub pause: bool,
    pub think: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingError {
    #[error("there is no setting `{0}`; the settings are {names}", names = Settings::names().join(", "))]
    Unknown(String),
    #[error("`{key}` cannot be `{value}`; use {expected}")]
    Value { key: &'static str, value: String, expected: String },
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            style: BoardStyle::Tiles,
            color: ColorChoice::Auto,
            rules: RuleSet::Solitaire,
            hand: 7,
            name: "You".to_owned(),
            challenge: ChallengeRule::Void,
            lexicon: Lexicon::BUILT_IN.to_owned(),
            tiles: "english".to_owned(),
            board: "standard".to_owned(),
            pause: false,
            think: Duration::from_secs(2),
        }
    }
}

impl Settings {
    /// Each setting's name, the values to offer for it, and what it does.
    pub const KEYS: &'static [(&'static str, &'static [&'static str], &'static str)] = &[
        ("style", &["tiles", "plain", "notation"], "How the board is drawn"),
        ("color", &["auto", "always", "never"], "Whether output is coloured"),
        ("rules", &["solitaire", "classic", "standard", "duplicate"], "The rules of a new game"),
        ("hand", &[], "The hand size of a new game"),
        ("name", &[], "Your name in a new game"),
        ("challenge", &["void", "single", "double", "5", "10"], "The challenge rule of a new game"),
        ("lexicon", &["wordnik", "none"], "The word list of a new game, by name or path"),
        ("tiles", &[], "The tile set of a new game, by name or path"),
        ("board", &["standard", "super"], "The board of a new game, by name or path"),
        ("pause", &["yes", "no"], "Whether to wait before showing the next person's hand"),
        ("think", &[], "The seconds that the strongest bot may take for a move"),
    ];

    fn names() -> Vec<&'static str> {
        Self::KEYS.iter().map(|&(name, ..)| name).collect()
    }

    /// The setting that a player means by this name when giving it this value.
    pub fn key(name: &str, value: &str) -> Result<&'static str, SettingError> {
        let lower = name.to_lowercase();
        let meant = match lower.as_str() {
            "colour" | "colours" | "colors" => "color",
            "board" if BoardStyle::from_word(value).is_some() => "style",
            other => other,
        };
        let key = Self::names().into_iter().find(|&key| key == meant);
        key.ok_or_else(|| SettingError::Unknown(excerpt(name)))
    }

    /// The word list and the tile set of a new game that names neither. Classic has its own.
    pub fn lexicon_and_tiles(&self, rules: RuleSet) -> (&str, &str) {
        match rules {
            RuleSet::Classic => ("none", "english-classic"),
            _ => (&self.lexicon, &self.tiles),
        }
    }

    /// A setting as [`Settings::set`] reads it; empty if there is none of that name.
    pub fn get(&self, key: &str) -> String {
        match Self::key(key, "").unwrap_or_default() {
            "style" => self.style.word().to_owned(),
            "color" => self.color.word().to_owned(),
            "rules" => self.rules.word().to_owned(),
            "hand" => self.hand.to_string(),
            "name" => self.name.clone(),
            "challenge" => self.challenge.word().to_owned(),
            "lexicon" => self.lexicon.clone(),
            "tiles" => self.tiles.clone(),
            "board" => self.board.clone(),
            "pause" => if self.pause { "yes" } else { "no" }.to_owned(),
            "think" => self.think.as_secs_f64().to_string(),
            _ => String::new(),
        }
    }

    /// Whether a word list, tile set or board exists is found out when a game asks for it.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), SettingError> {
        let value = value.trim();
        let key = Self::key(key, value)?;
        self.assign(key, value).map_err(|expected| SettingError::Value {
            key,
            value: excerpt(value),
            expected,
        })
    }

    /// On failure, says what would have done.
    fn assign(&mut self, key: &str, value: &str) -> Result<(), String> {
        let text =
            || Some(value.to_owned()).filter(|text| !text.is_empty() && plain(text) == value);
        let place = || text().ok_or("a name or a path");
        match key {
            "style" => self.style = candidate(value)?,
            "color" => self.color = candidate(value)?,
            "rules" => self.rules = candidate(value)?,
            "challenge" => self.challenge = candidate(value)?,
            "hand" => {
                let size = value.parse().ok().filter(|size| HAND_SIZES.contains(size));
                self.hand = size.ok_or("a whole number from 1 to the size of the tile set")?;
            }
            "name" => {
                let name = text().filter(|name| name.chars().count() <= Player::LONGEST_NAME);
                self.name =
                    name.ok_or(format!("1 to {} printable characters", Player::LONGEST_NAME))?;
            }
            "lexicon" => self.lexicon = place()?,
            "tiles" => self.tiles = place()?,
            "board" => self.board = place()?,
            "pause" => self.pause = switch(value).ok_or("yes or no")?,
            _ => self.think = seconds(value).ok_or("seconds, from 0.01 to 3600")?,
        }
        Ok(())
    }
}

fn candidate<T: Keyword>(value: &str) -> Result<T, String> {
    T::from_word(value).ok_or_else(|| format!("one of {}", T::words().join(", ")))
}

fn switch(value: &str) -> Option<bool> {
    match value.to_lowercase().as_str() {
        "yes" | "on" | "true" | "1" => Some(true),
        "no" | "off" | "false" | "0" => Some(false),
        _ => None,
    }
}

fn seconds(value: &str) -> Option<Duration> {
    let seconds = value.trim_end_matches('s').trim().replace(',', ".").parse().ok()?;
    THINKING_SECONDS.contains(&seconds).then(|| Duration::from_secs_f64(seconds))
}
