use super::word_lists::words;
use super::{assert_refused, savings, tiles};
use crate::formats::leave_file::{self, LeaveFileError};
use crate::formats::word_list;

const WORD: u32 = 1 << 23;
const LAST: u32 = 1 << 22;

fn node(letter: char, rest: u32) -> u32 {
    (u32::from(letter) - u32::from('@')) << 24 | rest
}

fn bytes(nodes: &[u32]) -> Vec<u8> {
    nodes.iter().flat_map(|node| node.to_le_bytes()).collect()
}

/// AB, AT and BT, where B's children start partway through A's.
fn dawg(first: u32) -> [u32; 4] {
    let [both, one] = [first + 2, first + 3];
    [node('A', both), node('B', LAST | one), node('B', WORD), node('T', WORD | LAST)]
}

fn leaves(bytes: &[u8]) -> Result<Vec<String>, LeaveFileError> {
    let (tiles, mut found) = (tiles("english"), Vec::new());
    leave_file::read(bytes, &tiles, |leave, value| {
        found.push(format!("{} {value}", tiles.word(leave)))
    })?;
    Ok(found)
}

#[test]
fn a_graph_is_read_with_or_without_its_gaddag_half() {
    let alone = [&[LAST | 1][..], &dawg(1)].concat();
    let both = [&[LAST | 2, LAST | 6][..], &dawg(2), &[node('T', WORD | LAST)]].concat();
    for nodes in [alone, both] {
        assert_eq!(words(&bytes(&nodes), "english"), ["AB", "AT", "BT"]);
    }
}

#[test]
fn a_damaged_graph_is_refused_and_never_followed() {
    let leaf = node('B', WORD | LAST);
    for (nodes, cause) in [
        (vec![LAST | 1, node('A', LAST | 1), leaf], "cycle"),
        (vec![LAST | 1, node('A', LAST | 9), leaf], "outside the file"),
        (vec![LAST | 1, node('A', WORD), node('B', WORD)], "outside the file"),
        (vec![LAST | 1, node('C', WORD), leaf], "out of order"),
        (vec![LAST | 1, node('A', LAST | 2), node('z', WORD | LAST)], "other tiles"),
    ] {
        assert_refused(word_list::read(&bytes(&nodes), &tiles("english")), cause);
    }
    assert_refused(word_list::read(&[0; 7], &tiles("english")), "whole number of nodes");
}

#[test]
fn a_small_graph_of_countless_words_is_refused_without_listing_them() {
    let level = |depth: u32| {
        let onward = if depth < 40 { 1 + 2 * depth } else { WORD };
        [node('A', onward), node('B', LAST | onward)]
    };
    let nodes: Vec<u32> = [LAST | 1].into_iter().chain((1..=40).flat_map(level)).collect();
    assert_refused(word_list::read(&bytes(&nodes), &tiles("english")), "more than");
}

#[test]
fn leaves_read_the_same_from_klv2_klv_and_csv() {
    let expected = ["? 25", "?A 26.5", "Q -13.25"];
    let dawg =
        [4, LAST | 1, node('@', WORD | 3), node('Q', WORD | LAST), node('A', WORD | LAST), 3];
    let values = [25.0_f32, 26.5, -13.25];
    let wide = values.iter().flat_map(|value| value.to_le_bytes()).collect();
    let narrow = values.iter().flat_map(|value| ((value * 256.0) as i16).to_le_bytes()).collect();
    let files = [wide, narrow].map(|values| [bytes(&dawg), values].concat());
    assert_refused(leaves(&files[0][..files[0].len() - 1]), "size");
    let tables = ["?,25\n?A,26.5\nQ,-13.25\n", "leave;value\n?;25\na?;26,5\n\n\"Q\";-13,25\n"];
    for file in files.into_iter().chain(tables.into_iter().flat_map(savings)) {
        assert_eq!(leaves(&file).unwrap(), expected);
    }
}

#[test]
fn a_bad_row_of_leaves_is_refused_with_its_line() {
    for row in ["B,high", "B,1e9", "B,NaN", "Ñ,1", "\x01B,1"] {
        assert_refused(leaves(format!("A,1\n{row}\n").as_bytes()), "line 2");
    }
    for row in ["?A,n/a", "?A,"] {
        assert_refused(leaves(format!("{row}\nB,1\n").as_bytes()), "line 1");
    }
    assert_refused(leaves(b""), "no leaves");
}
