//! Giving a rack to a recorded turn after later turns have been typed in.

use crate::game::{Draft, Entry, EntryKind, Event, Game, History, IllegalMove, StepId};
use crate::tiles::Tiles;

impl Game {
    /// The history in which `entry`, a recorded move of the current line, is made from `hand`.
    /// All else happens exactly as before, or else the error gives the turn that no longer can.
    pub fn history_with_rack(
        &self,
        entry: &Entry,
        hand: Tiles,
    ) -> Result<History, (usize, IllegalMove)> {
        let (old, line) = (&self.history, self.history.current_line());
        let later: Vec<StepId> = line.into_iter().skip_while(|&id| id != entry.step).collect();
        let step = old.step(entry.step);
        let parent = step.parent.unwrap_or(StepId::ROOT);
        let before_move = step.events.iter().position(Event::is_move).unwrap_or_default();

        let mut draft = Draft::new(&self.rules, &old.state_at(parent));
        copy(&mut draft, &step.events[..before_move])?;
        give_rack(&mut draft, entry, hand).map_err(|illegal| (entry.turn(), illegal))?;
        let mut history = old.clone();
        let (events, state) = draft.into_parts();
        let mut last = history.attach(parent, events, state);
        let mut cursor = if old.cursor() == parent { last } else { old.cursor() };
        for &id in &later {
            let skipped = if id == entry.step { before_move } else { 0 };
            let mut draft = Draft::new(&self.rules, &history.state_at(last));
            copy(&mut draft, &old.step(id).events[skipped..])?;
            let (events, state) = draft.into_parts();
            last = history.attach(last, events, state);
            history.notes_mut(last).clone_from(&old.step(id).notes);
            for (name, _) in old.marks().iter().filter(|&(_, &marked)| marked == id) {
                history.mark(name, last);
            }
            if id == old.cursor() {
                cursor = last;
            }
        }
        history.go_to(last);
        history.go_to(cursor);
        // The old steps say nothing that the new ones lack, unless side lines hang from them.
        if later.iter().all(|&id| old.step(id).children.len() <= 1) {
            history.delete(entry.step);
        }
        Ok(history)
    }
}

fn give_rack(draft: &mut Draft, entry: &Entry, hand: Tiles) -> Result<(), IllegalMove> {
    draft.set_hand(entry.seat, hand)?;
    let used = match &entry.kind {
        EntryKind::Exchange(given) => given.known.clone(),
        _ => entry.laid().map(|play| play.spent()).unwrap_or_default(),
    };
    let (rack, tiles) = (draft.state().rack(entry.seat), &draft.rules.tiles);
    let missing = used.without(rack.known.iter());
    if missing.len() > rack.unknown {
        let (missing, hand) = (tiles.write_hand(&missing), tiles.write_hand(&rack.known));
        return Err(IllegalMove::NotInHand { missing, hand });
    }
    Ok(())
}

fn copy(draft: &mut Draft, events: &[Event]) -> Result<(), (usize, IllegalMove)> {
    for event in events {
        // Nothing is drawn on a sheet, so the order of its bag means nothing.
        if !(draft.state().recording && matches!(event, Event::BagShuffled(_))) {
            let turn = draft.state().turn + 1;
            draft.push(event.clone()).map_err(|illegal| (turn, illegal))?;
        }
    }
    Ok(())
}
