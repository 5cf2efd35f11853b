//! The words after a command's name, read one by one as the values that they should be.

use super::{ParseError, Typed, Word, nearest};
use crate::formats::text::excerpt;
use crate::game::Keyword;
use crate::game::{Level, Rating, Rows};
use crate::storage::Place;
use crate::tiles::{Points, Seed};
use std::collections::VecDeque;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

pub type Parsed<T> = Result<T, ParseError>;

const SECONDS: RangeInclusive<f64> = 0.001..=604_800.0;

/// What a command takes, as far as reading and refusing its arguments needs it.
pub struct Syntax {
    pub name: &'static str,
    pub usage: String,
    pub example: &'static str,
    pub keys: Vec<&'static str>,
    pub other_keys: OtherKeys,
}

/// What becomes of a `key=value` that is none of a command's options.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OtherKeys {
    Refused,
    /// It is a word like any other.
    OneWord,
    /// The key is a word, and so is the value.
    TwoWords,
    /// The line is free text, so it has no words, quotes or comment at all.
    FreeText,
}

pub struct Args<'a> {
    syntax: Syntax,
    /// Everything after the name, as it was typed.
    pub raw: &'a str,
    /// How the player names squares.
    pub rows: Rows,
    words: VecDeque<String>,
    options: Vec<(&'static str, String)>,
}

/// One argument, and what it is called in a message.
pub struct Value {
    pub text: String,
    what: String,
}

impl<'a> Args<'a> {
    pub fn new(syntax: Syntax, raw: &'a str, words: Vec<Word>, rows: Rows) -> Parsed<Args<'a>> {
        let mut args = Args { syntax, raw, rows, words: VecDeque::new(), options: Vec::new() };
        for Word { key, text, start } in words {
            let Some(key) = key else {
                args.words.push_back(text);
                continue;
            };
            let keys = || args.syntax.keys.iter().copied();
            match keys().find(|&known| known == key) {
                Some(key) => args.options.push((key, text)),
                None if args.syntax.other_keys == OtherKeys::OneWord => {
                    args.words.push_back(format!("{}={text}", &raw[start..start + key.len()]));
                }
                None if args.syntax.other_keys == OtherKeys::TwoWords => {
                    args.words.extend([key, text])
                }
                None => {
                    let (near, key) = (nearest(&key, keys()), excerpt(&key));
                    return Err(ParseError::NoSuchOption { command: args.syntax.name, key, near });
                }
            }
        }
        Ok(args)
    }

    pub fn optional(&mut self, what: &str) -> Option<Value> {
        self.words.pop_front().map(|text| Value { text, what: what.to_owned() })
    }

    pub fn required(&mut self, what: &'static str) -> Parsed<Value> {
        self.optional(what).filter(|value| !value.text.is_empty()).ok_or(self.missing(what))
    }

    /// Takes the next word if it is this one.
    pub fn keyword(&mut self, keyword: &str) -> bool {
        self.words.pop_front_if(|word| word.eq_ignore_ascii_case(keyword)).is_some()
    }

    pub fn next_if(&mut self, what: &str, fits: impl Fn(&str) -> bool) -> Option<Value> {
        if fits(self.words.front()?) { self.optional(what) } else { None }
    }

    /// Takes the first word that `fits`, wherever it stands.
    pub fn anywhere(&mut self, fits: impl Fn(&str) -> bool) -> Option<String> {
        self.words.remove(self.words.iter().position(|word| fits(word))?)
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// All the words that are left, with a space between them.
    pub fn rest(&mut self) -> String {
        Vec::from(std::mem::take(&mut self.words)).join(" ")
    }

    /// Like [`Args::rest`], but there must be some.
    pub fn phrase(&mut self, what: &'static str) -> Parsed<String> {
        Some(self.rest()).filter(|text| !text.trim().is_empty()).ok_or(self.missing(what))
    }

    pub fn tiles(&mut self) -> Parsed<Typed> {
        self.phrase("some tiles").map(Typed)
    }

    pub fn list_of_words(&mut self) -> Parsed<Vec<Typed>> {
        let text = self.rest();
        let words = text.split([' ', ',']).filter(|word| !word.is_empty());
        let words: Vec<_> = words.map(|word| Typed(word.to_owned())).collect();
        if words.is_empty() { Err(self.missing("a word")) } else { Ok(words) }
    }

    /// An option's value, read by `read`.
    pub fn option<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(Value) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        let mut values = self.take(key);
        if values.len() > 1 {
            Err(ParseError::Twice(key))
        } else {
            values.pop().map(read).transpose()
        }
    }

    /// An option that may be given several times.
    pub fn repeated<T>(&mut self, key: &str, read: impl Fn(Value) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.take(key).into_iter().map(read).collect()
    }

    fn take(&mut self, key: &str) -> Vec<Value> {
        let given = self.options.extract_if(.., |(known, _)| *known == key);
        given.map(|(_, text)| Value { text, what: format!("the value of `{key}=`") }).collect()
    }

    /// An option that is `no` unless it is given.
    pub fn switch(&mut self, key: &'static str) -> Parsed<bool> {
        Ok(self.option(key, Value::switch)?.unwrap_or(false))
    }

    pub fn missing(&self, what: &'static str) -> ParseError {
        ParseError::Missing { command: self.syntax.name, what, example: self.syntax.example }
    }

    /// Refuses whatever nobody has read.
    pub fn finish(self) -> Parsed<()> {
        if let Some(word) = self.words.iter().next() {
            return Err(ParseError::LeftOver {
                text: excerpt(word),
                usage: self.syntax.usage.clone(),
            });
        }
        self.options.first().map_or(Ok(()), |(key, _)| {
            Err(ParseError::OutOfPlace { command: self.syntax.name, key: key.to_string() })
        })
    }
}

impl Value {
    pub fn refuse(&self, expected: impl Display) -> ParseError {
        self.refuse_near(expected, None)
    }

    fn refuse_near(&self, expected: impl Display, near: Option<&'static str>) -> ParseError {
        let (what, expected) = (self.what.clone(), expected.to_string());
        match self.text.trim() {
            "" => ParseError::Empty { what, expected },
            text => ParseError::Value { text: excerpt(text), what, expected, near },
        }
    }

    /// Refuses a word that is none of these.
    pub fn refuse_among(&self, words: &[&'static str]) -> ParseError {
        let near = nearest(&self.text, words.iter().copied());
        self.refuse_near(format!("one of {}", words.join(", ")), near)
    }

    /// A part of this value, such as one of a list.
    pub fn part(&self, text: &str, what: &str) -> Value {
        Value { text: text.trim().to_owned(), what: what.to_owned() }
    }

    pub fn name(self) -> Parsed<String> {
        if self.text.trim().is_empty() { Err(self.refuse("a name")) } else { Ok(self.text) }
    }

    pub fn typed(self) -> Parsed<Typed> {
        if self.text.trim().is_empty() {
            Err(self.refuse("some tiles"))
        } else {
            Ok(Typed(self.text))
        }
    }

    pub fn path(self) -> Parsed<PathBuf> {
        if self.text.is_empty() { Err(self.refuse("a path")) } else { Ok(Place::path(&self.text)) }
    }

    pub fn number<T: FromStr + PartialOrd + Display>(self, range: RangeInclusive<T>) -> Parsed<T> {
        let number = self.text.parse().ok().filter(|number| range.contains(number));
        let (low, high) = (range.start(), range.end());
        number.ok_or_else(|| self.refuse(format!("a whole number from {low} to {high}")))
    }

    /// How many of something, from 1.
    pub fn count(self) -> Parsed<usize> {
        self.number(1..=1_000_000)
    }

    pub fn seed(self) -> Parsed<Seed> {
        self.number(0..=u64::MAX).map(Seed)
    }

    pub fn points(self) -> Parsed<Points> {
        self.number(0..=10_000).map(Points)
    }

    pub fn seconds(self) -> Parsed<Duration> {
        let seconds = self.text.trim_end_matches(['s', 'S']).replace(',', ".").parse().ok();
        let seconds = seconds.filter(|seconds| SECONDS.contains(seconds));
        seconds
            .map(Duration::from_secs_f64)
            .ok_or_else(|| self.refuse("seconds, such as 5 or 0.5, up to a week"))
    }

    pub fn switch(self) -> Parsed<bool> {
        bool::from_word(&self.text).ok_or_else(|| self.refuse("yes or no"))
    }

    pub fn keyword<T: Keyword>(self) -> Parsed<T> {
        T::from_word(&self.text).ok_or_else(|| self.refuse_among(&T::words()))
    }

    /// A bot's level or rating, with or without `bot:`.
    pub fn level(self) -> Parsed<Level> {
        let text = self.text.to_lowercase();
        let level = self.part(text.trim_start_matches("bot:"), "a bot's level");
        let (names, low, high) = (Level::names(), Rating::LOWEST, Rating::EXPERT);
        let expected = format!("a rating from {low} to {high}, or one of {}", names.join(", "));
        Level::from_word(&level.text)
            .ok_or_else(|| level.refuse_near(expected, nearest(&level.text, names.into_iter())))
    }

    /// Like [`Value::keyword`], among only some of the type's values.
    pub fn either<T: Keyword>(self, values: [T; 2]) -> Parsed<T> {
        let value = T::from_word(&self.text).filter(|value| values.contains(value));
        value.ok_or_else(|| self.refuse_among(&values.map(T::word)))
    }
}
