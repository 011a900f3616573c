//! The README's picture, which is a terminal's screen at the end of a game.

use std::fmt::Write;
use std::path::Path;

use vt100::{Cell, Color, Screen};

use crate::pty::Terminal;

const GAME: &str = "8,8 8,6 9,9 9,7 10,8 10,9 9,10 8,10 6,8 7,8 11,8 7,6 11,10 11,9 12,8 9,8 10,10 6,5 8,7 \
    11,11 13,8 14,8 12,9 10,11 13,10 12,10 10,7 9,6 14,11";
const SIZE: (u16, u16) = (62, 22);
/// A cell of a 15-pixel monospaced font, at a height where its box lines meet.
const CELL: (u16, u16) = (9, 17);
const MARGIN: u16 = 12;
const INK: &str = "#e4e4e4";
const PAPER: &str = "#1c1c1c";

/// The program uses only the 256-colour palette's cube and greys, which no theme changes.
fn rgb(colour: Color) -> Option<String> {
    let Color::Idx(index @ 16..) = colour else { return None };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// Each character is placed on its own, so that the picture holds in whatever font shows it.
fn svg(screen: &Screen) -> Result<String, std::fmt::Error> {
    let (width, height) = (SIZE.0 * CELL.0 + 2 * MARGIN, SIZE.1 * CELL.1 + 2 * MARGIN);
    let (mut backgrounds, mut glyphs) = (String::new(), String::new());
    for row in 0..SIZE.1 {
        let cells = (0..SIZE.0).map(|column| (MARGIN + column * CELL.0, screen.cell(row, column).unwrap()));
        let (cells, y): (Vec<(u16, &Cell)>, _) = (cells.collect(), MARGIN + row * CELL.1);
        for run in cells.chunk_by(|a, b| a.1.bgcolor() == b.1.bgcolor()) {
            let (x, width, height) = (run[0].0, run.len() as u16 * CELL.0, CELL.1);
            if let Some(fill) = rgb(run[0].1.bgcolor()) {
                writeln!(
                    backgrounds,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#
                )?;
            }
        }
        let inked = Vec::from_iter(cells.iter().filter(|(_, cell)| !cell.contents().trim().is_empty()));
        for run in inked.chunk_by(|a, b| (a.1.fgcolor(), a.1.bold()) == (b.1.fgcolor(), b.1.bold())) {
            let fill = rgb(run[0].1.fgcolor()).unwrap_or(INK.into());
            let weight = if run[0].1.bold() { r#" font-weight="bold""# } else { "" };
            write!(glyphs, r#"<g transform="translate(0 {})" fill="{fill}"{weight}>"#, y + 13)?;
            for (x, cell) in run {
                write!(glyphs, r#"<text x="{x}">{}</text>"#, cell.contents().replace('>', "&gt;"))?;
            }
            glyphs += "</g>\n";
        }
    }
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
<g shape-rendering="crispEdges">
{backgrounds}</g>
<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">
{glyphs}</g>
</svg>
"#
    ))
}

#[test]
fn the_picture_shows_what_the_program_prints() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "play --names Ann,Bo --color always", SIZE, &[]);
    GAME.split(' ').for_each(|point| terminal.enter(point));
    let (picture, path) =
        (svg(terminal.screen.screen()).unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/game.svg"));
    if std::env::var_os("REDRAW").is_some() {
        std::fs::write(&path, &picture).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == picture, "redraw it: REDRAW=1 cargo test picture");
}
