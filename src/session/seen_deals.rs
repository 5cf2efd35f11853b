//! Help belongs to a deal, and not to one copy of its game. The shell notes what it has shown of
//! each deal, so that no earlier save, second shell or repeated seed starts with a clean sheet.
//!
//! A note that cannot be written is no reason to stop a game, so failures pass unreported.

use super::Context;
use crate::formats::cgp;
use crate::game::{Game, GameKind};
use crate::storage::SeenDeal;

/// Fewer tiles than this are often the same by chance.
const SHORTEST_TELLING_RACK: usize = 5;

/// `None` where the result is not counted.
fn key(game: &Game, context: Context) -> Option<u64> {
    let key = match &game.kind {
        GameKind::Puzzle(puzzle) => {
            Some(puzzle.seed.map_or(game.id.0, |seed| seed.part(puzzle.kind as u64).0))
        }
        kind => kind.is_dealt().then(|| game.seed().0),
    };
    if context.interactive { key } else { None }
}

fn find(game: &Game, context: Context) -> Option<SeenDeal> {
    let key = key(game, context).filter(|_| !game.state().is_over())?;
    context.home.seen_deals().into_iter().find(|deal| deal.key == key)
}

pub fn rack_of(game: &Game) -> String {
    game.rules.tiles.write_hand(&game.view().hand)
}

fn board_of(game: &Game) -> Option<u32> {
    let board = game.state().board();
    (!board.is_empty()).then(|| crc32fast::hash(cgp::board(board, &game.rules.tiles).as_bytes()))
}

/// Notes how far the game has come, and whether it is `helped`.
pub fn note(game: &Game, context: Context, helped: bool) {
    let Some(key) = key(game, context) else { return };
    let (turn, over) = (game.state().turn as u32, game.state().is_over());
    let (rack, board) = if over { Default::default() } else { (rack_of(game), board_of(game)) };
    let update = |deals: &mut Vec<SeenDeal>| {
        let old = deals.extract_if(.., |deal| deal.key == key).next().unwrap_or_default();
        let (turn, over) = (turn, over).max((old.turn, old.over));
        deals.push(SeenDeal { key, turn, over, helped: helped || old.helped, rack, board });
    };
    context.home.update_deals(update).ok();
}

/// Advice is help with a game that was put aside if it is about that game's board or rack, or about
/// `named` tiles that lack at most one of that rack.
pub fn note_advice(game: &Game, named: Option<&str>, context: Context) {
    let tiles = named.map_or_else(|| rack_of(game), |tiles| tiles.to_uppercase().replace('_', "?"));
    let board = board_of(game);
    let is_about = |deal: &SeenDeal| {
        let mut lacking = deal.rack.clone();
        tiles.chars().for_each(|tile| lacking = lacking.replacen(tile, "", 1));
        let is_its_rack = deal.rack.chars().count() >= SHORTEST_TELLING_RACK
            && lacking.chars().count() <= usize::from(named.is_some());
        !deal.helped && (is_its_rack || (board.is_some() && deal.board == board))
    };
    if context.interactive && context.home.seen_deals().iter().any(is_about) {
        let mark = |deal: &mut SeenDeal| deal.helped |= is_about(deal);
        context.home.update_deals(|deals| deals.iter_mut().for_each(mark)).ok();
    }
}

pub fn had_help(game: &Game, context: Context) -> bool {
    find(game, context).is_some_and(|deal| deal.helped)
}

/// For a game that is being opened: whether its player has had help, or has seen what comes next.
pub fn is_spoilt(game: &Game, context: Context) -> bool {
    let here = (game.state().turn as u32, false);
    find(game, context).is_some_and(|deal| deal.helped || (deal.turn, deal.over) > here)
}
