//! What might have been played: the review's better moves, and the lines that the player tried.
//!
//! Each is drawn on the board as it stood in some frame, and its buttons stand in the next.

use super::Commentary;
use crate::formats::account::Account;
use crate::formats::svg::shapes;
use crate::formats::text::escaped;
use crate::game::{EntryKind, Play, StepId};

/// A page has no more side lines than this, the oldest first, nor more moves of each.
const MOST_LINES: usize = 50;
const MOST_MOVES: usize = 60;

pub struct SideLine {
    /// The frame whose board it starts from.
    pub from: usize,
    /// By the player, and not the review.
    pub is_tried: bool,
    /// Each in words, with the tiles that it leaves on the board.
    moves: Vec<(String, Option<Play>)>,
}

/// `steps` are those of the account.
pub fn all(account: &Account, steps: &[StepId], commentary: &Commentary) -> Vec<SideLine> {
    let better = account.rows.iter().enumerate().filter_map(|(from, row)| {
        let (play, name) = commentary.remark(row)?.better.clone()?;
        Some(SideLine { from, is_tried: false, moves: vec![(name, Some(play))] })
    });
    let history = &account.game.history;
    let tried = |end: StepId| {
        let path = history.path_to(end);
        let shared = path.iter().zip(steps).take_while(|(one, other)| one == other).count();
        let own = path.get(shared..).filter(|_| shared < steps.len())?;
        let rows = Account::new(account.game, &path[..path.len().min(shared + MOST_MOVES)]).rows;
        let rows = &rows[rows.iter().position(|row| own.contains(&row.entry.step))?..];
        let moves = rows
            .chunk_by(|_, next| !next.entry.is_move())
            .filter(|turn| turn[0].entry.is_move())
            .map(|turn| {
                let stood = turn.iter().all(|row| row.entry.kind != EntryKind::Withdrawn);
                let name = format!("{} {:+}", account.describe(&turn[0]), turn[0].entry.points.0);
                (name, turn[0].entry.laid().copied().filter(|_| stood))
            });
        let from =
            account.rows.iter().take_while(|row| row.entry.step <= steps[shared - 1]).count();
        Some(SideLine { from, is_tried: true, moves: moves.collect() })
            .filter(|it| !it.moves.is_empty())
    };
    let tried = history.lines().into_iter().filter_map(|line| tried(line.end())).take(MOST_LINES);
    better.chain(tried).collect()
}

/// A group of tiles for each move, which the script shows.
pub fn groups(lines: &[SideLine], account: &Account) -> String {
    let tile = |(square, face)| {
        shapes::tile(shapes::corner(square), face, &account.game.rules.tiles, false)
    };
    let groups = lines.iter().enumerate().flat_map(|(line, it)| {
        it.moves.iter().enumerate().filter_map(move |(ply, (_, play))| {
            let tiles: String = play.as_ref()?.tiles().map(tile).collect();
            Some(format!(
                "<g class=\"tried off\" data-line=\"{line}\" data-ply=\"{ply}\">\n{tiles}</g>\n"
            ))
        })
    });
    groups.collect()
}

/// For those that could have taken the place of a frame's move.
pub fn buttons(lines: &[SideLine], frame: usize, last: usize) -> String {
    let row = |(line, it): (usize, &SideLine)| {
        let button = |(ply, (name, _)): (usize, &(String, _))| {
            format!(
                " <button data-line=\"{line}\" data-ply=\"{ply}\" data-from=\"{}\">{}</button>",
                it.from,
                escaped(name)
            )
        };
        format!(
            "<p class=\"tries\">{}:{}</p>\n",
            if it.is_tried { "Side line" } else { "Show on the board" },
            String::from_iter(it.moves.iter().enumerate().map(button))
        )
    };
    lines.iter().enumerate().filter(|(_, it)| (it.from + 1).min(last) == frame).map(row).collect()
}
