//! The `infer` command, and the opponent's rack as `sim` and `peg` draw it.

use crate::command::RackQuery;
use crate::engine::inference::{self, Evidence, Inference, RackSampler, SeenAction, THOROUGH};
use crate::engine::{Engine, SearchControl};
use crate::game::{Game, IllegalMove, Rules, Seat, View};
use crate::session::describe::position::list_note;
use crate::session::library::Library;
use crate::session::reply::{Inferred, KeptTile, LikelyLeave, Reply};
use crate::session::wording::rounded;
use crate::session::{Code, Error, Result};
use crate::tiles::{Hand, Tile};

const LEAVES_SHOWN: usize = 5;

pub fn infer(game: &Game, library: &Library, control: SearchControl) -> Result<Reply> {
    let view = game.view();
    if game.state().is_over() {
        return Err(IllegalMove::GameOver.into());
    }
    let (seat, evidence) = last_mover(game, &view);
    let found = inferred(&library.engine(game)?, &view, &evidence, control)?;
    let (set, unseen) = (&view.rules.tiles, &view.unseen);
    let tile = |tile: Tile| KeptTile {
        tile: set.label(tile).to_owned(),
        chance: rounded(found.chance(tile, unseen), 4),
        prior: rounded(found.prior(tile, unseen), 4),
    };
    let kinds: Hand = set.tiles().filter(|&tile| unseen.count(tile) > 0).collect();
    let mut tiles: Vec<KeptTile> = kinds.in_reading_order().map(tile).collect();
    tiles.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    // Larger leaves are only sampled, so no single one's chance is known.
    let is_whole = |leave: &Hand| leave.len() == found.kept && (1..=3).contains(&found.kept);
    let mut leaves: Vec<_> = found.sampler.chances().filter(|(leave, _)| is_whole(leave)).collect();
    leaves.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let leaves = leaves.into_iter().take(LEAVES_SHOWN).map(|(leave, chance)| LikelyLeave {
        leave: set.write_hand(leave),
        chance: rounded(chance, 4),
    });
    let reply = Inferred {
        player: game.name(seat).to_owned(),
        kept: found.kept,
        known: set.write_hand(&found.known),
        explained: found.is_explained,
        is_guess: found.is_informed && view.bag > 0,
        tiles,
        leaves: leaves.collect(),
    };
    let kept_all = evidence.last_move.is_some_and(|seen| seen.action == SeenAction::KeptAll);
    let notes = [
        (kept_all && found.known.is_empty())
            .then(|| "A pass tells nothing, so these are the chances by count.".to_owned()),
        (view.bag == 0 && view.seats() == 2 && view.unknown == 0)
            .then(|| format!("The bag is empty, so the whole rack is {}.", set.write_hand(unseen))),
        list_note(game),
    ];
    Ok(Reply::from(reply).noting(notes.into_iter().flatten()))
}

/// How the opponent's rack is to be drawn, with a note unless that is uniformly.
pub fn opponent_racks(
    game: &Game,
    engine: &Engine,
    view: &View,
    query: &RackQuery,
    control: SearchControl,
) -> Result<(RackSampler, Option<String>)> {
    let (seat, mut evidence) = last_mover(game, view);
    let set = &view.rules.tiles;
    if let Some(typed) = &query.known {
        let said: Hand = set.read_tiles(&typed.0)?.into_iter().collect();
        check_known(&said, view, seat)?;
        if query.infer {
            return Err(Code::BadArgument.because("give either `known=` or `infer=yes`, since known tiles may have been drawn after the last move"));
        }
        // What is said comes first, if the rack cannot hold both.
        let shown =
            evidence.known_among(&view.unseen, view.hand_sizes[seat.0]).without(said.iter());
        evidence.known = said.iter().chain(shown.iter()).take(view.hand_sizes[seat.0]).collect();
        return Ok((RackSampler::known(evidence.known), None));
    } else if query.infer {
        let (found, name) = (inferred(engine, view, &evidence, control)?, game.name(seat));
        let note = match found.is_informed {
            true => {
                format!("The rack is drawn from what {name} probably kept; `infer` shows that.")
            }
            false => format!("The last move of {name} tells nothing about the rack."),
        };
        return Ok((found.sampler, Some(note)));
    } else if view.seats() != 2 {
        return Ok((RackSampler::default(), None));
    }
    let known = evidence.known_among(&view.unseen, view.hand_sizes[seat.0]);
    let note = (!known.is_empty()).then(|| {
        format!(
            "{} holds {}, which a withdrawn play showed.",
            game.name(seat),
            set.write_hand(&known)
        )
    });
    Ok((RackSampler::known(known), note))
}

/// The seat before the one in view, and what has been seen of its rack.
fn last_mover(game: &Game, view: &View) -> (Seat, Evidence) {
    let seat = Seat((view.seat.0 + view.seats() - 1) % view.seats());
    (seat, Evidence::in_game(game, seat))
}

fn inferred(
    engine: &Engine,
    view: &View,
    evidence: &Evidence,
    control: SearchControl,
) -> Result<Inference> {
    let refuse = |why: &str| Err(Code::NotApplicable.because(why));
    if view.seats() == 1 {
        return refuse(
            "there is no opponent in this game whose tiles to infer; `bag` lists the unseen tiles",
        );
    } else if evidence.last_move.is_none() {
        return refuse("the opponent has made no move to judge by; `bag` lists the unseen tiles");
    } else if view.rules.hand_size > Rules::BINGO_TILES {
        return refuse("inference needs hands of up to seven tiles; `bag` lists the unseen tiles");
    }
    let found = engine.with_position(view, |position| {
        inference::infer(engine, position, evidence, THOROUGH, control)
    });
    if control.is_stopped() { Err(Error::stopped()) } else { Ok(found) }
}

fn check_known(known: &Hand, view: &View, opponent: Seat) -> Result<()> {
    let (beyond, held) = (known.without(view.unseen.iter()), view.hand_sizes[opponent.0]);
    Err(Code::NotApplicable.because(if view.seats() == 1 {
        "there is no opponent in this game; leave `known=` out".to_owned()
    } else if known.len() > held {
        format!("the opponent holds only {held} tiles; give `known=` fewer")
    } else if !beyond.is_empty() {
        format!(
            "the opponent cannot hold {}; `bag` lists the unseen tiles",
            view.rules.tiles.write_hand(&beyond)
        )
    } else {
        return Ok(());
    }))
}
