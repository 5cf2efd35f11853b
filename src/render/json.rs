//! A reply or an error as one line of JSON.

use crate::session::Error;
use crate::session::reply::{Body, Reply};
use serde::Serialize;

#[derive(Serialize)]
struct Success<'a> {
    ok: bool,
    #[serde(flatten)]
    body: Option<&'a Body>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replies: Option<Vec<Success<'a>>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [String],
}

impl Success<'_> {
    fn of(reply: &Reply) -> Success<'_> {
        let (body, replies) = match &reply.body {
            Body::Done | Body::Quit => (None, None),
            Body::Sourced(replies) => (None, Some(replies.iter().map(Success::of).collect())),
            body => (Some(body), None),
        };
        Success { ok: true, body, replies, notes: &reply.notes }
    }
}

pub fn reply(reply: &Reply) -> String {
    line(&Success::of(reply))
}

pub fn error(error: &Error) -> String {
    #[derive(Serialize)]
    struct Failure<'a> {
        ok: bool,
        error: Cause<'a>,
    }
    #[derive(Serialize)]
    struct Cause<'a> {
        code: &'a str,
        message: &'a str,
    }
    line(&Failure { ok: false, error: Cause { code: error.code.name(), message: &error.message } })
}

/// JSON allows these characters raw, but a terminal acts on them and some readers end a line there.
fn line(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("replies hold only strings, numbers and lists");
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    if !json.contains(is_unsafe) {
        return json;
    }
    json.chars()
        .map(|c| if is_unsafe(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() })
        .collect()
}
