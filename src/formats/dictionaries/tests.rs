use super::{dictd, list_markup, wordnet};
use crate::words::definitions::{PartOfSpeech, Relation};

#[test]
fn a_lists_markup_becomes_senses_and_references() {
    let check = |definition, senses: &[&str], references: &[(&str, Relation)]| {
        let entry = list_markup::read(definition);
        assert_eq!(Vec::from_iter(entry.senses.iter().map(|sense| &*sense.text)), senses);
        let found = entry.references.iter().map(|to| (&*to.word, to.relation));
        assert_eq!(Vec::from_iter(found), references);
    };
    check(
        "a mascot [n -S] / to cheer [v -ED, -ING] : CHEERY [adj]",
        &["a mascot", "to cheer"],
        &[],
    );
    check("<cat=n> [n]", &[], &[("CAT", Relation::Form)]);
    check("{aye=n} [n AYS]", &[], &[("AYE", Relation::Variant)]);
    check(
        "a small {ibex=n}, also KID [n]",
        &["a small ibex, also KID"],
        &[("IBEX", Relation::See)],
    );
    check("CAT, a mascot [n]", &["CAT, a mascot"], &[("CAT", Relation::Form)]);
    check("less < more \u{1b}[2J", &["less < more"], &[]);
    check("[n -S]", &[], &[]);
}

#[test]
fn wordnet_gives_a_gloss_without_examples_and_skips_names() {
    let line = wordnet::index_line("n 2 1 @ 2 1 00000010 00000099  ").unwrap();
    assert_eq!((line.attested, line.offsets), (1, vec![10, 99]));
    assert_eq!(wordnet::index_line("n 9 1"), None);
    let synset = "00000010 05 n 02 Zorb 0 blip(a) 0 001 ;u 00000099 n 0000 | a toy; \"a red blip\"";
    assert_eq!(wordnet::sense(synset, "blip", PartOfSpeech::Noun).unwrap().text, "a toy");
    assert_eq!(wordnet::sense(synset, "zorb", PartOfSpeech::Noun), None);
    assert_eq!(Vec::from_iter(wordnet::usage_labels(synset)), [99]);
}

#[test]
fn a_dictd_entry_gives_its_first_sense() {
    let text = |entry: &str| {
        dictd::entry(&[entry.to_owned()], "ZORB").senses.pop().map(|sense| sense.text)
    };
    let old = "Zorb \\Zorb\\, n. [Of unknown\n   origin.]\n   1. A ball for {rolling} in. Often large.\n\n   2. More.";
    assert_eq!(text(old).unwrap(), "A ball for rolling in");
    assert_eq!(
        text("zorb\n    n 1: a large\n     ball [syn: {orb}]\n    2: more").unwrap(),
        "a large ball"
    );
    assert_eq!(text("zorb\n\n  a ball\n").unwrap(), "a ball");
    assert_eq!(text("ball\n  see zorb"), None);
    let places = dictd::places(b"zorb\tBA\tK\nzorbs\tA\tB\nZorb\t!\tB\n", "ZORB");
    assert_eq!(Vec::from_iter(places), Vec::from_iter(std::iter::once(64..74)));
}

#[test]
fn a_dictd_entry_is_read_as_the_real_dictionaries_write_them() {
    let read = |entries: &[&str]| {
        dictd::entry(&Vec::from_iter(entries.iter().map(|&it| it.into())), "ZORB")
    };
    let senses =
        |entries: &[&str]| Vec::from_iter(read(entries).senses.into_iter().map(|sense| sense.text));
    let obsolete = "Zorb \\Zorb\\, n.\n   A hoop. [Obs.]";
    let labelled = "Zorb \\Zorb\\, n.\n   (Zool.) (a) A round beetle, esp. a red one. --Anon.";
    assert_eq!(
        senses(&[obsolete, labelled, labelled]),
        ["A round beetle, esp. a red one", "A hoop"]
    );
    let parts = "zorb\n    n 1: a ball\n    v 1: to roll\n    2: to bounce";
    assert_eq!(senses(&[parts]), ["to roll"]);
    let plural = read(&["Zorb \\Zorb\\, n.\n   pl. of {Zarb}."]);
    assert_eq!(
        (&*plural.references[0].word, plural.references[0].relation),
        ("ZARB", Relation::Form)
    );
}

#[test]
fn dictzip_is_read_across_its_chunks() {
    // Two chunks of four letters, each a stored deflate block of nine bytes.
    let mut file =
        b"\x1f\x8b\x08\x0c\0\0\0\0\0\0\x0e\0RA\x0a\0\x01\0\x04\0\x02\0\x09\0\x09\0name\0".to_vec();
    file.extend(b"\0\x04\0\xfb\xffabcd\0\x04\0\xfb\xffefgh");
    let chunks = dictd::Chunks::read(&file).unwrap();
    let text = |place| {
        chunks.text(place, |at| Some(file.get(at.start as usize..at.end as usize)?.to_vec()))
    };
    assert_eq!(text(2..7).unwrap(), b"cdefg");
    assert_eq!(text(6..9), None);
    assert!((0..30).all(|length| dictd::Chunks::read(&file[..length]).is_none()));
}
