//! `review games=FOLDER`: reading the games, telling the players apart, and writing the report.

use crate::analysis::review::Options;
use crate::analysis::review::season::{self, SeasonGame};
use crate::command::{ReviewQuery, SeasonQuery};
use crate::engine::{Engine, SearchControl};
use crate::formats::{csv, html};
use crate::game::{Board, Game, Seat};
use crate::session::context::Context;
use crate::session::describe::season::{blocks, csv_rows, player_record, row};
use crate::session::files::load::read_game;
use crate::session::list_choice::ListChooser;
use crate::session::reply::{Reply, SeasonReview, SkippedFile};
use crate::session::wording::{counted, quoted};
use crate::session::{Code, Error, Result};
use crate::storage::{Place, files, folder};
use crate::tiles::Points;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

const MOST_FILES: usize = 5_000;
/// For each file; `load` shows them all.
const MOST_WARNINGS: usize = 2;
/// With more players than this, the terminal shows only the tables of them all.
const MOST_DETAILED: usize = 2;

/// `game` is the one in hand, whose word list and tiles a record that names none may get.
pub fn season(
    game: &Game,
    context: &Context,
    (query, season): (&ReviewQuery, &SeasonQuery),
    control: SearchControl,
) -> Result<Reply> {
    let output =
        season.to.as_deref().map(|path| Output::new(path, season.overwrite)).transpose()?;
    let mut lists = ListChooser::new(game, context.library, context.chosen_lists, context.settings);
    season.lexicon.iter().try_for_each(|name| lists.settle_on(name))?;
    let mut reader = Reader {
        game,
        context,
        lists,
        names: Names::new(&season.same),
        games: Vec::new(),
        paths: Vec::new(),
        firsts: HashMap::new(),
        notes: HashMap::new(),
    };
    let mut skipped = Vec::new();
    for path in folder::files_under(&season.folder, MOST_FILES)? {
        if control.is_stopped() {
            return Err(Error::stopped());
        } else if let Err(error) = reader.read(&path) {
            skipped.push(SkippedFile { file: path.display().to_string(), message: error.message });
        }
    }
    if reader.games.is_empty() && skipped.is_empty() {
        let folder = season.folder.display();
        return Err(Code::NotFound
            .because(format!("{folder} holds no games; name a folder of GCG records or saves")));
    }
    let mut notes = std::mem::take(&mut reader.notes);
    let (paths, games) = reader.games_of(query.player.as_deref())?;
    let warnings: Vec<_> = paths.iter().filter_map(|path| notes.remove(path)).flatten().collect();

    let odds = context.library.odds();
    let options = Options { vocabulary: query.words, ..Options::new(query.depth, &odds) };
    let found = season::review_all(&games, options, control);
    let players = found.players.iter().map(|player| player_record(player, &found, &games, &paths));
    let reviewed = found.reviews.iter().flatten().count();
    let mut report = SeasonReview {
        games: reviewed,
        rows: (games.iter().zip(&paths).zip(&found.reviews))
            .filter_map(|((entered, path), review)| review.as_ref().map(|_| row(entered, path)))
            .collect(),
        skipped,
        players: players.collect(),
        complete: reviewed == games.len(),
        blocks: Vec::new(),
        studied: Vec::new(),
    };
    if reviewed == 0 && !report.complete {
        return Err(Error::stopped());
    }
    let is_detailed = report.players.len() <= MOST_DETAILED;
    report.blocks = blocks(&report, is_detailed);
    let notes = [
        (!report.complete)
            .then(|| format!("Stopped: {} left out.", counted(games.len() - reviewed, "game"))),
        (!is_detailed).then(|| {
            format!(
                "`review games={} NAME` gives one player's mistakes and words.",
                quoted(&season.folder.display().to_string())
            )
        }),
        output.map(|output| output.write(&report)).transpose()?,
    ];
    if query.player.is_some() {
        let seats = |entered: &SeasonGame| entered.seats.iter().map(|&(seat, _)| seat).collect();
        report.studied = games
            .into_iter()
            .map(|entered| (seats(&entered), entered.game))
            .map(|(seats, game)| (game, seats))
            .collect();
    }
    Ok(Reply::from(report).noting(warnings).noting(notes.into_iter().flatten()))
}

struct Reader<'a> {
    game: &'a Game,
    context: &'a Context<'a>,
    lists: ListChooser<'a>,
    names: Names,
    games: Vec<SeasonGame>,
    paths: Vec<PathBuf>,
    /// By final board, names and scores: the first such game.
    firsts: HashMap<(Board, Vec<(String, Points)>), usize>,
    /// What is amiss in the games that could be read.
    notes: HashMap<PathBuf, Vec<String>>,
}

impl Reader<'_> {
    fn read(&mut self, path: &Path) -> Result<()> {
        let library = self.context.library;
        let (_, bytes) = self.context.home.read_game(&Place::Path(path.to_owned()))?;
        let (game, warnings) = read_game(self.game, &mut self.lists, path, &bytes)?;
        let game = self.lists.settled(game);
        let end = game
            .history
            .state_at(*game.history.current_line().last().unwrap_or(&game.history.cursor()));
        let is_in_hand = self.game.keeps_secrets()
            && end.turn > 0
            && self.game.history.current_line().iter().any(|&step| {
                self.game.history.step(step).turn == end.turn
                    && self.game.history.state_at(step).board() == end.board()
            });
        if (game.keeps_secrets() || is_in_hand) && !end.is_over() {
            return Err(Code::NotApplicable.because("the game is still being played"));
        } else if end.turn == 0 {
            return Err(Code::NotApplicable.because("the game has no moves"));
        }
        // Games with the same words share their tables, which take tens of megabytes.
        let alike = self.games.iter().find(|earlier| {
            let words = |game: &Game| (game.word_list.clone(), game.rules.tiles.clone());
            words(&earlier.game) == words(&game)
                && library.house_words(&earlier.game) == library.house_words(&game)
        });
        library.require_list(&game)?;
        let engine = match alike {
            Some(SeasonGame { engine, .. }) => {
                Engine::new(&game.rules, engine.words.clone(), engine.values.clone())
            }
            None => library.engine(&game)?,
        };
        let seats: Vec<_> =
            end.seats().map(|seat: Seat| (seat, self.names.of(game.name(seat)))).collect();
        let players = seats.iter().map(|(seat, name)| (name.clone(), end.score(*seat))).collect();
        let first = self.firsts.entry((end.board().clone(), players)).or_insert(self.paths.len());
        if let Some(first) = self.paths.get(*first) {
            let why = format!("it is the same game as {}", first.display());
            return Err(Code::NotApplicable.because(why));
        }
        let ending_incomplete = warnings.iter().any(|warning| warning.code == "ending_incomplete");
        let entered = SeasonGame { game, engine, ending_incomplete, seats };
        let warned = warnings.into_iter().filter(|warning| warning.code != "lexicon_missing");
        let unfinished = entered
            .final_scores()
            .is_none()
            .then(|| "it has no ending, so no result is counted".to_owned());
        let warned = warned.map(|warning| warning.message).take(MOST_WARNINGS);
        let remarks = warned.chain(unfinished);
        self.notes.insert(
            path.to_owned(),
            remarks.map(|remark| format!("{}: {remark}.", path.display())).collect(),
        );
        self.games.push(entered);
        self.paths.push(path.to_owned());
        Ok(())
    }

    /// All the games, or only that player's seats in theirs.
    fn games_of(mut self, player: Option<&str>) -> Result<(Vec<PathBuf>, Vec<SeasonGame>)> {
        let Some(player) = player else { return Ok((self.paths, self.games)) };
        let mut all: Vec<_> =
            self.games.iter().flat_map(|game| &game.seats).map(|(_, name)| name.clone()).collect();
        let wanted = self.names.of(player);
        if !all.contains(&wanted) {
            all.sort();
            all.dedup();
            let more = if all.len() > 12 { ", ..." } else { "" };
            all.truncate(12);
            return Err(Code::NotFound.because(format!(
                "nobody in those games is called {player}; the players are {}{more}",
                all.join(", ")
            )));
        }
        self.games.iter_mut().for_each(|game| game.seats.retain(|(_, name)| *name == wanted));
        Ok(self
            .paths
            .into_iter()
            .zip(self.games)
            .filter(|(_, game)| !game.seats.is_empty())
            .unzip())
    }
}

/// The name that each spelling stands for. Case, and underscores for spaces, never part two players.
struct Names(BTreeMap<String, String>);

impl Names {
    /// Each list holds one player's names, the one to show first.
    fn new(same: &[Vec<String>]) -> Names {
        let mut names = Names(BTreeMap::new());
        for list in same {
            let known = list.iter().find_map(|name| names.0.get(&Names::key(name)).cloned());
            let shown = known.or(list.first().cloned()).unwrap_or_default();
            names.0.extend(list.iter().map(|name| (Names::key(name), shown.clone())));
        }
        names
    }

    fn key(name: &str) -> String {
        name.replace('_', " ").split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
    }

    fn of(&mut self, name: &str) -> String {
        self.0.entry(Names::key(name)).or_insert_with(|| name.to_owned()).clone()
    }
}

/// Where the report goes. It is checked first, so that a long review is not lost to a typo.
struct Output<'a> {
    path: &'a Path,
    is_csv: bool,
    overwrite: bool,
}

impl<'a> Output<'a> {
    fn new(path: &'a Path, overwrite: bool) -> Result<Output<'a>> {
        let is_csv =
            match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
                "csv" => true,
                "html" | "htm" => false,
                _ => {
                    return Err(Code::BadArgument.because(
                        "the name after `to=` must end in .csv or .html, which chooses the format",
                    ));
                }
            };
        files::check_free(path, overwrite)?;
        Ok(Output { path, is_csv, overwrite })
    }

    fn write(&self, report: &SeasonReview) -> Result<String> {
        let text = match self.is_csv {
            true => csv::write(csv_rows(report)),
            false => html::report::write("Season review", &blocks(report, true)),
        };
        files::export(self.path, text.as_bytes(), self.overwrite)?;
        Ok(format!("Wrote the report to {}.", self.path.display()))
    }
}
