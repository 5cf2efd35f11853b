//! The coach: one kind line after each of the player's moves.

use crate::analysis::advice::gain;
use crate::analysis::coach::{Assessment, Grade, assess};
use crate::analysis::played::move_of;
use crate::engine::{Engine, SearchControl};
use crate::game::{Game, GameKind, Move, View};
use crate::session::context::Context;
use crate::session::describe::advice::gained;
use crate::session::describe::moves::written;
use std::time::Duration;

/// It takes milliseconds, unless the hand is so large that nobody would wait.
const PATIENCE: Duration = Duration::from_secs(1);

/// About the move that led to the cursor, if it was one that a person chose from a known rack.
pub fn remark(game: &Game, context: &Context, control: SearchControl) -> Option<String> {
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
    (!control.is_up()).then(|| format!("Coach: {line}"))
}

/// Where the next player is looking, a better move is not `named`: it would show the tiles kept.
fn line(
    Assessment { played, best, grade }: &Assessment,
    engine: &Engine,
    view: &View,
    named: bool,
) -> String {
    let praise = match grade {
        Grade::AsGood if played.action.is_bingo() => {
            return "A bingo! I had nothing better.".to_owned();
        }
        Grade::AsGood if played.action.same_as(&best.action) => {
            return "Just what I would have done.".to_owned();
        }
        Grade::AsGood => return "Well played: I had nothing much better.".to_owned(),
        Grade::Close => "Good, and close to my choice.",
        Grade::Fair => "A fair move.",
        Grade::FarBehind if best.action.is_bingo() => "Bingos are hard to spot.",
        Grade::FarBehind => "Here is one for next time.",
    };
    let name = if named { written(&best.action, view) } else { "Another play".to_owned() };
    let gained =
        gained(&gain(engine, view, &best.action, &played.action), &view.rules.tiles, named);
    let was_there = match &best.action {
        Move::Play(_) if best.score > played.score => format!("{name} scores {}.", best.score),
        Move::Play(_) if best.score == played.score => {
            format!("{name} scores the same, and {gained}.")
        }
        Move::Play(_) => format!("{name} scores only {}, but {gained}.", best.score),
        _ if named => format!("I would have tried `{name}`, which {gained}."),
        _ => "I would have kept off the board this turn.".to_owned(),
    };
    format!("{praise} {was_there}")
}
