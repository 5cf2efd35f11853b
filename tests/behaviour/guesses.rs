//! Records that leave things unsaid: the word list, the tiles and the blanks.

use crate::scratch::Scratch;
use serde_json::json;

const PLAYERS: &str = "#character-encoding UTF-8\n#player1 A Ann\n#player2 B Bob\n";

fn with_record(lines: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("club/game.gcg", format!("{PLAYERS}{lines}"));
    scratch
}

#[test]
fn a_guessed_list_blames_nobody_until_it_is_settled() {
    let scratch =
        with_record(">A: AEEGNOZ 8G GOZE +28 28\n>B: ADEIRUV G8 .VU +7 7\n>B: ADEIRUV -- -7 0\n");
    let blames = |commands: &[&str]| {
        let reply = scratch.last(commands).to_string();
        ["missed_challenge", "phony", "GOZE\""]
            .map(|blame| reply.replace("8G GOZE", "").contains(blame))
    };
    let load = "load club/game.gcg";
    assert_eq!(blames(&[load, "review"]), [false; 3]);
    assert_eq!(blames(&[load, "save a", "new", "load a", "review"]), [false; 3]);
    assert_eq!(blames(&[load, "export out.gcg", "load out.gcg", "review"]), [false; 3]);
    assert_eq!(blames(&["review games=club Bob"]), [false; 3]);
    assert_eq!(blames(&[load, "lexicon use wordnik", "review"]), [true; 3]);
    assert_eq!(blames(&["review games=club Bob lexicon=wordnik"]), [true; 3]);

    let row = json!({"file": "club/game.gcg", "players": ["Ann", "Bob"], "scores": [28, 0], "lexicon": "family", "lexicon_guessed": true});
    let found = &scratch.last(&["review games=club"])["rows"][0];
    assert!(
        row.as_object().unwrap().iter().all(|(field, value)| found[field] == *value),
        "{found}"
    );
    for name in ["out.txt", "out.svg", "out.html"] {
        scratch.last(&[load, &format!("export {name}")]);
        assert!(scratch.read(name).contains("family (a guess)"), "{name}");
    }
    scratch.last(&["review games=club to=season.csv"]);
    assert!(scratch.read("season.csv").contains("family (a guess)"));
}

#[test]
fn the_plays_choose_the_list_and_of_equals_the_one_chosen_last() {
    let scratch =
        with_record(">A: ACEEEET 8H TAC +10 10\n>B: EEIOOUZ I7 Z.O +23 23\n>B: EEIOOUZ -- -23 0\n");
    for (name, words) in [("lax", "tac\nzao"), ("one", "tac"), ("two", "tac\ncat"), ("poor", "cat")]
    {
        scratch.write("list.txt", words);
        scratch.last(&[&format!("lexicon add {name} list.txt")]);
    }
    let chosen = |choices: &[&str]| {
        scratch.last(&[choices, &["load club/game.gcg"]].concat())["lexicon"].take()
    };
    assert_eq!(chosen(&["set lexicon lax"]), "one");
    assert_eq!(chosen(&["lexicon use one", "new lexicon=two", "set lexicon poor"]), "two");
    assert_eq!(chosen(&["set lexicon two", "lexicon use one"]), "one");
}

#[test]
fn a_named_list_is_a_fact_and_another_edition_of_it_a_guess() {
    let scratch = with_record("#lexicon CSW19\n>A: ACEEEET 8H CAT +10 10\n");
    scratch.write("list.txt", "cat");
    for (name, used, guessed) in
        [("NWL23", "NWL23", true), ("CSW24", "CSW24", true), ("csw19", "csw19", false)]
    {
        let loaded = scratch.last(&[
            &format!("lexicon add {name} list.txt"),
            "set lexicon NWL23",
            "load club/game.gcg",
        ]);
        assert_eq!(
            [&loaded["lexicon"], &loaded["lexicon_guessed"]],
            [&json!(used), &json!(guessed)]
        );
    }
}

#[test]
fn a_record_in_a_language_with_no_list_loads_and_gets_no_advice() {
    let scratch = with_record(">A: AAKŁOPŻ 8G ŻAK +16 16\n#rack2 AEIKMNS\n");
    let advice = [
        "moves",
        "hint",
        "sim",
        "review",
        "check kot",
        "anagram kot",
        "puzzle",
        "selfplay games=2",
    ];
    let replies = scratch.ask(&[&["load club/game.gcg", "export out.html"][..], &advice].concat());
    assert_eq!([&replies[0]["scores"], &replies[1]["ok"]], [&json!([16, 0]), &json!(true)]);
    for (command, reply) in advice.iter().zip(&replies[2..]) {
        assert!(reply["error"]["message"].to_string().contains("Polish"), "{command}: {reply}");
    }
    assert!(scratch.last(&["review games=club"])["skipped"][0].to_string().contains("Polish"));

    scratch.write("list.txt", "żak\nżaki");
    let moves = scratch.last(&[
        "lexicon add slowa list.txt tiles=polish",
        "load club/game.gcg",
        "moves 1 by=score",
    ]);
    assert_eq!(moves["moves"][0]["move"], "G8 ŻAKI");
}

#[test]
fn tiles_are_told_by_their_letters_even_on_a_rack() {
    for (line, scores) in
        [(">A: ADDEÅRS 8G ÅRA +12 12", [12, 0]), (">A: ADDEÄÖS 8G DAD +6 6", [6, 0])]
    {
        let loaded = with_record(line).last(&["load club/game.gcg"]);
        let warnings = loaded["warnings"].as_array().unwrap();
        assert_eq!(loaded["scores"], json!(scores));
        assert!(warnings.iter().all(|it| it["code"] == "equipment_guessed"), "{loaded}");
    }
}

#[test]
fn one_wrong_score_does_not_make_a_record_that_of_a_set_without_its_letters() {
    let scratch = with_record(">A: BÅTARES 8G BÅT +18 18\n>B: ÄRKSENA I8 .ÄR +6 6");
    let cgp = scratch.last(&["load club/game.gcg", "cgp"]);
    assert!(cgp["cgp"].to_string().contains("ld swedish"), "{cgp}");
}

#[test]
fn a_letter_that_the_rack_lacks_is_a_spare_blank_only_where_the_score_agrees() {
    for (line, word) in [
        ("AEGNOR? 8G ZONE +6 6", "zONE"),
        ("AEGNOR? 8G ZONE +26 26", "ZONE"),
        ("AGINOR? 8G ZONe +4 4", "ZONe"),
        ("AGINO?? 8G ZONE +4 4", "zONe"),
        ("AEINPZ? 8D PIZZA +36 36", "PIzZA"),
    ] {
        let board =
            with_record(&format!(">A: {line}")).last(&["load club/game.gcg"])["board"].take();
        assert!(board.as_str().unwrap().contains(word), "{line}: {board}");
    }
}

#[test]
fn each_ending_survives_a_save_and_a_record_and_an_older_record_keeps_its_own() {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.path("club")).unwrap();
    let spanish = [
        "new standard tiles=spanish lexicon=none",
        "pass",
        "pass",
        "pass",
        "save a",
        "export a.gcg",
    ];
    scratch.last(&spanish);
    let old = scratch.read("a.gcg").replace(" scoreless=12 passes=4", "");
    scratch.write("old.gcg", old);
    for (name, over) in [("a", true), ("a.gcg", true), ("old.gcg", false)] {
        assert_eq!(scratch.last(&[&format!("load {name}"), "pass"])["over"], over, "{name}");
    }

    let home = ["new standard ending=home players=Ann,Bob hand=3 deal=ATQEEE", "play 8H AT"];
    scratch.last(
        &[&home[..], &["hand EEE", "hand AAK player=Ann", "finish", "save b", "export club/b.gcg"]]
            .concat(),
    );
    scratch.write("old.gcg", scratch.read("club/b.gcg").replace(" tiebreak=yes", ""));
    for (name, result) in
        [("b", "A win for Ann"), ("club/b.gcg", "A win for Ann"), ("old.gcg", "A tie")]
    {
        scratch.last(&[&format!("load {name}"), "export sheet.txt overwrite=yes"]);
        assert!(scratch.read("sheet.txt").contains(result), "{name}");
    }
    assert_eq!(scratch.last(&["review games=club Ann"])["players"][0]["wins"], 1);
}
