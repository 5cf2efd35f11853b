//! Where a given word can go: every square and direction is tried, and judged as a typed play is.

use super::{
    Board, Direction, Draft, Form, IllegalMove, Play, Rules, Scored, Spelling, Square, State,
};
use crate::tiles::Written;
use std::cmp::Reverse;

/// One place for a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fit {
    /// The square of the word's first letter.
    pub start: Square,
    pub direction: Direction,
    pub play: Play,
    pub scored: Scored,
}

/// Every place where the mover can make exactly this word, the highest score first. Blanks are
/// read and placed as in `play WORD ROW COLUMN a|d`, and unknown tiles may be any of those unseen.
///
/// No word is looked up. The list is empty if the board has no room for the word. If it has room
/// but the tiles are wanting, the error is that of the place which needs the fewest.
pub fn fits(word: &str, state: &State, rules: &Rules) -> Result<Vec<Fit>, IllegalMove> {
    if state.is_over() {
        return Err(IllegalMove::GameOver);
    }
    let (board, draft) = (state.board(), Draft::new(rules, state));
    let letters = rules.tiles.read(&word.replace(['(', ')'], ""))?;
    let mut found: Vec<Fit> = Vec::new();
    let mut refusals = Vec::new();
    for direction in Direction::BOTH {
        for start in board.squares().filter(|&start| has_room(&letters, start, direction, board)) {
            let (word, blanks) = (word.to_owned(), String::new());
            let spelling = Spelling { form: Form::Word, start, direction, word, blanks };
            let play = match spelling.resolve(state, rules) {
                Ok(play) if play.check(board, rules).is_ok() => play,
                Err(unnamed @ IllegalMove::BlankUnnamed { .. }) => return Err(unnamed),
                _ => continue,
            };
            // One tile can make the same word both ways.
            if play.len() == 1 && found.iter().any(|fit| fit.play.same_as(&play)) {
                continue;
            }
            match draft.score(&play) {
                Ok(scored) => found.push(Fit { start, direction, play, scored }),
                Err(refusal) => refusals.push((play.spent(), refusal)),
            }
        }
    }
    let held = &state.rack(state.to_move).known;
    let nearest = refusals.into_iter().min_by_key(|(spent, _)| spent.without(held.iter()).len());
    if let Some((_, refusal)) = nearest
        && found.is_empty()
    {
        return Err(refusal);
    }
    tiny_sort::stable::sort_by_key(&mut found, |fit| Reverse(fit.scored.total));
    Ok(found)
}

/// Whether the letters agree with the tiles in their way, and no tile would lengthen the word.
fn has_room(letters: &[Written], start: Square, direction: Direction, board: &Board) -> bool {
    let (lane, first) = start.along(direction);
    let places = first..first + letters.len();
    let agrees = |(place, written)| match (board.at(direction.square(lane, place)), written) {
        (Some(face), &(Written::Upper(letter) | Written::Lower(letter))) => face.letter() == letter,
        (face, written) => face.is_some() == (*written == Written::Dot),
    };
    places.end <= board.side()
        && places.clone().zip(letters).all(agrees)
        && board.widen(direction, lane, places.clone()) == places
        // A lone letter beside a tile would make a longer word the other way.
        && (letters.len() > 1 || board.is_empty())
}
