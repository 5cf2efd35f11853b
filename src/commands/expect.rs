//! `expect` and `echo`: how a script checks its replies and reports on itself.

use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::formats::text::excerpt;
use crate::game::Effect;
use crate::line::{Args, OtherKeys, Parsed};
use crate::session::describe::standing;
use crate::session::{Code, Result, Session};
use crate::text::{Page, Row, counted};
use crate::view::{Body, Reply};
use serde::Serialize;

pub const EXPECT: Spec = Spec {
    name: "expect",
    form: "FIELD=VALUE...",
    summary: "Fail unless the last reply has these values",
    details: "The fields are those that `--json` shows: of the last reply that was not from \
        `expect` or `state`, or else of `state`. A list is written with commas, and dots reach \
        into a field, as in `result.winners=0` or `moves.0.score=24`.",
    examples: &[("expect turn=0 over=false", "")],
    other_keys: OtherKeys::OneWord,
    read: read_expect,
    ..Spec::PLAIN
};

pub const ECHO: Spec = Spec {
    name: "echo",
    form: "[TEXT]",
    summary: "Print a line of text",
    details: "With the flag `--quiet`, a script prints only what it echoes, and its errors.",
    examples: &[("echo all is well", "")],
    other_keys: OtherKeys::OneWord,
    read: read_echo,
    ..Spec::PLAIN
};

fn read_expect(args: &mut Args) -> Parsed<Command> {
    let mut wanted = Vec::new();
    while wanted.is_empty() || !args.is_empty() {
        let pair = args.required("a field and its value")?;
        let (field, value) = pair
            .text
            .split_once('=')
            .ok_or_else(|| pair.refuse("FIELD=VALUE, such as score=24"))?;
        wanted.push((field.to_lowercase(), value.to_owned()));
    }
    Ok(ExpectArgs(wanted).into())
}

fn read_echo(args: &mut Args) -> Parsed<Command> {
    let unquoted = args.rest();
    // Splitting joins `a=1, b` into one word, so text without quotes is taken as it was typed.
    let typed = args.raw.split_whitespace().take_while(|word| !word.starts_with('#'));
    let text = if args.raw.contains(['"', '“', '”']) {
        unquoted
    } else {
        typed.collect::<Vec<_>>().join(" ")
    };
    Ok(EchoArgs(text).into())
}

/// Fields, with dots to reach into them, and the values that they must have.
#[derive(Clone, Debug, PartialEq)]
pub struct ExpectArgs(Vec<(String, String)>);

impl Action for ExpectArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let mut last = serde_json::to_value(session.last_reply.bare()).unwrap_or_default();
        if let Some(error) = &session.last_failure {
            (last["ok"], last["error"]) = (false.into(), error.fields());
        }
        let sources = [last, serde_json::to_value(standing(session.game())).unwrap_or_default()];
        let fault = |(field, value): &(String, String)| {
            let pointer = format!("/{}", field.replace('.', "/"));
            let (field, shown) = (excerpt(field), excerpt(value));
            match sources.iter().find_map(|source| source.pointer(&pointer)) {
                Some(found) if matches(found, value) => None,
                Some(found) => {
                    Some(format!("expected {field}={shown}, but it is {}", describe(found)))
                }
                None => Some(format!(
                    "expected {field}={shown}, but neither the last reply nor `state` has the field {field}; `--json` shows their fields"
                )),
            }
        };
        let faults: Vec<String> = self.0.iter().filter_map(fault).collect();
        if faults.is_empty() {
            return Ok(Reply::done(format!("As expected: {}.", counted(self.0.len(), "field"))));
        }
        Err(Code::ExpectationFailed.because(faults.join("; ")))
    }

    fn keeps_last_reply(&self) -> bool {
        true
    }
}

fn matches(found: &Json, typed: &str) -> bool {
    match found {
        Json::Number(number) if number.is_f64() => typed.parse().ok() == number.as_f64(),
        Json::Bool(_) | Json::Null => typed.eq_ignore_ascii_case(&found.to_string()),
        Json::Array(items) if items.is_empty() => typed.is_empty(),
        Json::Array(items) => {
            items.len() == typed.split(',').count()
                && items.iter().zip(typed.split(',')).all(|(item, part)| matches(item, part.trim()))
        }
        _ => written(found) == typed,
    }
}

/// A value as `expect` takes it.
fn written(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Array(items) => items.iter().map(written).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

fn describe(value: &Json) -> String {
    const MOST_SHOWN: usize = 300;
    match written(value) {
        text if text.is_empty() => "empty".to_owned(),
        text if text.chars().count() > MOST_SHOWN => {
            text.chars().take(MOST_SHOWN).chain("...".chars()).collect()
        }
        text => text,
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Echo {
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EchoArgs(String);

impl Action for EchoArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, _: &mut Session, _: SearchControl) -> Result<Reply> {
        Ok(Echo { text: self.0.clone() }.into())
    }
}

impl Body for Echo {
    fn show(&self, page: &mut Page) {
        page.push(Row::plain(&self.text));
    }
}

use serde_json::Value as Json;
