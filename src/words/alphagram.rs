//! Words packed into one number, and alphagrams: a word's letters in the order of the alphabet,
//! which all its anagrams share.

use super::{Dawg, LONGEST_WORD, Node};
use crate::tiles::{Letters, TILE_CODES, Tile};

const LETTER_BITS: usize = TILE_CODES.ilog2() as usize;
/// Where the first letter lies. With it highest, numbers compare as the words do.
const FIRST: usize = u128::BITS as usize - LETTER_BITS;

/// Up to [`LONGEST_WORD`] letters, cheap to copy and to sort. It need not be in any list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackedWord(u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Alphagram(PackedWord);

impl PackedWord {
    /// `None` unless there are 1 to [`LONGEST_WORD`] tiles, with no blank among them.
    pub fn new(letters: &[Tile]) -> Option<PackedWord> {
        let fits = (1..=LONGEST_WORD).contains(&letters.len()) && !letters.contains(&Tile::BLANK);
        fits.then(|| PackedWord::pack(letters))
    }

    /// For letters that come from a DAWG, and so are known to fit.
    pub(super) fn pack(letters: &[Tile]) -> PackedWord {
        let low = letters.iter().fold(0, |bits, it| bits << LETTER_BITS | it.index() as u128);
        PackedWord(low << (u128::BITS as usize - letters.len() * LETTER_BITS))
    }

    pub fn len(self) -> usize {
        (u128::BITS - self.0.trailing_zeros()).div_ceil(LETTER_BITS as u32) as usize
    }

    pub fn letters(self) -> impl Iterator<Item = Tile> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let letter = (rest != 0).then(|| Tile::from_index((rest >> FIRST) as usize));
            rest <<= LETTER_BITS;
            letter
        })
    }

    pub fn to_vec(self) -> Vec<Tile> {
        self.letters().collect()
    }

    pub fn alphagram(self) -> Alphagram {
        let mut letters = [Tile::BLANK; LONGEST_WORD];
        letters.iter_mut().zip(self.letters()).for_each(|(place, letter)| *place = letter);
        let letters = &mut letters[..self.len()];
        letters.sort_unstable();
        Alphagram(PackedWord::pack(letters))
    }
}

impl Alphagram {
    pub fn sorted(self) -> PackedWord {
        self.0
    }
}

impl Dawg {
    pub fn holds(&self, word: PackedWord) -> bool {
        self.follow(self.root(), word.letters()).is_some_and(Node::ends_word)
    }

    /// The words that use exactly these letters, in alphabetical order.
    pub fn solutions(&self, alphagram: Alphagram) -> Vec<PackedWord> {
        let mut unused = [0; TILE_CODES];
        alphagram.0.letters().for_each(|letter| unused[letter.index()] += 1);
        let (letters, mut found) = (alphagram.0.letters().collect(), Vec::new());
        let mut word = Vec::with_capacity(LONGEST_WORD);
        self.permute(self.root(), letters, &mut unused, &mut word, &mut found);
        found
    }

    /// `letters` are those that `unused` still counts.
    fn permute(
        &self,
        node: Node,
        letters: Letters,
        unused: &mut [u8; TILE_CODES],
        word: &mut Vec<Tile>,
        found: &mut Vec<PackedWord>,
    ) {
        if letters.is_empty() && node.ends_word() {
            found.push(PackedWord::pack(word));
        }
        for letter in node.next() & letters {
            unused[letter.index()] -= 1;
            let rest = if unused[letter.index()] == 0 { letters.without(letter) } else { letters };
            word.push(letter);
            self.permute(self.child(node, letter), rest, unused, word, found);
            word.pop();
            unused[letter.index()] += 1;
        }
    }
}
