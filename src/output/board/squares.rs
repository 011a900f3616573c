//! Tic-tac-toe: marks in ruled squares.

use owo_colors::Style;

use super::canvas::{Canvas, frame_part};
use super::highlights::Highlights;
use super::pieces::{self, Numbers};
use crate::output::theme::{Theme, ink, palette};
use crate::rules::{Board, Point, Size};
use crate::settings::Glyphs;

/// The column of the frame's left edge, after a row's label.
const LEFT: usize = 3;
/// The last move, the result, the score and the prompt.
const ROWS_BELOW: usize = 4;

/// The columns and rows of a board with its labels.
fn extent(size: Size) -> (usize, usize) {
    (LEFT + 4 * size.width() as usize + 1, 2 * size.height() as usize + 2)
}

/// Squares take twice the room of points, which only a small board can spare.
pub(super) fn suit(theme: &Theme<'_>, size: Size) -> bool {
    let ((columns, rows), window) = (extent(size), theme.window());
    let is_small = size.height() <= 9 && size.width() <= 15;
    !theme.has_stones() && is_small && columns <= window.columns && rows + ROWS_BELOW <= window.rows
}

/// Whether they suit, and have room for move numbers of so many digits.
pub(super) fn hold(theme: &Theme<'_>, size: Size, digits: usize) -> bool {
    suit(theme, size) && digits <= 2
}

pub(super) fn draw(theme: &Theme<'_>, board: &Board, highlights: &Highlights, digits: usize) -> Canvas {
    let (size, (columns, rows)) = (board.size(), extent(board.size()));
    let mut canvas = Canvas::new(columns, rows, Style::new());
    let (crossings, across, upright) = match theme.glyphs {
        Glyphs::Stones => ([['╭', '┬', '╮'], ['├', '┼', '┤'], ['╰', '┴', '╯']], '─', '│'),
        _ => ([['+'; 3]; 3], '-', '|'),
    };
    for (column, row) in (1..rows).flat_map(|row| (LEFT..columns).map(move |column| (column, row))) {
        let glyph = match ((column - LEFT).is_multiple_of(4), row % 2 == 1) {
            (true, true) => crossings[frame_part(row, 1..=rows - 1)][frame_part(column, LEFT..=columns - 1)],
            (true, false) => upright,
            (false, true) => across,
            (false, false) => continue,
        };
        canvas.put((column, row), glyph, ink(palette::FAINT));
    }
    let cell_of = |point: Point| (LEFT + 4 * point.x as usize - 2, 2 * point.y as usize);
    for x in 1..=size.width() {
        canvas.put_label((cell_of(Point::new(x, 1)).0, 0), &theme.column_label(x), Style::new());
    }
    for y in 1..=size.height() {
        let label = theme.settings.row_label(y).to_string();
        canvas.put_label((1, cell_of(Point::new(1, y)).1), &label, Style::new());
    }
    let numbers = if digits > 0 { Numbers::Centred } else { Numbers::Hidden };
    pieces::draw(&mut canvas, theme, board, highlights, numbers, cell_of);
    canvas
}
