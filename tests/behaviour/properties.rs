//! What must hold after any commands at all, checked through the library.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use tilerack::{Command, Session};

const GAMES: &[&str] = &[
    "new",
    "new classic hand=3",
    "new duplicate",
    "new standard players=Ann,Bob challenge=double",
    "new standard players=Ann,bot:casual,Cy challenge=5",
    "new standard players=Ann,bot:beginner challenge=double phonies=yes",
    "new standard players=bot:greedy,Ann challenge=single tiles=spanish hand=4",
    "record players=Ann,Bob",
    "position 15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 DEIRS/ 0/0 0",
];

/// Commands that take one step when they succeed.
const DEEDS: &[&str] = &[
    "pass",
    "finish",
    "challenge",
    "withdraw",
    "bonus",
    "draw",
    "overtime 0:30 player=1",
    "exchange 2",
];
const OTHERS: &[&str] = &[
    "undo",
    "undo 3",
    "redo",
    "redo 2",
    "goto line 2",
    "goto end",
    "mark a",
    "goto a",
    "note hm",
    "delete line 2",
    "hint",
    "shuffle",
    "correct 1 8G AT",
    "record off",
    "review",
    "infer",
    "sim plays=2 iterations=1",
    "fit AT",
];

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A line, and whether it is a deed.
fn line() -> impl Strategy<Value = (String, bool)> {
    prop_oneof![
        8 => "pick [1-3]".prop_map(|line| (line, true)),
        3 => "(hand|deal|exchange) [AEINQSTZ?]{1,7}".prop_map(|line| (line, true)),
        4 => "play ([7-9][F-I]|[F-I][7-9]) [AEINSTaet]{1,4}".prop_map(|line| (line, true)),
        3 => select(DEEDS).prop_map(|line| (line.to_owned(), true)),
        5 => select(OTHERS).prop_map(|line| (line.to_owned(), false)),
        1 => "goto [0-9]".prop_map(|line| (line, false)),
    ]
}

fn run(session: &mut Session, line: &str) -> Result<Value, tilerack::Error> {
    let reply = session.execute(line.parse()?)?;
    // Drawing it must not panic either.
    reply.to_string();
    Ok(serde_json::from_str(&reply.to_json()).unwrap())
}

fn look(session: &mut Session, lines: &[&str]) -> Vec<Value> {
    lines.iter().map(|line| run(session, line).unwrap()).collect()
}

#[test]
fn a_session_can_be_handed_to_another_thread() {
    let mut session = Session::with_seed(1);
    let hand = std::thread::spawn(move || run(&mut session, "hand").unwrap()).join().unwrap();
    assert_eq!(hand["hand"], "BEORRSY");
}

/// The position, with the bag's order once it is revealed.
fn position(session: &mut Session) -> Vec<Value> {
    look(session, &["state", "bag"])
}

fn everything(session: &mut Session) -> Vec<Value> {
    look(session, &["state", "bag", "log", "tree"])
}

/// The board, the mover's hand and the unseen tiles together, sorted.
fn all_tiles(session: &mut Session) -> Vec<char> {
    let [state, bag] = &position(session)[..] else { unreachable!() };
    let written = [&state["board"], &state["hand"], &bag["unseen"]]
        .map(|field| field.as_str().unwrap())
        .concat();
    // A blank that stands for a tile of two letters is still one blank.
    let blanks =
        ["[ch]", "[ll]", "[rr]"].iter().fold(written, |text, tile| text.replace(tile, "?"));
    let tiles = blanks.chars().filter(|c| c.is_alphabetic() || *c == '?');
    let mut tiles: Vec<char> = tiles.map(|c| if c.is_lowercase() { '?' } else { c }).collect();
    tiles.sort_unstable();
    tiles
}

fn plays_by_people(reply: &Value) -> usize {
    let is_by_person = |event: &&Value| !event["player"].as_str().unwrap().starts_with("bot:");
    let events = reply["events"].as_array().into_iter().flatten();
    events.filter(|event| event["kind"] == "play").filter(is_by_person).count()
}

fn summed_scores(session: &mut Session) -> Vec<i32> {
    let mut sums = vec![0; session.scores().len()];
    for deed in run(session, "log").unwrap()["turns"].as_array().unwrap() {
        sums[deed["seat"].as_u64().unwrap() as usize] += deed["score"].as_i64().unwrap() as i32;
    }
    sums
}

proptest! {
    #![proptest_config(config(50))]

    #[test]
    fn no_commands_can_break_a_game(seed: u64, game in select(GAMES), lines in prop::collection::vec(line(), 1..60)) {
        let home = tempfile::tempdir().unwrap();
        let session = &mut Session::with_seed(seed).with_home(home.path());
        look(session, &[game, "reveal"]);
        let tiles = all_tiles(session);
        for (line, is_deed) in lines {
            let before = everything(session);
            let Ok(reply) = run(session, &line) else {
                prop_assert_eq!(everything(session), before, "`{}` was refused but changed the game", line);
                continue;
            };
            prop_assert!(!is_deed || plays_by_people(&reply) <= 1, "`{}` played for somebody: {}", line, reply);
            prop_assert_eq!(&all_tiles(session), &tiles, "after `{}`", line);
            prop_assert_eq!(summed_scores(session), session.scores(), "after `{}`", line);
            if is_deed {
                let after = everything(session);
                run(session, "undo").unwrap();
                prop_assert_eq!(&position(session)[..], &before[..2], "undoing `{}`", line);
                run(session, "redo").unwrap();
                prop_assert_eq!(&everything(session), &after, "redoing `{}`", line);
                look(session, &["undo", &line]);
                prop_assert_eq!(everything(session), after, "repeating `{}`", line);
            }
        }
        run(session, "save game").unwrap();
        let loaded = &mut Session::new().with_home(home.path());
        run(loaded, "load game").unwrap();
        // A save does not hold the last list, so `pick` is given a new one.
        for line in ["state", "moves 3", "pick 1", "redo", "pass", "goto 0"] {
            prop_assert_eq!(run(loaded, line), run(session, line));
            prop_assert_eq!(everything(loaded), everything(session));
        }
    }
}

proptest! {
    #![proptest_config(config(4_000))]

    #[test]
    fn any_line_is_parsed_or_explained(
        name in "(:?(play|new|sim|goto|set|position|correct|moves|daily|overtime|h,|8H))?",
        rest in prop::collection::vec("[ \"=,#:/?0-9]|[a-zA-Z]{1,4}|(players|add|time|at|seed)=|\\PC|[\\x00-\\x1f\u{200B}]", 0..12),
    ) {
        if let Err(error) = Command::parse(&format!("{name} {}", rest.concat())) {
            let message = error.to_string();
            prop_assert!((10..400).contains(&message.chars().count()) && !message.contains(char::is_control), "{}", message);
        }
    }
}
