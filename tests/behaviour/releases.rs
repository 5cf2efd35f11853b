//! What the first release answered and stored, which every later one must keep.
//!
//! That release wrote everything in `tests/fixtures/release-1`, and blessing never touches it. Each
//! line of a `.jsonl` file is a command, whether its `values` or only its `fields` are promised,
//! and its reply.

use crate::scratch::{Scratch, files_under, in_project};
use serde_json::{Value, json};

const FIXTURES: &str = "tests/fixtures/release-1";
/// The upgrade step for a script of that release.
const RELEASED_DEFAULTS: [&str; 4] = ["--set", "lexicon=wordnik", "--set", "vocabulary=all"];
/// Wording and the engine's opinions may change.
const FREE_TO_CHANGE: [&str; 5] = ["message", "path", "par", "par_exchanges", "biggest_miss"];

/// The path of the first thing in `old` that `new` has lost.
fn first_loss(old: &Value, new: &Value, values: bool) -> Option<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().filter(|(key, _)| *key != "notes").find_map(|(key, old)| {
                let values = values && !FREE_TO_CHANGE.contains(&key.as_str());
                let loss =
                    new.get(key).map_or(Some(String::new()), |it| first_loss(old, it, values));
                loss.map(|below| format!(".{key}{below}"))
            })
        }
        (Value::Array(old), Value::Array(new)) if !values || old.len() == new.len() => {
            let mut pairs = old.iter().zip(new).enumerate();
            pairs.find_map(|(at, (old, new))| {
                Some(format!("[{at}]{}", first_loss(old, new, values)?))
            })
        }
        _ if values => (old != new).then(String::new),
        (Value::Null, _) | (Value::Bool(_), Value::Bool(_)) => None,
        (Value::Number(_), Value::Number(_)) | (Value::String(_), Value::String(_)) => None,
        _ => Some(String::new()),
    }
}

/// Types a conversation again, and gives today's replies.
fn replay(name: &str, scratch: &Scratch) -> Vec<Value> {
    let source = std::fs::read_to_string(in_project(FIXTURES).join(name)).unwrap();
    let talk: Vec<(String, String, Value)> =
        source.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let commands: Vec<&str> = talk.iter().map(|line| line.0.as_str()).collect();
    let replies = scratch.ask_with(&RELEASED_DEFAULTS, &commands);
    for ((command, promised, old), new) in talk.iter().zip(&replies) {
        // It was refused for its lack of a square, and now asks where the word fits.
        if command == "play CAT" {
            continue;
        }
        assert_eq!(old["ok"], new["ok"], "`{command}` now gives {new}");
        let loss = first_loss(old, new, promised == "values");
        assert_eq!(loss, None, "`{command}`\nreleased: {old}\nnow:      {new}");
    }
    replies
}

/// A scratch folder whose data directory is the one that the release left.
pub fn released_home() -> Scratch {
    let scratch = Scratch::new();
    for path in files_under(&in_project(FIXTURES).join("home")) {
        let name = path.strip_prefix(in_project(FIXTURES)).unwrap();
        scratch.write(name, std::fs::read(&path).unwrap());
    }
    scratch
}

#[test]
fn released_games_play_the_same() {
    replay("games.jsonl", &Scratch::new());
}

#[test]
fn no_released_field_is_dropped_or_renamed_and_the_bench_signature_stands() {
    let replies = replay("commands.jsonl", &Scratch::with_samples());
    let signature = replies.iter().find_map(|reply| reply.get("signature"));
    assert_eq!(signature, Some(&json!("a03961e27d2465c0")));
}

#[test]
fn the_released_data_directory_opens_whole() {
    let stats = replay("stored.jsonl", &released_home()).pop().unwrap();
    assert_eq!(stats["games"], 1);
    assert_eq!(stats["groups"][0]["best"], -18);
    assert_eq!(stats["best_word"], json!({"word": "RAG", "score": 5}));
}

#[test]
fn a_released_save_is_the_same_game_after_saving_it_again() {
    let scratch = released_home();
    for name in ["game0", "game2", "game3", "game4", "sheet", "house", "rival", "duplicate"] {
        let (load, save) = (format!("load {name}"), format!("save {name}"));
        let looks = ["state", "log", "tree all", "bag"];
        let replies = scratch.ask(&[&[&*load][..], &looks, &[&save, &load], &looks].concat());
        assert!(replies.iter().all(|reply| reply["ok"] == true), "{name}");
        assert_eq!(replies[1..5], replies[7..], "{name}");
    }
}

#[test]
fn a_renamed_field_counts_as_a_loss() {
    let old = json!({"moves": [{"score": 5}]});
    let loss = |new, values| first_loss(&old, &new, values);
    assert_eq!(loss(json!({"moves": [{"points": 5}]}), false).unwrap(), ".moves[0].score");
    assert_eq!(loss(json!({"moves": [{"score": 6, "more": 1}]}), false), None);
    assert!(loss(json!({"moves": [{"score": 6}]}), true).is_some());
}
