//! `bag` and `reveal`: the tiles that the player has not seen.

use super::{Action, Spec};
use crate::engine::SearchControl;
use crate::game::{Effect, Game};
use crate::line::{Offer, Value};
use crate::session::describe::{coming, names};
use crate::session::{Result, Session};
use crate::text::{Page, Row, counted};
use crate::tiles::Tile;
use crate::view::{Body, Reply};
use serde::Serialize;

pub const BAG: Spec = Spec {
    name: "bag",
    aliases: &["unseen"],
    summary: "Count the tiles that you have not seen",
    details: "They are those in the bag and in the other hands.",
    examples: &[("bag", "")],
    read: |_| Ok(BagArgs.into()),
    ..Spec::PLAIN
};

pub const REVEAL: Spec = Spec {
    name: "reveal",
    form: "[off]",
    summary: "Show every hand and the order of the bag",
    details: "They stay on show until `reveal off`. Bots and hints still do not look.",
    examples: &[("reveal", ""), ("reveal off", "")],
    offers: &[&[Offer::Words(&["off"])]],
    read: |args| Ok(RevealArgs(args.optional("a switch").map_or(Ok(true), Value::switch)?).into()),
    ..Spec::PLAIN
};

#[derive(Clone, Debug, Serialize)]
struct Unseen {
    bag: usize,
    unseen: String,
    vowels: usize,
    consonants: usize,
    blanks: usize,
    /// Only after `reveal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<String>,
    /// Each known hand by seat, only after `reveal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    hands: Option<Vec<String>>,
    #[serde(skip)]
    counts: Vec<(String, usize)>,
    #[serde(skip)]
    players: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BagArgs;

impl Action for BagArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        Ok(unseen(session.game()).into())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RevealArgs(bool);

impl Action for RevealArgs {
    fn effect(&self, _: &Session) -> Effect {
        if self.0 { Effect::Advises } else { Effect::Looks }
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (current, _) = session.parts();
        current.game_mut().revealed = self.0;
        if !self.0 {
            return Ok(Reply::done("Hands and the bag's order are hidden again."));
        }
        let unseen = Unseen { counts: Vec::new(), ..unseen(current.game()) };
        let note = match unseen.order {
            Some(_) => "They stay on show until `reveal off`.",
            None => "Some tiles are unknown, so the bag has no order to show.",
        };
        Ok(Reply::from(unseen).noting([note]))
    }
}

fn unseen(game: &Game) -> Unseen {
    let (state, set) = (game.state(), &game.rules.tiles);
    let unseen = game.view().unseen;
    let blanks = unseen.count(Tile::BLANK);
    let vowels = unseen.iter().filter(|&tile| !tile.is_blank() && set.is_vowel(tile)).count();
    let mut kinds: Vec<Tile> = unseen.in_reading_order().collect();
    kinds.dedup();
    let hands =
        || state.seats().map(|seat| set.write_hand(&state.deduced_rack(seat).known)).collect();
    Unseen {
        bag: state.bag_count(),
        unseen: set.write_hand(&unseen),
        vowels,
        consonants: unseen.len() - vowels - blanks,
        blanks,
        order: coming(game),
        hands: game.revealed.then(hands),
        counts: kinds
            .iter()
            .map(|&tile| (set.label(tile).to_owned(), unseen.count(tile)))
            .collect(),
        players: names(game),
    }
}

impl Body for Unseen {
    fn needs_board(&self) -> bool {
        true
    }

    fn show(&self, page: &mut Page) {
        if !self.counts.is_empty() || self.hands.is_none() {
            let total = self.vowels + self.consonants + self.blanks;
            let kinds =
                [(self.vowels, "vowel"), (self.consonants, "consonant"), (self.blanks, "blank")];
            let kinds = kinds.map(|(count, kind)| counted(count, kind)).join(", ");
            page.say(format!("{total} unseen, of which {} in the bag: {kinds}.", self.bag));
            page.columns(
                &self
                    .counts
                    .iter()
                    .map(|(label, count)| format!("{label} {count:<2} "))
                    .collect::<Vec<_>>(),
            );
        }
        for (name, hand) in self.players.iter().zip(self.hands.iter().flatten()) {
            page.say(format!("{name}: {}", if hand.is_empty() { "no known tiles" } else { hand }));
        }
        if let Some(order) = self.order.as_ref().filter(|order| !order.is_empty()) {
            let letters: Vec<char> = order.chars().collect();
            let groups: Vec<String> = letters.chunks(10).map(String::from_iter).collect();
            page.wrap(Row::plain("The bag, in order: "), groups.join(" "));
        }
    }
}
