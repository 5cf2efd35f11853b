//! `review games=FOLDER`: reviewing many games, and adding them up by player.

use super::Action;
use super::load::read_game;
use super::review::{
    Explained, PlayerReview, ReviewArgs, explained, player_review, show_players, win_lost,
};
use super::stats::OWN_SCALE;
use crate::analysis::rating::Estimate;
use crate::analysis::review::season::{PlayerSeason, Season, SeasonGame};
use crate::analysis::review::{Cause, Losses, Mistake, Options, Review, Stage, Totals, season};
use crate::analysis::word_misses::MissKind;
use crate::engine::{Engine, Equity, SearchControl};
use crate::formats::html::report::{Block, Picture};
use crate::formats::{csv, html};
use crate::game::{Board, Effect, Game, Keyword, Move, Seat};
use crate::session::advice::miss;
use crate::session::describe::names;
use crate::session::library::choice::ListChooser;
use crate::session::library::list_name;
use crate::session::study::offer::Studied;
use crate::session::{Code, Context, Error, Result, Session};
use crate::storage::{Place, files, folder};
use crate::text::{Ink, Page, Row, Text, counted, quoted, rounded, text};
use crate::tiles::Points;
use crate::view::{Body, Reply};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

const MOST_FILES: usize = 5_000;

/// For each file; `load` shows them all.
const MOST_WARNINGS: usize = 2;

/// With more players than this, the terminal shows only the tables of them all.
const MOST_DETAILED: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct SeasonArgs {
    pub query: ReviewArgs,
    pub folder: PathBuf,
    /// Each list holds the names of one player.
    pub same: Vec<Vec<String>>,
    /// For the records that name no installed list.
    pub lexicon: Option<String>,
    pub to: Option<PathBuf>,
    pub overwrite: bool,
}

#[derive(Clone, Debug, Serialize)]
struct SeasonReview {
    games: usize,
    rows: Vec<SeasonRow>,
    skipped: Vec<SkippedFile>,
    players: Vec<PlayerRecord>,
    complete: bool,
    /// The same as headings, sentences and tables.
    #[serde(skip)]
    blocks: Vec<Block<Text>>,
}

/// One game of a season.
#[derive(Clone, Debug, Serialize)]
struct SeasonRow {
    file: String,
    players: Vec<String>,
    scores: Vec<Points>,
    lexicon: String,
    lexicon_guessed: bool,
    /// By seat; `None` for one that was not reviewed.
    accuracy: Vec<Option<f64>>,
    /// It opens the game.
    command: String,
}

#[derive(Clone, Debug, Serialize)]
struct SkippedFile {
    file: String,
    message: String,
}

#[derive(Clone, Debug, Serialize)]
struct PlayerRecord {
    #[serde(flatten)]
    review: PlayerReview,
    games: usize,
    wins: usize,
    losses: usize,
    ties: usize,
    /// Over the finished games.
    mean_score: Option<f64>,
    mean_against: Option<f64>,
    bingos: usize,
    /// Of the judged turns: on how many they played a bingo or missed one, and the share that they played.
    bingos_available: usize,
    bingos_found: Option<f64>,
    /// Their games in runs, the earliest first.
    trend: Vec<Run>,
    /// From the quality of their moves; `None` with too few.
    rating: Option<Estimate>,
    causes: Vec<LossShare>,
    stages: Vec<LossShare>,
    worst: Vec<WorstTurn>,
    /// The most often missed first.
    words: Vec<MissedWord>,
}

#[derive(Clone, Debug, Serialize)]
struct Run {
    /// Among the player's games, from 1.
    first: usize,
    last: usize,
    causes: Vec<LossShare>,
}

/// The mistakes of one cause or stage.
#[derive(Clone, Debug, Serialize)]
struct LossShare {
    name: &'static str,
    mistakes: usize,
    win_lost: Option<f64>,
    loss: Equity,
}

#[derive(Clone, Debug, Serialize)]
struct WorstTurn {
    file: String,
    turn: usize,
    /// Both are `None` for a challenge.
    played: Option<Text>,
    best: Option<Text>,
    loss: Equity,
    #[serde(flatten)]
    explained: Explained,
    /// They open the position.
    commands: [String; 2],
    #[serde(skip)]
    picture: Option<Box<Picture>>,
}

#[derive(Clone, Debug, Serialize)]
struct MissedWord {
    word: String,
    kind: &'static str,
    times: usize,
}

impl Action for SeasonArgs {
    fn effect(&self, _: &Session) -> Effect {
        // It reads other games, and skips any that is still being played.
        Effect::Looks
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let game = current.game();
        let query = &self.query;
        let output =
            self.to.as_deref().map(|path| Output::new(path, self.overwrite)).transpose()?;
        let mut lists = ListChooser::new(game, context);
        self.lexicon.iter().try_for_each(|name| lists.settle_on(name))?;
        let mut reader = Reader {
            game,
            context,
            lists,
            names: Names::new(&self.same),
            games: Vec::new(),
            paths: Vec::new(),
            firsts: HashMap::new(),
            notes: HashMap::new(),
        };
        let mut skipped = Vec::new();
        let mut files = folder::files_under(&self.folder, MOST_FILES)?;
        files.sort_by_cached_key(|path| in_counting_order(path));
        for path in files {
            if control.is_stopped() {
                return Err(Error::stopped());
            } else if let Err(error) = reader.read(&path) {
                skipped
                    .push(SkippedFile { file: path.display().to_string(), message: error.message });
            }
        }
        if reader.games.is_empty() && skipped.is_empty() {
            let folder = self.folder.display();
            return Err(Code::NotFound.because(format!(
                "{folder} holds no games; name a folder of GCG records or saves"
            )));
        }
        let mut notes = std::mem::take(&mut reader.notes);
        let (paths, games) = reader.games_of(query.player.as_deref())?;
        let warnings: Vec<_> =
            paths.iter().filter_map(|path| notes.remove(path)).flatten().collect();

        let odds = context.library.odds();
        let options = Options { vocabulary: query.words, ..Options::new(query.depth, &odds) };
        let found = season::review_all(&games, options, control);
        let players =
            found.players.iter().map(|player| player_record(player, &found, &games, &paths));
        let reviewed = found.reviews.iter().flatten().count();
        let mut report = SeasonReview {
            games: reviewed,
            rows: (games.iter().zip(&paths).zip(&found.reviews))
                .filter_map(|((entered, path), review)| Some(row(entered, path, review.as_ref()?)))
                .collect(),
            skipped,
            players: players.collect(),
            complete: reviewed == games.len(),
            blocks: Vec::new(),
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
                    quoted(&self.folder.display().to_string())
                )
            }),
            output.map(|output| output.write(&report)).transpose()?,
        ];
        let seats = |entered: &SeasonGame| entered.seats.iter().map(|&(seat, _)| seat).collect();
        let studied = games.iter().zip(&found.reviews);
        let studied = Vec::from_iter(studied.map(|(it, review)| Studied {
            game: &it.game,
            seats: seats(it),
            review: review.as_ref(),
        }));
        let offer =
            session.offer_cards(if query.player.is_some() { &studied } else { &[] }, control);
        Ok(Reply::from(report).noting(warnings).noting(notes.into_iter().flatten()).noting(offer))
    }
}

/// Records seldom have dates, so a trend goes by their names, in which game 9 comes before game 10.
fn in_counting_order(path: &Path) -> String {
    let letters = Vec::from_iter(path.to_string_lossy().chars());
    let runs = letters
        .chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit())
        .map(String::from_iter);
    runs.map(|run| {
        if run.starts_with(|c: char| c.is_ascii_digit()) { format!("{run:0>20}") } else { run }
    })
    .collect()
}

struct Reader<'a> {
    game: &'a Game,
    context: Context<'a>,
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
            tiny_sort::stable::sort(&mut all);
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
            false => html::report::write("Season review", &blocks(report, true), Text::plain),
        };
        files::export(self.path, text.as_bytes(), self.overwrite)?;
        Ok(format!("Wrote the report to {}.", self.path.display()))
    }
}

/// How many words of each kind a sentence lists. JSON and CSV have them all.
const MOST_WORDS: usize = 30;

const WORD_KINDS: [(MissKind, &str); 4] = [
    (MissKind::MissedBingo, "Bingos missed"),
    (MissKind::PhonyPlayed, "Phonies played"),
    (MissKind::PhonyAccepted, "Phonies let stand"),
    (MissKind::GoodWordChallenged, "Good words challenged"),
];

fn row(entered: &SeasonGame, path: &Path, review: &Review) -> SeasonRow {
    SeasonRow {
        file: path.display().to_string(),
        players: names(&entered.game),
        scores: entered.final_scores().unwrap_or_else(|| entered.end().scores()),
        lexicon: list_name(&entered.game.word_list),
        lexicon_guessed: entered.game.lexicon_guessed,
        accuracy: (entered.game.state().seats())
            .map(|seat| Some(rounded(Totals::of(review, seat).accuracy()?, 3)))
            .collect(),
        command: format!("load {}", quoted(&path.display().to_string())),
    }
}

/// Which word lists the games were judged by, and how many of them by a guess.
fn word_lists(rows: &[SeasonRow]) -> String {
    let mut lists: BTreeMap<(bool, &str), usize> = BTreeMap::new();
    for row in rows {
        *lists.entry((row.lexicon_guessed, &row.lexicon)).or_default() += 1;
    }
    let each = lists.iter().map(|(&(guessed, name), &games)| {
        let games = if lists.len() > 1 {
            format!(" for {}", counted(games, "game"))
        } else {
            String::new()
        };
        format!("{name}{}{games}", if guessed { " (a guess)" } else { "" })
    });
    each.collect::<Vec<_>>().join(", ")
}

/// `paths` are those of the `games`.
fn player_record(
    player: &PlayerSeason,
    season: &Season,
    games: &[SeasonGame],
    paths: &[PathBuf],
) -> PlayerRecord {
    let mean = |scores: &[Points]| {
        let sum: f64 = scores.iter().map(|score| f64::from(score.0)).sum();
        (!scores.is_empty()).then(|| rounded(sum / scores.len() as f64, 1))
    };
    let worst = |(nth, mistake): &(usize, Mistake)| {
        let (game, file) = (&games[*nth].game, paths[*nth].display().to_string());
        let turn = season.reviews[*nth].as_ref().and_then(|review| review.turn(mistake.turn));
        let moves = turn.filter(|_| !mistake.is_of_challenge()).and_then(|turn| miss(game, turn));
        let (played, best) = moves.map(|miss| (miss.played, miss.best)).unzip();
        let verdict = turn.filter(|_| played.is_some()).and_then(|turn| turn.verdict.as_ref().ok());
        let picture = verdict.map(|it| {
            let [played, best] = [&it.played, &it.best]
                .map(|it| if let Move::Play(play) = it.action { Some(play) } else { None });
            Box::new(Picture {
                rules: game.rules.clone(),
                board: it.board.clone(),
                rack: it.hand.clone(),
                played,
                best,
            })
        });
        let goto = format!("goto {}", game.history.step(mistake.before).turn);
        let commands = [format!("load {}", quoted(&file)), goto];
        let (turn, loss) = (mistake.turn, mistake.cost.equity);
        WorstTurn {
            file,
            turn,
            played,
            best,
            loss,
            explained: explained(mistake),
            commands,
            picture,
        }
    };
    let words = player.words.iter().map(|((word, kind), &times)| MissedWord {
        word: word.clone(),
        kind,
        times,
    });
    let mut words: Vec<MissedWord> = words.collect();
    tiny_sort::stable::sort_by_key(&mut words, |word| Reverse(word.times));
    let available = player.totals.bingos_found + player.totals.bingos_missed;
    let run = |(games, totals): (RangeInclusive<usize>, Totals)| Run {
        first: *games.start(),
        last: *games.end(),
        causes: shares(&totals.by_cause),
    };
    PlayerRecord {
        review: player_review(&player.name, &player.totals),
        games: player.games,
        wins: player.wins,
        losses: player.losses,
        ties: player.ties,
        mean_score: mean(&player.scores),
        mean_against: mean(&player.against),
        bingos: player.bingos,
        bingos_available: available,
        bingos_found: (available > 0)
            .then(|| rounded(player.totals.bingos_found as f64 / available as f64, 3)),
        trend: season.trend(player).into_iter().map(run).collect(),
        rating: player.quality.rating(),
        causes: shares(&player.totals.by_cause),
        stages: shares(&player.totals.by_stage),
        worst: player.worst.iter().map(worst).collect(),
        words,
    }
}

fn shares(losses: &BTreeMap<impl Keyword, Losses>) -> Vec<LossShare> {
    let share = |(key, &Losses { mistakes, cost }): (&_, _)| LossShare {
        name: Keyword::word(*key),
        mistakes,
        win_lost: win_lost(cost),
        loss: cost.equity,
    };
    losses.iter().map(share).collect()
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// The tables of all players, and if `is_detailed` a section for each.
fn blocks(report: &SeasonReview, is_detailed: bool) -> Vec<Block<Text>> {
    let players = || report.players.iter();
    let record = |player: &PlayerRecord| {
        let counts =
            [player.games, player.wins, player.losses, player.ties].map(|count| count.to_string());
        let means =
            [player.mean_score, player.mean_against].map(|mean| or_blank(mean.map(f64::round)));
        let bingos = format!("{:.1}", player.bingos as f64 / player.games as f64);
        let rating =
            or_blank(player.rating.map(|it| format!("{} ({}-{})", it.value, it.low, it.high)));
        [&[player.review.player.clone()][..], &counts, &means, &[bingos, rating]].concat()
    };
    let skipped = match report.skipped.len() {
        0 => String::new(),
        files => format!(", and skipped {}", counted(files, "file")),
    };
    let mut blocks =
        vec![Block::Paragraph(format!("Reviewed {}{skipped}.", counted(report.games, "game")))];
    if report.games > 0 {
        let guess = match report.rows.iter().any(|row| row.lexicon_guessed) {
            true => {
                " No word or challenge is judged by a guess; `lexicon=NAME` settles it for the games in that language."
            }
            false => "",
        };
        blocks.extend([
            Block::Paragraph(format!("Word list: {}.{guess}", word_lists(&report.rows))),
            Block::Table(vec![
                    "Player", ">Games", ">Won", ">Lost", ">Tied", ">For", ">Against", ">Bingos",
                    ">Rating",
                ],
                players().map(record).collect(),
            ),
            Block::Table(
                [PlayerReview::HEADINGS, &[">Found"]].concat(),
                players().map(|player| [player.review.cells(player.games), vec![percent(player.bingos_found)]].concat()).collect(),
            ),
            Block::Paragraph(
                "Scores, bingos, chances lost and luck are for an average game. Found is the share of their bingo chances that they took.".to_owned(),
            ),
        ]);
        if players().any(|player| player.rating.is_some()) {
            blocks.push(Block::Paragraph(format!(
                "A rating is that of the bot whose moves lose as much. {OWN_SCALE}"
            )));
        }
        let key = PlayerReview::key(&Vec::from_iter(players().map(|player| &player.review)));
        blocks.extend(key.into_iter().map(Block::Paragraph));
    }
    blocks.extend(players().filter(|_| is_detailed).flat_map(details));
    if !report.rows.is_empty() {
        blocks.extend([Block::Heading("The games".to_owned()), games_table(&report.rows)]);
    }
    if !report.skipped.is_empty() {
        blocks.push(Block::Heading(format!("Skipped {}", counted(report.skipped.len(), "file"))));
    }
    blocks.extend(report.skipped.iter().map(
        |skipped| match skipped.message.contains(&skipped.file) {
            true => Block::Paragraph(skipped.message.clone()),
            false => Block::Paragraph(format!("{}: {}", skipped.file, skipped.message)),
        },
    ));
    blocks
}

fn percent(share: Option<f64>) -> String {
    or_blank(share.map(|share| format!("{:.0}%", 100.0 * share)))
}

fn games_table(rows: &[SeasonRow]) -> Block<Text> {
    let cells = |row: &SeasonRow| {
        let scores = Vec::from_iter(row.scores.iter().map(Points::to_string));
        let accuracy = Vec::from_iter(row.accuracy.iter().flatten().map(|&it| percent(Some(it))));
        vec![row.players.join(" v "), scores.join("-"), accuracy.join(" "), row.command.clone()]
    };
    Block::Table(
        vec!["Players", ">Scores", ">Accuracy", "To open it"],
        rows.iter().map(cells).collect(),
    )
}

/// What each cause cost in an average game of each run.
fn trend(player: &PlayerRecord) -> [Block<Text>; 2] {
    let is_contested = player.review.win_lost.is_some();
    let cell = |cause: &LossShare, run: &Run| {
        let (share, games) =
            (run.causes.iter().find(|it| it.name == cause.name), (run.last + 1 - run.first) as f64);
        match is_contested {
            true => percent(Some(share.and_then(|it| it.win_lost).unwrap_or_default() / games)),
            false => format!("{:.0}", share.map_or(0.0, |it| it.loss.points()) / games),
        }
    };
    let row = |cause: &LossShare| {
        [label(cause)].into_iter().chain(player.trend.iter().map(|run| cell(cause, run))).collect()
    };
    let span = |run: &Run| {
        if run.first == run.last {
            run.first.to_string()
        } else {
            format!("{}-{}", run.first, run.last)
        }
    };
    let games = ["Games".to_owned()].into_iter().chain(player.trend.iter().map(span)).collect();
    let headings = [""].into_iter().chain(player.trend.iter().map(|_| ">")).collect();
    let lost = if is_contested { "chances" } else { "points" };
    [
        Block::Paragraph(format!(
            "The trend: {lost} lost in a game, with the games in the order of their files' names."
        )),
        Block::Table(headings, [games].into_iter().chain(player.causes.iter().map(row)).collect()),
    ]
}

fn label(share: &LossShare) -> String {
    Cause::from_word(share.name).map_or(share.name.to_owned(), Cause::label)
}

fn details(player: &PlayerRecord) -> Vec<Block<Text>> {
    let row = |share: &LossShare| {
        vec![
            label(share),
            share.mistakes.to_string(),
            percent(share.win_lost),
            format!("{:.0}", share.loss.points()),
        ]
    };
    let mut blocks = vec![Block::Heading(player.review.player.clone())];
    if player.causes.is_empty() {
        blocks.push(Block::Paragraph("No mistakes were found.".to_owned()));
    } else {
        blocks.extend([
            Block::Table(
                vec!["Cause", ">Mistakes", ">Total chances lost", ">Total equity lost"],
                player.causes.iter().map(row).collect(),
            ),
            Block::Table(
                vec!["Stage", ">Mistakes", ">Total chances lost", ">Total equity lost"],
                player.stages.iter().map(row).collect(),
            ),
        ]);
        blocks.extend((player.trend.len() > 1).then(|| trend(player)).into_iter().flatten());
    }
    if !player.worst.is_empty() {
        blocks
            .push(Block::Paragraph("The worst turns, by chances and points together:".to_owned()));
    }
    blocks.extend((1..).zip(&player.worst).map(|(number, turn)| {
        let (cost, [load, goto]) = (turn.explained.cost(turn.loss), &turn.commands);
        let what = match (&turn.played, &turn.best) {
            (Some(played), Some(best)) => text!("{} cost {}; best was {}", played, cost, best),
            _ => text!("the {} cost {}", turn.explained.cause.replace('_', " "), cost),
        };
        Block::Turn {
            number,
            sentence: text!("Turn {}: {}. {}", turn.turn, what, turn.explained.why),
            commands: format!("`{load}`, then `{goto}`."),
            picture: turn.picture.clone(),
        }
    }));
    for (kind, label) in WORD_KINDS {
        let words = words_of(player, kind);
        let more =
            words.len().checked_sub(MOST_WORDS + 1).map(|more| format!(" and {} more", more + 1));
        let shown = words[..words.len().min(MOST_WORDS)].join(" ");
        blocks.extend(
            words.first().map(|_| Block::Paragraph(format!("{label}: {shown}{}.", or_blank(more)))),
        );
    }
    blocks
}

fn words_of(player: &PlayerRecord, kind: MissKind) -> Vec<&str> {
    player
        .words
        .iter()
        .filter(|word| word.kind == kind.word())
        .map(|word| word.word.as_str())
        .collect()
}

/// The headings, then a row for each player. Figures are totals unless they are named as means.
fn csv_rows(report: &SeasonReview) -> Vec<Vec<String>> {
    let lists = ("word_lists".to_owned(), word_lists(&report.rows));
    let rating =
        |player: &PlayerRecord| ("rating".to_owned(), or_blank(player.rating.map(|it| it.value)));
    let found = |player: &PlayerRecord| ("bingos_found".to_owned(), or_blank(player.bingos_found));
    let cells =
        |player| [csv_cells(player), vec![lists.clone(), rating(player), found(player)]].concat();
    let rows: Vec<_> = report.players.iter().map(cells).collect();
    let headings = rows.first().map(|row| row.iter().map(|(heading, _)| heading.clone()).collect());
    headings
        .into_iter()
        .chain(rows.into_iter().map(|row| row.into_iter().map(|(_, cell)| cell).collect()))
        .collect()
}

fn csv_cells(player: &PlayerRecord) -> Vec<(String, String)> {
    let review = &player.review;
    let worst: Vec<String> =
        player.worst.iter().map(|turn| turn.commands.join(", then ")).collect();
    let plain = [
        ("player", review.player.clone()),
        ("games", player.games.to_string()),
        ("wins", player.wins.to_string()),
        ("losses", player.losses.to_string()),
        ("ties", player.ties.to_string()),
        ("mean_score", or_blank(player.mean_score)),
        ("mean_against", or_blank(player.mean_against)),
        ("bingos", player.bingos.to_string()),
        ("turns_judged", review.turns_judged.to_string()),
        ("accuracy", or_blank(review.accuracy)),
        ("mistakes", review.mistakes.to_string()),
        ("mean_loss", or_blank(review.mean_loss)),
        ("win_lost", or_blank(review.win_lost)),
        ("luck", or_blank(review.luck)),
        ("win_luck", or_blank(review.win_luck)),
        ("worst_turns", worst.join(" | ")),
    ];
    let mut cells: Vec<_> = plain.map(|(heading, cell)| (heading.to_owned(), cell)).into();
    for (group, names, shares) in
        [("cause", Cause::words(), &player.causes), ("stage", Stage::words(), &player.stages)]
    {
        cells.extend(names.into_iter().map(|name| {
            let lost = shares
                .iter()
                .find(|share| share.name == name)
                .map_or(review.win_lost.and(Some(0.0)), |share| share.win_lost);
            (format!("win_lost_{group}_{name}"), or_blank(lost))
        }));
    }
    cells.extend(
        WORD_KINDS
            .map(|(kind, _)| (format!("words_{}", kind.word()), words_of(player, kind).join(" "))),
    );
    cells
}

impl Body for SeasonReview {
    fn show(&self, page: &mut Page) {
        for block in &self.blocks {
            match block {
                Block::Heading(text) => {
                    page.gap();
                    page.push(Row::of(text, Ink::Strong));
                }
                Block::Paragraph(text) => page.say(text),
                Block::Turn { number, sentence, commands, .. } => {
                    page.wrap(
                        Row::plain(format!("{number}. ")),
                        text!("{} {}", sentence, Text::from(commands)),
                    );
                }
                Block::Table(headings, cells) => {
                    show_players(headings, cells.iter().cloned(), page);
                    page.gap();
                }
            }
        }
        // The notes that follow are not about the skipped files.
        if !self.skipped.is_empty() {
            page.gap();
        }
    }
}
