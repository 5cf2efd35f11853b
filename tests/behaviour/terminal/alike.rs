//! A line means the same typed or in a file.

use super::pty::Terminal;
use crate::scratch::{Scratch, text};
use serde_json::Value;

#[test]
fn a_game_typed_by_hand_replays_from_its_own_history() {
    let scratch = Scratch::new();
    let mut shell = Terminal::start(&scratch, &["--seed", "5"]);
    ["hand KOEEEEE", "ok", "1", "hand PASSEEE", "quiz twos", "skip", "stop"]
        .iter()
        .for_each(|line| shell.run(line));
    shell.typing("pass\r", "Play PASS, or :pass?");
    shell.run("1");
    ["new opening=anywhere", "hand ?AEEEET"].iter().for_each(|line| shell.run(line));
    shell.typing("play ?AT 1 1 a\r", "Letter for the blank");
    ["c", "save typed"].iter().for_each(|line| shell.run(line));

    let history = scratch.read("home/history.txt");
    assert!(
        history.contains("\nfit PASS\n1\n") && history.contains("\nplay ?AT 1 1 a c\n"),
        "{history}"
    );
    let fresh = Scratch::new();
    let replayed = fresh.call(&["--seed", "5", "--json", "--keep-going"], history.as_bytes());
    let plays: Vec<Value> = text(&replayed.stdout)
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .filter(|reply| reply["events"][0]["kind"] == "play")
        .map(|reply| reply["words"][0].clone())
        .collect();
    assert_eq!(plays, ["OK", "PASS", "CAT"]);
    let looks = ["load typed", "state"];
    assert_eq!(fresh.last(&looks), scratch.last(&looks));
}

#[test]
fn a_setting_from_the_command_line_holds_for_one_run() {
    let scratch = Scratch::new();
    let mut shell = Terminal::start(&scratch, &["--set", "name=Ann", "--set", "hand=5"]);
    assert!(shell.screen().contains("Ann") && shell.screen().contains("95 in the bag"));
    ["set coach on", "set save"].iter().for_each(|line| shell.run(line));
    assert!(!scratch.read("home/settings.txt").contains("Ann"));

    let state =
        scratch.ask_with(&["--set", "lexicon=wordnik", "--set", "hand = 5"], &["state"]).remove(0);
    assert_eq!((&state["lexicon"], &state["bag"]), (&"wordnik".into(), &95.into()));
    for wrong in ["hand", "hand=none", "volume=11", "lexicon=absent"] {
        let refusal = scratch.call(&["--set", wrong, "-c", "state"], b"");
        assert_eq!(refusal.status.code(), Some(2), "{wrong}");
    }
}

#[test]
fn a_name_that_looks_like_a_play_stays_a_name() {
    let scratch = Scratch::new();
    let mut shell = Terminal::start(&scratch, &["--set", "pause=no"]);
    ["new players=\"Team 4A UK,Bob\"", "hand QUIZEEE", "play QUIZ 8 8 a"]
        .iter()
        .for_each(|line| shell.run(line));
    let played = shell.screen();
    shell.run("finish");
    let seen = played + &shell.screen();
    assert!(
        seen.contains("Team 4A UK played QUIZ at 8 8 a") && seen.contains("Team 4A UK won"),
        "{seen}"
    );
    assert!(!seen.contains("UK at"), "{seen}");
}
