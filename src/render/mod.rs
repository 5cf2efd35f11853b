//! A reply as text, colour or JSON. Nothing here prints.

mod analysis;
mod board;
mod engine;
mod files;
mod game;
mod grid;
mod history;
mod ink;
pub mod json;
mod look;
mod page;
mod panel;
mod places;
mod preendgame;
mod preview;
mod review;
mod shell;
mod simulation;
mod solitaire;
mod spoken;
mod study;
mod table;
mod turn;
mod words;

pub use board::plain_grid;
pub use look::{Look, Palette, Window};
pub use preview::{aside, prompt, remark};

use crate::session::reply::{Body, Reply, Scene};
use page::{Ink, Page, Row};

pub fn text(reply: &Reply, look: Look) -> String {
    let mut page = Page::new(look);
    draw(reply, &mut page);
    page.finish()
}

pub fn scene(scene: &Scene, look: Look) -> String {
    let mut page = Page::new(look);
    board::draw(scene, &mut page);
    page.finish()
}

/// Sentences for the player, wrapped to the width.
pub fn prose<'a>(sentences: impl IntoIterator<Item = &'a str>, look: Look) -> String {
    let mut page = Page::new(look);
    sentences.into_iter().for_each(|sentence| page.say(sentence));
    page.finish()
}

pub fn error(message: &str, look: Look) -> String {
    let mut page = Page::new(look);
    page.wrap(Row::of("error: ", Ink::Bad), message);
    page.finish()
}

fn draw(reply: &Reply, page: &mut Page) {
    if let Some(scene) = &reply.scene {
        board::above(&reply.body, scene, page);
    }
    match &reply.body {
        Body::Done | Body::Quit | Body::Written(_) | Body::Installed(_) => {}
        Body::Sourced(replies) => replies.iter().for_each(|reply| draw(reply, page)),
        Body::Standing(standing) => game::standing(standing, page),
        Body::Started(started) => turn::started(started, page),
        Body::Turn(made) => turn::turn(made, page),
        Body::Priced(priced) => turn::priced(priced, page),
        Body::Fits(fits) => preview::fits(fits, page),
        Body::Held(held) => game::held(held, page),
        Body::Unseen(unseen) => game::unseen(unseen, page),
        Body::Log(log) => game::log(&log.turns, log.alone, page),
        Body::Tree(tree) => history::tree(tree, page),
        Body::TimesLeft(times) => {
            let each = times.players.iter().zip(&times.remaining);
            let each: Vec<_> = each.map(|(name, left)| format!("{name} {left}")).collect();
            page.say(&format!("{}.", each.join(", ")));
        }
        Body::Cgp(cgp) => page.push(Row::plain(&cgp.portable)),
        Body::Loaded(loaded) => files::warnings(&loaded.warnings, page),
        Body::Saves(saves) => files::saves(saves, page),
        Body::Stats(stats) => solitaire::stats(stats, page),
        Body::SettingList(list) => shell::settings(&list.settings, page),
        Body::Checked(checked) => words::checked(checked, page),
        Body::Ruling(ruling) => words::ruling(ruling, page),
        Body::Defined(defined) => words::defined(defined, page),
        Body::Found(found) => words::found(found, page),
        Body::Hooks(hooks) => words::hooks(hooks, page),
        Body::Searched(searched) => study::searched(searched, page),
        Body::Quizzed(quizzed) => study::quizzed(quizzed, page),
        Body::CardboxSummary(summary) => study::cardbox(summary, page),
        Body::CardList(list) => study::card_list(list, page),
        Body::CardsChanged(_) => {}
        Body::Lexicons(lexicons) => words::lexicons(lexicons, page),
        Body::Hint(hint) => page.say(&places::in_sentence(&hint.hint, page.look)),
        Body::Moves(moves) => analysis::moves(moves, page),
        Body::Leave(leave) => analysis::leave(leave, page),
        Body::Simulated(simulated) => simulation::simulated(simulated, page),
        Body::Inferred(inferred) => simulation::inferred(inferred, page),
        Body::PreEndgame(found) => preendgame::pre_endgame(found, page),
        Body::Solved(solved) => analysis::solved(solved, page),
        Body::Reviewed(reviewed) => review::reviewed(reviewed, page),
        Body::SeasonReview(season) => review::season(season, page),
        Body::Planned(planned) if planned.steps.is_empty() => {}
        Body::Planned(planned) => game::log(&planned.steps, true, page),
        Body::Match(result) => engine::result(result, page),
        Body::Calibration(calibration) => engine::calibration(calibration, page),
        Body::Bench(bench) => engine::bench(bench, page),
        Body::Help(asked) => shell::help(asked.topic, page),
        Body::Text(text) => text.text.lines().for_each(|paragraph| page.say(paragraph)),
        Body::Echo(echo) => page.push(Row::plain(&echo.text)),
        Body::About(about) => shell::about(about, page),
    }
    // Other notes may quote the player's own text.
    let naming_plays = match &reply.body {
        Body::Turn(_) | Body::Hint(_) => reply.notes.len(),
        Body::Started(_) => 1,
        _ => 0,
    };
    for (nth, note) in reply.notes.iter().enumerate() {
        let look = Look { form: page.look.form.filter(|_| nth < naming_plays), ..page.look };
        page.say(&places::in_sentence(note, look));
    }
}
