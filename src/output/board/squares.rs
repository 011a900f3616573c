//! Tic-tac-toe: marks in ruled squares.

use super::canvas::{Canvas, frame_part};
use super::highlights::Highlights;
use super::pieces::{self, Numbers, Spacing};
use crate::output::theme::Theme;
use crate::rules::{Board, Point, Size};

/// The column of the frame's left edge, after a row's label.
const LEFT: usize = 3;
/// The columns inside a square.
const SQUARE: usize = 3;
/// The last move, the result, the score and the prompt.
const ROWS_BELOW: usize = 4;

/// The glyphs of the lines around the squares.
struct Frame {
    crossings: [[char; 3]; 3],
    horizontal: char,
    vertical: char,
}

const ROUNDED: Frame =
    Frame {
        crossings: [['╭', '┬', '╮'], ['├', '┼', '┤'], ['╰', '┴', '╯']], horizontal: '─', vertical: '│'
    };
const ASCII: Frame = Frame { crossings: [['+'; 3]; 3], horizontal: '-', vertical: '|' };

/// The columns and rows of a board with its labels.
fn extent(size: Size) -> (usize, usize) {
    (LEFT + 4 * size.width() as usize + 1, 2 * size.height() as usize + 2)
}

/// Squares take twice the room of points, which only a small board can spare.
pub(super) fn fit(theme: &Theme<'_>, size: Size) -> bool {
    let (columns, rows) = extent(size);
    let window = theme.window();
    let is_small = size.height() <= 9 && size.width() <= 15;
    !theme.has_stones() && is_small && columns <= window.columns && rows + ROWS_BELOW <= window.rows
}

/// Whether they fit, and have room for move numbers of so many digits.
pub(super) fn fit_with_numbers(theme: &Theme<'_>, size: Size, digits: usize) -> bool {
    fit(theme, size) && digits <= 2
}

pub(super) fn draw(theme: &Theme<'_>, board: &Board, highlights: &Highlights, digits: usize) -> Canvas {
    let size = board.size();
    let (columns, rows) = extent(size);
    let wood = theme.wood();
    let label_style = wood.ink(wood.label);
    // The wood goes on for a column after the frame, where the window allows.
    let mut canvas = Canvas::new((columns + 1).min(theme.window().columns), rows, label_style);
    draw_frame(&mut canvas, theme, size);
    let cell_of = |point: Point| (LEFT + 4 * point.x as usize - 2, 2 * point.y as usize);
    for x in 1..=size.width() {
        canvas.put_label((cell_of(Point::new(x, 1)).0, 0), &theme.column_label(x), label_style);
    }
    for y in 1..=size.height() {
        let label = theme.settings.row_label(y).to_string();
        canvas.put_label((1, cell_of(Point::new(1, y)).1), &label, label_style);
    }
    let numbers = if digits > 0 { Numbers::Centred } else { Numbers::Hidden };
    pieces::draw(&mut canvas, theme, board, highlights, Spacing { numbers, point_columns: SQUARE }, cell_of);
    canvas
}

fn draw_frame(canvas: &mut Canvas, theme: &Theme<'_>, size: Size) {
    let wood = theme.wood();
    let (frame, colour) = if theme.has_box_lines() { (&ROUNDED, wood.grid) } else { (&ASCII, wood.dot) };
    let (columns, rows) = extent(size);
    for row in 1..rows {
        for column in LEFT..columns {
            let on_vertical = (column - LEFT).is_multiple_of(4);
            let on_horizontal = row % 2 == 1;
            let glyph = match (on_vertical, on_horizontal) {
                (true, true) => {
                    frame.crossings[frame_part(row, 1..=rows - 1)][frame_part(column, LEFT..=columns - 1)]
                }
                (true, false) => frame.vertical,
                (false, true) => frame.horizontal,
                (false, false) => continue,
            };
            canvas.put((column, row), glyph, wood.ink(colour));
        }
    }
}
