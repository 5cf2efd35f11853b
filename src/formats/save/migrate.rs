//! From each old version of a save to the next.

use super::{v1, v2, v3};
use crate::formats::envelope;

impl From<v1::Save> for v2::Save<'_> {
    fn from(v1::Save { summary, game }: v1::Save) -> Self {
        let kind = match (game.mode, game.origin) {
            (v1::Mode::Daily(date), _) => v2::GameKind::Daily { date, short: false },
            (v1::Mode::Puzzle { kind, seed, answer }, _) => {
                v2::GameKind::Puzzle { kind, seed, answer }
            }
            (v1::Mode::Free, v1::Origin::Dealt) => v2::GameKind::Dealt,
            (v1::Mode::Free, v1::Origin::Position) => v2::GameKind::Position,
            (v1::Mode::Free, v1::Origin::Record) => v2::GameKind::Record,
            (v1::Mode::Free, v1::Origin::Sheet) => v2::GameKind::Sheet,
        };
        let word_list = match game.word_list {
            v1::WordList::BuiltIn => v2::WordList::Wordnik,
            v1::WordList::Unchecked => v2::WordList::Unchecked,
            v1::WordList::Installed(name) => v2::WordList::Installed(name),
            v1::WordList::File(path) => v2::WordList::File(path),
        };
        let header = v2::Header {
            id: game.id,
            kind,
            rules: game.rules,
            setup: game.setup,
            players: game.players,
            bot_phonies: false,
            clocks: None,
            word_list,
            missing_lexicon: None,
            house_words: game.house_words,
            title: game.title,
            helped: game.helped,
            revealed: game.revealed,
        };
        let steps = game.steps.into_iter().map(v2::Step::from).collect();
        v2::Save { summary, header, steps, cursor: game.cursor, marks: game.marks }
    }
}

impl From<v1::Step> for v2::Step<'_> {
    fn from(v1::Step { parent, preferred, events, notes }: v1::Step) -> Self {
        let events: Vec<_> = events.into_iter().map(v2::Event::Basic).collect();
        v2::Step { parent, preferred, events: envelope::encode(&events).into(), notes }
    }
}

impl From<v2::Header> for v3::Header {
    fn from(basic: v2::Header) -> Self {
        // A record's own name for an installed list was not kept, so the list may be any guess.
        let lexicon_guessed =
            matches!(basic.kind, v2::GameKind::Record) || basic.missing_lexicon.is_some();
        v3::Header {
            basic,
            breaks_ties: false,
            pass_limit: None,
            lexicon_guessed,
            without_hints: Vec::new(),
        }
    }
}

impl<'a> From<v2::Save<'a>> for v3::Save<'a> {
    fn from(v2::Save { summary, header, steps, cursor, marks }: v2::Save<'a>) -> Self {
        v3::Save { summary, header: header.into(), steps, cursor, marks }
    }
}

impl<'a> From<v2::JournalEntry<'a>> for v3::JournalEntry<'a> {
    fn from(old: v2::JournalEntry<'a>) -> Self {
        let v2::JournalEntry { base, summary, header, removed, changed, added, cursor, marks } =
            old;
        let header = header.into();
        v3::JournalEntry { base, summary, header, removed, changed, added, cursor, marks }
    }
}
