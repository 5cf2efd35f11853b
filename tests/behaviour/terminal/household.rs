//! Games between people, head starts, hints for some, a rating, and the recap.

use super::pty::Terminal;
use crate::scratch::Scratch;
use serde_json::{Value, json};

/// The first mover lays QUIZ, and wins.
fn short_game(shell: &mut Terminal, options: &str) {
    shell.run(&format!("new deal=QUIZEEEAAAEEIIOOOU {options}"));
    ["play QUIZ 8 8 a", "finish"].iter().for_each(|line| shell.run(line));
}

#[test]
fn people_have_a_record_and_a_tally_whatever_the_case_of_their_names() {
    let scratch = Scratch::new();
    let mut shell = Terminal::start(&scratch, &["--set", "pause=no"]);
    for players in ["Ann,Bob", "ann,Bob", "Bob,Ann", "Cy,Ann"] {
        short_game(&mut shell, &format!("players={players}"));
    }
    ["undo", "finish"].iter().for_each(|line| shell.run(line));
    let all = scratch.last(&["people"]);
    let ann = &all["people"][0];
    assert_eq!(
        [&ann["games"], &ann["wins"], &ann["losses"], &ann["best_word"]["score"]],
        [4, 2, 2, 44]
    );
    let tallies = &scratch.last(&["people bob ann"])["tallies"];
    assert_eq!(*tallies, json!([{"names": ["Ann", "Bob"], "wins": [2, 1], "ties": 0}]));
}

#[test]
fn a_head_start_counts_and_is_kept_in_saves_records_and_rematches() {
    let scratch = Scratch::new();
    let start =
        ["new players=Ann,Bob handicap=Bob:120 deal=QUIZEEE", "8H QUIZ", "save g", "export g.gcg"];
    scratch.last(&start);
    for load in ["load g", "load g.gcg"] {
        assert_eq!(scratch.last(&[load])["scores"], json!([44, 120]), "{load}");
    }
    assert_eq!(scratch.last(&["load g", "rematch"])["scores"], json!([120, 0]));
}

#[test]
fn an_automatic_head_start_is_what_a_person_has_trailed_by() {
    let scratch = Scratch::new();
    let mut shell = Terminal::start(&scratch, &["--set", "pause=no"]);
    shell.run("new players=Ann,Bob seed=1");
    while !shell.screen().contains("Game over") {
        let lines =
            if shell.cursor_line().starts_with("Ann") { &["moves 1", "1"][..] } else { &[":pass"] };
        lines.iter().for_each(|line| shell.run(line));
    }
    let people = &scratch.last(&["people"])["people"];
    let [ann, bob] = [0, 1].map(|nth| people[nth]["best_game"].as_i64().unwrap());
    let scores = &scratch.last(&["new players=Ann,Bob handicap=auto"])["scores"];
    assert!(scores[0] == 0 && (scores[1].as_i64().unwrap() - (ann - bob)).abs() <= 5, "{scores}");
}

#[test]
fn hints_are_refused_to_the_others_even_after_a_save() {
    let scratch = Scratch::new();
    scratch.last(&["new players=Ann,Sam hints=Sam", "save g"]);
    let advice = ["hint", "moves", "sim iterations=1"];
    let replies = scratch.ask(&[&["load g"][..], &advice, &[":pass"], &advice].concat());
    let answered = Vec::from_iter(replies.iter().map(|reply| reply["ok"] == true));
    assert_eq!(answered, [true, false, false, false, true, true, true, true]);
}

#[test]
fn the_even_bot_follows_the_results() {
    let scratch = Scratch::new();
    let mut shell = Terminal::start(&scratch, &[]);
    assert_eq!(scratch.last(&["stats"])["rating"], Value::Null);
    for _ in 0..4 {
        ["new 600", ":pass", ":resign"].iter().for_each(|line| shell.run(line));
    }
    let rating = &scratch.last(&["stats"])["rating"];
    let [low, value, high] = ["low", "value", "high"].map(|field| rating[field].as_i64().unwrap());
    assert!(low < value && value < 500 && value < high, "{rating}");
    shell.run("new bot");
    let screen = shell.screen();
    let level =
        screen.split("bot:").nth(1).and_then(|rest| rest.split(' ').next()?.parse::<i64>().ok());
    assert!((level.unwrap() - value).abs() <= 50, "{screen}");
}

#[test]
fn a_recap_shows_each_miss_on_its_board_with_a_meaning() {
    let scratch = Scratch::new();
    let mut shell = Terminal::start(&scratch, &["--color", "never", "--seed", "1"]);
    shell.run("new opening=centre deal=JUMPIERAXESQUID");
    ["play RIM 8 7 a", ":pass", "finish"].iter().for_each(|line| shell.run(line));
    shell.typing("recap\r", "(1 of 2)");
    assert!(shell.row(8).contains("[J][U][M][P][I][E][R]"), "{}", shell.screen());
    shell.wait_for("JUMPIER  a form of JUMPY");
    shell.typing(" ", "PageUp");
    assert!(shell.row(0).contains("Recap 2 of 2") && shell.screen().contains("pass scored 0"));
}
