//! `review`: what each move of the game in hand cost. With `games=` it is [`super::season`].

mod page;
mod report;

pub use page::{chance_lost, show_players};
pub use report::{
    Explained, PlayerReview, TurnReview, explained, flags, player_review, reviewed, win_lost,
};

use super::season::SeasonArgs;
use super::{Action, Command, Spec};
use crate::analysis::review;
use crate::analysis::review::{Depth, Options, ReviewedTurn, Skipped};
use crate::engine::SearchControl;
use crate::game::{Effect, Entry, Game, GameKind, Keyword, StepId};
use crate::line::{Args, Offer, Opt, Parsed, Value};
use crate::session::advice::miss;
use crate::session::current::KeptReview;
use crate::session::describe::{list_note, seat_of};
use crate::session::library::list_name;
use crate::session::{Code, Error, Result, Session};
use crate::text::{Text, text};
use crate::view::{Miss, Reply};
use crate::words::Vocabulary;

pub const REVIEW: Spec = Spec {
    name: "review",
    form: "[PLAYER]",
    summary: "Go through the game and find the mistakes",
    details: "Each turn gets the best move and what the difference cost, in points and in \
        chances of winning. A mistake has its cause, and the biggest have the `goto` that \
        leads to another try. Then come each player's accuracy and luck.",
    options: &[
        Opt::switch("deep", "Search much further, which takes longer"),
        Opt::new("words", "everyday|all", "The words that you could have played")
            .offering(Offer::Keywords(Vocabulary::words)),
        Opt::new("games", "FOLDER", "Review all its games, and add them up by player")
            .offering(Offer::Paths),
        Opt::new("same", "NAME,NAME", "With games=: one player's names; may be repeated"),
        Opt::new("lexicon", "NAME", "With games=: the list of records that name none")
            .offering(Offer::Lexicons),
        Opt::new("to", "PATH", "With games=: also write a .csv or .html file")
            .offering(Offer::Paths),
        Opt::switch("overwrite", "Replace that file if it exists"),
    ],
    examples: &[
        ("review", ""),
        ("review Ann deep=yes", ""),
        ("review games=club Ann same=Ann,annie", ""),
    ],
    offers: &[&[Offer::Players]],
    read,
    ..Spec::PLAIN
};

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewArgs {
    pub player: Option<String>,
    pub depth: Depth,
    pub words: Vocabulary,
}

fn read(args: &mut Args) -> Parsed<Command> {
    let deep = args.keyword("deep") | args.switch("deep")?;
    let query = ReviewArgs {
        depth: if deep { Depth::Deep } else { Depth::Quick },
        words: args.option("words", Value::keyword)?.unwrap_or_default(),
        player: Some(args.rest()).filter(|name| !name.is_empty()),
    };
    let names = |value: Value| {
        let names: Vec<String> = value.text.split(',').map(|name| name.trim().to_owned()).collect();
        match names.len() > 1 && names.iter().all(|name| !name.is_empty()) {
            true => Ok(names),
            false => Err(value.refuse("two names or more, such as Ann,annie")),
        }
    };
    let Some(folder) = args.option("games", Value::path)? else {
        for key in ["same", "lexicon", "to", "overwrite"] {
            args.option(key, |value| Err::<(), _>(value.refuse("it only with `games=FOLDER`")))?;
        }
        return Ok(query.into());
    };
    let (same, to) = (args.repeated("same", names)?, args.option("to", Value::path)?);
    let lexicon = args.option("lexicon", Value::name)?;
    Ok(SeasonArgs { query, folder, same, lexicon, to, overwrite: args.switch("overwrite")? }.into())
}

impl Action for ReviewArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Advises
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let narrator = session.narrator.clone();
        let (current, context) = session.parts();
        let library = context.library;

        let game = current.game();
        let mut seat = self.player.as_deref().map(|name| seat_of(game, name)).transpose()?;
        let named = || format!("Word list: {}.", list_name(&game.word_list));
        let mut notes = vec![list_note(game).unwrap_or_else(named)];
        if game.keeps_secrets() && game.players.len() > 1 {
            let own = game.people().find(|&own| game.shows_tiles_of(own));
            if own.is_none() || seat.is_some_and(|seat| Some(seat) != own) {
                return Err(Code::NotApplicable.because("a review would show hands that are still secret; wait for the end, or `reveal` them"));
            }
            notes.extend(seat.is_none().then(|| {
                "The other hands are secret until the end, so only your turns are reviewed."
                    .to_owned()
            }));
            seat = own;
        }
        notes.extend(game.lexicon_guessed.then(|| {
        "So no word or challenge is judged, no word or missed bingo becomes a card, and a better move may use a word that the game did not allow.".to_owned()
    }));
        let (steps, odds) = (reviewed_steps(game), library.odds(&game.rules));
        notes.extend((steps.last() != Some(&game.history.cursor())).then(|| {
            "This includes the moves after the position on the board, which `redo` goes on with."
                .to_owned()
        }));
        let on_turn = &|turn: &ReviewedTurn| {
            narrator.iter().zip(in_brief(game, turn)).for_each(|(tell, line)| tell(line))
        };
        let options =
            Options { seat, vocabulary: self.words, on_turn, ..Options::new(self.depth, &odds) };
        let review = review::review(&library.engine(game)?, game, &steps, options, control);
        match (review.turns.is_empty(), review.stopped) {
            (true, true) => return Err(Error::stopped()),
            (true, false) => {
                return Err(Code::NotApplicable
                    .because("there is no move to review yet; play some, or `load` a game"));
            }
            (_, stopped) => notes
                .extend(stopped.then(|| "Stopped: the later turns are not reviewed.".to_owned())),
        }
        let lacks_rack = |turn: &ReviewedTurn| {
            matches!(turn.verdict, Err(Skipped::UnknownRack | Skipped::PartialRack))
        };
        notes.extend(
            (game.kind == GameKind::Sheet && review.turns.iter().any(lacks_rack))
                .then(|| "`hand TILES turn=N` gives the rack of a skipped turn.".to_owned()),
        );
        let reviewed = reviewed(game, &review, &steps);
        let seats = game
            .people()
            .filter(|&seat| review.turns.iter().any(|turn| turn.seat == seat))
            .collect();
        current.memory.review = Some(KeptReview {
            steps,
            review: review.clone(),
            depth: self.depth,
            vocabulary: self.words,
        });
        Ok(Reply::from(reviewed).noting(notes).noting(session.offer_own_cards(
            seats,
            Some(&review),
            control,
        )))
    }
}

/// A turn in one line, while the later ones are still being judged.
fn in_brief(game: &Game, turn: &ReviewedTurn) -> Option<Text> {
    let (verdict, Miss { player, played, best, .. }) =
        (turn.verdict.as_ref().ok()?, miss(game, turn)?);
    let grade = match &verdict.fault {
        Some(fault) => text!("{}; best was {}", fault.cause.label(), best),
        None if verdict.is_best() => "the best move".into(),
        None => "no mistake".into(),
    };
    Some(text!("Turn {}, {}, {}: {}.", turn.number, Text::name(&player), played, grade))
}

/// The current line, unless all that lies ahead is something undone that was no move.
fn reviewed_steps(game: &Game) -> Vec<StepId> {
    let (line, past) = (game.history.current_line(), game.history.path_to(game.history.cursor()));
    let has_moves_ahead = game.entries(&line[past.len()..]).iter().any(Entry::is_move);
    if has_moves_ahead { line } else { past }
}
