//! A step of the history in a few words.

use super::moves::{log_row, setup_command};
use crate::game::{Event, Finish, Game, StepId};

/// A step in a few words: its first deed, which is the player's own.
pub fn step_label(game: &Game, id: StepId) -> String {
    let events = &game.history.step(id).events;
    if id == StepId::ROOT {
        return "start".to_owned();
    } else if events.contains(&Event::Ended(Finish::Resigned)) {
        return "resign".to_owned();
    } else if let Some(entry) = game.entries(&[id]).first() {
        let event = log_row(game, entry);
        return match event.kind {
            _ if events.contains(&Event::Ended(Finish::Called)) => "finish".to_owned(),
            _ if event.score.0 == 0 => event.written,
            _ => format!("{} {:+}", event.written, event.score.0),
        };
    }
    let command = events.iter().rev().find_map(|event| setup_command(event, &game.rules));
    match command {
        Some(_) if !game.shows_tiles_of(game.state().to_move) => "tiles set".to_owned(),
        command => command.unwrap_or_else(|| "finish".to_owned()),
    }
}
