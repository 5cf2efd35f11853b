//! Advice aims at what the game is won by, and says so when it gives up points.

use crate::scratch::Scratch;
use serde_json::Value;

const TOP: &str = "moves 1 by=score";

/// For each of the first turns, the top score and the last hint. The top play is then made.
fn hints(new: &str, turns: usize) -> Vec<(i64, i64, Value)> {
    let turn = ["hint", "hint", "hint", "hint", TOP, "pick 1"];
    let replies = Scratch::new().ask_with(
        &["--set", "lexicon=wordnik", "--set", "vocabulary=all"],
        &[&[new][..], &turn.repeat(turns)].concat(),
    );
    let of_turn = |replies: &[Value]| {
        let said = replies[3]["hint"].as_str().unwrap().trim_end_matches('.');
        let score = said.rsplit(' ').next().unwrap().parse().unwrap();
        (replies[4]["moves"][0]["score"].as_i64().unwrap(), score, replies[3].clone())
    };
    replies[1..].chunks(turn.len()).map(of_turn).collect()
}

#[test]
fn a_hint_below_the_top_score_names_it() {
    let all: Vec<_> = (1..4).flat_map(|seed| hints(&format!("new seed={seed}"), 10)).collect();
    assert!(all.iter().any(|(top, score, _)| score < top));
    for (top, score, hint) in all {
        let is_said = hint["notes"].to_string().contains(&format!("The top score is {top}, but"));
        assert_eq!(is_said, score < top, "{hint}");
    }
}

#[test]
fn where_only_this_turn_counts_a_hint_is_the_top_score() {
    assert!(hints("new duplicate seed=1", 10).iter().all(|(top, score, _)| top == score));
    for day in 1..8 {
        let all = hints(&format!("daily short 2026-01-0{day}"), 5);
        assert_eq!(all[4].0, all[4].1);
        assert!(all.iter().all(|(.., hint)| !hint["notes"].to_string().contains("exchange")));
    }
}

#[test]
fn a_miss_that_scores_no_more_says_why() {
    let mut explained = 0;
    for day in 1..8 {
        let new = format!("daily short 2026-01-0{day}");
        let ending = Scratch::new().last(&[&[&*new][..], &[TOP, "pick 1"].repeat(5)].concat());
        assert!(ending["result"]["share"].as_str().unwrap().ends_with('🟩'));
        let miss = &ending["result"]["biggest_miss"];
        if miss.is_object() {
            assert!(miss["why"].as_str().unwrap().contains(", but "), "{miss}");
            assert!(miss["turn"] != 5 && miss["best_score"] != 0, "{miss}");
            explained += 1;
        }
    }
    assert!(explained > 0);
}

#[test]
fn no_exchange_is_advised_that_would_end_a_game_alone() {
    let advises_one = |limit| {
        let new = format!("new scoreless={limit}");
        Scratch::new().last(&[&new, "hand IIIUUVN", "hint"]).to_string().contains("exchange")
    };
    assert!(advises_one(6) && !advises_one(1));
}
