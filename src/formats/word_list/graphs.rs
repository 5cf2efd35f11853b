//! From the tile numbers in a graph to words in the tiles at hand.

use super::collector::Collector;
use super::quackle::QuackleDawg;
use super::report::WordListError;
use crate::formats::graph::{Graph, GraphError};
use crate::formats::kwg;
use crate::tiles::{TILE_CODES, Tile, TileSet};
use crate::words::MOST_WORDS;

/// So many words with their letters in order are no accident.
const SURELY_ALPHAGRAMS: usize = 50;
/// A tile set is made for words that fit a hand; longer ones are mostly endings.
const TELLING_LENGTH: usize = 8;

pub fn read_kwg(bytes: &[u8], words: &mut Collector) -> Result<(), WordListError> {
    let graph = kwg::read(bytes, MOST_WORDS)?;
    let (mut has_separator, mut all_sorted) = (false, true);
    graph.each(|word| {
        has_separator |= word.contains(&Tile::BLANK);
        all_sorted &= word.is_sorted();
    });
    if all_sorted && graph.entries() > SURELY_ALPHAGRAMS {
        Err(WordListError::Alphagrams)
    } else if has_separator || (graph.entries() == 0 && kwg::has_gaddag(bytes)) {
        Err(WordListError::GaddagOnly)
    } else {
        read_numbered(&graph, words)
    }
}

pub fn read_quackle(dawg: QuackleDawg, words: &mut Collector) -> Result<(), WordListError> {
    let QuackleDawg { graph, alphabet } = dawg;
    let Some(alphabet) = alphabet else { return read_numbered(&graph, words) };
    if graph.highest_tile() > alphabet.len() {
        return Err(GraphError::Node(0).into());
    }
    let better = match alphabet == words.tiles.alphabet() {
        true => likelier_tiles(&graph, words.tiles).filter(|it| it.alphabet() == alphabet),
        false => words.tiles.better_for_alphabet(&alphabet),
    };
    words.report.better_tiles = better.map(|set| set.name().to_owned());
    spell(&graph, &alphabet, words)
}

/// For a graph with no alphabet. A well-known name tells it; otherwise the tiles at hand must do.
fn read_numbered(graph: &Graph, words: &mut Collector) -> Result<(), WordListError> {
    let (tiles, tile) = (words.tiles, graph.highest_tile());
    let name = words.options.path.file_stem().unwrap_or_default().to_string_lossy();
    if let Some(own) = TileSet::for_word_list(&name).filter(|own| tile < own.kinds().len()) {
        words.report.better_tiles = (!own.is_language_of(tiles)).then(|| own.name().to_owned());
        return spell(graph, &own.alphabet(), words);
    }
    let likely = likelier_tiles(graph, tiles).map(|set| set.name().to_owned());
    let letters = tiles.kinds().len() - 1;
    if tile > letters {
        let set = tiles.name().to_owned();
        return Err(WordListError::OtherTiles { tile, set, letters, likely });
    }
    words.report.better_tiles = likely;
    spell(graph, &tiles.alphabet(), words)
}

fn likelier_tiles(graph: &Graph, tiles: &TileSet) -> Option<TileSet> {
    let mut frequencies = [0; TILE_CODES];
    graph.each(|word| {
        if word.len() <= TELLING_LENGTH {
            word.iter().for_each(|tile| frequencies[tile.index()] += 1);
        }
    });
    tiles.better_for_frequencies(&frequencies)
}

fn spell(graph: &Graph, alphabet: &[String], words: &mut Collector) -> Result<(), WordListError> {
    let is_ours = alphabet == words.tiles.alphabet();
    let (mut place, mut outcome) = (0, Ok(()));
    graph.each(|word| {
        place += 1;
        if outcome.is_err() {
            return;
        } else if is_ours {
            words.add_tiles(word);
        } else {
            let spelled: String = word.iter().map(|tile| &*alphabet[tile.index() - 1]).collect();
            words.add(place, &spelled, "");
        }
        outcome = words.advance(|| place as f32 / graph.entries() as f32);
    });
    outcome
}
