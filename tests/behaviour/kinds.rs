//! What each kind of game allows, and what counts as help in it.

use crate::scratch::Scratch;
use serde_json::Value;

const DAILY: &str = "daily short 2026-01-31";

/// The result to share, after those lines and `finish`.
fn share_after(lines: &[&str]) -> String {
    let scratch = Scratch::new();
    scratch.write("leaves.csv", "?,25\nQ,-13\n");
    let ending = scratch.last(&[&[DAILY], lines, &["finish"]].concat());
    ending["result"]["share"].as_str().unwrap().to_owned()
}

#[test]
fn whatever_could_better_a_daily_counts_as_help() {
    let helps: [&[&str]; 10] = [
        &["allow zzq"],
        &["lexicon use none"],
        &["par"],
        &["anagram retsina"],
        &["leaves use ./leaves.csv"],
        &["overtime 1:00"],
        &["deal E"],
        &["pass", "undo"],
        &["set coach on", "pass"],
        &["save early", "exchange *", "load early"],
    ];
    for lines in helps {
        assert!(share_after(lines).contains("with help"), "{lines:?}");
    }
    let looks = ["board", "bag", "check qi", "shuffle", "rules", "save mine", "load mine", "pass"];
    assert!(!share_after(&looks).contains("with help"));
    assert!(!share_after(&["tutorial", "hint", "tutorial end"]).contains("with help"));
}

#[test]
fn par_as_text_gives_no_move_away_and_is_no_help() {
    let output = Scratch::new().call(&["-c", DAILY, "-c", "par", "-c", "finish"], b"");
    let text = crate::scratch::text(&output.stdout);
    assert!(
        text.contains("tilerack daily short 2026-01-31") && !text.contains("with help"),
        "{text}"
    );
}

#[test]
fn a_puzzle_is_left_only_by_its_answer() {
    let escapes =
        ["overtime 1:00 player=1", "bonus", "withdraw", "finish", "resign", "draw", "record on"];
    let replies = Scratch::new().ask(&[&["puzzle top seed=1"], &escapes[..], &["giveup"]].concat());
    for (line, reply) in escapes.iter().zip(&replies[1..]) {
        assert_eq!(reply["error"]["code"], "not_applicable", "{line}");
    }
    assert_eq!(replies.last().unwrap()["over"], true);
}

#[test]
fn the_short_daily_is_five_turns_and_its_par_replays() {
    let scratch = Scratch::new();
    let par = scratch.last(&[DAILY, "par"]);
    let line: Vec<&str> =
        par["line"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    let end = scratch.last(&[&[DAILY], &line[..], &["save short", "load short"]].concat());
    assert_eq!(
        (&end["turn"], &end["over"], &end["scores"][0]),
        (&5.into(), &true.into(), &par["score"])
    );
    assert_ne!(scratch.last(&[DAILY])["seed"], scratch.last(&["daily 2026-01-31"])["seed"]);
}

#[test]
fn record_off_leaves_a_position_its_par() {
    let position = "position 15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 DEIRSOG 10 0";
    let replies = Scratch::new().ask(&[position, "par", "record off", "par"]);
    assert!(replies[1]["score"].is_i64());
    assert_eq!(replies[1], replies[3]);
}

#[test]
fn a_failed_source_restores_the_values_in_use() {
    let scratch = Scratch::new();
    scratch.write("leaves.csv", "ERS,99\n");
    scratch.write("bad.txt", "leaves use ./leaves.csv\nset name Ann\ntutorial\nnonsense here\n");
    let look = ["leave ERS", "set", "state"];
    let replies = scratch.ask(&[&look[..], &["source bad.txt"], &look[..]].concat());
    assert_eq!(replies[3]["ok"], false);
    assert_eq!(replies[..3], replies[4..]);
}

#[test]
fn expect_sees_a_failure_and_the_reply_before_it() {
    let lines = [
        "hand AGHQRSW",
        "RAG 3 8 d",
        "ZZZ 1 1 a",
        "expect ok=false error.code=illegal_move score=5",
    ];
    assert_eq!(Scratch::new().ask(&lines)[3]["ok"], true);
}
