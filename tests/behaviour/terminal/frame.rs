//! The board stays in view, with the answer below it or beside it, a page at a time.

use super::pty::Terminal;
use crate::scratch::{Scratch, text};
use std::time::Instant;

fn against_a_bot(scratch: &Scratch, columns: u16, rows: u16) -> Terminal {
    let mut program = scratch.program();
    program.args(["--seed", "1", "--color", "never"]);
    let mut shell = Terminal::sized(program, columns, rows);
    shell.run("new greedy deal=QUIZEEOAEINRSTABCO");
    shell
}

#[test]
fn the_board_the_hand_and_the_scores_outlast_every_answer() {
    let scratch = Scratch::new();
    let mut shell = against_a_bot(&scratch, 80, 24);
    for (line, answer) in [
        ("play QUIZ 8 8 a", "bot:greedy played"),
        ("hint", "Ask again"),
        ("moves", "Equity"),
        ("bag", "unseen"),
        ("define tuna", "fish"),
        ("play COBEA 1 1 a", "error"),
    ] {
        shell.run(line);
        let screen = shell.screen();
        assert!(shell.shows_the_whole_board() && screen.contains(answer), "{screen}");
        assert!(
            screen.contains("[A] [B] [C] [E] [E] [O] [O]") && shell.row(3).ends_with("44"),
            "{screen}"
        );
    }
}

#[test]
fn a_long_answer_is_paged_and_any_line_can_be_typed_at_it() {
    let scratch = Scratch::new();
    let mut shell = against_a_bot(&scratch, 80, 24);
    shell.typing("moves 20\r", "Space shows more (1 of 4)");
    shell.typing(" ", "(2 of 4)");
    assert!(shell.shows_the_whole_board() && shell.row(16).starts_with(" 7"), "{}", shell.screen());
    shell.typing("\x1b[6~\x1b[6~", "PageUp goes back");
    shell.typing(&"\x1b[5~".repeat(3), "(1 of 4)");
    shell.run("7");
    shell.wait_for("bot:greedy played");
    // What is typed ahead of a long answer is still run.
    shell.send("help all\rsave after\r");
    shell.wait_for("`load after`");
}

#[test]
fn a_wide_window_has_a_long_answer_beside_the_board() {
    let scratch = Scratch::new();
    let mut shell = against_a_bot(&scratch, 140, 24);
    shell.run("moves 20");
    assert!(
        shell.shows_the_whole_board() && shell.row(0).ends_with("Equity"),
        "{}",
        shell.screen()
    );
    assert_eq!(shell.cursor_line().trim_end(), "tilerack>");
}

#[test]
fn completions_are_listed_below_the_board() {
    let scratch = Scratch::new();
    let mut shell = against_a_bot(&scratch, 80, 24);
    shell.send("re\t");
    shell.wait_for("rematch");
    assert!(shell.shows_the_whole_board(), "{}", shell.screen());
}

#[test]
#[ignore = "a benchmark: it prints how long the shell takes to answer a key"]
fn measure_the_keys() {
    for (columns, rows) in [(80, 24), (140, 45)] {
        let scratch = Scratch::new();
        let mut shell = Terminal::sized(scratch.program(), columns, rows);
        shell.run("new expert seed=1 deal=AEIRS??");
        let mut times = Vec::new();
        for _ in 0..8 {
            shell.run(":pass");
            let typed = "play SATIRE".split_inclusive(|_| true);
            for key in typed.chain(["\t", "\t", "\x1b[1;2C", "\x1b[1;2B", "\x14", "\x7f"]) {
                let (before, began) = (shell.printed().len(), Instant::now());
                shell.send(key);
                // The line is the last thing to be drawn.
                shell.wait_until(key, |shell| {
                    text(&shell.printed()[before..]).contains("tilerack>")
                });
                times.push(began.elapsed());
                shell.settle();
            }
            shell.cancel();
        }
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{columns}x{rows}: {} keys, median {median:?}, slowest {slowest:?}", times.len());
    }
}
