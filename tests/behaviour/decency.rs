//! Words that are unfit for children can be played and looked up, but are never offered.

use crate::scratch::{Scratch, in_project};
use serde_json::Value;
use std::collections::HashSet;

/// Its only bingo is unfit.
const RACK: &str = "BEHLORT";
const UNFIT: &str = "BROTHEL";

fn unfit_words() -> HashSet<String> {
    let read = |name| std::fs::read_to_string(in_project(&format!("src/words/data/{name}.rot13")));
    let text = read("sensitive").unwrap() + &read("offensive").unwrap();
    let words = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let letter = |byte: u8| char::from(b'A' + (byte - b'a' + 13) % 26);
    words.map(|word| word.bytes().map(letter).collect()).collect()
}

/// The replies to lines that all succeed, with `family`.
fn replies(vocabulary: &str, lines: &[&str]) -> Vec<Value> {
    let setting = format!("set vocabulary {vocabulary}");
    let replies = Scratch::new().ask(&[&["set lexicon family", &setting, "new"], lines].concat());
    replies.iter().for_each(|reply| assert_eq!(reply["ok"], true, "{reply}"));
    replies[3..].to_vec()
}

/// The unfit words that the replies name, as plays or across a board.
fn unfit_in(replies: &[Value]) -> Vec<String> {
    let unfit = unfit_words();
    let text = Value::from(replies).to_string().replace(['(', ')'], "");
    let words = text.split(|c: char| !c.is_alphabetic());
    let tiles = words.filter(|word| word.chars().skip(1).any(char::is_uppercase));
    tiles.map(str::to_uppercase).filter(|word| unfit.contains(word)).collect()
}

fn assert_decent(replies: &[Value]) {
    assert_eq!(unfit_in(replies), [""; 0]);
}

#[test]
fn no_unfit_word_is_an_everyday_one() {
    for list in ["lexicon use family", "lexicon use wordnik"] {
        let found = replies("all", &[list, "search words=everyday length=2-15"]);
        assert!(found[1]["words"].as_array().unwrap().len() > 40_000);
        assert_decent(&[found[1]["words"].clone()]);
    }
}

#[test]
fn an_unfit_word_can_be_played_and_is_found_by_analysis() {
    for line in ["moves 1", "anagram BEHLORT", "search anagram=BEHLORT", "play 8D BROTHEL"] {
        let said = replies("everyday", &[&format!("hand {RACK}"), line]);
        assert!(unfit_in(&said).contains(&UNFIT.to_owned()), "{line}");
    }
}

#[test]
fn advice_offers_none() {
    for (vocabulary, rules) in [("everyday", ""), ("all", ""), ("all", "duplicate")] {
        let new = format!("new {rules} seed=1 deal={RACK}");
        let hints = [&new, "set coach on", "hint", "hint", "hint", "hint"];
        let said = replies(vocabulary, &[&hints[..], &["play 8G THE", "finish", "log"]].concat());
        assert_decent(&said);
        assert!(!Value::from(&said[2..6]).to_string().contains("rarer"));
        assert!(said[7]["result"]["biggest_miss"].is_object());
    }
    let par = replies("all", &[&format!("new seed=1 deal={RACK}"), "par"]);
    assert_decent(&par);
}

#[test]
fn a_hint_does_not_fall_back_on_one() {
    for list in ["lexicon use family", "lexicon use wordnik"] {
        let said =
            replies("everyday", &[list, "hand GVA", "ban vav", "hint", "hint", "hint", "hint"]);
        assert_decent(&said);
        assert!(said[6]["move"].as_str().unwrap().ends_with(" AG"), "{}", said[6]);
    }
}

#[test]
fn no_bot_lays_one_or_takes_one_for_a_phony() {
    for level in ["beginner", "casual", "club", "greedy", "expert", "master"] {
        let new = |players: String| format!("new players={players} challenge=double deal={RACK}");
        let first = new(format!("bot:{level},Ann"));
        let opening = replies("all", &["set think 0.2", &first, "log"]);
        assert_eq!(opening[2]["turns"].as_array().unwrap().len(), 1);
        assert_decent(&opening);
        let second = new(format!("Ann,bot:{level}"));
        let answer = replies("all", &["set think 0.2", &second, "play 8D BROTHEL"]);
        assert!(!answer[2].to_string().contains("withdrawn"), "{level}");
    }
}

#[test]
fn bluffing_bots_lay_none_in_whole_games() {
    for seed in 1..6 {
        let new =
            format!("new players=bot:club,bot:expert challenge=single phonies=yes seed={seed}");
        assert_decent(&replies("all", &[&new, "log"])[1..]);
    }
}

#[test]
fn puzzles_hold_none() {
    for (vocabulary, kind) in [("everyday", "bingo"), ("everyday", "endgame"), ("all", "top")] {
        for seed in 1..9 {
            let said = replies(vocabulary, &[&format!("puzzle {kind} seed={seed}"), "giveup"]);
            assert_decent(&said);
        }
    }
}

#[test]
fn study_offers_none_but_accepts_them() {
    for list in ["threes", "jqxz", "vowel-dumps", "sevens", "eights"] {
        assert_decent(&[replies("all", &[&format!("search list={list}")])[0]["words"].clone()]);
    }
    // These tiles also spell an unfit word.
    let asked = replies("all", &["quiz pear", "giveup", "quiz pear", "guess rape"]);
    assert_decent(&asked[..3]);
    assert_eq!(asked[3]["right"][0], "RAPE");
    let lines = ["lexicon use family", "quiz anagram=BEHLORT"];
    assert_eq!(Scratch::new().ask(&lines)[1]["error"]["code"], "not_found");
}
