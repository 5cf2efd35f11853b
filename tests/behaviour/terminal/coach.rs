//! Walking through a review, and practising its positions.

use super::pty::Terminal;
use crate::scratch::{Scratch, text};
use serde_json::json;
use std::time::Instant;

const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";

/// Ann misses a bingo, and Bob one that few people know.
fn reviewed(scratch: &Scratch) -> Terminal {
    scratch.last(&[
        "record players=Ann,Bob",
        "hand RETAINS",
        "8G AT",
        "hand AEGLORT",
        "9G GO",
        "export game.gcg",
    ]);
    let mut shell = Terminal::start(scratch, &["--color", "never"]);
    ["load game.gcg", "review"].iter().for_each(|line| shell.run(line));
    shell
}

#[test]
fn the_page_keys_walk_through_a_review_and_commands_follow() {
    let scratch = Scratch::new();
    let mut shell = reviewed(&scratch);
    assert!(text(shell.printed()).contains("Turn 1, Ann, AT at 8 7 a: missed bingo; best was"));
    shell.send(PAGE_UP);
    shell.wait_for("Made GO");
    shell.send(&PAGE_UP.repeat(2));
    shell.wait_for("Turn 1, Ann: AT at 8 7 a for 4");
    let screen = shell.screen();
    assert!(shell.shows_the_whole_board() && shell.row(8).contains("(A)(T)"), "{screen}");
    assert!(
        ["Made AT 8 7 a", "Best ", "Missed bingo"].iter().all(|it| screen.contains(it)),
        "{screen}"
    );
    shell.send(PAGE_DOWN);
    shell.wait_for("Made GO");
    shell.wait_for_prompt();
    shell.run("why");
    shell.wait_for("Replies");
    assert!(scratch.read("home/history.txt").ends_with("goto 1\nwhy\n"));
}

#[test]
fn after_goto_page_down_shows_the_move_made_there_before_it_goes_on() {
    let scratch = Scratch::new();
    let mut shell = reviewed(&scratch);
    shell.run("goto 0");
    for shown in ["Turn 1, Ann: AT", "Turn 2, Bob: GO"] {
        shell.send(PAGE_DOWN);
        shell.wait_for(shown);
    }
}

#[test]
fn a_look_back_in_a_game_being_played_changes_nothing_and_shows_no_secret() {
    let scratch = Scratch::new();
    let mut shell = Terminal::start(&scratch, &["--color", "never", "--set", "pause=no"]);
    ["new players=Ann,Bob deal=QUIZJKXAAAEEEE", "play QUIZ 8 8 a"]
        .iter()
        .for_each(|line| shell.run(line));
    shell.send(PAGE_UP);
    shell.wait_for("only a look back");
    assert!(!shell.screen().contains("[J]"), "{}", shell.screen());
    shell.typing("", "Bob>");
    shell.run("save after");
    shell.wait_for("`load after`");
    assert_eq!(scratch.last(&["load after"])["turn"], 1);
}

#[test]
fn a_reviews_positions_become_cards_that_are_asked_on_the_board() {
    let scratch = Scratch::new();
    let mut shell = reviewed(&scratch);
    ["cards add", "cards add"].iter().for_each(|line| shell.run(line));
    let cards = scratch.last(&["cards"]);
    assert_eq!((&cards["cards"], &cards["positions"]), (&json!(4), &json!(2)));

    ["new", "quiz", "giveup", "giveup"].iter().for_each(|line| shell.run(line));
    shell.wait_for("Type the best move at turn 1 of Ann v Bob");
    shell.wait_for_prompt();
    shell.run("moves");
    shell.wait_for("not the quiz's board");
    shell.wait_for_prompt();
    shell.run("play RETAINZ 8 4 a");
    shell.wait_for("error");
    // Not the review's own choice, but no worse.
    shell.run("play RETAINS 8 3 a");
    assert!(
        shell.screen().contains("Right") && shell.screen().contains("The review chose"),
        "{}",
        shell.screen()
    );
    shell.run("play GO 9 7 a");
    shell.wait_for("is the move that was made in the game");
    let listed = scratch.last(&["cards list"]);
    let due = |rack: &str| {
        let mut cards = listed["listed"].as_array().unwrap().iter();
        cards.find(|it| it["kind"] == "position" && it["question"] == rack).unwrap()["due_in"]
            .as_i64()
            .unwrap()
    };
    assert!(due("AEINRST") > 0 && due("AEGLORT") == 0, "{listed}");
}

#[test]
#[ignore = "a benchmark: it prints how long a step through a review takes"]
fn measure_the_steps() {
    let scratch = Scratch::with_samples();
    let mut shell = Terminal::start(&scratch, &[]);
    ["load docs/samples/club.gcg", "review"].iter().for_each(|line| shell.run(line));
    let mut times = Vec::new();
    for key in [[PAGE_UP; 24], [PAGE_DOWN; 24]].concat() {
        shell.settle();
        let (before, began) = (shell.printed().len(), Instant::now());
        shell.send(key);
        shell
            .wait_until("a board", |shell| text(&shell.printed()[before..]).contains("\x1b[24;1H"));
        times.push(began.elapsed());
    }
    times.sort();
    println!("{} steps, median {:?}, slowest {:?}", times.len(), times[24], times[47]);
}
