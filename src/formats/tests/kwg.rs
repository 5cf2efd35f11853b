use super::word_lists::{read, words};
use super::{assert_refused, savings, tiles};
use crate::formats::leave_file::{self, LeaveFileError};
use crate::formats::word_list::{self, Options};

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
    leave_file::read("", bytes, &tiles, |leave, value| {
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
        (vec![LAST | 1, node('A', LAST | 2), node('y', WORD | LAST)], "other tiles"),
        (vec![LAST, LAST | 2, node('A', LAST | 3), leaf], "only its GADDAG"),
        (vec![LAST | 1, node('A', LAST | 2), node('@', 4), leaf, leaf], "only its GADDAG"),
    ] {
        assert_refused(read(&bytes(&nodes), "english"), cause);
    }
    assert_refused(read(&[0; 8 + 3], "english"), "whole number of nodes");
}

#[test]
fn a_small_graph_of_countless_words_is_refused_without_listing_them() {
    let level = |depth: u32| {
        let onward = if depth < 40 { 1 + 2 * depth } else { WORD };
        [node('A', onward), node('B', LAST | onward)]
    };
    let nodes: Vec<u32> = [LAST | 1].into_iter().chain((1..=40).flat_map(level)).collect();
    assert_refused(read(&bytes(&nodes), "english"), "more than");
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

#[test]
fn a_graph_goes_by_its_name_and_else_says_which_tiles_its_letters_fit() {
    let (german, english) = (tiles("german"), tiles("english"));
    let nodes = [LAST | 1, node('C', LAST | 2), node('B', WORD | LAST)];
    let named = Options { path: "RD29.kwg".as_ref(), ..Options::default() };
    let list = word_list::read(&bytes(&nodes), &english, named).unwrap();
    assert_eq!(list.report.better_tiles.as_deref(), Some("german"));
    assert!(list.dawg.contains(&english.read_word("BÄ").unwrap()));

    let mut frequencies = german.all().counts().map(|count| 100 * u64::from(count));
    frequencies[0] = 0;
    assert_eq!(english.better_for_frequencies(&frequencies).as_ref(), Some(&german));
    assert_eq!(german.better_for_frequencies(&frequencies), None);
    let repeats = german.all().counts().map(|count| usize::from(count).min(6));
    assert_eq!(tiles("polish").better_for_repeats(&repeats, 6), Some(german));
}

#[test]
fn both_versions_of_quackles_graph_are_read() {
    // BA and AB, in that order: first child, letter and flags, and how often it is played.
    let graph = |end: u8, played: u8| {
        let node = |child: u8, letter: u8, played| [0, 0, child, letter, 0, 0, played];
        let last = 64;
        let ends = [node(0, last | end, played), node(0, last | end | 1, played)];
        [node(1, 0, 0), node(3, 1, 0), node(4, last, 0), ends[0], ends[1]].concat()
    };
    assert_eq!(words(&graph(32, 0), "english"), ["AB", "BA"]);
    let with_header = [&[1; 20][..], "\x02Ñ CH ".as_bytes(), &graph(0, 9)].concat();
    assert_eq!(words(&with_header, "spanish"), ["[CH]Ñ", "Ñ[CH]"]);
    assert_refused(read(&with_header[..with_header.len() - 7], "spanish"), "outside the file");
}

#[test]
fn other_programs_graphs_are_named() {
    assert_refused(read(b"_COMPILED_DICTIONARY_\0\0\0\0", "english"), "Eliot");
    assert_refused(read(&bytes(&[2, 0x41c0_0002, 0x42c0_0000]), "english"), "Zyzzyva");
}

#[test]
fn a_heading_rules_a_table_of_leaves_and_single_tiles_add_up() {
    for table in ["value,leave\n2.5,AB\n", "Leave;Games;Equity\nAB;700;2,5\n"] {
        assert_eq!(leaves(table.as_bytes()).unwrap(), ["AB 2.5"]);
    }
    let summed = leaves(b"A 0.5\nB  -2\n? 20\n").unwrap();
    assert!(["?AAB 19", "AZ 0.5"].iter().all(|leave| summed.contains(&leave.to_string())));
}
