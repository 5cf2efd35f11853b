//! `people`: the record of everybody who has played others here.

use super::{Action, Spec};
use crate::commands::Command;
use crate::engine::SearchControl;
use crate::formats::text::excerpt;
use crate::game::Effect;
use crate::line::{Args, Offer, Parsed};
use crate::session::results::{is_same_person, shared_games};
use crate::session::{Code, Result, Session};
use crate::storage::{PersonsGame, SharedGame};
use crate::text::{Ink, Page, Row, Table, Text, cells, text};
use crate::tiles::Points;
use crate::view::{BestWord, Body, Reply};
use serde::Serialize;
use std::cmp::{Ordering, Reverse};

pub const PEOPLE: Spec = Spec {
    name: "people",
    form: "[NAME [NAME]]",
    summary: "See each person's record, and the tally between two",
    details: "A game counts once, when it first ends with two people or more at the board.",
    examples: &[("people", "")],
    offers: &[&[Offer::Players], &[Offer::Players]],
    read,
    ..Spec::PLAIN
};

/// With no names, everybody.
#[derive(Clone, Debug, PartialEq)]
pub struct PeopleArgs(Vec<String>);

fn read(args: &mut Args) -> Parsed<Command> {
    let names = [args.optional("a name"), args.optional("a name")];
    Ok(PeopleArgs(names.into_iter().flatten().map(|name| name.text).collect()).into())
}

#[derive(Debug, Serialize)]
struct People {
    /// Those with the most games first.
    people: Vec<Person>,
    tallies: Vec<Tally>,
}

#[derive(Debug, Serialize)]
struct Person {
    name: String,
    games: usize,
    wins: usize,
    losses: usize,
    ties: usize,
    best_word: Option<BestWord>,
    best_game: Points,
}

/// How often each of two people finished ahead of the other.
#[derive(Debug, Serialize)]
struct Tally {
    names: [String; 2],
    wins: [usize; 2],
    ties: usize,
}

impl Action for PeopleArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let games = shared_games(session.context())?;
        let mut people: Vec<Person> = Vec::new();
        for PersonsGame { name, .. } in games.iter().flat_map(|game| &game.people) {
            if !people.iter().any(|known| is_same_person(&known.name, name)) {
                people.push(person(name, &games));
            }
        }
        tiny_sort::stable::sort_by_key(&mut people, |person| Reverse(person.games));
        if let Some(stranger) =
            self.0.iter().find(|name| !people.iter().any(|it| is_same_person(&it.name, name)))
        {
            let name = excerpt(stranger);
            return Err(Code::NotFound.because(format!(
                "{name} has finished no game with others here; `people` lists who has"
            )));
        }
        let pairs = (1..)
            .zip(&people)
            .flat_map(|(next, one)| people[next..].iter().map(move |other| [one, other]));
        let mut tallies: Vec<Tally> =
            pairs.filter_map(|pair| tally(pair.map(|it| it.name.clone()), &games)).collect();
        tallies.retain(|tally| {
            self.0.iter().all(|name| tally.names.iter().any(|it| is_same_person(it, name)))
        });
        people.retain(|it| {
            self.0.is_empty() || self.0.iter().any(|name| is_same_person(&it.name, name))
        });
        Ok(People { people, tallies }.into())
    }
}

fn part_in<'a>(game: &'a SharedGame, name: &str) -> Option<&'a PersonsGame> {
    game.people.iter().find(|person| is_same_person(&person.name, name))
}

fn person(name: &str, games: &[SharedGame]) -> Person {
    let own: Vec<&PersonsGame> = games.iter().filter_map(|game| part_in(game, name)).collect();
    let firsts = |is_tied| own.iter().filter(|it| it.place == 0 && it.is_tied == is_tied).count();
    let best_word =
        own.iter().filter_map(|it| it.best_word.clone()).max_by_key(|&(_, score)| score);
    Person {
        name: name.to_owned(),
        games: own.len(),
        wins: firsts(false),
        losses: own.iter().filter(|it| it.place > 0).count(),
        ties: firsts(true),
        best_word: best_word.map(|(word, score)| BestWord { word, score }),
        best_game: own.iter().map(|it| it.score).max().unwrap_or_default(),
    }
}

/// `None` if they have never met.
fn tally(names: [String; 2], games: &[SharedGame]) -> Option<Tally> {
    let order = |game| Some(part_in(game, &names[0])?.place.cmp(&part_in(game, &names[1])?.place));
    let orders: Vec<Ordering> = games.iter().filter_map(order).collect();
    let count = |wanted| orders.iter().filter(|&&order| order == wanted).count();
    let (wins, ties) = ([Ordering::Less, Ordering::Greater].map(count), count(Ordering::Equal));
    (!orders.is_empty()).then_some(Tally { names, wins, ties })
}

impl Body for People {
    fn show(&self, page: &mut Page) {
        if self.people.is_empty() {
            return page
                .say("No game between people has ended yet; `new players=Ann,Bob` starts one.");
        }
        let mut table =
            Table::new(&["Name", ">Games", ">Won", ">Lost", ">Tied", "Best word", ">Best game"]);
        for it in &self.people {
            let word = it.best_word.as_ref().map(|best| format!("{} {}", best.word, best.score));
            table.add(cells![
                it.name,
                it.games,
                it.wins,
                it.losses,
                it.ties,
                word.unwrap_or_default(),
                it.best_game
            ]);
        }
        table.draw(&["Name"], page);
        for Tally { names: [one, other], wins, ties } in &self.tallies {
            let ties = if *ties > 0 { format!(", and {ties} tied") } else { String::new() };
            page.say(text!(
                "{} {}, {} {}{}.",
                Text::name(one),
                wins[0],
                Text::name(other),
                wins[1],
                ties
            ));
        }
        page.push(Row::of("A best game leaves any head start out.", Ink::Faint));
    }

    fn is_public(&self) -> bool {
        true
    }
}
