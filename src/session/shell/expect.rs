//! `expect`: a script checks the fields of a reply.

use crate::formats::text::excerpt;
use crate::session::reply::{Body, Reply, Standing};
use crate::session::wording::counted;
use crate::session::{Code, Error, Result};
use serde_json::{Value, json};

/// What the last command answered, leaving `expect` and `state` out.
#[derive(Default)]
pub struct LastReply {
    /// Of the last command that succeeded, which a failure leaves standing.
    body: Body,
    /// If a command has failed since.
    failure: Option<Error>,
}

impl LastReply {
    pub fn note(&mut self, outcome: Result<&Reply, &Error>) {
        self.failure = outcome.err().cloned();
        if let Ok(reply) = outcome {
            self.body = reply.body.clone();
        }
    }

    fn fields(&self) -> Value {
        let mut fields = serde_json::to_value(&self.body).unwrap_or_default();
        fields["ok"] = self.failure.is_none().into();
        if let Some(error) = &self.failure {
            fields["error"] = json!({ "code": error.code.name(), "message": error.message });
        }
        fields
    }
}

/// Each of `wanted` is a field, with dots to reach into it, and its value.
pub fn expect(wanted: &[(String, String)], last: &LastReply, state: &Standing) -> Result<Reply> {
    let sources = [last.fields(), serde_json::to_value(state).unwrap_or_default()];
    let fault = |(field, value): &(String, String)| {
        let pointer = format!("/{}", field.replace('.', "/"));
        let (field, shown) = (excerpt(field), excerpt(value));
        match sources.iter().find_map(|source| source.pointer(&pointer)) {
            Some(found) if matches(found, value) => None,
            Some(found) => Some(format!("expected {field}={shown}, but it is {}", describe(found))),
            None => Some(format!(
                "expected {field}={shown}, but neither the last reply nor `state` has the field {field}; `--json` shows their fields"
            )),
        }
    };
    let faults: Vec<String> = wanted.iter().filter_map(fault).collect();
    if faults.is_empty() {
        return Ok(Reply::done(format!("As expected: {}.", counted(wanted.len(), "field"))));
    }
    Err(Code::ExpectationFailed.because(faults.join("; ")))
}

fn matches(found: &Value, typed: &str) -> bool {
    match found {
        Value::Number(number) if number.is_f64() => typed.parse().ok() == number.as_f64(),
        Value::Bool(_) | Value::Null => typed.eq_ignore_ascii_case(&found.to_string()),
        Value::Array(items) if items.is_empty() => typed.is_empty(),
        Value::Array(items) => {
            items.len() == typed.split(',').count()
                && items.iter().zip(typed.split(',')).all(|(item, part)| matches(item, part.trim()))
        }
        _ => written(found) == typed,
    }
}

/// A value as `expect` takes it.
fn written(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(written).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

fn describe(value: &Value) -> String {
    const MOST_SHOWN: usize = 300;
    match written(value) {
        text if text.is_empty() => "empty".to_owned(),
        text if text.chars().count() > MOST_SHOWN => {
            text.chars().take(MOST_SHOWN).chain("...".chars()).collect()
        }
        text => text,
    }
}
