//! `infer`, and the opponent's rack as `sim` and `peg` draw it.

use super::{Action, Spec};
use crate::engine::inference::{Evidence, Inference, RackSampler, SeenAction, THOROUGH};
use crate::engine::{Engine, SearchControl, inference};
use crate::game::{Effect, Game, IllegalMove, Rules, Seat, View};
use crate::line::{Args, Opt, Parsed, Typed, Value};
use crate::session::describe::list_note;
use crate::session::{Code, Error, Result, Session};
use crate::text::{Page, Table, cells, rounded};
use crate::tiles::{Tile, Tiles};
use crate::view::{Body, Reply};
use serde::Serialize;

pub const INFER: Spec = Spec {
    name: "infer",
    summary: "Guess what the last mover kept",
    details: "It judges from the moves that they passed over, and uses only what you can see. \
        Each tile has its chance beside the one that counting alone gives.",
    examples: &[("infer", "")],
    read: |_| Ok(InferArgs.into()),
    ..Spec::PLAIN
};

const LEAVES_SHOWN: usize = 5;

#[derive(Clone, Debug, Serialize)]
struct Inferred {
    player: String,
    /// How many tiles were kept, and those of them that are certain.
    kept: usize,
    known: String,
    /// Whether some rack makes the move a good one.
    explained: bool,
    /// Whether the move told something that is not known anyway.
    #[serde(skip)]
    is_guess: bool,
    /// Each unseen tile, the likeliest first.
    tiles: Vec<KeptTile>,
    leaves: Vec<LikelyLeave>,
}

/// The chance that the kept tiles include one, with and without the evidence.
#[derive(Clone, Debug, Serialize)]
struct KeptTile {
    tile: String,
    chance: f64,
    prior: f64,
}

#[derive(Clone, Debug, Serialize)]
struct LikelyLeave {
    leave: String,
    chance: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InferArgs;

impl Action for InferArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Advises
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (game, library) = (session.game(), &session.state.library);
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
        let kinds: Tiles = set.tiles().filter(|&tile| unseen.count(tile) > 0).collect();
        let mut tiles: Vec<KeptTile> = kinds.in_reading_order().map(tile).collect();
        tiny_sort::stable::sort_by(&mut tiles, |a, b| b.chance.total_cmp(&a.chance));
        // Larger leaves are only sampled, so no single one's chance is known.
        let is_whole = |leave: &Tiles| leave.len() == found.kept && (1..=3).contains(&found.kept);
        let mut leaves: Vec<_> =
            found.sampler.chances().filter(|(leave, _)| is_whole(leave)).collect();
        tiny_sort::stable::sort_by(&mut leaves, |(_, a), (_, b)| b.total_cmp(a));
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
            (view.bag == 0 && view.seats() == 2 && view.unknown == 0).then(|| {
                format!("The bag is empty, so the whole rack is {}.", set.write_hand(unseen))
            }),
            list_note(game),
        ];
        Ok(Reply::from(reply).noting(notes.into_iter().flatten()))
    }
}

pub const KNOWN: Opt = Opt::new("known", "TILES", "Tiles that the opponent holds");

pub const INFER_RACK: Opt = Opt::switch("infer", "Draw their rack from what `infer` finds");

/// What is to be assumed of the opponent's rack.
#[derive(Clone, Debug, PartialEq)]
pub struct RackQuery {
    pub known: Option<Typed>,
    pub infer: bool,
}

impl RackQuery {
    pub fn read(args: &mut Args) -> Parsed<RackQuery> {
        Ok(RackQuery { known: args.option("known", Value::typed)?, infer: args.switch("infer")? })
    }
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
        let said: Tiles = set.read_tiles(&typed.0)?.into_iter().collect();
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

fn check_known(known: &Tiles, view: &View, opponent: Seat) -> Result<()> {
    let held = view.hand_sizes[opponent.0];
    Err(Code::NotApplicable.because(if view.seats() == 1 {
        "there is no opponent in this game; leave `known=` out".to_owned()
    } else if known.len() > held {
        format!("the opponent holds only {held} tiles; give `known=` fewer")
    } else if !view.unseen.covers(known) {
        format!(
            "the unseen tiles are too few for the opponent to hold {}; `bag` lists them",
            view.rules.tiles.write_hand(known)
        )
    } else {
        return Ok(());
    }))
}

/// How many of the likeliest tiles are listed.
const TILES_SHOWN: usize = 8;

impl Body for Inferred {
    fn needs_board(&self) -> bool {
        true
    }

    fn show(&self, page: &mut Page) {
        let Inferred { player, kept, known, .. } = self;
        if *kept == 0 {
            return page.say(format!(
                "{player} kept no tiles, so any of the unseen ones is as likely as its count."
            ));
        }
        let certain = if known.is_empty() {
            String::new()
        } else {
            format!(", of which a withdrawn play showed {known}")
        };
        page.say(format!(
            "{player} kept {kept} tile{}{certain}.",
            if *kept == 1 { "" } else { "s" }
        ));
        let percent = |chance: f64| format!("{:.0}%", 100.0 * chance);
        let mut table = Table::new(&["Tile", ">Chance", ">By count"]);
        let (likeliest, rest) = self.tiles.split_at(TILES_SHOWN.min(self.tiles.len()));
        for tile in likeliest {
            table.add(cells![tile.tile, percent(tile.chance), percent(tile.prior)]);
        }
        table.draw(&[], page);
        let is_unlikely = |tile: &&KeptTile| tile.chance < tile.prior / 2.0;
        let unlikely: Vec<&str> =
            rest.iter().filter(is_unlikely).map(|tile| tile.tile.as_str()).collect();
        if !unlikely.is_empty() {
            page.say(format!("Less than half as likely as by count: {}.", unlikely.join(" ")));
        }
        let leaves = self
            .leaves
            .iter()
            .map(|likely| format!("{} {:.1}%", likely.leave, 100.0 * likely.chance));
        if *kept > 1 && !self.leaves.is_empty() {
            page.say(format!("The likeliest leaves: {}.", leaves.collect::<Vec<_>>().join(", ")));
        }
        if !self.explained {
            page.say("Every rack had a clearly better move, so this allows for a weaker player.");
        }
        if self.is_guess {
            page.say("This is a guess from the moves passed over; `sim infer=yes` uses it.");
        }
    }
}
