//! Looks one span's words up in the word map.

use super::span::Span;
use super::subsets::{Selection, Subsets};
use super::word_map::{Key, Pattern, WordMap, WordsOfLength};
use super::{PlayRecorder, Subset, bits};

/// What to ask the word map for one span.
#[derive(Clone, Copy)]
pub struct SpanQuery {
    pub span: Span,
    /// The letters that it runs through.
    pub letters: Key,
    pub pattern: Pattern,
    /// The subsets to try.
    pub chosen: Selection,
}

impl SpanQuery {
    /// Starts to load the first thing that [`Self::look_up`] will read for each subset.
    #[inline(always)]
    pub fn prefetch(self, word_map: &WordMap, subsets: &Subsets) {
        let (words, tiles) = (word_map.of_length(self.span.len()), self.span.tiles());
        let with_blanks = self.chosen & subsets.with_blanks(tiles);
        for nth in bits(self.chosen & !with_blanks) {
            words.prefetch_filter(subsets.get(tiles, nth).1 + self.letters);
        }
        for nth in bits(with_blanks) {
            let (_, key, blanks) = subsets.get(tiles, nth);
            words.prefetch_fillings(key + self.letters, blanks);
        }
    }

    /// Offers the plays of the chosen subsets.
    #[inline(always)]
    pub fn look_up(self, word_map: &WordMap, subsets: &Subsets, recorder: &mut PlayRecorder) {
        let SpanQuery { span, letters, pattern, chosen } = self;
        let (words, tiles) = (word_map.of_length(span.len()), span.tiles());
        let with_blanks = chosen & subsets.with_blanks(tiles);
        // Few subsets pass, and which ones cannot be predicted, so this loop has no branch.
        let mut passed = 0;
        for nth in bits(chosen & !with_blanks) {
            let key = subsets.get(tiles, nth).1;
            passed |= u64::from(words.may_spell(key + letters, pattern)) << nth;
        }
        for nth in bits(passed) {
            let (subset, key, _) = subsets.get(tiles, nth);
            offer_words(span, &words, key + letters, subset, recorder);
        }
        for nth in bits(with_blanks) {
            let (subset, key, blanks) = subsets.get(tiles, nth);
            words.each_filling(
                key + letters,
                blanks,
                #[inline(always)]
                |filled| {
                    if words.may_spell(filled, pattern) {
                        offer_words(span, &words, filled, subset, recorder);
                    }
                },
            );
        }
    }
}

/// Offers the words of these letters that fit the span, as made from `subset`.
#[inline(always)]
fn offer_words(
    span: Span,
    words: &WordsOfLength,
    letters: Key,
    subset: Subset,
    recorder: &mut PlayRecorder,
) {
    words.each_word(
        letters,
        #[inline(always)]
        |word| {
            if let Some(play) = span.play_of(word, recorder.board) {
                recorder.word_from(&play, subset);
            }
        },
    );
}
