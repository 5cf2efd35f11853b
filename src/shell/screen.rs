//! The screen above the prompt while a line is typed. The shell draws it itself: the line editor
//! draws only its own row.

use super::live::Live;
use rustyline::ExternalPrinter;
use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

const WATCH_EVERY: Duration = Duration::from_millis(100);
/// Up a row and down again. It changes nothing, but the editor draws its line again after it.
const NUDGE: &str = "\x1b[A\n";

/// Shared by the editor's helper, which draws after each key, and a thread that draws when the
/// window or a clock changes. It holds nothing between lines.
#[derive(Default)]
pub struct Screen(Mutex<Option<Live>>);

impl Screen {
    pub fn live(&self) -> MutexGuard<'_, Option<Live>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Brings the screen up to date, and says whether the prompt and the line must be drawn again.
    pub fn paint(&self) -> bool {
        let mut live = self.live();
        let (keys, is_whole) = live.as_mut().map(Live::paint).unwrap_or_default();
        write(&keys);
        is_whole
    }

    pub fn end_line(&self) {
        self.live().iter().for_each(|live| write(&live.end()));
    }

    /// Starts the thread, which ends when the screen is dropped.
    pub fn watch(self: &Arc<Screen>, printer: impl ExternalPrinter + Send + 'static) {
        let screen = Arc::downgrade(self);
        std::thread::spawn(move || watch(&screen, printer));
    }
}

/// The editor takes the resize signal for itself and tells nobody, so the size is polled.
fn watch(screen: &Weak<Screen>, mut printer: impl ExternalPrinter) {
    let (began, mut second) = (Instant::now(), 0);
    while let Some(screen) = screen.upgrade() {
        let has_ticked = std::mem::replace(&mut second, began.elapsed().as_secs()) != second;
        let is_stale = screen.live().as_ref().is_some_and(|live| live.is_stale(has_ticked));
        if is_stale && screen.paint() {
            printer.print(NUDGE.to_owned()).ok();
        }
        std::thread::sleep(WATCH_EVERY);
    }
}

/// In one piece. If the terminal has gone, the editor is about to find that out.
fn write(keys: &str) {
    if !keys.is_empty() {
        let mut stdout = anstream::AutoStream::always(std::io::stdout().lock());
        stdout.write_all(keys.as_bytes()).and_then(|()| stdout.flush()).ok();
    }
}
