//! The keys that mean more than the line editor knows.

use super::live::Paging;
use super::screen::Screen;
use super::snapshot::Nudge;
use crate::commands::Way;
use rustyline::history::History;
use rustyline::{
    Cmd, ConditionalEventHandler, Editor, Event, EventContext, EventHandler, Helper, KeyCode,
    KeyEvent, Modifiers, RepeatCount,
};
use std::sync::{Arc, Mutex, PoisonError};

/// What a key asks of the shell. The editor's helper finds it when the editor next calls on it.
#[derive(Clone, Copy)]
pub enum Request {
    /// The place before, where Tab gives the next.
    StepBack,
    Nudge(Nudge),
    Page(Paging),
    Walk(Way),
    Redraw,
    Cancel,
}

#[derive(Default)]
pub struct Keys {
    request: Mutex<Option<Request>>,
}

impl Keys {
    pub fn take(&self) -> Option<Request> {
        self.request.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

struct Handler {
    keys: Arc<Keys>,
    request: Request,
    /// What the editor is to do about it; `None` leaves the key its usual meaning too.
    command: Option<Cmd>,
    key: KeyEvent,
    screen: Arc<Screen>,
}

impl ConditionalEventHandler for Handler {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        let (live, is_empty) = (self.screen.live(), context.line().is_empty());
        let way = match self.key.0 {
            KeyCode::Char(' ') if !is_empty || live.as_ref()?.pages() == 1 => return None,
            KeyCode::PageUp => Some(Way::Back),
            KeyCode::PageDown => Some(Way::Forward),
            _ => None,
        };
        let (request, command) =
            match way.filter(|&way| is_empty && live.iter().any(|it| it.walks(way))) {
                Some(way) => (Request::Walk(way), Some(Cmd::AcceptLine)),
                None => (self.request, self.command.clone()),
            };
        *self.keys.request.lock().unwrap_or_else(PoisonError::into_inner) = Some(request);
        command
    }
}

pub fn bind<H: Helper, I: History>(editor: &mut Editor<H, I>, screen: &Arc<Screen>) -> Arc<Keys> {
    let plain = |code| KeyEvent(code, Modifiers::NONE);
    let nudge = |key, nudge| (key, Request::Nudge(nudge), Some(Cmd::Complete));
    let shift = |code, rows, columns| {
        nudge(KeyEvent(code, Modifiers::SHIFT), Nudge::Move { rows, columns })
    };
    let page = |key, paging| (key, Request::Page(paging), Some(Cmd::Repaint));
    let bindings = [
        // The editor's own interruption would scroll the window.
        (KeyEvent::ctrl('C'), Request::Cancel, Some(Cmd::AcceptLine)),
        (plain(KeyCode::BackTab), Request::StepBack, Some(Cmd::Complete)),
        (KeyEvent::ctrl('L'), Request::Redraw, Some(Cmd::ClearScreen)),
        // Other programs will have used the screen by the time that this one goes on.
        (KeyEvent::ctrl('Z'), Request::Redraw, None),
        shift(KeyCode::Up, -1, 0),
        shift(KeyCode::Down, 1, 0),
        shift(KeyCode::Left, 0, -1),
        shift(KeyCode::Right, 0, 1),
        nudge(KeyEvent::ctrl('T'), Nudge::Turn),
        page(KeyEvent::from(' '), Paging::Next),
        page(plain(KeyCode::PageDown), Paging::Next),
        page(plain(KeyCode::PageUp), Paging::Previous),
        page(plain(KeyCode::Esc), Paging::Last),
    ];
    let keys = Arc::new(Keys::default());
    for (key, request, command) in bindings {
        let handler = Handler { keys: keys.clone(), request, command, key, screen: screen.clone() };
        editor.bind_sequence(key, EventHandler::Conditional(Box::new(handler)));
    }
    keys
}
