//! The definitions in a word list, as Zyzzyva and Collins mark them up.
//!
//! ` / ` divides senses. `[n -S]` gives a part of speech and endings, `<ibex=n>` says that the word
//! is an inflection, and `{aye=n}` links to another word. Collins's own files write an inflection as
//! `IBEX, a wild goat [n]`.

use super::unbracketed;
use crate::words::definitions::{Entry, PartOfSpeech, Reference, Relation, Sense};

pub fn read(definition: &str) -> Entry {
    let mut entry = Entry::default();
    for original in definition.split(" / ") {
        let tag = original.split_once('[').and_then(|(_, tag)| tag.split([' ', ']']).next());
        let part = tag.and_then(part_of_speech);
        // After the first tag come only derived words: `[v -ED] : ABLY [adv]`.
        let body = original.split_once("] :").map_or(original, |(body, _)| body);
        let body = unbracketed(body);
        let (text, mut links) = without_links(body.trim());
        if let [link] = &mut links[..]
            && text.to_uppercase() == link.word
        {
            link.relation =
                if link.relation == Relation::Form { Relation::Form } else { Relation::Variant };
        } else {
            entry.senses.extend(Sense::new(&text, original, part));
        }
        let is_headword = |word: &&str| word.len() > 1 && word.chars().all(char::is_uppercase);
        let base = text.split_once(", ").map(|(first, _)| first).filter(is_headword);
        links.extend(base.map(|base| Reference::new(base, Relation::Form, part)));
        entry.references.extend(links);
    }
    entry.references.dedup_by(|a, b| a.word == b.word);
    entry
}

/// The text with each link as a plain word, and the links.
fn without_links(mut rest: &str) -> (String, Vec<Reference>) {
    let (mut text, mut links) = (String::new(), Vec::new());
    while let Some(start) = rest.find(['<', '{']) {
        let (relation, close) = if rest[start..].starts_with('<') {
            (Relation::Form, '>')
        } else {
            (Relation::See, '}')
        };
        let Some((link, after)) = rest[start + 1..].split_once(close) else { break };
        let (word, tag) = link.split_once('=').unwrap_or((link, ""));
        text.extend([&rest[..start], word]);
        links.push(Reference::new(word, relation, part_of_speech(tag)));
        rest = after;
    }
    (text + rest, links)
}

fn part_of_speech(tag: &str) -> Option<PartOfSpeech> {
    match tag {
        "n" => Some(PartOfSpeech::Noun),
        "v" => Some(PartOfSpeech::Verb),
        "adj" => Some(PartOfSpeech::Adjective),
        "adv" => Some(PartOfSpeech::Adverb),
        _ => None,
    }
}
