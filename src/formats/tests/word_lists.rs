use super::{assert_refused, savings, tiles};
use crate::formats::word_list;

pub fn words(bytes: &[u8], set: &str) -> Vec<String> {
    let (tiles, mut words) = (tiles(set), Vec::new());
    let (dawg, report) = word_list::read(bytes, &tiles).unwrap();
    dawg.each_word(|word| words.push(tiles.write_tiles(word.iter().copied())));
    assert_eq!(report.words, words.len());
    words
}

#[test]
fn every_form_of_list_gives_the_same_words() {
    for list in [
        "zoo\nCat\nant\nCAT\n",
        "\"ant\"\n\"cat\"\n\"zoo\"\n",
        "# mine\n\n  ANT an insect [n -S]\nCAT <feline=n>\nZOO {park=n}\n",
        "  99999999999 ant\n12 cat\n1.5 zoo\n",
        "Collins Scrabble Words (2019). 3 words.\n\nANT\tan insect\nCAT\ta pet\nZOO\ta park\n",
        "Our club list\nANT\nCAT#\nZOO+\n",
        "word,score\nant,3\ncat,5\nzoo,12\n",
    ] {
        for bytes in savings(list) {
            assert_eq!(words(&bytes, "english"), ["ANT", "CAT", "ZOO"], "{list}");
        }
    }
}

#[test]
fn words_are_split_into_the_tiles_of_their_language() {
    assert_eq!(words(b"chorro\nni\xf1o", "spanish"), ["[CH]O[RR]O", "NIÑO"]);
    assert_eq!(words("straße\nba\u{308}r".as_bytes(), "german"), ["BÄR", "STRASSE"]);
}

#[test]
fn skipped_lines_are_reported_with_the_reason() {
    let list = format!("cat\na\ndon't\n42\n{}\n{}", "z".repeat(22), "\x1b[2J\n".repeat(30));
    let (_, report) = word_list::read(list.as_bytes(), &tiles("english")).unwrap();
    assert_eq!((report.words, report.skipped_count, report.skipped.len()), (1, 34, 20));
    for (skipped, (line, why)) in
        report.skipped.iter().zip([(2, "two tiles"), (3, "`'`"), (4, "numbers"), (5, "21 tiles")])
    {
        assert!(skipped.line == line && skipped.why.contains(why), "{skipped:?}");
    }
    assert!(!report.skipped.iter().any(|it| it.text.contains('\x1b') || it.why.contains('\x1b')));
}

#[test]
fn a_list_with_no_words_says_why() {
    assert_refused(word_list::read(b"\n# nothing\n", &tiles("english")), "no words");
    assert_refused(word_list::read("кот\n".as_bytes(), &tiles("english")), "line 1");
}
