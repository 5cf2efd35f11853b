use super::{assert_refused, rack, scores, tiles};
use crate::formats::cgp::{self, CgpError};
use crate::formats::samples;
use crate::game::{ChallengeRule, Game, Layout, Seat};

const BOARD: &str = "15/15/15/15/15/15/15/3HEaRT7/15/15/15/15/15/15/15";

fn position(line: &str, set: &str) -> Result<Game, CgpError> {
    cgp::parse(line)?.into_game(tiles(set).into(), Layout::standard().into())
}

#[test]
fn the_mover_comes_first_and_an_empty_rack_is_unknown() {
    let game = position(&format!("{BOARD} ?dgilno/ -5/22 1"), "english").unwrap();
    assert_eq!((rack(&game), scores(&game)), (("DGILNO?".into(), 0), vec![-5, 22]));
    assert_eq!((game.state().rack(Seat(1)).unknown, game.state().bag_count()), (7, 81));
    assert_eq!(cgp::write(&game, |_| true), format!("{BOARD} DGILNO?/ -5/22 1"));
}

#[test]
fn operations_and_flags_both_name_the_word_list() {
    for rest in ["lex CLUB99; ld french; tmr 1/2;", "-lex CLUB99 -ld french"] {
        let position = cgp::parse(&format!("\"cgp {BOARD} A/B 0/0 0 {rest}\"")).unwrap();
        assert_eq!(
            (position.lexicon, position.tiles),
            (Some("CLUB99".into()), Some("french".into()))
        );
    }
}

#[test]
fn operations_change_the_rules_and_are_written_again() {
    let line = format!("{BOARD} A/B 0/0 0 bb 35; cr 5pt; etl 1; mcnz 4;");
    let game = position(&line, "english").unwrap();
    assert_eq!(game.rules.challenge, ChallengeRule::FivePoints);
    assert_eq!(cgp::write(&game, |_| true), line);
    assert!(cgp::write(&game, |seat| seat == Seat(0)).contains(" A/ "));
}

#[test]
fn the_width_of_a_row_tells_a_long_tile_from_two_short_ones() {
    for (row, count) in [("7CH6", 2), ("7CH7", 1), ("7[CH]7", 1)] {
        let game = position(&format!("{} / 0/0 0", BOARD.replace("3HEaRT7", row)), "spanish");
        assert_eq!(game.unwrap().state().board().tiles().count(), count, "{row}");
    }
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    for (line, cause) in [
        (String::new(), "lacks its board"),
        (format!("{BOARD} A/B 0/0"), "scoreless"),
        (format!("{BOARD} A/B 0 0"), "2 rack(s) and 1 score(s)"),
        (format!("{BOARD} A/B 0/x 0"), "`x` cannot be a score"),
        (format!("{BOARD} ZZ/B 0/0 0"), "2 of Z"),
        (format!("{BOARD} Ñ/B 0/0 0"), "no `Ñ` tile"),
        (format!("{BOARD} \0/B 0/0 0"), "tile in the english set"),
        (format!("{BOARD}/15 A/B 0/0 0"), "16 rows"),
        (format!("9{BOARD} A/B 0/0 0"), "row 1 "),
        (format!("{BOARD} A/B 0/0 0 var wordsmog;"), "wordsmog"),
    ] {
        assert_refused(position(&line, "english"), cause);
    }
}

#[test]
fn any_position_reads_back_as_written() {
    for game in (0..80).map(samples::game) {
        let (line, rules) = (cgp::write(&game, |_| true), &game.rules);
        let again = cgp::parse(&line).unwrap().into_game(rules.tiles.clone(), rules.layout.clone());
        assert_eq!(cgp::write(&again.unwrap(), |_| true), line);
    }
}
