//! Writing a board or a whole position as CGP.

use crate::game::{
    Board, ChallengeRule, Game, Keyword, Layout, RuleSet, Rules, Seat, Square, State, WordList,
};
use crate::tiles::TileSet;

/// The first field of a CGP line.
pub fn board(board: &Board, tiles: &TileSet) -> String {
    let row = |row| {
        let faces: Vec<_> =
            (0..board.side()).map(|column| board.at(Square::new(row, column))).collect();
        let runs = faces.chunk_by(|a, b| a.is_some() == b.is_some()).map(|run| match run[0] {
            None => run.len().to_string(),
            Some(_) => tiles.join(run.iter().flatten().map(|&face| tiles.face_label(face))),
        });
        runs.collect::<String>()
    };
    (0..board.side()).map(row).collect::<Vec<_>>().join("/")
}

/// The current position, with the racks of the seats that are not `shown` left empty.
pub fn write(game: &Game, shown: impl Fn(Seat) -> bool) -> String {
    let fields = fields(game.state(), &game.rules.tiles, shown);
    [fields].into_iter().chain(operations(game)).collect::<Vec<_>>().join(" ")
}

/// A line without its operations.
pub fn fields(state: &State, tiles: &TileSet, shown: impl Fn(Seat) -> bool) -> String {
    let seats = || state.seats().map(|seat| Seat((state.to_move.0 + seat.0) % state.seat_count()));
    let rack = |seat| shown(seat).then(|| tiles.write_hand(&state.rack(seat).known));
    let fields = [
        board(state.board(), tiles),
        seats().map(|seat| rack(seat).unwrap_or_default()).collect::<Vec<_>>().join("/"),
        seats().map(|seat| state.score(seat).to_string()).collect::<Vec<_>>().join("/"),
        state.scoreless.min(Rules::HIGHEST_SCORELESS_LIMIT).to_string(),
    ];
    fields.join(" ")
}

/// Tiles and boards from files have no name that a reader could look up, so they go unnamed.
fn operations(game: &Game) -> impl Iterator<Item = String> {
    let rules = &game.rules;
    let (tiles, layout) = (&rules.tiles, &rules.layout);
    let usual = Rules::new(RuleSet::Standard, game.players.len(), tiles.clone(), layout.clone());
    let other_tiles =
        tiles.name() != "english" && TileSet::named(tiles.name()).as_ref() == Some(tiles);
    let is_super = Layout::named("super").as_ref() == Some(layout);
    let challenge = match rules.challenge {
        ChallengeRule::FivePoints => "5pt",
        ChallengeRule::TenPoints => "10pt",
        rule => rule.word(),
    };
    [
        match &game.word_list {
            WordList::Installed(name) => Some(format!("lex {name};")),
            _ => None,
        },
        other_tiles.then(|| format!("ld {};", tiles.name())),
        is_super.then(|| "bdn SuperCrosswordGame;".to_owned()),
        (rules.bingo != usual.bingo).then(|| format!("bb {};", rules.bingo)),
        (rules.challenge != usual.challenge).then(|| format!("cr {challenge};")),
        (rules.exchange_minimum != usual.exchange_minimum)
            .then(|| format!("etl {};", rules.exchange_minimum)),
        (rules.scoreless_limit != usual.scoreless_limit)
            .then(|| format!("mcnz {};", rules.scoreless_limit)),
    ]
    .into_iter()
    .flatten()
}
