//! What all advice starts from, and the words in which it is given.

use super::describe::list_note;
use super::{Code, Context, Library, Result};
use crate::analysis::advice::{Gain, gain};
use crate::analysis::coach::{Assessment, Grade, assess};
use crate::analysis::played::move_of;
use crate::analysis::review::{ReviewedTurn, Verdict};
use crate::engine::{Candidate, Engine, SearchControl};
use crate::game::{Game, GameKind, IllegalMove, Move, View};
use crate::text::{Text, text};
use crate::tiles::TileSet;
use crate::view::{Miss, written};
use std::time::Duration;

pub const NO_EVERYDAY_WORDS: &str =
    "Only English words are ranked by how common they are, so all are used.";

/// The engine, and what the mover knows, if there is a move to look for.
pub fn engine_and_view<'a>(game: &'a Game, library: &Library) -> Result<(Engine, View<'a>)> {
    let view = game.view();
    if game.state().is_over() {
        return Err(IllegalMove::GameOver.into());
    } else if view.hand.is_empty() {
        return Err(Code::NotApplicable.because(match view.unknown {
            0 => "the mover has no tiles left; `undo` goes back, and `finish` ends the game",
            _ => "the mover's tiles are unknown; `hand TILES` gives them, and `draw` deals some",
        }));
    }
    Ok((library.engine(game)?, view))
}

/// What the advice rests on, where that is not plain.
pub fn advice_notes(game: &Game, view: &View) -> Vec<String> {
    let unknown = (view.unknown > 0)
        .then(|| format!("Only the known tiles are used; the hand holds {} more.", view.unknown));
    let is_endgame = view.bag == 0 && view.seats() == 2 && view.unknown == 0;
    let estimate =
        (is_endgame && game.kind.looks_ahead() && game.open_puzzle().is_none()).then(|| {
            "This is a quick estimate; with the bag empty, `endgame` finds the best move."
                .to_owned()
        });
    list_note(game).into_iter().chain(unknown).chain(estimate).collect()
}

/// The words of a move that are not in the list.
pub fn phonies(action: &Move, engine: &Engine, view: &View) -> Vec<String> {
    let Move::Play(play) = action else { return Vec::new() };
    let scored = play.score(view.board, view.rules);
    scored.phonies(engine.dawg()).map(|word| view.rules.tiles.word(word)).collect()
}

/// What the move does, as in "it keeps ERS for the turns to come". Only if `named` are tiles given away.
pub fn gained(gain: &Gain, tiles: &TileSet, named: bool) -> String {
    match gain {
        Gain::GoesOut => "goes out".to_owned(),
        Gain::LessLeft => "leaves less to get rid of".to_owned(),
        Gain::Position => "leaves a better position".to_owned(),
        Gain::Keeps(kept) if kept.is_empty() => "draws a fresh hand".to_owned(),
        Gain::Keeps(kept) if named => {
            format!("keeps {} for the turns to come", tiles.write_hand(kept))
        }
        Gain::Keeps(_) => "keeps better tiles for the turns to come".to_owned(),
    }
}

pub fn miss(game: &Game, turn: &ReviewedTurn) -> Option<Miss> {
    let verdict = turn.verdict.as_ref().ok()?;
    Some(Miss {
        turn: turn.number,
        player: game.name(turn.seat).to_owned(),
        played: written_in(game, &verdict.played, verdict),
        best: written_in(game, &verdict.best, verdict),
        best_score: verdict.best.score,
        loss: verdict.cost().equity,
        goto: game.history.step(turn.before).turn,
    })
}

pub fn written_in(game: &Game, candidate: &Candidate, verdict: &Verdict) -> Text {
    Text::of_move(&candidate.action, &verdict.board, &game.rules.tiles, &verdict.hand)
}

/// The coach takes milliseconds, unless the hand is so large that nobody would wait.
const PATIENCE: Duration = Duration::from_secs(1);

/// The coach's line about the move that led to the cursor, if it was one that a person chose from a known rack.
pub fn coach_remark(game: &Game, context: Context, control: SearchControl) -> Option<Text> {
    // Puzzles and duplicate give the best play themselves.
    if !matches!(
        game.kind,
        GameKind::Dealt | GameKind::Daily { .. } | GameKind::Position | GameKind::Record
    ) {
        return None;
    }
    let entry = game.entries(&[game.history.cursor()]).into_iter().next()?;
    let (action, view) = (move_of(&entry)?, View::of_mover(&game.rules, &entry.before));
    let engine = context.library.engine(game).ok().filter(|_| view.unknown == 0)?;
    let engine = engine.offering(context.settings.vocabulary);
    let control = control.within(PATIENCE);
    let assessment = assess(&engine, game, &entry.before, &action, control);
    let line = line(&assessment, &engine, &view, game.shows_tiles_of(entry.seat));
    (!control.is_up()).then(|| text!("Coach: {}", line))
}

/// Where the next player is looking, a better move is not `named`: it would show the tiles kept.
fn line(
    Assessment { played, best, grade }: &Assessment,
    engine: &Engine,
    view: &View,
    named: bool,
) -> Text {
    let praise = match grade {
        Grade::AsGood if played.action.is_bingo() => {
            return "A bingo! I had nothing better.".into();
        }
        Grade::AsGood if played.action.same_as(&best.action) => {
            return "Just what I would have done.".into();
        }
        Grade::AsGood => return "Well played: I had nothing much better.".into(),
        Grade::Close => "Good, and close to my choice.",
        Grade::Fair => "A fair move.",
        Grade::FarBehind if best.action.is_bingo() => "Bingos are hard to spot.",
        Grade::FarBehind => "Here is one for next time.",
    };
    let name = if named { written(&best.action, view) } else { "Another play".into() };
    let gained =
        gained(&gain(engine, view, &best.action, &played.action), &view.rules.tiles, named);
    let was_there = match &best.action {
        Move::Play(_) if best.score > played.score => text!("{} scores {}.", name, best.score),
        Move::Play(_) if best.score == played.score => {
            text!("{} scores the same, and {}.", name, gained)
        }
        Move::Play(_) => text!("{} scores only {}, but {}.", name, best.score, gained),
        _ if named => text!("I would have tried `{}`, which {}.", name, gained),
        _ => "I would have kept off the board this turn.".into(),
    };
    text!("{} {}", praise, was_there)
}
