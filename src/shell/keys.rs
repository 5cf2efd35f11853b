//! The keys that mean more than the line editor knows.

use rustyline::history::History;
use rustyline::{
    Cmd, ConditionalEventHandler, Editor, Event, EventContext, EventHandler, Helper, KeyCode,
    KeyEvent, Modifiers, RepeatCount,
};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

#[derive(Default)]
pub struct Flag(AtomicBool);

impl Flag {
    pub fn set(&self, raised: bool) {
        self.0.store(raised, SeqCst);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(SeqCst)
    }

    pub fn take(&self) -> bool {
        self.0.swap(false, SeqCst)
    }
}

/// What the key handlers and the editor's helper tell each other.
#[derive(Default)]
pub struct Flags {
    /// It is the pager's.
    pub paging: Flag,
    /// The line was ended by Ctrl-C.
    pub cancelled: Flag,
    /// The last Tab came with Shift.
    pub backwards: Flag,
    /// The history is being searched.
    pub searching: Flag,
    /// The window is to be drawn afresh.
    pub redraw: Flag,
}

type Action = fn(&Flags, &str) -> Option<Cmd>;

struct Handler(Arc<Flags>, Action);

impl ConditionalEventHandler for Handler {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        self.1(&self.0, context.line())
    }
}

/// Binds the keys, and gives the flags that they raise.
pub fn bind<H: Helper, I: History>(editor: &mut Editor<H, I>) -> Arc<Flags> {
    let plain = |code| KeyEvent(code, Modifiers::NONE);
    let actions: [(KeyEvent, Action); 8] = [
        // The editor's own interruption would leave the preview on the screen.
        (KeyEvent::ctrl('C'), |flags, _| {
            flags.cancelled.set(true);
            Some(Cmd::AcceptLine)
        }),
        (plain(KeyCode::BackTab), |flags, _| {
            flags.backwards.set(true);
            Some(Cmd::Complete)
        }),
        (KeyEvent::ctrl('L'), |flags, _| {
            flags.redraw.set(true);
            Some(Cmd::ClearScreen)
        }),
        // Other programs will have used the screen by the time that this one goes on.
        (KeyEvent::ctrl('Z'), |flags, _| {
            flags.redraw.set(true);
            None
        }),
        (KeyEvent::ctrl('R'), |flags, _| {
            flags.searching.set(true);
            None
        }),
        (KeyEvent::from(' '), |flags, line| paging(flags, line, Cmd::AcceptLine)),
        (plain(KeyCode::PageDown), |flags, line| paging(flags, line, Cmd::AcceptLine)),
        (plain(KeyCode::Esc), |flags, line| paging(flags, line, Cmd::Interrupt)),
    ];
    let flags = Arc::new(Flags::default());
    for (key, action) in actions {
        editor.bind_sequence(
            key,
            EventHandler::Conditional(Box::new(Handler(flags.clone(), action))),
        );
    }
    flags
}

fn paging(flags: &Flags, line: &str, command: Cmd) -> Option<Cmd> {
    (flags.paging.is_raised() && line.is_empty()).then_some(command)
}
