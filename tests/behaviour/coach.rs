//! `review`, `why` and `sim` agree, also late in a game; and what is shared or recorded of a game.

use crate::scratch::Scratch;
use serde_json::{Value, json};

/// Five are in the bag. Solving 300 random draws shows that 15H NIDGETS wins 68% of them.
const LATE: &str = "position KOPJE3WORDING/1MHO5E4A/2THOFT2S1O2S/3NA2QAT1Y2O/4T4R1E2L/4m4U1ZA1E/4E4A2I1N/4A1CULLY1DEE/3CLEW3R1EX1/3I1UM2FIB1P1/3V1O4V2I1/3E1I2BUDI1R1/13e1/13R1/15 DEGINST/ 332/392 0";
const WORDNIK: &[&str] = &["--set", "lexicon=wordnik"];

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn moves(reply: &Value) -> &[Value] {
    reply["moves"].as_array().unwrap()
}

#[test]
fn with_five_in_the_bag_the_draws_are_sampled_and_nothing_is_called_proved() {
    let lines =
        [LATE, "peg time=1 plays=2", "play 15H NIDGETS", "review", "goto 0", "why", "sim time=1"];
    let [_, peg, _, review, _, why, sim] = &Scratch::new().ask_with(WORDNIK, &lines)[..] else {
        panic!()
    };
    assert!(peg["samples"] == 500 && peg["solved"] == false, "{peg}");
    assert!(moves(peg).iter().all(|it| it["exact"] == false && number(&it["win_error"]) > 0.0));

    let turn = &review["turns"][0];
    assert!(turn["method"] == "peg" && (number(&turn["win"]) - 0.68).abs() < 0.08, "{turn}");
    let own = moves(why).iter().find(|it| it["move"] == "15H NIDGETS").unwrap();
    assert_eq!(own["win"], turn["win"]);
    assert!(moves(sim).iter().any(|it| it["move"] == turn["best"]));
}

#[test]
fn why_has_the_reviews_figures_and_a_reason_that_speaks_for_the_better_move() {
    let scratch = Scratch::new();
    let game =
        [&["new standard seed=7", "reveal"][..], &["moves 15", "pick 15"].repeat(4), &["review"]]
            .concat();
    let review = scratch.last(&game);
    let mistakes = review["mistakes"].as_array().unwrap();
    assert!(
        mistakes.len() > 1
            && review["players"]
                .as_array()
                .unwrap()
                .iter()
                .all(|it| it["mistakes"] == 0 || number(&it["accuracy"]) <= 0.99)
    );
    for mistake in mistakes {
        let [best, played] = ["best", "played"].map(|field| mistake[field].as_str().unwrap());
        let (goto, both) =
            (format!("goto {}", mistake["goto"]), format!("why \"{best}\" \"{played}\""));
        let replies =
            scratch.ask(&[&game[..], &[&goto, "why", &both, "sim plays=1 iterations=1"]].concat());
        let [why, named, sim] = replies.last_chunk().unwrap();
        assert_eq!(why, named);
        assert_eq!(
            [&why["moves"][0]["move"], &why["moves"][1]["move"], &why["why"]],
            [&mistake["best"], &mistake["played"], &mistake["why"]]
        );
        let lost = number(&why["moves"][0]["win"]) - number(&why["moves"][1]["win"]);
        assert!((lost.max(0.0) - number(&mistake["win_lost"])).abs() < 0.001, "{why}");
        let word = best.split(' ').nth(1).unwrap().to_uppercase();
        assert!(why["why"].as_str().unwrap().split(' ').take(3).any(|it| it == word), "{why}");
        assert!(moves(why).iter().all(|it| it["replies"].as_array().unwrap().len() == 3));
        assert!(moves(sim).iter().any(|it| it["move"] == best));
    }
}

#[test]
fn moves_that_differ_by_less_than_the_noise_are_equal() {
    let start = "new standard deal=RETAINS";
    let replies = Scratch::new().ask(&[
        start,
        "why \"8D RETAINS\" \"8C RETAINS\"",
        "why 8G AT",
        "sim plays=1 add=pass iterations=100",
    ]);
    assert_eq!(
        [&replies[1]["equal"], &replies[2]["equal"], &replies[3]["moves"][1]["equal"]],
        [true, false, false]
    );
    assert_eq!(replies[2]["moves"][1]["move"], "8G AT");
}

#[test]
fn the_main_line_is_exported_wherever_one_has_wandered() {
    let scratch = Scratch::new();
    let played = ["new standard seed=3", "reveal", "pick 1", "pick 1", "pick 1"];
    let scores =
        scratch.last(&[&played[..], &["export first.gcg", "state"]].concat())["scores"].clone();
    for (nth, start) in [&played[..], &["load first.gcg"]].into_iter().enumerate() {
        let (export, load) = (format!("export {nth}.gcg line=main"), format!("load {nth}.gcg"));
        let wandered = [start, &["goto 1", "pick 3", "pick 1", &export, &load]].concat();
        assert_eq!(scratch.last(&wandered)["scores"], scores);
    }
    scratch.last(&["load first.gcg", "goto 1", "pick 9", "export page.html line=main"]);
    let page = scratch.read("page.html");
    assert!(
        page.contains("Side line: <button")
            && page.contains("class=\"tried off\"")
            && page.contains("is winning")
    );
}

#[test]
fn a_later_word_settles_the_place_of_an_earlier_one() {
    let scratch = Scratch::new();
    // A whole game, typed as a sheet has it: words and scores, and never a square.
    for seed in 1..=3 {
        let new = format!("new standard seed={seed}");
        let game = scratch.last(
            &[&[&new, "reveal"][..], &["moves 1 by=score", "pick 1"].repeat(14), &["log"]].concat(),
        );
        let turns = game["turns"].as_array().unwrap();
        let word =
            |turn: &Value| turn["move"].as_str().unwrap().split(' ').nth(1).unwrap().to_owned();
        let lines = Vec::from_iter(
            turns.iter().map(|turn| format!("play {} {}", word(turn), turn["score"])),
        );
        let typed = [
            &["record"][..],
            &Vec::from_iter(lines.iter().map(String::as_str)),
            &["pass", "state"],
        ]
        .concat();
        assert_eq!(scratch.last(&typed)["scores"], json!([turns[12]["total"], turns[13]["total"]]));
    }
    // A square that was typed is never changed.
    let replies = scratch.ask(&["record", "CAT 10", "8F CAT 10", "8H CATS 6", "log"]);
    assert_eq!(
        (&replies[3]["ok"], &replies[4]["turns"][0]["move"]),
        (&json!(false), &json!("8F CAT"))
    );
    let replies = scratch.ask(&["record", "CAT 10", "pick 1", "8H CATS 6", "log"]);
    assert_eq!(replies[4]["turns"][0]["move"], "8H CAT");
}

#[test]
fn a_list_keeps_the_leave_values_that_it_was_installed_with() {
    let scratch = Scratch::new();
    scratch.write("club.txt", "cat\ndog\n");
    scratch.write("values.csv", "ERS,41.5\nQ,-9\n");
    assert_eq!(scratch.ask(&["lexicon add club club.txt leaves=club.txt"])[0]["ok"], false);
    scratch.last(&["lexicon add club club.txt leaves=values.csv"]);
    assert_eq!(scratch.last(&["new lexicon=club", "leave ERS"])["value"], 41.5);
    scratch.write("club.klv2", "not one");
    let installed = scratch.last(&["lexicon add other club.txt"]);
    assert!(installed["notes"].to_string().contains("beside it are not used"), "{installed}");
}

#[test]
fn a_season_has_rows_bingos_found_a_trend_and_boards() {
    let scratch = Scratch::new();
    for (name, first) in [("9", "8D RETAINS"), ("10", "8G AT")] {
        let export = format!("export {name}.gcg");
        scratch.last(&["record players=Ann,Bob", "hand RETAINS", first, &export]);
    }
    let season = scratch.last(&["review games=. Ann to=season.html"]);
    let (rows, ann) = (&season["rows"], &season["players"][0]);
    assert_eq!([&rows[0]["command"], &rows[1]["command"]], ["load ./9.gcg", "load ./10.gcg"]);
    assert_eq!((&ann["bingos_available"], &ann["bingos_found"]), (&json!(2), &json!(0.5)));
    assert_eq!(
        (&ann["trend"][0]["causes"], &ann["trend"][1]["causes"][0]["name"]),
        (&json!([]), &json!("missed_bingo"))
    );
    assert!(scratch.read("season.html").contains("<g class=\"better\"><rect"));
    assert!(
        scratch.last(&["load 10.gcg", "puzzle mine"])["notes"]
            .to_string()
            .contains("Ann met it at turn 1")
    );
}
