//! Runs the `console` blocks of a Markdown file, and compares what the program prints.
//!
//! `$ tilerack ...` starts the program, and `tilerack> ...` types a line into it. In the expected
//! output, a line of `...` stands for any lines and `[..]` for any text within one. With `BLESS=1`
//! in the environment, output that differs is written into the file.

use crate::scratch::{Scratch, is_blessing, text};
use std::io::{Read, Write};
use std::ops::Range;
use std::path::Path;
use std::process::Stdio;

const CALL: &str = "$ tilerack";
const PROMPT: &str = "tilerack> ";
/// No command, so its error shows where one reply ends.
const DIVIDER: &str = "@@@";

/// A typed line, and where the file gives its output.
struct Step<'a> {
    typed: &'a str,
    expected: Range<usize>,
}

pub fn check(path: &Path) {
    let source = std::fs::read_to_string(path).unwrap();
    let lines: Vec<&str> = source.lines().collect();
    let (steps, scratch) = (steps_of(&lines), Scratch::with_samples());
    let runs = steps.chunk_by(|_, next| next.typed.starts_with(PROMPT));
    let outputs: Vec<Vec<String>> = runs.flat_map(|run| run_program(run, &scratch)).collect();
    let mut blessed: Vec<String> = lines.iter().map(|&line| line.to_owned()).collect();
    let mut faults = Vec::new();
    for (step, actual) in steps.iter().zip(outputs).rev() {
        let expected = &lines[step.expected.clone()];
        if !matches(expected, &actual) {
            let (line, expected) = (step.expected.start, expected.join("\n"));
            faults.push(format!(
                "{}:{line}: {}\nexpected:\n{expected}\nactual:\n{}",
                path.display(),
                step.typed,
                actual.join("\n")
            ));
            let shows_board = step.typed.contains("> board") || expected.contains("   A  B  C");
            blessed.splice(
                step.expected.clone(),
                if shows_board { actual } else { without_boards(actual) },
            );
        }
    }
    if is_blessing() {
        return std::fs::write(path, blessed.join("\n") + "\n").unwrap();
    }
    assert!(faults.is_empty(), "{}", faults.last().unwrap());
}

fn steps_of<'a>(lines: &[&'a str]) -> Vec<Step<'a>> {
    let mut steps: Vec<Step> = Vec::new();
    let mut in_block = false;
    for (index, &line) in lines.iter().enumerate() {
        if line.starts_with("```") {
            in_block = line == "```console";
        } else if in_block && (line.starts_with(CALL) || line.starts_with(PROMPT)) {
            steps.push(Step { typed: line, expected: index + 1..index + 1 });
        } else if in_block {
            steps.last_mut().expect("a block begins with something typed").expected.end = index + 1;
        }
    }
    steps
}

/// The output of each step of one run of the program.
fn run_program(steps: &[Step], scratch: &Scratch) -> Vec<Vec<String>> {
    let call = steps[0].typed.strip_prefix(CALL).expect("a transcript begins with `$ tilerack`");
    let quoted = call.split('\'').enumerate();
    let arguments = quoted.flat_map(|(index, part)| {
        if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
    });
    let (mut reader, writer) = std::io::pipe().unwrap();
    let mut program = scratch.program();
    // Of endgame lines that are equally good, threads may find either first.
    program.env("RAYON_NUM_THREADS", "1");
    program.args(arguments).args((steps.len() > 1).then_some("--keep-going"));
    let mut child = program
        .stdin(Stdio::piped())
        .stderr(writer.try_clone().unwrap())
        .stdout(writer)
        .spawn()
        .unwrap();
    drop(program);
    let input: String = steps[1..]
        .iter()
        .map(|step| format!("{DIVIDER}\n{}\n", &step.typed[PROMPT.len()..]))
        .collect();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let mut printed = Vec::new();
    reader.read_to_end(&mut printed).unwrap();
    child.wait().unwrap();

    let lines: Vec<String> = text(&printed).lines().map(without_place).collect();
    let outputs: Vec<_> =
        lines.split(|line| line.contains(DIVIDER)).map(<[String]>::to_vec).collect();
    assert_eq!(outputs.len(), steps.len(), "the program ended early:\n{}", text(&printed));
    outputs
}

/// A script names the line of an error, and the prompt does not.
fn without_place(line: &str) -> String {
    match line.split_once("stdin:") {
        Some((before, after)) => format!("{before}{}", after.split_once(": ").unwrap().1),
        None => line.to_owned(),
    }
}

fn without_boards(lines: Vec<String>) -> Vec<String> {
    let mut in_board = false;
    let mut kept = Vec::new();
    for line in lines {
        let opens = line.starts_with("    A  B  C");
        if opens || !in_board {
            kept.push(if opens { "...".to_owned() } else { line.clone() });
        }
        in_board = opens || (in_board && !line.starts_with("    1  2  3"));
    }
    kept
}

fn matches(expected: &[&str], actual: &[String]) -> bool {
    match (expected, actual) {
        (["...", rest @ ..], _) => {
            (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..]))
        }
        ([pattern, rest @ ..], [line, more @ ..]) => fits(pattern, line) && matches(rest, more),
        _ => expected.is_empty() && actual.is_empty(),
    }
}

fn fits(pattern: &str, line: &str) -> bool {
    let Some((head, rest)) = pattern.split_once("[..]") else { return pattern == line };
    line.strip_prefix(head).is_some_and(|tail| {
        (0..=tail.len()).any(|at| tail.get(at..).is_some_and(|tail| fits(rest, tail)))
    })
}
