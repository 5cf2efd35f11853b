//! The program as scripts meet it: arguments, files, pipes and exit statuses.

use crate::scratch::{Scratch, in_project, text};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

const OPENING: &str = "# café\nnew seed=1\n\n  hand AGHQRSW  # a comment\nplay\tRAG 3 8 d\nstate";

fn refusal(scratch: &Scratch, arguments: &[&str], input: &[u8]) -> String {
    let output = scratch.call(arguments, input);
    assert_eq!(output.status.code(), Some(1), "{arguments:?}");
    text(&output.stderr)
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{OPENING}").encode_utf16().flat_map(order).collect()
    };
    let forms: [Vec<u8>; 8] = [
        OPENING.replace('\n', "\r\n").into(),
        OPENING.replace('\n', "\r").into(),
        format!("\u{FEFF}{OPENING}").into(),
        OPENING.to_uppercase().into(),
        OPENING.replace(' ', "\u{A0}").into(),
        OPENING.chars().map(|c| c as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    let scratch = Scratch::new();
    let clean = scratch.call(&["--json"], OPENING.as_bytes()).stdout;
    assert_eq!(text(&clean).lines().count(), 4);
    for form in forms {
        scratch.write("game.txt", &form);
        assert_eq!(text(&scratch.call(&["run", "game.txt", "--json"], b"").stdout), text(&clean));
        assert_eq!(text(&scratch.call(&["--json"], &form).stdout), text(&clean));
        assert_eq!(scratch.last(&["source game.txt", "state"])["scores"][0], 5);
    }
}

#[test]
fn a_script_stops_at_its_first_failure_unless_told_to_go_on() {
    let scratch = Scratch::new();
    scratch.write("bad.txt", "state\n\nplya 8H CAT\nsave ./after.save\n");
    assert!(refusal(&scratch, &["run", "bad.txt"], b"").contains("bad.txt:3: "));
    assert!(!scratch.path("after.save").exists());
    refusal(&scratch, &["run", "bad.txt", "--keep-going"], b"");
    assert!(scratch.path("after.save").exists());
}

#[test]
fn a_failed_source_leaves_the_game_as_it_was() {
    let scratch = Scratch::new();
    scratch.write("scripts/outer.txt", "pass\nsource inner.txt\n");
    scratch.write("scripts/inner.txt", "new standard\nplay 1A QQ\n");
    let replies = scratch.ask(&["tree", "source scripts/outer.txt", "tree"]);
    assert!(replies[1]["error"]["message"].as_str().unwrap().contains("inner.txt:2: "));
    assert_eq!(replies[0], replies[2]);
}

#[test]
fn endless_input_is_refused() {
    let scratch = Scratch::new();
    scratch.write("loop.txt", "source ./loop.txt\n");
    assert!(refusal(&scratch, &["run", "loop.txt"], b"").contains("sources itself"));
    for depth in 0..12 {
        scratch.write(format!("{depth}.txt"), format!("source {}.txt\n", depth + 1).repeat(10));
    }
    scratch.write("12.txt", "\n".repeat(5000));
    assert!(refusal(&scratch, &["run", "0.txt"], b"").contains("at most 200000 lines"));
    assert!(refusal(&scratch, &[], &vec![b'a'; 1 << 20]).contains("longer than 64 KiB"));
    scratch.write("large.txt", vec![b'\n'; 17 << 20]);
    assert!(refusal(&scratch, &["run", "large.txt"], b"").contains("16 MiB"));
    if cfg!(unix) {
        refusal(&scratch, &["run", "/dev/zero"], b"");
        refusal(&scratch, &["-c", "source /dev/zero"], b"");
        refusal(&scratch, &["-c", "load /dev/zero"], b"");
    }
}

#[test]
fn wrong_arguments_have_a_status_of_their_own() {
    let calls: [&[&str]; 6] = [
        &["--nonsense"],
        &["run"],
        &["--threads", "0"],
        &["--color", "pink"],
        &["classic", "--deal", "ZZ"],
        &["-c", "state", "run", "-"],
    ];
    for arguments in calls {
        assert_eq!(Scratch::new().call(arguments, b"").status.code(), Some(2), "{arguments:?}");
    }
}

#[test]
fn colour_goes_into_a_pipe_only_when_it_is_asked_for() {
    let scratch = Scratch::new();
    assert!(!scratch.call(&["-c", "board"], b"").stdout.contains(&0x1b));
    assert!(scratch.call(&["-c", "board", "--color", "always"], b"").stdout.contains(&0x1b));
    assert!(
        !scratch.call(&["-c", "board", "--color", "always", "--json"], b"").stdout.contains(&0x1b)
    );
}

#[test]
fn a_player_s_text_cannot_drive_the_terminal() {
    let script = "new standard players=\"A\x1b[2Jnn\",B\u{9b}ob\npass\nnote \x1b]0;title\x07\nmark \x1b[31m\nlog\ntree\nload \x1b[0m\n";
    for flags in [&["--keep-going"][..], &["--keep-going", "--json"]] {
        let output = Scratch::new().call(flags, script.as_bytes());
        let printed = text(&output.stdout) + &text(&output.stderr);
        assert!(
            printed.contains("title") && !printed.contains(|c: char| c.is_control() && c != '\n'),
            "{printed:?}"
        );
    }
}

#[test]
fn a_pipe_is_answered_a_line_at_a_time_and_may_close() {
    let scratch = Scratch::new();
    let mut child = scratch
        .program()
        .arg("--json")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, mut stdout) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    for turn in 1..=3 {
        let mut reply = String::new();
        writeln!(stdin, "pass").unwrap();
        stdout.read_line(&mut reply).unwrap();
        assert!(reply.contains(&format!("\"turn\":{turn}")), "{reply}");
    }
    drop(stdout);
    writeln!(stdin, "save ./last.save").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr).as_str()), (Some(0), ""));
    assert_eq!(scratch.last(&["load ./last.save"])["turn"], 3);
}

#[test]
fn a_script_neither_reads_the_settings_nor_leaves_a_trace() {
    let scratch = Scratch::new();
    scratch.last(&["pick 1", "finish", "new", "daily"]);
    assert!(!scratch.path("home").exists());
    scratch.last(&["set hand 9", "set save"]);
    assert_eq!(scratch.last(&["new"])["bag"], 93);
}

#[test]
fn one_seed_gives_one_series_of_games() {
    let hands = |arguments: &[&str]| {
        text(&Scratch::new().call(arguments, b"hand\nnew\nhand\nnew hand=0\nnew\nhand\n").stdout)
    };
    assert_eq!(hands(&["--keep-going", "--seed", "9"]), hands(&["--keep-going", "--seed", "9"]));
    assert_ne!(hands(&["--keep-going"]), hands(&["--keep-going"]));
}

#[test]
fn threads_do_not_change_results() {
    let script =
        b"new standard seed=3\nsim plays=4 iterations=40\nselfplay games=30 a=club seed=2\n";
    let [one, two] = ["1", "2"].map(|threads| {
        let printed = text(&Scratch::new().call(&["--json", "--threads", threads], script).stdout);
        printed.split("games_per_second").next().unwrap().to_owned()
    });
    assert!(one.contains("mean_scores"));
    assert_eq!(one, two);
}

#[test]
fn the_lines_of_par_and_plan_replay_to_their_scores() {
    let scratch = Scratch::new();
    let before = ["new seed=4", "hand AGHQRSW", "deal EE", "play RAG 3 8 d", "exchange Q"];
    for command in ["par", "plan time=0.3", "plan time=0.3 from=here exchanges=2"] {
        let found = scratch.last(&[&before[..], &[command]].concat());
        let line =
            found["line"].as_array().unwrap().iter().map(|command| command.as_str().unwrap());
        let end = scratch
            .last(&["new seed=4"].into_iter().chain(line).chain(["state"]).collect::<Vec<_>>());
        assert_eq!((&end["over"], &end["scores"][0]), (&true.into(), &found["score"]), "{command}");
    }
}

#[test]
fn the_classic_dialogue_asks_again_after_a_bad_answer() {
    let answers = "seven\n7\nR4G\nRAG\n0\n3\n8\nup\nd\nmaybe\ny\nZOO\n1\n1\na\nhead\n4\n6\na\nn\n";
    let output = Scratch::new().call(&["classic", "--deal", "AGHQRSWDETBDV"], answers.as_bytes());
    let printed = text(&output.stdout);
    assert!(output.status.success());
    for (part, times) in [
        ("How many tiles would you like in a hand? ", 2),
        ("Your hand: A  G  H  Q  R  S  W\n", 1),
        ("Enter word: ", 4),
        ("Enter (d)own or (a)cross: ", 4),
        ("lacks OOZ", 1),
        ("Remaining tiles:  H  Q  S  W\nNew hand: D  E  H  Q  S  T  W\n", 1),
        ("4  *  *  *  *  *  H  E  A  D  *  *  *  *  *  *\n", 1),
        ("Keep playing? (y/n) ", 3),
        ("Bye!\n", 1),
    ] {
        assert_eq!(printed.matches(part).count(), times, "{part:?} in {printed}");
    }
}

#[test]
fn it_prints_completions_and_a_man_page() {
    let scratch = Scratch::new();
    assert!(text(&scratch.call(&["completions", "bash"], b"").stdout).contains("--keep-going"));
    let page = text(&scratch.call(&["man"], b"").stdout);
    assert!(
        page.contains(".TH tilerack")
            && page.contains("selfplay")
            && page.contains("TILERACK_HOME")
    );
}

#[test]
fn a_game_whose_word_list_has_gone_loads_and_says_so() {
    let scratch = Scratch::new();
    scratch.write("mine.txt", "rag\nrags\n");
    scratch.last(&["new lexicon=mine.txt", "hand AGHQRSW", "play RAG 3 8 d", "save kept"]);
    std::fs::remove_file(scratch.path("mine.txt")).unwrap();
    let replies = scratch.ask(&[
        "load kept",
        "par",
        "play RAGS 3 8 d",
        "lexicon use wordnik",
        "play RAGS 3 8 d",
    ]);
    assert_eq!(replies[0]["warnings"][0]["code"], "lexicon_missing");
    assert!(
        replies[1..3]
            .iter()
            .all(|reply| reply["error"]["message"].as_str().unwrap().contains("mine.txt"))
    );
    assert_eq!(replies[4]["score"], 5);
}

#[test]
fn an_export_is_written_only_when_it_is_asked_for() {
    let scratch = Scratch::with_samples();
    scratch.last(&["load docs/samples/club.gcg", "export game.gcg"]);
    scratch.last(&["load docs/samples/club.gcg", "goto 2", "export game.html upto=here"]);
    let exported = scratch.read("game.gcg");
    assert!(scratch.read("game.html").contains("points lost a turn"));
    let replies = scratch.ask(&[
        "load game.gcg",
        "undo 4",
        "pick 2",
        "save",
        "export game.gcg",
        "save game.gcg",
    ]);
    assert!(replies[4..].iter().all(|reply| reply["error"]["code"] == "file_exists"));
    assert_eq!(scratch.read("game.gcg"), exported);
}

/// The first release trained this file, and every later one must read the same values from it.
#[test]
fn trained_values_of_version_1_open() {
    let scratch = Scratch::new();
    for name in ["tiles.csv", "trained.leaves"] {
        scratch
            .write(name, std::fs::read(in_project("tests/fixtures/v1/values").join(name)).unwrap());
    }
    for (leave, value) in [("leave ?", 13.12), ("leave AAE", -21.66), ("leave ERST", 19.66)] {
        assert_eq!(
            scratch.last(&["new tiles=tiles.csv", "leaves use trained.leaves", leave])["value"],
            value
        );
    }
}

#[test]
fn values_trained_for_an_installed_list_are_used_with_it() {
    let scratch = Scratch::with_samples();
    scratch.write("tiles.csv", "A,12,1,1\nC,6,3,0\nS,6,1,0\nT,12,1,0\n");
    let game = "new tiles=tiles.csv lexicon=club";
    scratch.last(&["lexicon add club docs/samples/words.txt tiles=tiles.csv"]);
    assert_eq!(scratch.last(&[game, "leave S"])["estimated"], true);
    scratch.last(&[game, "leaves train games=50"]);
    assert_eq!(scratch.last(&[game, "leave S"])["estimated"], false);
}
