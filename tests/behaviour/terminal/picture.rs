//! `docs/shell.svg`: the shell's own screen, drawn cell by cell. `BLESS=1` draws it afresh.

use super::pty::Terminal;
use crate::scratch::{Scratch, in_project, is_blessing};
use vt100::{Cell, Color};

/// A cell's size and the margin, in pixels.
const WIDTH: usize = 10;
const HEIGHT: usize = 22;
const MARGIN: usize = 16;
const PAGE: [u8; 3] = [0x1c; 3];
const TEXT: [u8; 3] = [0xe4; 3];

#[test]
fn the_picture_in_the_manual_is_the_shell_as_it_looks() {
    let scratch = Scratch::new();
    let mut program = scratch.program();
    program.args(["--seed", "1"]).env("LC_ALL", "C.UTF-8");
    let mut shell = Terminal::of(program);
    for line in [
        "new 900 seed=4 deal=PLAYERTWODSINEJUZGAIOHCBMEFXOL",
        "play PLAYER 8 4 a",
        "moves 1",
        "1",
        "moves 1",
        "1",
    ] {
        shell.run(line);
    }
    shell.run("moves 5");
    shell.typing("\t", "(1 of");
    let (path, picture) = (in_project("docs/shell.svg"), svg(&shell));
    if is_blessing() {
        std::fs::write(&path, &picture).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == picture, "it is now:\n{}", shell.screen());
}

/// Xterm's colours from 16 on; the lower ones are each terminal's own.
pub fn rgb(color: Color) -> Option<[u8; 3]> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match color {
        Color::Idx(grey @ 232..) => Some([8 + 10 * (grey - 232); 3]),
        Color::Idx(index @ 16..) => Some([36, 6, 1].map(|unit| level((index - 16) / unit % 6))),
        _ => None,
    }
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn svg(shell: &Terminal) -> String {
    let (screen, columns) = (shell.cells(), shell.size().0);
    let (last, cursor) = screen.cursor_position();
    let x = |column: usize| MARGIN + column * WIDTH;
    let y = |row: u16| MARGIN + usize::from(row) * HEIGHT;
    let (width, height) = (x(columns.into()) + MARGIN, y(last + 1) + MARGIN);
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16">"#
        ),
        "<title>The shell, with a play being typed: its score, and its tiles on the board</title>"
            .to_owned(),
        format!(r#"<rect width="{width}" height="{height}" rx="8" fill="{}"/>"#, hex(PAGE)),
    ];
    for row in 0..=last {
        let cells: Vec<(usize, &Cell)> =
            (0..columns).filter_map(|column| screen.cell(row, column)).enumerate().collect();
        let style = |cell: &Cell| (cell.fgcolor(), cell.bgcolor(), cell.bold(), cell.dim());
        for run in cells.chunk_by(|a, b| style(a.1) == style(b.1)) {
            let (start, cell) = run[0];
            parts.extend(rgb(cell.bgcolor()).map(|fill| {
                let (x, y, width, fill) = (x(start), y(row), run.len() * WIDTH, hex(fill));
                format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{HEIGHT}" fill="{fill}" shape-rendering="crispEdges"/>"#)
            }));
            // Each character is placed by itself, so that any font lines up.
            let inked = || run.iter().filter(|(_, cell)| !cell.contents().trim().is_empty());
            let places: Vec<String> = inked().map(|&(column, _)| x(column).to_string()).collect();
            let text: String = inked().map(|(_, cell)| cell.contents()).collect();
            let (text, fill) = (
                text.replace('&', "&amp;").replace('<', "&lt;"),
                hex(rgb(cell.fgcolor()).unwrap_or(TEXT)),
            );
            let weight = if cell.bold() {
                r#" font-weight="bold""#
            } else if cell.dim() {
                r#" opacity="0.6""#
            } else {
                ""
            };
            parts.extend((!text.is_empty()).then(|| {
                format!(
                    r#"<text x="{}" y="{}" fill="{fill}"{weight}>{text}</text>"#,
                    places.join(" "),
                    y(row) + 17
                )
            }));
        }
    }
    let (x, y, fill) = (x(cursor.into()), y(last), hex(TEXT));
    parts.push(format!(r#"<rect x="{x}" y="{y}" width="2" height="{HEIGHT}" fill="{fill}"/>"#));
    parts.join("\n") + "\n</svg>\n"
}
