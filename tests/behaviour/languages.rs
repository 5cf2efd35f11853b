//! Word lists in other languages, from the first command to a game, and paths dragged into a line.

use crate::scratch::{Scratch, text};
use serde_json::json;

const WAGON: [&str; 2] = ["hand AEEGNOW", "score 8D WAGON"];

/// What the commands print, on a computer whose spelling lists are in `dict`.
fn printed(scratch: &Scratch, commands: &[&str]) -> String {
    let mut program = scratch.program();
    program.env("TILERACK_DICT", "dict").args(commands.iter().flat_map(|line| ["-c", line]));
    let output = program.output().unwrap();
    text(&[output.stdout, output.stderr].concat()).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_language_says_how_to_get_its_list_and_then_uses_it() {
    let scratch = Scratch::new();
    assert!(printed(&scratch, &["new french"]).contains("apt install wfrench"));
    scratch.write("dict/french", "Paris\nété\nwagon\n");
    assert!(printed(&scratch, &["new french"]).contains("`lexicon add french` to install"));
    assert!(printed(&scratch, &["lexicon add french"]).contains("Left out 1 word"));
    assert!(printed(&scratch, &["new bot French"]).contains("`leaves train`"));
    let replies = scratch.ask(&["new french standard", WAGON[0], WAGON[1], "check ÉTÉ paris"]);
    assert_eq!((&replies[2]["score"], &replies[3]["good"]), (&json!(50), &json!(["ETE"])));

    scratch.write("mots.txt", "wagon");
    scratch.ask(&["lexicon add ODS8 mots.txt", "lexicon add ODS9 mots.txt"]);
    assert_eq!(scratch.last(&["new french", "lexicon"])["current"], "ODS9");
}

#[test]
fn a_list_brings_its_tiles_unless_others_are_named() {
    let scratch = Scratch::new();
    for name in ["mots.txt", "FRA20.txt"] {
        scratch.write(name, "wagon");
    }
    scratch.ask(&["lexicon add mots mots.txt tiles=french", "lexicon add club mots.txt"]);
    for (new, score) in [
        ("new standard lexicon=mots", 50),
        ("new standard lexicon=FRA20.txt", 50),
        ("new standard lexicon=mots tiles=english", 26),
        ("new standard lexicon=club", 26),
        ("position 15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 / 0/0 0 lex mots;", 50),
    ] {
        assert_eq!(scratch.last(&[new, WAGON[0], WAGON[1]])["score"], score, "{new}");
    }
}

#[test]
fn a_list_that_is_replaced_is_kept_for_the_games_that_name_it() {
    let scratch = Scratch::new();
    scratch.write("old.txt", "cat");
    scratch.write("new.txt", "dog");
    scratch.ask(&["lexicon add club old.txt", "new lexicon=club", "save game"]);
    assert_eq!(scratch.last(&["lexicon add club new.txt"])["kept_as"], "club-old");
    assert_eq!(scratch.last(&["load game", "lexicon use club-old", "check cat"])["valid"], true);
}

#[cfg(unix)]
#[test]
fn a_dragged_path_opens_the_file_meant_unless_the_literal_one_exists() {
    let scratch = Scratch::new();
    scratch.write("Ann's #1 (é)/my words.txt", "cat");
    let folder = scratch.path("").display().to_string();
    for path in [
        format!(r"'{folder}Ann'\''s #1 (é)/my words.txt'"),
        format!(r"{folder}Ann\'s\ \#1\ \(é\)/my\ words.txt"),
        format!("file://{folder}Ann's%20%231%20(%C3%A9)/my%20words.txt"),
    ] {
        let (new, add) = (format!("new lexicon={path} hand=3"), format!("lexicon add a {path} "));
        let replies = scratch.ask(&[&new, "pattern *", &add]);
        assert_eq!((&replies[1]["words"], &replies[2]["words"]), (&json!(["CAT"]), &json!(1)));
    }
    scratch.write(r"a\b.txt", "dog");
    scratch.write("ab.txt", "cat");
    assert_eq!(scratch.last(&[r"new lexicon=a\b.txt", "pattern *"])["words"], json!(["DOG"]));
}
