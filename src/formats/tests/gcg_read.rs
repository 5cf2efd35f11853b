use super::{assert_refused, fixture, rack, read_record, record, savings, scores, tiles};
use crate::formats::gcg::{self, Current, Record};
use crate::formats::{cgp, samples};
use crate::game::{EndingRule, Event, Finish, Game, Layout, Seat};

const PLAYERS: &str = "#player1 ann Ann\n#player2 bob Bob\n";
const BOARD: &str = "15/15/15/15/10DAZE1/10O4/10G4/7CATS4/7O7/7i7/7N7/15/15/15/15";

fn board(game: &Game) -> String {
    cgp::board(game.state().board(), &game.rules.tiles)
}

fn warnings(record: &Record) -> Vec<(usize, &str)> {
    record.warnings.iter().map(|warning| (warning.line, warning.code)).collect()
}

#[test]
fn every_dialect_gives_the_same_board_and_scores() {
    for name in ["plain", "webcast", "no-totals", "latin-1"] {
        let record = record(name);
        assert_eq!((board(&record.game), scores(&record.game)), (BOARD.into(), vec![24, 23]));
        assert_eq!(warnings(&record), [], "{name}");
        assert!(!record.game.state().is_over(), "no ending is added to {name}");
    }
    assert_eq!(record("latin-1").game.name(Seat(0)), "René");
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    for bytes in savings(&String::from_utf8(fixture("plain")).unwrap()) {
        assert!(gcg::looks_like(&bytes));
        assert_eq!(board(&read_record(bytes).unwrap().game), BOARD);
    }
}

#[test]
fn each_position_has_the_rack_that_the_next_move_was_made_from() {
    let mut game = record("plain").game;
    assert_eq!((rack(&game), game.state().bag_count()), (("DQRX".into(), 3), 73));
    for held in ["ELNOUV?", "ADEQRXZ", "DGNOOS?", "ACDERTZ"] {
        game.history.undo(1);
        assert_eq!(rack(&game), (held.into(), 0));
    }
    assert_eq!(game.state().turn, 0);
}

#[test]
fn tiles_that_it_does_not_give_stay_unknown() {
    let mut record = record("unknown-racks");
    assert_eq!((scores(&record.game), warnings(&record)), (vec![15, 23], vec![]));
    assert_eq!(rack(&record.game), (String::new(), 7));
    record.game.history.undo(usize::MAX);
    assert_eq!(rack(&record.game), (String::new(), 7));
    record.game.history.redo(2);
    assert_eq!(rack(&record.game), ("ACT".into(), 4));
}

#[test]
fn a_withdrawal_takes_back_tiles_and_score_and_spends_the_turn() {
    let record = record("phonies");
    assert_eq!((scores(&record.game), warnings(&record)), (vec![10, 0], vec![]));
    assert_eq!((record.game.state().turn, record.game.state().bag_count()), (3, 83));
    assert_eq!(rack(&record.game), ("DGNOOS?".into(), 0));
}

#[test]
fn each_ending_stands_as_recorded() {
    for (name, totals, finish, rule) in [
        ("going-out", [10, 0], Finish::WentOut, EndingRule::Tournament),
        ("going-out-at-home", [4, 24], Finish::WentOut, EndingRule::Home),
        ("scoreless", [10, -10], Finish::Scoreless, EndingRule::Tournament),
    ] {
        let record = record(name);
        let one_rack_only =
            Vec::from_iter((name == "scoreless").then_some((10, "ending_incomplete")));
        assert_eq!(
            (scores(&record.game), warnings(&record)),
            (totals.into(), one_rack_only),
            "{name}"
        );
        assert_eq!((record.game.state().finish, record.game.rules.ending), (Some(finish), rule));
    }
}

#[test]
fn oddities_are_warned_of_by_line_and_the_record_stands() {
    let mut record = record("oddities");
    assert_eq!(record.lexicon.as_deref(), Some("CLUB99"));
    record.miss_lexicon(Some("wordnik"));
    let expected = [
        (3, "lexicon_missing"),
        (4, "score_mismatch"),
        (5, "rack_mismatch"),
        (6, "total_mismatch"),
        (7, "rack_mismatch"),
        (8, "rack_mismatch"),
        (8, "misplaced_play"),
        (9, "too_many_tiles"),
        (9, "misplaced_play"),
        (10, "garbled_line"),
    ];
    assert_eq!((warnings(&record), scores(&record.game)), (expected.into(), vec![50, 34]));
}

#[test]
fn players_who_share_a_nickname_alternate() {
    let record = record("shared-nickname");
    assert_eq!((scores(&record.game), warnings(&record)), (vec![11, 0], vec![]));
}

#[test]
fn seats_follow_the_headers_whoever_moves_first() {
    let game = record("second-player-first").game;
    assert_eq!((scores(&game), game.state().to_move), (vec![0, 10], Seat(0)));
    assert_eq!(rack(&game), ("DGOS".into(), 3));
}

#[test]
fn players_need_no_headers_and_may_go_by_other_names() {
    let moves = ">Ann Lee: ACT 8H CAT +10 10\n>BOB: DGOS K5 DOGS +18 18\n";
    for header in ["", "#player1 al Ann Lee\n#player2 bob\n", "#player1 x Ann Lee\n#player2 y Y\n"]
    {
        let game = read_record(format!("{header}{moves}")).unwrap().game;
        assert_eq!((scores(&game), game.name(Seat(0))), (vec![10, 18], "Ann Lee"));
    }
}

#[test]
fn notes_stay_with_their_move_and_run_over_lines() {
    let game = record("notes").game;
    let notes: Vec<_> = game.history.steps().iter().map(|step| step.notes.join("|")).collect();
    let first = "A quiet start, which runs on.|> somebody: said so #1 by equity|A second note.";
    assert_eq!(notes, ["Before the first move.", first, ""]);
    assert_eq!(game.title.as_deref(), Some("Club night"));
}

#[test]
fn long_tiles_come_bare_or_in_brackets() {
    let record = record("catalan");
    assert_eq!(warnings(&record), []);
    assert!(board(&record.game).contains("/7O7/7[l·l]7/7A[NY]S5/"));
}

#[test]
fn tiles_that_go_unnamed_are_told_by_the_scores() {
    let german = record("german");
    assert_eq!(german.game.rules.tiles.name(), "german");
    assert_eq!(warnings(&german), [(3, "equipment_guessed")]);

    let layout = Layout::named("super").unwrap().into();
    let current = Current { tiles: tiles("french").into(), layout };
    let game = gcg::read(&fixture("plain"), current, &|_| None).unwrap().game;
    assert_eq!(board(&game), BOARD);
}

#[test]
fn one_slip_that_another_language_would_explain_is_still_a_slip() {
    let record = read_record(format!("{PLAYERS}>ann: AKT 8H KAT +24 24")).unwrap();
    assert_eq!(warnings(&record), [(3, "score_mismatch")]);
}

#[test]
fn what_cannot_be_a_game_is_refused_with_its_line() {
    for (line, cause) in [
        (">bob: DGO 8H DOG +5 5", "is taken by C"),
        (">bob: DGO 8N DOG +5 5", "runs off the board"),
        (">bob: DGO 16A DOG +5 5", "off the board"),
        (">bob: DGO 99A DOG +5 5", "off the board"),
        (">bob: DGO 1A D.G +5 5", "is empty"),
        (">bob: DGO K8 D\x1bG +5 5", "there is no"),
        (">bob: DGO 9A ABCDEFGH +5 5", "lays 8 tiles"),
        (">bob: DGO -9 +0 0", "exchange 9"),
        (">bob: DGO -- -10 0", "straight after"),
        (">bob: nonsense\n>ann: S 8H ...S +6 16", "is no move"),
        (">cy: S 8H ...S +6 6\n>bob: - +0 0", "names `cy`"),
        (">ann: (challenge) +5000000", "a score goes past"),
        ("#player1 cy Cy", "a second game"),
        ("#player5 ed Ed", "at most 4"),
        ("#description tilerack rules: standard hand=0", "`hand=0`"),
        ("#description tilerack rules: duplicate", "one player"),
    ] {
        let read = || read_record(format!("{PLAYERS}>ann: ACT 8H CAT +10 10\n{line}\n"));
        assert_refused(read(), "line 4: ");
        assert_refused(read(), cause);
    }
}

#[test]
fn other_files_and_huge_ones_are_refused() {
    assert!(!gcg::looks_like(b"# a script\nplay 8H CAT\n> quoted: text\n"));
    assert_refused(read_record(""), "not a GCG record");
    assert_refused(read_record(PLAYERS.repeat(200_000)), "4 MiB");
    assert_refused(read_record(">ann: - +0 0\n".repeat(20_001)), "20000 events");
}

#[test]
fn the_word_list_that_it_names_is_never_a_path() {
    let record = read_record(format!("{PLAYERS}#lexicon ../list.txt")).unwrap();
    assert_eq!(record.lexicon.as_deref(), Some("___list_txt"));
}

#[test]
fn play_can_go_on_from_a_record() {
    let mut game = record("plain").game;
    assert!(game.state().recording);
    assert!(samples::step(&mut game, |draft| {
        draft.push(Event::Recording(false))?;
        draft.exchange(tiles("english").read_rack("QX")?.into())
    }));
    assert_eq!(game.state().rack(Seat(0)).known.len(), 4);
}

#[test]
fn a_word_list_or_a_board_implies_its_tiles() {
    for (header, play, set) in [
        ("#lexicon FRA20", "8D WAGON +50 50", "french"),
        ("#lexicon FRA20\n#tile-distribution english", "8D WAGON +26 26", "english"),
        ("#board-layout SuperCrosswordGame", "11K CAT +10 10", "english-super"),
        ("#game-type classic_super", "11K CAT +10 10", "english-super"),
    ] {
        let record = read_record(format!("{PLAYERS}{header}\n>ann: {play}")).unwrap();
        assert_eq!((record.game.rules.tiles.name(), warnings(&record)), (set, vec![]), "{header}");
    }
}

#[test]
fn another_game_type_is_warned_of() {
    let record = read_record(format!("#game-type wordsmog\n{PLAYERS}>ann: 8H TCA +10 10")).unwrap();
    assert_eq!(warnings(&record), [(1, "variant_unknown")]);
}

#[test]
fn an_ending_that_deducts_one_rack_gives_the_full_result() {
    for (rack, result) in
        [("EEEEQXZ", "ann -22, bob -7, a win for bob"), ("Q", "ann at most 0, bob -7")]
    {
        let passes = format!(">bob: AEIIOOR - +0 0\n>ann: {rack} - +0 10\n").repeat(3);
        let text = format!(">ann: ACT 8H CAT +10 10\n{passes}>bob: AEIIOOR (AEIIOOR) +-7 -7");
        let record = read_record(text).unwrap();
        assert_eq!(scores(&record.game), [10, -7]);
        assert_eq!(warnings(&record), [(8, "ending_incomplete")]);
        assert!(record.warnings[0].message.ends_with(result), "{}", record.warnings[0]);
    }
}
