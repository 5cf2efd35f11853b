//! What there is to say when a game ends.

use super::reply::{BestWord, Ending, Report};
use super::wording::quoted;
use super::{Session, daily, solitaire};
use crate::analysis::review::{self, Review};
use crate::engine::SearchControl;
use crate::game::{Entry, EntryKind, Game, Keyword, Layout, Move, RuleSet, Rules, Seat, WordList};
use crate::storage::Settings;
use crate::tiles::TileSet;
use std::time::Duration;

/// Par and the review take milliseconds, unless the hand is so large that nobody would wait.
const PATIENCE: Duration = Duration::from_secs(3);

impl Session {
    /// `None` while the game goes on, and for a puzzle, which has no result.
    pub(super) fn ending(&self, control: SearchControl) -> Option<Ending> {
        let (game, state) = (&self.game, self.game.state());
        let finish = state.finish.filter(|_| game.kind.puzzle().is_none())?;
        let highest = state.scores().into_iter().max()?;
        let alone = game.players.len() == 1 && game.kind.is_dealt();
        let review = alone.then(|| self.quick_review(control.within(PATIENCE))).flatten();
        let report = alone.then(|| self.report(review.as_ref(), control.within(PATIENCE)));
        let share = match (game.kind.daily_date(), &report) {
            (Some(date), Some(report)) => Some(daily::share(date, game, report, review.as_ref())),
            _ => None,
        };
        Some(Ending {
            reason: finish.word(),
            winners: state.seats().filter(|&seat| state.score(seat) == highest).collect(),
            solitaire: report,
            top_total: game.top_total(),
            replay: alone.then(|| replay_command(game, &self.settings)),
            share,
            finish,
            standings: state
                .seats()
                .map(|seat| (game.name(seat).to_owned(), state.score(seat)))
                .collect(),
        })
    }

    fn quick_review(&self, control: SearchControl) -> Option<Review> {
        let steps = self.game.history.path_to(self.game.history.cursor());
        let review = review::review(
            &self.library.engine(&self.game).ok()?,
            &self.game,
            &steps,
            None,
            false,
            control,
        );
        (!review.stopped).then_some(review)
    }

    fn report(&self, review: Option<&Review>, control: SearchControl) -> Report {
        let entries = played(&self.game);
        let par = self.find_par(control).ok();
        Report {
            par: par.as_ref().map(|par| par.score),
            exchanges: entries
                .iter()
                .filter(|entry| matches!(entry.kind, EntryKind::Exchange(_)))
                .count(),
            par_exchanges: par.as_ref().map(solitaire::exchanges_in),
            best_word: best_word(&self.game, Seat(0)),
            biggest_miss: review.and_then(|review| self.miss(review.worst(1).first()?)),
        }
    }
}

/// The entries up to the cursor, without the plays that were taken back.
fn played(game: &Game) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for entry in game.entries(&game.history.path_to(game.history.cursor())) {
        match entry.kind {
            EntryKind::Withdrawn => drop(entries.pop_if(|last| last.laid().is_some())),
            _ => entries.push(entry),
        }
    }
    entries
}

fn own_moves(game: &Game, seat: Seat) -> impl Iterator<Item = (Entry, Move)> {
    let own = played(game).into_iter().filter(move |entry| entry.seat == seat);
    own.filter_map(|entry| super::sheet::move_of(&entry).map(|action| (entry, action)))
}

pub fn bingos(game: &Game, seat: Seat) -> usize {
    own_moves(game, seat).filter(|(_, action)| action.is_bingo()).count()
}

pub fn best_word(game: &Game, seat: Seat) -> Option<BestWord> {
    let words = own_moves(game, seat).filter_map(|(entry, action)| {
        let Move::Play(play) = action else { return None };
        let word = game.rules.tiles.word(&play.score(entry.before.board(), &game.rules).words[0].0);
        Some(BestWord { word, score: entry.points })
    });
    words.max_by_key(|best| best.score)
}

/// The command that deals the game again, with each option that differs from what `new` would use.
fn replay_command(game: &Game, defaults: &Settings) -> String {
    if let Some(date) = game.kind.daily_date() {
        return format!("daily {date} again=yes");
    }
    let rules = &game.rules;
    let usual = Rules::new(rules.set, 1, rules.tiles.clone(), rules.layout.clone());
    let (usual_list, usual_tiles) = defaults.lexicon_and_tiles(rules.set);
    let list = match &game.word_list {
        WordList::File(path) => path.display().to_string(),
        list => super::library::list_name(list),
    };
    let built_in = |name: &str, is_built_in: bool| {
        if is_built_in { name.to_owned() } else { format!("PATH/{name}") }
    };
    let tiles = built_in(
        rules.tiles.name(),
        TileSet::named(rules.tiles.name()).as_ref() == Some(&rules.tiles),
    );
    let board = built_in(
        rules.layout.name(),
        Layout::named(rules.layout.name()).as_ref() == Some(&rules.layout),
    );
    let player = if rules.set == RuleSet::Standard { game.name(Seat(0)) } else { "" };
    let options = [
        ("players", player.to_owned(), String::new()),
        ("hand", rules.hand_size.to_string(), defaults.hand.to_string()),
        ("lexicon", list, usual_list.to_owned()),
        ("tiles", tiles, usual_tiles.to_owned()),
        ("board", board, defaults.board.clone()),
        ("opening", rules.opening.word().to_owned(), usual.opening.word().to_owned()),
        ("challenge", rules.challenge.word().to_owned(), usual.challenge.word().to_owned()),
    ];
    let differing = options.iter().filter(|(_, value, usual)| value != usual);
    let options: String =
        differing.map(|(key, value, _)| format!(" {key}={}", quoted(value))).collect();
    format!("new {} seed={}{options}", rules.set.word(), game.seed())
}
