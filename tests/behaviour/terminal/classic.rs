//! The question-and-answer game: its two commands, and keeping its game.

use super::pty::Terminal;
use crate::scratch::{Scratch, text};

const CALL: [&str; 3] = ["classic", "--deal", "AGHQRSWDETBDV"];

#[test]
fn undo_and_quit_answer_any_question() {
    let scratch = Scratch::new();
    let answers =
        "7\nundo\nRAG\n3\n8\nd\nundo\nWAG\n3\nundo\nRAG\n3\n8\nd\ny\nHEAD\nQuit\nunread\n";
    let done = scratch.call(&CALL, answers.as_bytes());
    let shown = text(&done.stdout);
    assert!(done.status.success() && shown.ends_with("Enter row: \nBye!\n"), "{shown}");
    assert!(shown.contains("There is no play to take back."), "{shown}");
    assert_eq!(shown.matches("Your hand: A  G  H  Q  R  S  W").count(), 2, "{shown}");
    assert_eq!(shown.matches("New hand: D  E  H  Q  S  T  W").count(), 2, "{shown}");
}

#[test]
fn quit_is_a_word_to_a_hand_that_can_play_it() {
    let shown = Scratch::new().call(&["classic", "--deal", "QUITEEE"], b"7\nquit\n8\n8\na\nquit\n");
    assert!(text(&shown.stdout).contains("Remaining tiles:  E  E  E"));
}

#[test]
fn a_killed_game_is_kept_and_the_shells_own_is_left_alone() {
    let scratch = Scratch::new();
    let mut shell = Terminal::start(&scratch, &[]);
    ["set pause no", "set save", "new standard players=Ann,Bob", ":pass"]
        .iter()
        .for_each(|line| shell.run(line));
    drop(shell);
    let mut program = scratch.program();
    program.args(CALL);
    let mut classic = Terminal::unprompted(program, 80, 24);
    classic.send("7\rRAG\r3\r8\rd\ry\rHEAD\r4\r6\ra\r");
    classic.wait_for("New hand: B  D");
    drop(classic);
    assert_eq!(scratch.last(&["load recent-1"])["scores"][0], 13);
    assert!(Terminal::start(&scratch, &[]).screen().contains("Bob"));
}
