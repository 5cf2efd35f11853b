//! `moves` and `leave`: the best moves, and what kept tiles are worth.

use super::{Action, Command, Spec};
use crate::analysis::moves::{MOST_LISTED, MoveFilter, MoveList, list_moves, usual_ranking};
use crate::analysis::vocabulary::rarer_scores_more;
use crate::engine::evaluation;
use crate::engine::evaluation::Leaves;
use crate::engine::{Candidate, Equity, Ranking, SearchControl};
use crate::formats::notation;
use crate::game::{Effect, IllegalMove, Keyword, Square, View};
use crate::line::{Args, Offer, Opt, Parsed, Typed, Value};
use crate::session::advice::{NO_EVERYDAY_WORDS, advice_notes, engine_and_view};
use crate::session::{Code, Error, Result, Session};
use crate::text::{Ink, Page, Table, cells};
use crate::tiles::Tiles;
use crate::view::{Body, HOW_TO_PICK, Ranked, Reply};
use crate::words::Vocabulary;
use serde::Serialize;

pub const MOVES: Spec = Spec {
    name: "moves",
    aliases: &["m", "gen"],
    form: "[N|all]",
    summary: "List the best moves",
    details: "Equity is the score plus what the move leaves you: the tiles kept (the leave), and the \
        squares opened. If you have gone back, the move that was made is shown with its rank.",
    options: &[
        Opt::new("by", "equity|score", "The order").offering(Offer::Keywords(Ranking::words)),
        Opt::new("at", "SQUARE", "Only words on that square, such as H8"),
        Opt::new("length", "N", "Only words of N tiles"),
        Opt::new("with", "TILES", "Only moves that use these tiles"),
        Opt::WORDS,
    ],
    examples: &[
        ("moves", "the best ten"),
        ("moves 5 by=score", ""),
        ("moves all length=3 with=G", ""),
    ],
    offers: &[&[Offer::Words(&["all"])]],
    read,
    ..Spec::PLAIN
};

pub const LEAVE: Spec = Spec {
    name: "leave",
    form: "TILES",
    summary: "See what some tiles are worth keeping",
    examples: &[("leave ERS", ""), ("leave QVV", "")],
    read: |args| Ok(LeaveArgs(args.tiles()?).into()),
    ..Spec::PLAIN
};

const SHOWN_AFTER_STOP: usize = 15;

#[derive(Clone, Debug, PartialEq)]
pub struct MovesArgs {
    pub count: usize,
    pub by: Option<Ranking>,
    pub at: Option<Square>,
    pub length: Option<usize>,
    pub with: Option<Typed>,
    pub vocabulary: Vocabulary,
}

fn read(args: &mut Args) -> Parsed<Command> {
    let count = match args.keyword("all") {
        true => usize::MAX,
        false => args.optional("a number of moves").map_or(Ok(10), Value::count)?,
    };
    let rows = args.rows;
    let square = |value: Value| {
        notation::square(&value.text, rows).ok_or_else(|| value.refuse("a square, such as H8"))
    };
    Ok(Command::from(MovesArgs {
        count,
        by: args.option("by", Value::keyword)?,
        at: args.option("at", square)?,
        length: args.option("length", Value::count)?,
        with: args.option("with", Value::typed)?,
        vocabulary: args.option("words", Value::keyword)?.unwrap_or_default(),
    }))
}

#[derive(Clone, Debug, Serialize)]
struct Moves {
    moves: Vec<Ranked>,
    /// The move that the current line makes here.
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<Ranked>,
    complete: bool,
}

impl Action for MovesArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Advises
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let library = context.library;

        let game = current.game();
        let (engine, view) = engine_and_view(game, library)?;
        let by = self.by.unwrap_or(usual_ranking(game));
        let MoveList { mut candidates, played } = list_moves(
            game,
            &engine.with_vocabulary(self.vocabulary),
            by,
            self.count,
            &move_filter(self, &view)?,
            control,
        );
        let ranked = |rank, candidate: &Candidate| Ranked::of(rank, candidate, &view);
        let cut = candidates.len() == MOST_LISTED && self.count > MOST_LISTED;
        // Writing out a long list takes longer than finding it, so a stop cuts that short too.
        let wanted = |&(rank, _): &(usize, _)| rank <= SHOWN_AFTER_STOP || !control.is_stopped();
        let rows = (1..).zip(&candidates).take_while(wanted);
        let mut rows: Vec<Ranked> = rows.map(|(rank, candidate)| ranked(rank, candidate)).collect();
        if control.is_stopped() {
            rows.truncate(SHOWN_AFTER_STOP);
            candidates.truncate(SHOWN_AFTER_STOP);
        }
        let moves = Moves {
            moves: rows,
            played: played.map(|(rank, candidate)| ranked(rank, &candidate)),
            complete: !control.is_stopped() && !cut,
        };
        let mut notes = advice_notes(game, &view);
        notes.extend(
            control.is_stopped().then(|| "Stopped: these are the best found so far.".to_owned()),
        );
        notes.extend((cut && !control.is_stopped()).then(|| {
            format!("A list holds the best {MOST_LISTED} moves at most; the options narrow it.")
        }));
        if self.vocabulary == Vocabulary::Everyday {
            notes.extend((!engine.knows_everyday_words()).then(|| NO_EVERYDAY_WORDS.to_owned()));
            let rarer = rarer_scores_more(&engine, &view, usual_ranking(game), control);
            notes.extend(
                rarer.map(|(_, top)| {
                    format!("A rarer word scores {top}; `moves by=score` lists it.")
                }),
            );
        }
        current.remember_list(candidates);
        Ok(Reply::from(moves).noting(notes))
    }
}

fn move_filter(query: &MovesArgs, view: &View) -> Result<MoveFilter> {
    let with =
        query.with.as_ref().map(|tiles| view.rules.tiles.read_tiles(&tiles.0)).transpose()?;
    let with: Tiles = with.into_iter().flatten().collect();
    if !view.hand.covers(&with) {
        let [missing, hand] = [&with.without(view.hand.iter()), &view.hand]
            .map(|tiles| view.rules.tiles.write_hand(tiles));
        return Err(IllegalMove::NotInHand { missing, hand }.into());
    } else if query.at.is_some_and(|square| !view.board.contains(square)) {
        return Err(IllegalMove::NoSuchSquare { side: view.board.side() }.into());
    }
    Ok(MoveFilter { at: query.at, length: query.length, with })
}

impl Session {
    /// The same list as values, for the library.
    pub fn all_moves(&mut self) -> Result<Vec<Candidate>> {
        self.permits(Effect::Advises)?;
        self.controlled(|session, control| {
            let (current, context) = session.parts();
            let game = current.game();
            let (engine, _) = engine_and_view(game, context.library)?;
            let (by, filter) = (usual_ranking(game), MoveFilter::default());
            let list = list_moves(game, &engine, by, MOST_LISTED, &filter, control);
            if control.is_stopped() {
                return Err(Error::stopped());
            }
            current.game_mut().helped |= current.game().is_helped_by(Effect::Advises);
            Ok(list.candidates)
        })
    }
}

#[derive(Clone, Debug, Serialize)]
struct Leave {
    leave: String,
    value: Equity,
    estimated: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeaveArgs(Typed);

impl Action for LeaveArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::FindsWords
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (game, library, tiles) = (session.game(), &session.state.library, &self.0);
        let set = &game.rules.tiles;
        let leave: Tiles = set.read_tiles(&tiles.0)?.into_iter().collect();
        if let Some(tile) = leave.without(set.all().iter()).iter().next() {
            let (label, has) = (set.label(tile), set.count(tile));
            return Err(Code::BadArgument
                .because(format!("the tile set has only {has} of {label}; use fewer")));
        }
        let leaves = &library.values(&game.word_list, set)?.leaves;
        let estimated = matches!(leaves, Leaves::Estimate(_)) || leave.len() > evaluation::LEAVE;
        Ok(Leave { leave: set.write_hand(&leave), value: leaves.of_hand(&leave), estimated }.into())
    }
}

impl Body for Moves {
    fn needs_board(&self) -> bool {
        true
    }

    fn show(&self, page: &mut Page) {
        if self.moves.is_empty() {
            return page.say("No move fits.");
        }
        let mut table = Table::new(&[">#", "Move", ">Score", "Leave", ">Equity", ""]);
        let is_played = |ranked: &Ranked| {
            self.played
                .as_ref()
                .is_some_and(|played| played.listed.written == ranked.listed.written)
        };
        let unlisted = self.played.iter().filter(|_| !self.moves.iter().any(is_played));
        for ranked in self.moves.iter().chain(unlisted) {
            let (ink, label) =
                if is_played(ranked) { (Ink::Strong, "<- played") } else { (Ink::Plain, "") };
            let listed = &ranked.listed;
            table.add_in(
                ink,
                cells![
                    ranked.rank,
                    listed.written,
                    listed.score,
                    listed.leave,
                    ranked.equity,
                    label
                ],
            );
        }
        table.draw(&["Leave"], page);
        page.say(HOW_TO_PICK);
    }
}

impl Body for Leave {
    fn show(&self, page: &mut Page) {
        let how = if self.estimated { "about " } else { "" };
        page.say(format!("Keeping {} is worth {how}{} points.", self.leave, self.value));
    }
}
