//! What the terminal is like: its size, its colours and its characters.

use crate::text::{Palette, Window};

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// Whether it cannot move its cursor. These are the terminals that rustyline edits no line on.
pub fn is_dumb() -> bool {
    variable("TERM").is_some_and(|term| ["dumb", "cons25", "emacs"].contains(&term.as_str()))
}

/// The colours that `TERM` and `COLORTERM` promise; `None` for a monochrome terminal.
pub fn palette() -> Option<Palette> {
    const RICH: [&str; 8] =
        ["256", "direct", "truecolor", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
    // Windows sets no `TERM`.
    let Some(term) = variable("TERM") else { return Some(Palette::Extended) };
    if term.starts_with("vt") && !term.starts_with("vte")
        || term.ends_with("-m")
        || term.ends_with("-mono")
    {
        None
    } else if variable("COLORTERM").is_some() || RICH.iter().any(|name| term.contains(name)) {
        Some(Palette::Extended)
    } else {
        Some(Palette::Basic)
    }
}

/// Whether the locale has no Unicode, or is one whose fonts draw signs such as `·` double width.
pub fn needs_ascii() -> bool {
    ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).is_some_and(|locale| {
        let locale = locale.to_lowercase();
        let language = locale.split(['_', '.']).next().unwrap_or_default();
        let is_unicode = locale.replace('-', "").contains("utf8");
        ["ja", "ko", "zh"].contains(&language) || !is_unicode
    })
}

/// The window as it is now, if the terminal tells.
#[cfg(unix)]
pub fn window() -> Option<Window> {
    let size = rustix::termios::tcgetwinsize(std::io::stdout()).ok()?;
    let (columns, rows) = (size.ws_col.into(), size.ws_row.into());
    (columns > 0 && rows > 0).then_some(Window { columns, rows })
}

/// Here only the line editor can ask, between lines.
#[cfg(not(unix))]
pub fn window() -> Option<Window> {
    None
}

/// Runs `work` with keys not echoed. Typed ahead, they would spoil the frame.
#[cfg(unix)]
pub fn without_echo<T>(work: impl FnOnce() -> T) -> T {
    use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};
    struct Restore(Termios);
    impl Drop for Restore {
        fn drop(&mut self) {
            tcsetattr(std::io::stdin(), OptionalActions::Now, &self.0).ok();
        }
    }
    let usual = tcgetattr(std::io::stdin()).ok().filter(|_| !is_dumb()).map(Restore);
    if let Some(Restore(usual)) = &usual {
        let mut silent = usual.clone();
        silent.local_modes.remove(LocalModes::ECHO);
        tcsetattr(std::io::stdin(), OptionalActions::Now, &silent).ok();
    }
    work()
}

/// A Windows console echoes keys only as they are read.
#[cfg(not(unix))]
pub fn without_echo<T>(work: impl FnOnce() -> T) -> T {
    work()
}
