//! What the reader's terminal can show, and how the reader likes to be told.

use crate::game::Form;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub color: bool,
    pub palette: Palette,
    /// The columns that text is wrapped to.
    pub width: usize,
    /// The window that the board must fit; a script has none.
    pub window: Option<Window>,
    /// Whether the terminal can redraw the screen as a line is typed.
    pub live: bool,
    /// Whether to draw with ASCII signs only.
    pub ascii: bool,
    /// Whether it is for a screen reader, which has no use for pictures.
    pub spoken: bool,
    /// The notation that the player last typed a play in.
    pub form: Option<Form>,
}

impl Look {
    /// For a pipe or a file.
    pub const PLAIN: Look = Look {
        color: false,
        palette: Palette::Extended,
        width: 80,
        window: None,
        live: false,
        ascii: false,
        spoken: false,
        form: None,
    };

    pub fn within(self, window: Window) -> Look {
        // Long lines are hard to read, however wide the terminal.
        Look { window: Some(window), width: window.columns.clamp(20, 100), ..self }
    }
}

/// The colours that a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// ANSI's eight.
    Basic,
    /// Xterm's 256.
    Extended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub columns: usize,
    pub rows: usize,
}

impl Window {
    /// For a terminal that does not know its size.
    pub const USUAL: Window = Window { columns: 80, rows: 24 };
}
