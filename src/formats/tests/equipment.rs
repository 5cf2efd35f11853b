use super::{assert_refused, savings};
use crate::formats::{layout, odds_file, tile_set};
use crate::game::{Layout, Square};

#[test]
fn a_tile_set_reads_the_same_in_both_dialects_and_from_spreadsheets() {
    let clean =
        tile_set::read("mine", "?,2,0,0\nA,40,1,1\nÇ,1,10,0\nNY,0,10,0".as_bytes()).unwrap();
    assert_eq!((clean.alphabet().join(" "), clean.size()), ("A Ç NY".into(), 43));
    for table in [
        "?,?,2,0,0\nA,a,40,1,1,Ａ,ａ\nÇ,ç,1,10,10\n[NY],[ny],0,10,0\n",
        "My tiles\ntile;count;value;vowel\n\"a\";40;1;yes\n\nç ; 1 ; 10 ; no\nny;0;10\nblank;2;0\n",
        "```csv\n,?,２,0,0,\n,A,40,1,1,\n,Ç,1,10,0,\n,NY,0,10,0,\n,Total,43,,,\n```\n",
        "?\t2.0\t0\t0\nA\t40\t1\t1\nC\u{327}\t1\t10\t0\nNY\t0\t10\t0\n",
        "Letter,Points,Count\n?,0,2\nA,1,40\nÇ,10,1\nNY,10,0\n",
        "Letter,Count,Value,Note\n?,2,0,wild\nA,40,1,many\nÇ,1,10\nNY,0,10\n",
        "Our tiles\nWert;Stein;Anzahl\n1;A;40\n10;Ç;1\n10;NY;0\n0;?;2\n",
        "A\ta\t1\t40\t1\nÇ\tç\t10\t1\t0\nNY\tny\t10\t0\t0\nblank\t0\t2\n",
        "#char   blank   score   count   vowel\nA a 1 40 1\nÇ ç 10 1 0\nNY ny 10 0 0\nblank 0 2\n",
    ] {
        for bytes in savings(table) {
            assert_eq!(tile_set::read("mine", &bytes).unwrap(), clean, "{table}");
        }
    }
}

#[test]
fn a_bad_tile_set_is_refused_with_its_line() {
    for (row, cause) in [
        ("B,2", "line 2 is not a tile"),
        ("B,-2,3,0", "line 2: `-2`"),
        ("A,2,3,0", "line 2: the tile A is listed twice"),
        ("B,2,100,0", "line 2: the value of B"),
        ("4,2,3,0", "line 2: `4` cannot be a tile"),
        ("B,5000,3,0", "1000 tiles"),
    ] {
        assert_refused(tile_set::read("mine", format!("A,9,1,1\n{row}").as_bytes()), cause);
    }
    assert_refused(tile_set::read("mine", b""), "no tiles");
    assert_refused(tile_set::read("mine", b"Harf,Puan,Adet\nA,1,9\nB,3,2"), "which column");
}

#[test]
fn a_bad_number_in_the_first_row_is_not_taken_for_a_heading_or_another_dialect() {
    for row in ["?,n/a,0,0", "?,,0,0", "?,two,none,no"] {
        assert_refused(tile_set::read("mine", format!("{row}\nA,9,1,1").as_bytes()), "line 1");
    }
}

#[test]
fn a_board_reads_the_same_when_an_editor_has_trimmed_its_lines() {
    for board in Layout::names().filter_map(Layout::named) {
        let (rows, middle) = (board.signs(), board.start().row());
        let trimmed: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
        for text in [
            format!("{middle},{middle}\n{}\n", rows.join("\n")),
            format!("Our board\n{middle}, {middle}\n\n{}\n", trimmed.join("\n")),
            rows.join("\n").replace(' ', ".").replace('\'', "’"),
        ] {
            for bytes in savings(&text) {
                assert_eq!(layout::read(board.name(), &bytes).unwrap(), board, "{text}");
            }
        }
    }
}

#[test]
fn a_board_may_start_anywhere_and_have_an_empty_row() {
    let board = layout::read("small", b"0,2\n= =\n\n- -\n").unwrap();
    assert_eq!((board.signs().join("|"), board.start()), ("= =|   |- -".into(), Square::new(0, 2)));
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    for (text, cause) in [
        ("1,1\n...\n.x.\n...", "line 3: `x`"),
        ("1,1\n...\n.....\n...", "line 3 has 5 squares"),
        ("7,7\n...\n...\n...", "start square"),
        (&"~~~~~\n".repeat(5), "multiply"),
        (&format!("{}\n", ".".repeat(22)).repeat(22), "3 to 21"),
        ("", "3 to 21"),
    ] {
        assert_refused(layout::read("mine", text.as_bytes()), cause);
    }
}

#[test]
fn a_table_of_odds_reads_the_same_from_a_spreadsheet() {
    let clean = "unseen,move_worth,scale\n0,10.00,9.50\n1,14.48,8.73\n";
    for table in [clean, "Odds\nscale;unseen;move_worth\n9,5;0;10\n\n8,73;1;14,48\n"] {
        for bytes in savings(table) {
            assert_eq!(odds_file::write(&odds_file::read(&bytes).unwrap()), clean);
        }
    }
    assert_refused(odds_file::read(b"0,15,40\n2,15,40"), "line 2");
}
