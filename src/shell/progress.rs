//! Running a command so that a person can follow it and stop it.

use super::output::Output;
use super::signals::Interrupts;
use crate::commands::Command;
use crate::session::{Error, Session};
use crate::text::{Look, Text, drawn};
use crate::view::Reply;
use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// Quick work shows no bar at all.
const DELAY: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(100);
const BAR: usize = 20;
const CLEAR_LINE: &str = "\r\x1b[K";

/// A session whose long work shows a bar on the terminal and stops on Ctrl-C.
pub struct Interruptible {
    pub session: Session,
    interrupts: Interrupts,
    bar: Arc<Mutex<Bar>>,
}

struct Bar {
    due: Instant,
    drawn: bool,
}

impl Interruptible {
    pub fn new(mut session: Session, output: &Output) -> Interruptible {
        let bar = Arc::new(Mutex::new(Bar { due: Instant::now(), drawn: false }));
        if output.shows_progress() {
            let bar = bar.clone();
            session.report_progress_to(Arc::new(move |done, status| {
                // A worker never waits to draw.
                bar.try_lock().iter_mut().for_each(|bar| bar.draw(done, status));
            }));
        }
        Interruptible { interrupts: Interrupts::catch(session.stop_flag()), session, bar }
    }

    pub fn execute(&mut self, command: Command) -> Result<Reply, Error> {
        let bar = || self.bar.lock().unwrap_or_else(PoisonError::into_inner);
        bar().due = Instant::now() + DELAY;
        let outcome = self.interrupts.during(|| self.session.execute(command));
        if std::mem::take(&mut bar().drawn) {
            show(CLEAR_LINE);
        }
        outcome
    }

    /// With a look, what long work has ready is printed as it goes. The next frame draws over it.
    pub fn narrate(&mut self, look: Option<Look>) {
        let bar = self.bar.clone();
        self.session.narrator = look.map(|look| {
            Arc::new(move |line: Text| {
                let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
                show(&format!("{CLEAR_LINE}{}", drawn(look, |page| page.say(line))));
                bar.drawn = false;
            }) as _
        });
    }

    /// Whether Ctrl-C came during the last command.
    pub fn was_interrupted(&self) -> bool {
        self.interrupts.came()
    }

    /// Keeps Ctrl-C between commands from ending the program.
    pub fn outlive_interrupts(&mut self) {
        self.interrupts.always_catch();
    }
}

impl Bar {
    fn draw(&mut self, done: f32, status: &str) {
        if Instant::now() < self.due {
            return;
        }
        *self = Bar { due: Instant::now() + REDRAW, drawn: true };
        let filled = (done.clamp(0.0, 1.0) * BAR as f32) as usize;
        let status: String = status.chars().take(40).collect();
        show(&format!("{CLEAR_LINE}[{:<BAR$}] {status} (Ctrl-C stops)", "=".repeat(filled)));
    }
}

fn show(text: &str) {
    anstream::AutoStream::always(std::io::stderr()).write_all(text.as_bytes()).ok();
}
