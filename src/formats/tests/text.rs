use super::{assert_refused, savings};
use crate::formats::csv;
use crate::formats::text::{self, LineReader};
use std::io::{self, Read};

#[test]
fn files_and_streams_give_the_same_lines_however_they_were_saved() {
    let legacy = b"caf\xe9 \x80\n\nend".to_vec();
    for bytes in savings("café €\n\nend\n").into_iter().chain([legacy]) {
        let mut reader = LineReader::new(&bytes[..]);
        let streamed: Vec<_> = std::iter::from_fn(|| reader.next_line().unwrap()).take(3).collect();
        assert_eq!(streamed, ["café €", "", "end"]);
        assert!(text::lines(&text::decode(&bytes)).take(3).eq(streamed));
    }
}

#[test]
fn a_line_is_given_without_waiting_for_the_next() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("it would have waited here")
        }
    }
    let line = LineReader::new(b"state\r".chain(Silent)).next_line();
    assert_eq!(line.unwrap().as_deref(), Some("state"));
}

#[test]
fn an_endless_line_is_refused() {
    assert_refused(LineReader::new(io::repeat(0)).next_line(), "64 KiB");
}

#[test]
fn quoted_text_cannot_act_on_a_terminal() {
    assert_eq!(text::plain("a\x1b[2Jb\r\nc\u{9b}\u{202e}"), "a\u{fffd}[2Jb  c\u{fffd}\u{fffd}");
    assert_eq!(text::excerpt(&"é".repeat(99)), "é".repeat(40) + "…");
}

#[test]
fn a_written_table_keeps_text_as_text_and_numbers_as_numbers() {
    let table = csv::write([["=1+1", "-12.5", "Ann, \"A\""], ["@x", "-QU", "a\nb"]]);
    assert_eq!(table, "'=1+1,-12.5,\"Ann, \"\"A\"\"\"\n'@x,'-QU,a b\n");
    assert_eq!(csv::rows(&table).next().unwrap().1, ["'=1+1", "-12.5", "Ann, \"A\""]);
}

#[test]
fn a_table_has_the_same_rows_whatever_parts_them() {
    for row in ["A,\"1,5\",x", "A;1,5;x;;", "\tA\t1,5\tx", "| A | 1,5 | 'x' |"] {
        let rows: Vec<_> = csv::rows(&format!("\"Our tiles\n\n{row}\n# end")).skip(1).collect();
        assert_eq!(rows, [(3, ["A", "1,5", "x"].map(String::from).to_vec())], "{row}");
    }
}
