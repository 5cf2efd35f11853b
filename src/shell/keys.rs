//! The keys that mean more than the line editor knows, and the watch on the window's size.

use super::terminal;
use rustyline::history::History;
use rustyline::{
    Cmd, ConditionalEventHandler, Editor, Event, EventContext, EventHandler, ExternalPrinter,
    Helper, KeyCode, KeyEvent, Modifiers, RepeatCount,
};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

const WATCH_EVERY: Duration = Duration::from_millis(100);
/// Up a row and down again: it changes nothing, but the editor redraws its line after it.
const NUDGE: &str = "\x1b[A\n";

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

/// What the key handlers, the watching thread and the editor's helper tell each other.
#[derive(Default)]
pub struct Flags {
    /// A line is being typed.
    pub editing: Flag,
    /// A clock runs meanwhile.
    pub ticking: Flag,
    /// It is the pager's.
    pub paging: Flag,
    /// The line was ended by Ctrl-C.
    pub cancelled: Flag,
    /// The last Tab came with Shift.
    pub backwards: Flag,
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

/// Binds the keys and starts the watch, which ends when the editor and the flags are dropped.
pub fn bind<H: Helper, I: History>(editor: &mut Editor<H, I>) -> Arc<Flags> {
    let plain = |code| KeyEvent(code, Modifiers::NONE);
    let actions: [(KeyEvent, Action); 7] = [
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
    if let Ok(printer) = editor.create_external_printer() {
        let flags = Arc::downgrade(&flags);
        std::thread::spawn(move || watch(&flags, printer));
    }
    flags
}

fn paging(flags: &Flags, line: &str, command: Cmd) -> Option<Cmd> {
    (flags.paging.is_raised() && line.is_empty()).then_some(command)
}

/// Has the line redrawn when the window or a clock changes.
///
/// The editor takes the resize signal for itself and tells nobody, so the size is polled.
fn watch(flags: &Weak<Flags>, mut printer: impl ExternalPrinter) {
    let began = Instant::now();
    let mut known = (terminal::window(), 0);
    while let Some(flags) = flags.upgrade() {
        let second = if flags.ticking.is_raised() { began.elapsed().as_secs() } else { known.1 };
        let now = (terminal::window(), second);
        if flags.editing.is_raised() && std::mem::replace(&mut known, now) != now {
            printer.print(NUDGE.to_owned()).ok();
        }
        std::thread::sleep(WATCH_EVERY);
    }
}
