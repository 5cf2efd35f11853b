//! What the shell keeps secret, and what it asks before something is lost.

use super::pty::Terminal;
use crate::scratch::Scratch;

const ANN: &str = "[Q]";
const BOB: &str = "[Z]";

fn hands(shell: &Terminal) -> [bool; 2] {
    [ANN, BOB].map(|tile| shell.screen().contains(tile))
}

fn until_turn_of(shell: &mut Terminal, line: &str, name: &str) {
    shell.typing(&format!("{line}\r"), &format!("{name}'s turn"));
    assert_eq!(hands(shell), [false; 2], "{}", shell.screen());
}

#[test]
fn people_who_share_the_terminal_see_only_their_own_tiles() {
    let scratch = Scratch::new();
    let mut shell = Terminal::start(&scratch, &["--color", "never"]);
    until_turn_of(&mut shell, "new standard players=Ann,Bob deal=AGHQRSWJKXZEEE", "Ann");
    shell.typing("\r", "Ann>");
    assert_eq!(hands(&shell), [true, false]);
    until_turn_of(&mut shell, "exchange GW", "Bob");
    assert!(shell.screen().contains("Ann exchanged") && !shell.screen().contains("GW"));

    shell.send("resign\r");
    shell.wait_for("That would be Bob's move");
    shell.send("\x03hand\r");
    shell.wait_for("The answer waits");
    assert_eq!(hands(&shell), [false; 2]);
    shell.typing("\r", "Bob>");
    assert!(hands(&shell) == [false, true] && shell.screen().contains("Hand (Bob)"));
    shell.typing("\x1b[A\x1b[A", "new standard");
    shell.cancel();

    until_turn_of(&mut shell, "pass", "Ann");
    shell.typing("\r", "Ann>");
    shell.typing("\x1b[A", "exchange GW");
    shell.cancel();
    shell.send("quit\r");
    shell.wait_for("Bye");
    assert_eq!(hands(&shell), [false; 2]);
    assert!(!scratch.read("home/history.txt").contains("GW"));

    let mut shell = Terminal::unprompted(scratch.program(), 80, 24);
    shell.wait_for("Ann's turn");
    assert!(!shell.screen().contains('Q'), "{}", shell.screen());
}

#[test]
fn a_word_that_is_also_a_command_is_previewed_and_asked_about() {
    let scratch = Scratch::new();
    let mut shell = Terminal::start(&scratch, &["--color", "never"]);
    shell.run("new deal=RESIGNKP");
    shell.typing("resign\r", "Play RESIGN, or :resign?");
    assert!(shell.shows_the_whole_board());
    shell.typing("\r", "tilerack>");
    shell.run("hand SKIPAAE");
    shell.typing("SKIP\r", "Play SKIP");
    shell.send("1\r");
    shell.wait_for("You played SKIP");
    shell.wait_for_prompt();
    shell.run("hand RESIGNK");
    shell.send(":resign\r");
    shell.wait_for("Game over");
}

#[test]
fn a_game_that_cannot_be_autosaved_is_offered_a_save_before_leaving() {
    let scratch = Scratch::new();
    scratch.write("home", "in the way");
    let mut shell = Terminal::start(&scratch, &[]);
    shell.typing(":pass\r", "(unsaved)>");
    shell.typing("quit\r", "Save to:");
    shell.typing("\x03", "(unsaved)>");
    shell.typing("\x04", "Save to:");
    shell.send("no/such/folder\r");
    shell.wait_for("does not exist");
    shell.send("kept.save\r");
    shell.wait_for("Bye");
    assert!(shell.wait().success());
    assert_eq!(scratch.last(&["load kept.save"])["turn"], 1);
}
