//! The screen above the prompt while a line is typed. The shell draws it itself: the line editor
//! draws only its own row, and is made to draw that again afterwards.

use super::live::Live;
use super::terminal;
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

    /// Writes the escape sequences that `keys` gives, and says whether there were any. They begin and
    /// end in the first column of the prompt's row, so the line must then be drawn again.
    pub fn draw(&self, keys: impl FnOnce(&mut Live) -> String) -> bool {
        let mut live = self.live();
        let keys = live.as_mut().map(keys).unwrap_or_default();
        if !keys.is_empty() {
            let mut stdout = anstream::AutoStream::always(std::io::stdout().lock());
            // If the terminal has gone, the editor is about to find that out.
            stdout.write_all(format!("\r{keys}").as_bytes()).and_then(|()| stdout.flush()).ok();
        }
        !keys.is_empty()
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
        let is_due = |live: &Live| {
            (has_ticked && live.has_clock())
                || terminal::window().is_some_and(|now| live.look().window != Some(now))
        };
        if screen.draw(|live| if is_due(live) { live.paint(false) } else { String::new() }) {
            printer.print(NUDGE.to_owned()).ok();
        }
        std::thread::sleep(WATCH_EVERY);
    }
}
