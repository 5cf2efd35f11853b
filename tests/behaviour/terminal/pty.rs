//! The program on a pseudo-terminal, with a screen to read.

use crate::scratch::Scratch;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};
use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

/// Only a hung program takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    child: Child,
    ours: File,
    /// Held open so that its modes can be read after the program has gone.
    theirs: File,
    parser: vt100::Parser,
    printed: Vec<u8>,
}

impl Terminal {
    pub fn start(scratch: &Scratch, arguments: &[&str]) -> Terminal {
        let mut program = scratch.program();
        program.args(arguments);
        Terminal::of(program)
    }

    pub fn of(program: Command) -> Terminal {
        Terminal::sized(program, 80, 24)
    }

    pub fn sized(program: Command, columns: u16, rows: u16) -> Terminal {
        let mut terminal = Terminal::unprompted(program, columns, rows);
        terminal.wait_for_prompt();
        terminal
    }

    pub fn unprompted(mut program: Command, columns: u16, rows: u16) -> Terminal {
        let ours = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&ours, rustix::io::FdFlags::CLOEXEC).unwrap();
        grantpt(&ours).and_then(|()| unlockpt(&ours)).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let theirs = File::from(
            rustix::fs::open(ptsname(&ours, Vec::new()).unwrap(), flags, Mode::empty()).unwrap(),
        );
        set_size(&theirs, columns, rows);
        let end = || theirs.try_clone().unwrap();
        let child = program.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        let parser = emulator(columns, rows);
        Terminal { child, ours: ours.into(), theirs, parser, printed: Vec::new() }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        set_size(&self.theirs, columns, rows);
        self.signal(Signal::WINCH);
    }

    /// Types keys, and waits until the cursor's line holds that text.
    pub fn typing(&mut self, keys: &str, shown: &str) {
        self.send(keys);
        self.wait_until(shown, |terminal| terminal.cursor_line().contains(shown));
    }

    /// Ends the line with Ctrl-C.
    pub fn cancel(&mut self) {
        self.send("\x03");
        self.wait_for_prompt();
    }

    pub fn send(&mut self, keys: &str) {
        self.ours.write_all(keys.as_bytes()).unwrap();
    }

    /// Types a line, and waits until the shell asks for the next.
    pub fn run(&mut self, line: &str) {
        self.send(line);
        self.wait_until(line, |terminal| terminal.cursor_line().contains(line));
        self.send("\r");
        self.wait_for_prompt();
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |terminal| terminal.screen().contains(text));
    }

    pub fn wait_for_prompt(&mut self) {
        self.wait_until("a prompt", |terminal| {
            let cursor = terminal.cells().cursor_position().1.into();
            String::from_iter(terminal.cursor_line().chars().take(cursor)).trim_end().ends_with('>')
        });
    }

    pub fn wait_until(&mut self, what: &str, is_there: impl Fn(&Terminal) -> bool) {
        let start = Instant::now();
        while !is_there(self) {
            assert!(start.elapsed() < PATIENCE, "waiting for {what:?} on:\n{}", self.screen());
            self.read();
        }
    }

    /// Reads whatever is still on its way.
    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.read());
    }

    fn read(&mut self) {
        let pause = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
        if poll(&mut [PollFd::new(&self.ours, PollFlags::IN)], Some(&pause)) == Ok(1) {
            let mut buffer = [0; 1 << 16];
            let count = self.ours.read(&mut buffer).unwrap();
            self.parser.process(&buffer[..count]);
            self.printed.extend(&buffer[..count]);
        }
    }

    pub fn cursor_line(&self) -> String {
        self.row(self.cells().cursor_position().0.into())
    }

    pub fn row(&self, row: usize) -> String {
        self.cells().rows(0, self.size().0).nth(row).unwrap()
    }

    pub fn cells(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Columns and rows.
    pub fn size(&self) -> (u16, u16) {
        let (rows, columns) = self.cells().size();
        (columns.into(), rows.into())
    }

    /// Every byte that the program has written.
    pub fn printed(&self) -> &[u8] {
        &self.printed
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    /// Whether the headings and all the rows of a board of 15 are in view.
    pub fn shows_the_whole_board(&self) -> bool {
        let is_labelled = |row: usize| self.row(row).starts_with(&format!("{row:2} "));
        self.row(0).replace(' ', "").starts_with("123456789") && (1..=15).all(is_labelled)
    }

    /// All that was printed, what has scrolled away included.
    pub fn transcript(&self) -> String {
        let mut tall = emulator(self.size().0, 500);
        tall.process(&self.printed);
        tall.screen().contents()
    }

    pub fn is_coloured(&self) -> bool {
        let mut cells = (0..24).flat_map(|row| {
            (0..80).filter_map(move |column| self.parser.screen().cell(row, column))
        });
        cells.any(|cell| {
            (cell.fgcolor(), cell.bgcolor()) != (vt100::Color::Default, vt100::Color::Default)
        })
    }

    /// Whether it echoes and edits lines, as a system's shell expects to find it.
    pub fn is_usable(&self) -> bool {
        tcgetattr(&self.theirs).unwrap().local_modes.contains(LocalModes::ECHO | LocalModes::ICANON)
    }

    pub fn signal(&mut self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn wait(&mut self) -> ExitStatus {
        loop {
            self.read();
            if let Some(status) = self.child.try_wait().unwrap() {
                return status;
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

fn set_size(terminal: &File, columns: u16, rows: u16) {
    let size = Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    tcsetwinsize(terminal, size).unwrap();
}

fn emulator(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}
