//! Hands that `hand TILES` left short. In GCG a short rack is a partly known one, so the real
//! sizes travel in a description: `4:7/3` says that after four events the seats hold 7 and 3.

use crate::formats::account::Account;
use crate::game::{Draft, EntryKind, Event, IllegalMove, Rack, SetBy, State};
use crate::tiles::Tiles;
use std::collections::BTreeMap;

/// By the number of events before them, and then by seat.
pub type HandSizes = BTreeMap<usize, Vec<usize>>;

/// The sizes wherever they do not follow from the moves.
pub fn write(account: &Account) -> String {
    let full = account.game.rules.hand_size;
    let sizes = |state: &State| state.seats().map(|seat| state.rack(seat).len()).collect();
    let mut expected = vec![full; account.game.players.len()];
    let (mut before_move, mut said) = (full, Vec::new());
    for done in 0..=account.rows.len() {
        let actual: Vec<usize> = sizes(account.state_after(done));
        if actual != expected {
            let sizes: Vec<String> = actual.iter().map(usize::to_string).collect();
            said.push(format!("{done}:{}", sizes.join("/")));
        }
        expected = actual;
        let Some(entry) = account.rows.get(done).map(|row| &row.entry) else { break };
        let size = &mut expected[entry.seat.0];
        if entry.is_move() {
            before_move = *size;
            let laid = entry.laid().map_or(0, |play| play.len());
            *size = (size.saturating_sub(laid) + entry.before.bag_count()).min(full);
        } else if entry.kind == EntryKind::Withdrawn {
            *size = before_move;
        }
    }
    said.join(" ")
}

pub fn read(text: &str) -> Option<HandSizes> {
    let entry = |entry: &str| {
        let (done, sizes) = entry.split_once(':')?;
        let sizes = sizes.split('/').map(|size| size.parse::<u16>().ok().map(usize::from));
        Some((done.parse().ok()?, sizes.collect::<Option<_>>()?))
    };
    text.split_whitespace().map(entry).collect()
}

/// Racks shrink first, which frees the tiles that others grow by.
pub fn resize(draft: &mut Draft, sizes: &[usize]) -> Result<(), IllegalMove> {
    let mut wanted: Vec<_> = draft.state().seats().zip(sizes.iter().copied()).collect();
    wanted.retain(|&(seat, size)| draft.state().rack(seat).len() != size);
    tiny_sort::stable::sort_by_key(&mut wanted, |&(seat, size)| {
        size > draft.state().rack(seat).len()
    });
    for (seat, size) in wanted {
        let known = &draft.state().rack(seat).known;
        let known = if known.len() <= size { known.clone() } else { Tiles::default() };
        let rack = Rack { unknown: size - known.len(), known };
        draft.push(Event::HandSet { seat, rack, by: SetBy::Record })?;
    }
    Ok(())
}
