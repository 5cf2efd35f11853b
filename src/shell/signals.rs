//! Ctrl-C during a command, and leaving the terminal usable when the program is told to end.

use signal_hook::consts::SIGINT;
use signal_hook::flag;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

pub struct Interrupts {
    stop: Arc<AtomicBool>,
    /// While this is set, Ctrl-C ends the program as usual: a script waiting for input must not hang.
    fatal: Arc<AtomicBool>,
    fatal_when_idle: bool,
}

impl Interrupts {
    pub fn catch(stop: Arc<AtomicBool>) -> Interrupts {
        let fatal = Arc::new(AtomicBool::new(true));
        // If they cannot be set, Ctrl-C keeps its usual meaning.
        flag::register_conditional_default(SIGINT, fatal.clone()).ok();
        flag::register(SIGINT, stop.clone()).ok();
        Interrupts { stop, fatal, fatal_when_idle: true }
    }

    pub fn always_catch(&mut self) {
        self.fatal_when_idle = false;
        self.fatal.store(false, SeqCst);
    }

    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        self.stop.store(false, SeqCst);
        self.fatal.store(false, SeqCst);
        let outcome = work();
        self.fatal.store(self.fatal_when_idle, SeqCst);
        outcome
    }

    pub fn came(&self) -> bool {
        self.stop.load(SeqCst)
    }
}

/// Puts the terminal back if the program is told to end. The prompt holds it in raw mode and is
/// blocked reading it, so that takes another thread. Every finished command is on disk already.
#[cfg(unix)]
pub struct TerminalGuard {
    signals: signal_hook::iterator::Handle,
    thread: Option<std::thread::JoinHandle<()>>,
}

#[cfg(unix)]
impl TerminalGuard {
    pub fn new() -> Option<TerminalGuard> {
        use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
        use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
        const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l\r\n";

        let usual = tcgetattr(std::io::stdin()).ok()?;
        let mut caught = signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGQUIT]).ok()?;
        let signals = caught.handle();
        let restore = move || {
            tcsetattr(std::io::stdin(), OptionalActions::Now, &usual).ok();
            // Not through `stdout()`'s lock, which a blocked write may hold.
            rustix::io::write(std::io::stdout(), BRACKETED_PASTE_OFF).ok();
        };
        // A release build aborts on a panic, so no destructor would do it.
        let (before_report, report) = (restore.clone(), std::panic::take_hook());
        std::panic::set_hook(Box::new(move |panic| {
            before_report();
            report(panic);
        }));
        let thread = std::thread::spawn(move || {
            for signal in caught.forever() {
                restore();
                signal_hook::low_level::emulate_default_handler(signal).ok();
            }
        });
        Some(TerminalGuard { signals, thread: Some(thread) })
    }
}

#[cfg(unix)]
impl Drop for TerminalGuard {
    fn drop(&mut self) {
        self.signals.close();
        self.thread.take().map(std::thread::JoinHandle::join);
    }
}

/// A Windows console's modes end with the window that is closed.
#[cfg(not(unix))]
pub struct TerminalGuard;

#[cfg(not(unix))]
impl TerminalGuard {
    pub fn new() -> Option<TerminalGuard> {
        Some(TerminalGuard)
    }
}
