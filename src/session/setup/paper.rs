//! Copying from paper, where a move is often only a word and a score.

use crate::command::{SheetPlay, Typed};
use crate::engine::SearchControl;
use crate::formats::notation;
use crate::formats::text::excerpt;
use crate::game::{self, Fit, Game, Play, Spelling, WordList};
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::game::turn::take_step;
use crate::session::placing::offer;
use crate::session::reply::Reply;
use crate::session::{Code, Error, Result};
use crate::tiles::Points;
use crate::words::Dawg;

/// How many places a refusal names, of those that come nearest to the score.
const NEAREST: usize = 4;
/// How many of the plays are named that would need a blank or an unlisted word for the score.
const OTHERS: usize = 2;

/// Makes the play if the score leaves one likeliest, and otherwise offers those that fit.
pub fn scored(
    current: &mut Current,
    context: &Context,
    play: &SheetPlay,
    score: Points,
    control: SearchControl,
) -> Result<Reply> {
    let game = current.game();
    let mut draft = game.next_step()?;
    let (word, places) = match play {
        SheetPlay::At(spelling) => (&spelling.word, vec![at_square(game, spelling)?]),
        SheetPlay::Anywhere(Typed(word)) => (word, anywhere(game, word, score)?),
    };
    let words = (game.word_list != WordList::Unchecked).then(|| context.library.words(game));
    let words = words.transpose()?;
    let list = words.as_ref().map(|it| &it.lexicon.dawg);
    let groups = draft.plays_scoring(&places, score, list);
    // A place that was typed is no guess, and the sheet may well hold a phony.
    let unlisted = (groups.first().zip(list))
        .filter(|_| matches!(play, SheetPlay::Anywhere(_)))
        .and_then(|(likeliest, list)| unlisted_note(game, likeliest, score, list));
    let word = excerpt(&word.to_uppercase());
    let (chosen, others) = match (groups.first().map(Vec::as_slice), play) {
        (Some(&[only]), _) => (only, &groups[1..]),
        (Some(_), _) => {
            return Ok(offer(current, context, word, &groups.concat())?.noting(unlisted));
        }
        // With a square, the sheet's score stands even if it is a slip.
        (None, SheetPlay::At(_)) => (places[0], &[][..]),
        (None, SheetPlay::Anywhere(_)) => return Err(no_such_score(game, &word, score, &places)),
    };
    let blank = (!places.contains(&chosen))
        .then(|| format!("The score needs the blank there. If it is a slip instead, `undo` and give the square with `score={score}`."));
    let others: Vec<String> = others.iter().flatten().map(|play| written(game, play)).collect();
    let doubt = (!others.is_empty()).then(|| {
        let more =
            others.len().checked_sub(OTHERS + 1).map(|more| format!(" and {} more", more + 1));
        let some = others[..others.len().min(OTHERS)].join(", ");
        format!("Less likely for {score}: {some}{}. `undo` to change.", more.unwrap_or_default())
    });
    draft.play(&chosen, None, Some(score))?;
    let parts = draft.into_parts();
    Ok(take_step(current, context, parts, false, control)?
        .noting(unlisted)
        .noting(blank)
        .noting(doubt))
}

/// A slip in the score is likelier than a phony cross-word, so a guess that makes one says so.
fn unlisted_note(game: &Game, likeliest: &[Play], score: Points, list: &Dawg) -> Option<String> {
    let scored = likeliest.first()?.score(game.state().board(), &game.rules);
    let words: Vec<String> =
        scored.phony_cross_words(list).map(|word| game.rules.tiles.word(word)).collect();
    (!words.is_empty()).then(|| match likeliest {
        [_] => format!(
            "This is a guess, and makes {}, which the list lacks. If {score} is a slip, `undo` and give the square too.",
            words.join(", ")
        ),
        _ => format!(
            "Each makes a cross-word that the list lacks. If {score} is a slip, give the square too."
        ),
    })
}

fn at_square(game: &Game, spelling: &Spelling) -> Result<Play> {
    let play = spelling.resolve(game.state(), &game.rules)?;
    game.next_step()?.price(&play, None)?;
    Ok(play)
}

fn anywhere(game: &Game, word: &str, score: Points) -> Result<Vec<Play>> {
    let fits = game::fits(word, game.next_step()?.state(), &game.rules)?;
    if fits.is_empty() {
        let word = excerpt(&word.to_uppercase());
        return Err(Code::IllegalMove.because(format!(
            "{word} fits nowhere, for {score} or any other score; if an earlier word lies wrong, `correct` mends it"
        )));
    }
    Ok(fits.into_iter().map(|Fit { play, .. }| play).collect())
}

fn no_such_score(game: &Game, word: &str, score: Points, places: &[Play]) -> Error {
    let price = |play: &Play| play.score(game.state().board(), &game.rules).total;
    let mut nearest = places.to_vec();
    nearest.sort_by_key(|play| (price(play) - score).0.abs());
    let told = |play: &Play| format!("{} for {}", written(game, play), price(play));
    Code::IllegalMove.because(format!(
        "{word} scores {score} nowhere; nearest: {}. If the sheet has a slip, give the square too, as in `{} {score}`",
        nearest.iter().take(NEAREST).map(told).collect::<Vec<_>>().join(", "),
        written(game, &nearest[0])
    ))
}

fn written(game: &Game, play: &Play) -> String {
    let state = game.state();
    notation::write(play, state.board(), &game.rules.tiles, &state.rack(state.to_move).known)
}
