//! `play`, `exchange` and `pass`: the three kinds of move.

use super::fit::FitArgs;
use super::puzzle::answer_puzzle;
use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::formats::notation;
use crate::game::{Effect, GameKind, IllegalMove, Move, Rows};
use crate::line::{Args, Opt, Parsed, Typed, TypedMove, TypedPlay, Value, is_lone_word, is_space};
use crate::session::bots::duplicate_turn;
use crate::session::judge::check_words;
use crate::session::turn::take_step;
use crate::session::{Code, Context, Current, Result, Session};
use crate::tiles::Points;
use crate::view::Reply;

pub const WRITTEN_SCORE: Opt =
    Opt::new("score", "N", "On a score sheet: the score as it was written down");

/// The number that follows a move on a score sheet.
pub fn written_score(text: &str) -> Option<Points> {
    Points::checked(text.parse::<u32>().ok()?.into())
}

pub const PLAY: Spec = Spec {
    name: "play",
    aliases: &["p"],
    form: "WORD ROW COLUMN a|d",
    summary: "Lay a word, across (a) or down (d)",
    details: "Give the whole word, letters on the board included, and the square of its first \
        letter. The tournament form (`8H RAG` across, `H8 RAG` down) and the comma form \
        (direction, column, row from 0, then only your own tiles) work too, even without `play`.\n\
        A blank is used for any letter that you lack. To place it yourself, write that one \
        letter in lower case, or write `?` and give its letter last. With `set rows letters`, \
        rows and columns swap labels in all of this: `H8 RAG` runs across, and a comma form counts \
        the column from 0.",
    options: &[WRITTEN_SCORE],
    examples: &[
        ("play RAG 3 8 d", "RAG down from row 3, column 8"),
        ("play 8H RAG", "across from row 8, column H"),
        ("h,H,7,RAG", "the same in the comma form"),
        ("play 8H RAGs", "a blank as the S"),
        ("play R?G 8 8 a U", "a blank as the U"),
    ],
    read,
    ..Spec::PLAIN
};

pub const EXCHANGE: Spec = Spec {
    name: "exchange",
    aliases: &["swap", "ex"],
    form: "TILES",
    summary: "Trade tiles with the bag, which takes your turn",
    details: "A blank is `?` or `_`. Standard rules need seven tiles in the bag. Where the \
        tiles are not known, as on a score sheet, give how many went.",
    examples: &[
        ("exchange QW", "give up the Q and the W"),
        ("exchange *", "the whole hand"),
        ("exchange 4", "four unknown tiles"),
        ("-QW", "as on a score sheet, where `-4` is four and `-` a pass"),
    ],
    read: |args| args.tiles().map(Command::Exchange),
    ..Spec::PLAIN
};

pub const PASS: Spec = Spec {
    name: "pass",
    aliases: &["skip"],
    summary: "Give up your turn",
    details: "Six scoreless turns in a row end the game; with three or four players, three each.",
    examples: &[("pass", "")],
    read: |_| Ok(Command::Pass),
    ..Spec::PLAIN
};

fn read(args: &mut Args) -> Parsed<Command> {
    let text = args.rest();
    if is_lone_word(&text) {
        return Ok(FitArgs(Typed(text)).into());
    }
    let spelling = notation::parse(&text, args.rows)?;
    Ok(Command::Play(TypedPlay { spelling, written: args.option("score", Value::points)? }))
}

/// The command for what a score sheet writes as `-QVW`, `-4` or `-`.
pub fn dash_spelled_out(line: &str) -> Option<String> {
    const DASHES: [char; 3] = ['-', '–', '−'];
    let rest = line.strip_prefix(DASHES).filter(|rest| !rest.starts_with(DASHES))?;
    let rest = rest.trim_matches(is_space);
    Some(if rest.is_empty() || rest.starts_with('#') {
        "pass".into()
    } else {
        format!("exchange {rest}")
    })
}

/// A play, an exchange or a pass inside another command, where `play` may always be left out.
pub fn inner_move(text: &str, rows: Rows) -> Parsed<TypedMove> {
    let spelled_out = dash_spelled_out(text);
    let text = spelled_out.as_deref().unwrap_or(text);
    let (name, rest) = text.split_once(is_space).unwrap_or((text, ""));
    let rest = rest.trim_matches(is_space);
    let play = |text| notation::parse(text, rows).map(|spelling| TypedMove::Play(spelling.into()));
    if name.eq_ignore_ascii_case("pass") && rest.is_empty() {
        Ok(TypedMove::Pass)
    } else if EXCHANGE.is_named(name) && !rest.is_empty() {
        Ok(TypedMove::exchange(Typed(rest.to_owned())))
    } else if PLAY.is_named(name) {
        Ok(play(rest).or_else(|error| play(text).map_err(|_| error))?)
    } else {
        Ok(play(text)?)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveArgs(pub TypedMove);

impl Action for MoveArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Moves
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let typed = &self.0;
        let is_written = matches!(typed, TypedMove::Play(TypedPlay { written: Some(_), .. }));
        if is_written && current.game().kind != GameKind::Sheet {
            return Err(
                Code::NotApplicable.because("`score=` is for a score sheet; `record` starts one")
            );
        }
        match typed.resolve(current.game().state(), &current.game().rules)? {
            Some(action) if !is_written => make_move(current, context, &action, control),
            None if matches!(current.game().kind, GameKind::Puzzle(_)) => {
                Err(IllegalMove::ExchangeUnnamed.into())
            }
            _ => {
                let mut draft = current.game().next_step()?;
                typed.copy_into(&mut draft, &current.game().rules)?;
                take_step(current, context, draft.into_parts(), !is_written, control)
            }
        }
    }
}

pub fn make_move(
    current: &mut Current,
    context: Context,
    action: &Move,
    control: SearchControl,
) -> Result<Reply> {
    let (game, library) = (current.game(), context.library);
    let mut draft = game.next_step()?;
    match (action, game.kind == GameKind::Duplicate) {
        (Move::Play(play), false) => check_words(game, library, &draft.play(play, None)?)?,
        (Move::Play(play), true) => {
            check_words(game, library, &draft.score(play)?)?;
            duplicate_turn(game, library, &mut draft, Some(play), control)?
        }
        (Move::Pass, true) => duplicate_turn(game, library, &mut draft, None, control)?,
        _ => draft.make(action)?,
    }
    match game.open_puzzle() {
        Some(_) => answer_puzzle(current, context, action, control),
        None => take_step(current, context, draft.into_parts(), true, control),
    }
}
