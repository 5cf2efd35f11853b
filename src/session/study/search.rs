//! `search`: from typed conditions to words, on the screen or in a file.

use super::context::{StudyContext, Subject};
use crate::command::{Destination, Typed, WordQuery};
use crate::engine::Words;
use crate::formats::cards::export;
use crate::game::{Keyword, WordList};
use crate::session::describe::position::list_note;
use crate::session::library::Library;
use crate::session::reply::{Reply, SearchEntry, Searched};
use crate::session::wording::counted;
use crate::session::{Code, Result};
use crate::storage::files;
use crate::study::ReadyList;
use crate::tiles::{Hand, Points, Tile, TileSet};
use crate::words::{Condition, Match, Order, Pattern, Search, Vocabulary, Wild};
use std::sync::Arc;

/// Hooks and meanings are shown for so many words, some 90 screens; a file gets them for all.
const MOST_DETAILED: usize = 2000;

/// For more words of a built-in list than this, the machine's dictionaries would take too long.
const MOST_LOOKED_UP: usize = 200;

pub fn search(
    query: &WordQuery,
    order: Order,
    to: Option<&Destination>,
    context: StudyContext,
) -> Result<Reply> {
    let subject = context.subject()?;
    let is_table =
        to.and_then(|to| to.path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("csv"));
    let (found, mut notes) = find(query, order, is_table, &subject, context)?;
    let is_built_in = matches!(context.game.word_list, WordList::BuiltIn | WordList::Family);
    let is_long = is_built_in && to.is_none() && found.len() > MOST_LOOKED_UP;
    let subject = if is_long { subject } else { context.subject_with_meanings()? };
    let words: Vec<String> = found.iter().map(|it| subject.spell(it.word)).collect();
    if let Some(Destination { path, overwrite }) = to {
        let rows = found.iter().map(|&it| (it, subject.facts(it.word)));
        let text = match is_table {
            true => export::word_table(rows, &subject.tiles),
            false => export::word_text(rows.map(|(_, facts)| facts)),
        };
        files::export(path, text.as_bytes(), *overwrite)?;
        let note = format!("Wrote {} to {}.", counted(words.len(), "word"), path.display());
        let written = Searched { words, entries: Vec::new(), is_written: true };
        return Ok(Reply::from(written).noting(notes).noting([note]));
    }
    if words.len() > MOST_DETAILED {
        notes.push(format!(
            "Hooks and meanings are shown for the first {MOST_DETAILED}; `to=PATH` writes them for all."
        ));
    }
    if let Some(ready) = query.pattern.as_ref().and_then(|it| ReadyList::from_word(&it.0)) {
        notes.push(format!("`search list={}` shows the ready list of that name.", ready.word()));
    }
    let entry = |it: &Match| SearchEntry {
        facts: subject.facts(it.word),
        value: it.value,
        probability: it.rank,
    };
    let entries = found.iter().take(MOST_DETAILED).map(entry).collect();
    let searched = Searched { words, entries, is_written: false };
    Ok(Reply::from(searched).noting(notes).noting(list_note(context.game)))
}

/// The words that meet the query, and what there is to say about the search.
pub fn find(
    query: &WordQuery,
    order: Order,
    ranked: bool,
    subject: &Subject,
    context: StudyContext,
) -> Result<(Vec<Match>, Vec<String>)> {
    let (lexicon, tiles) = (&subject.words.lexicon, &subject.tiles);
    let mut notes = Vec::new();
    let mut lists = |names: &[String]| -> Result<Vec<Arc<Words>>> {
        names.iter().map(|name| other_list(name, tiles, context, &mut notes)).collect()
    };
    let (also_in, not_in) = (lists(&query.also_in)?, lists(&query.not_in)?);
    let asks_how_common = query.vocabulary == Vocabulary::Everyday || !query.commonness.is_empty();
    let knows_how_common = asks_how_common && subject.limits_to_everyday(Vocabulary::Everyday);
    if asks_how_common && !knows_how_common {
        notes.push(
            "Only of English words is it known how common they are, so that is left out.".into(),
        );
    }
    let is_common_enough = |word: &[Tile]| {
        let level = lexicon.commonness(word);
        (query.vocabulary == Vocabulary::All || level.is_everyday())
            && (query.commonness.is_empty() || query.commonness.contains(&level))
    };
    let is_wanted = |word: &[Tile]| {
        also_in.iter().all(|list| list.lexicon.dawg.contains(word))
            && !not_in.iter().any(|list| list.lexicon.dawg.contains(word))
            && !(query.ready.is_some() && lexicon.withholds(word))
            && (!knows_how_common || is_common_enough(word))
    };
    let search = Search { conditions: conditions(query, tiles)?, order, ranked };
    Ok((search.run(&lexicon.dawg, tiles, is_wanted), notes))
}

fn other_list(
    name: &str,
    tiles: &TileSet,
    context: StudyContext,
    notes: &mut Vec<String>,
) -> Result<Arc<Words>> {
    // The session's own library would drop the tables of the game's list to open another.
    let library = Library::new(context.session.home.clone());
    let (list, said) = library.find_list(name, tiles)?;
    if list == WordList::Unchecked {
        return Err(
            Code::BadArgument.because("`none` is no list to compare with; `lexicon` names them")
        );
    }
    notes.extend(said);
    library.lexicon(&list, tiles)
}

/// The cheapest tests come first.
fn conditions(query: &WordQuery, tiles: &TileSet) -> Result<Vec<Condition>> {
    let rack = |typed: &Option<Typed>| -> Result<Option<Hand>> {
        let read = typed.as_ref().map(|Typed(text)| tiles.read_tiles(text)).transpose()?;
        Ok(read.map(Hand::from_iter))
    };
    let (has, lacks) = (rack(&query.has)?, rack(&query.lacks)?);
    if has.iter().chain(&lacks).any(|it| it.count(Tile::BLANK) > 0) {
        let why = "`has=` and `lacks=` take letters; `anagram=` and `from=` take blanks too";
        return Err(Code::BadArgument.because(why));
    }
    let anagram = rack(&query.anagram)?;
    let pattern =
        query.pattern.as_ref().map(|pattern| Wild::read(&pattern.0, tiles)).transpose()?;
    let points = |number: &usize| Points(i32::try_from(*number).unwrap_or(i32::MAX));
    let own = [
        query.length.clone().map(Condition::Length),
        anagram.as_ref().map(|rack| Condition::Length(rack.len()..=rack.len())),
        pattern.map(|wilds| Condition::Matches(Box::new(Pattern::new(&wilds)))),
        lacks.map(|lacks| Condition::Lacks(lacks.letters())),
        has.map(Condition::Has),
        query.vowels.clone().map(Condition::Vowels),
        query
            .value
            .as_ref()
            .map(|range| Condition::Value(points(range.start())..=points(range.end()))),
        anagram.map(Condition::MadeFrom),
        rack(&query.from)?.map(Condition::MadeFrom),
        query.probability.clone().map(Condition::Probability),
        query.anagrams.clone().map(Condition::Anagrams),
    ];
    let ready = query.ready.map(|ready| ready.conditions(tiles)).unwrap_or_default();
    Ok(ready.into_iter().chain(own.into_iter().flatten()).collect())
}
