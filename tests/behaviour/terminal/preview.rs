//! Seeing a play while it is typed, and choosing among a word's places.

use super::pty::Terminal;
use crate::scratch::Scratch;

/// Without colour, so that ghosts show as text. QUIZ lies across from H8, and the hand is ABCEEOO.
fn after_quiz(scratch: &Scratch, options: &str) -> Terminal {
    let mut shell = Terminal::start(scratch, &["--color", "never"]);
    shell.run(&format!("new opening=centre deal=QUIZEEOABCO {options}"));
    shell.run("play QUIZ 8 8 a");
    shell
}

fn ghosts(shell: &Terminal) -> String {
    let screen: Vec<char> = shell.screen().chars().collect();
    let is_ghost = |cell: &&[char]| matches!(cell, ['(', 'A'..='Z', ')'] | ['!', 'A'..='Z', '!']);
    screen.windows(3).filter(is_ghost).flatten().collect()
}

#[test]
fn a_play_shows_its_score_and_its_tiles_as_it_is_typed() {
    let scratch = Scratch::new();
    let mut shell = after_quiz(&scratch, "");
    shell.typing("play ZOO 8 11 d", "12 points: ZOO");
    assert_eq!(ghosts(&shell), "(O)(O)");
    assert!(shell.screen().lines().any(|row| row.starts_with("10 ") && row.contains("(O)")));
    shell.cancel();
    for (line, remark, tiles) in [
        ("K8 ZOO", "12 points: ZOO", "(O)(O)"),
        ("v,K,8,OO", "12 points: ZOO", "(O)(O)"),
        ("score cab 1 1 a", "must touch a tile", "!C!!A!!B!"),
        ("play ZOB 8 11 d", "ZOB: not in the list", "!O!!B!"),
        ("play ZIT 8 11 d", "you have no IT", "!I!!T!"),
        ("play CAB 8 7 a", "Q is in the way", "!C!"),
        ("play CAB 14 1 d", "runs off the bottom", "!C!!A!"),
        ("play JINX", "you have no JNX", ""),
    ] {
        shell.typing(line, &format!("{line}  {remark}"));
        assert_eq!(ghosts(&shell), tiles, "{line}");
        shell.cancel();
    }
}

#[test]
fn a_preview_leaves_nothing_behind() {
    let scratch = Scratch::new();
    let mut shell = after_quiz(&scratch, "");
    let before = shell.screen();
    shell.typing("play ZOO 8 11 d", "12 points");
    shell.cancel();
    assert_eq!(shell.screen(), before);

    // This answer takes the whole window, so the preview brings the board back.
    shell.run("help");
    assert!(!shell.shows_the_whole_board());
    shell.typing("score ZOO 8 11 d", "12 points");
    assert_eq!(ghosts(&shell), "(O)(O)");
    shell.send("\r");
    shell.wait_for("would score 12");
    assert!(shell.shows_the_whole_board());
}

#[test]
fn shift_and_an_arrow_move_the_word_and_a_key_turns_it() {
    let scratch = Scratch::new();
    let mut shell = Terminal::start(&scratch, &["--color", "never"]);
    shell.run("new opening=centre deal=QUIZEEO");
    shell.typing("play QUIZ 8 8 a", "44 points");
    shell.typing("\x1b[1;2D", "QUIZ 8 7 a  44 points");
    shell.typing("\x1b[1;2A", "QUIZ 7 7 a  ");
    assert_eq!(ghosts(&shell), "!Q!!U!!I!!Z!");
    shell.typing("\x1b[1;2C\x14", "QUIZ 7 8 d  44 points");
    // It stops at the edge.
    shell.typing(&"\x1b[1;2B".repeat(9), "QUIZ 12 8 d  ");
    shell.typing(&"\x1b[1;2A".repeat(4), "QUIZ 8 8 d  44 points");
    shell.send("\r");
    shell.wait_for("You played QUIZ at 8 8 d for 44");
}

#[test]
fn a_key_rewrites_only_the_rows_that_change() {
    let scratch = Scratch::new();
    let mut shell = after_quiz(&scratch, "");
    shell.typing("play CAB 1 1 a", "must touch");
    let before = shell.printed().len();
    shell.typing("cross", "across  must touch");
    let written = String::from_utf8_lossy(&shell.printed()[before..]).into_owned();
    assert!(!written.contains("\x1b[J") && !written.contains('\n'), "{written:?}");
}

#[test]
fn nothing_gives_a_phony_away_where_challenges_apply() {
    let scratch = Scratch::new();
    let mut shell = after_quiz(&scratch, "challenge=double");
    shell.typing("play ZOB 8 11 d", "14 points: ZOB");
    assert_eq!(ghosts(&shell), "(O)(B)");
    shell.cancel();
    // A word and a phony of the same shape have the same places.
    let count = |word: &str| {
        let lines = [
            "new opening=centre challenge=double deal=QUIZEEOABCO",
            "8H QUIZ",
            &format!("fit {word}"),
        ];
        scratch.last(&lines)["moves"].as_array().unwrap().len()
    };
    assert_eq!(count("CAB"), count("CBA"));
}

#[test]
fn tab_steps_through_the_places_of_a_word_both_ways() {
    let scratch = Scratch::new();
    let mut shell = after_quiz(&scratch, "");
    let places = scratch.last(&["new opening=centre deal=QUIZEEOABCO", "8H QUIZ", "fit CUBE"]);
    assert_eq!(places["moves"][0]["move"], "I7 CUBE");
    shell.typing("cube", "14 points at 7 9 d. Tab: 1 place");
    shell.typing("\t", "play cube 7 9 d  14 points: CUBE (1 of 1)");
    shell.cancel();

    shell.run("new opening=centre deal=QUIZEEO");
    shell.typing("QUIZ\t", "play QUIZ 8 5 a  44 points: QUIZ (1 of 8)");
    shell.typing("\t", "play QUIZ 8 6 a  44 points: QUIZ (2 of 8)");
    assert!(shell.screen().contains(" 8  3w ·  ·  2l · (Q)(U)(I)(Z)"), "{}", shell.screen());
    shell.typing("\x1b[Z\x1b[Z", "play QUIZ 8 8 d  44 points: QUIZ (8 of 8)");
    shell.send("\r");
    shell.wait_for("You played QUIZ at 8 8 d for 44");
}

#[test]
fn tab_and_replies_use_the_form_that_was_typed_last() {
    let scratch = Scratch::new();
    for (play, reply, step) in [
        ("8H QUIZ", "played 8H QUIZ for 44", "play K8 ZOO  12"),
        ("h,H,7,QUIZ", "played QUIZ at h,H,7 for 44", "play v,K,7,OO  12"),
    ] {
        let mut shell = Terminal::start(&scratch, &[]);
        shell.run("new opening=centre deal=QUIZEEOABCO");
        shell.run(play);
        shell.wait_for(reply);
        drop(shell);
        // The history of typed lines remembers the form.
        Terminal::start(&scratch, &[]).typing("ZOO\t", step);
    }
}

#[test]
fn a_newcomer_is_given_hints_in_rows_and_columns() {
    let scratch = Scratch::new();
    let mut shell = Terminal::start(&scratch, &[]);
    ["new opening=centre deal=QUIZVVW", "hint", "hint", "hint", "hint"]
        .iter()
        .for_each(|line| shell.run(line));
    shell.wait_for("`play QUIZ 8 ");
}

#[test]
fn a_word_and_a_number_are_enough_and_are_no_help() {
    let scratch = Scratch::new();
    let mut shell = after_quiz(&scratch, "");
    shell.run("play ZOO");
    shell.wait_for("1) 12 points at 8 11 d");
    shell.typing("\t", "> 1  12 points: ZOO at 8 11 d");
    shell.send("\r");
    shell.wait_for("You played ZOO at 8 11 d");

    let mut shell = Terminal::start(&scratch, &["--seed", "1"]);

    let word = scratch.last(&["moves 1"])["moves"][0]["move"].as_str().unwrap().to_owned();
    let word = word.split(' ').nth(1).unwrap().to_uppercase();
    [&word, "preview 2", "2", "finish"].iter().for_each(|line| shell.run(line));
    let stats = scratch.last(&["stats"]);
    assert_eq!((&stats["games"], &stats["groups"][0]["helped"]), (&1.into(), &false.into()));
}

#[test]
fn a_number_shows_no_move_that_was_not_listed() {
    let scratch = Scratch::new();
    let mut shell = after_quiz(&scratch, "");
    shell.typing("pick 1", "pick 1   (pick N)");
    assert_eq!(ghosts(&shell), "");
}

#[test]
fn a_dumb_terminal_gets_the_list_and_no_escapes() {
    let scratch = Scratch::new();
    let mut program = scratch.program();
    program.env("TERM", "dumb");
    let mut shell = Terminal::of(program);
    ["new opening=centre deal=QUIZEEO", "play QUIZ", "4"].iter().for_each(|line| shell.run(line));
    shell.wait_for("played QUIZ at 8 8 a for 44");
    assert!(
        shell.transcript().contains("4) 44 points at 8 8 a") && !shell.printed().contains(&0x1b)
    );
}
