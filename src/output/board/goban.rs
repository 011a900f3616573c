//! Gomoku: stones on the crossings of a wooden board, as widely spaced as the window allows.

use super::canvas::{Canvas, Cell, INNER, LAST, frame_part};
use super::highlights::{Highlights, Note};
use super::pieces::{self, Numbers, Spacing, digits_of};
use crate::output::palette;
use crate::output::theme::Theme;
use crate::rules::{Board, Point, Size};
use crate::settings::Labels;

/// The columns of a row's label.
const LABEL: usize = 2;
/// The title above a board, and the lines that may follow it up to the prompt.
const ROWS_AROUND: usize = 6;

const CROSSINGS: [[char; 3]; 3] = [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']];

/// The closest spacing, with no room for a bracket after the last column.
pub(super) fn least_columns(size: Size) -> usize {
    LABEL + 2 * size.width() as usize
}

/// Whether the window holds a row whose points are so many columns apart.
fn has_room(theme: &Theme<'_>, size: Size, pitch: usize) -> bool {
    LABEL + theme.piece_columns() - 1 + pitch * size.width() as usize <= theme.window().columns
}

/// The columns from one point to the next, on a board without numbers.
fn plain_pitch(theme: &Theme<'_>, size: Size) -> usize {
    if has_room(theme, size, 3) { 3 } else { 2 }
}

/// Whether a column is left between two stones, for a bracket or a digit.
pub(super) fn has_gaps(theme: &Theme<'_>, size: Size) -> bool {
    plain_pitch(theme, size) > theme.piece_columns()
}

/// The columns from one point to the next, where each stone has a number of so many digits after it.
fn numbered_pitch(theme: &Theme<'_>, digits: usize) -> usize {
    theme.piece_columns() + digits + 1
}

pub(super) fn numbered_columns(theme: &Theme<'_>, size: Size, digits: usize) -> usize {
    LABEL + 1 + numbered_pitch(theme, digits) * size.width() as usize
}

/// The columns from one point to the next, for a line of play whose numbers have so many digits.
/// The board is spread out for them as far as the window allows.
fn line_pitch(theme: &Theme<'_>, size: Size, digits: usize) -> usize {
    let plain = plain_pitch(theme, size);
    let mut wider = plain + 1..=numbered_pitch(theme, digits);
    wider.rfind(|&pitch| has_room(theme, size, pitch)).unwrap_or(plain)
}

/// Whether each stone of a line of play has room for a number of so many digits.
pub(super) fn holds_line(theme: &Theme<'_>, size: Size, digits: usize) -> bool {
    theme.piece_columns() + digits <= line_pitch(theme, size, digits)
}

/// `digits` are those of the move numbers, and 0 if they are hidden.
pub(super) fn draw(theme: &Theme<'_>, board: &Board, highlights: &Highlights, digits: usize) -> Canvas {
    let layout = Layout::new(theme, board.size(), highlights, digits);
    let wood = theme.wood();
    let mut canvas = Canvas::new(layout.columns, layout.rows(), wood.ink(wood.grid));
    draw_lines(&mut canvas, theme, &layout);
    if theme.colour && theme.piece_columns() == 1 {
        clear_beside_stones(&mut canvas, theme, &layout, board);
    }
    draw_labels(&mut canvas, theme, &layout, highlights.last);
    let numbers = if digits > 0 { Numbers::After } else { Numbers::Hidden };
    let spacing = Spacing { numbers, point_columns: layout.pitch };
    pieces::draw(&mut canvas, theme, board, highlights, spacing, |point| layout.cell_of(point));
    canvas
}

/// Where the parts of a board go.
struct Layout {
    size: Size,
    columns: usize,
    pitch: usize,
    /// The columns after a row's last stone that its number may take.
    overhang: usize,
    /// The column of the first point.
    left: usize,
    has_right_labels: bool,
    /// Two, where labels of two digits are staggered so as not to touch.
    label_rows: usize,
    /// The rows of labels above the board. Those below it are the last to scroll away, and always there.
    top: usize,
}

impl Layout {
    fn new(theme: &Theme<'_>, size: Size, highlights: &Highlights, digits: usize) -> Self {
        let window = theme.window();
        let width = size.width() as usize;
        let line_digits = highlights.last_of_line().map_or(0, digits_of);
        let pitch = match (digits, line_digits) {
            (0, 0) => plain_pitch(theme, size),
            (0, _) => line_pitch(theme, size, line_digits),
            _ => numbered_pitch(theme, digits),
        };
        // A line's number in the last column would run into the row's label.
        let is_outermost =
            |&(point, _, note): &(Point, _, Note)| point.x == size.width() && matches!(note, Note::Number(_));
        let overhang = if highlights.notes.iter().any(is_outermost) { line_digits } else { digits };
        // From the bracket before the first point to the one after the last.
        let span = theme.piece_columns() + pitch * (width - 1) + overhang + 2;
        let spare = window.columns.saturating_sub(LABEL + span);
        let has_right_labels = spare >= LABEL + 2;
        let margin = usize::from(spare >= 1);
        let columns = margin + LABEL + span + if has_right_labels { LABEL + margin } else { 0 };
        let is_staggered = pitch == 2 && width > 9 && theme.settings.labels() == Labels::Numbers;
        let label_rows = 1 + usize::from(is_staggered);
        let has_top = size.height() as usize + 2 * label_rows + ROWS_AROUND <= window.rows;
        Self {
            size,
            columns: columns.min(window.columns.max(least_columns(size))),
            pitch,
            overhang,
            left: margin + LABEL + theme.piece_columns(),
            has_right_labels,
            label_rows,
            top: if has_top { label_rows } else { 0 },
        }
    }

    fn rows(&self) -> usize {
        self.top + self.size.height() as usize + self.label_rows
    }

    fn cell_of(&self, point: Point) -> Cell {
        (self.left + self.pitch * (point.x as usize - 1), self.top + point.y as usize - 1)
    }
}

/// Lines need wood behind them: in the stones' own ink they would drown them, so there dots stand in.
fn draw_lines(canvas: &mut Canvas, theme: &Theme<'_>, layout: &Layout) {
    let size = layout.size;
    let wood = theme.wood();
    let has_frame = theme.has_box_lines();
    let has_grid = has_frame && theme.colour;
    let style = wood.ink(if has_grid { wood.grid } else { wood.dot });
    for point in size.points() {
        let (column, row) = layout.cell_of(point);
        let across = frame_part(point.x, 1..=size.width());
        let down = frame_part(point.y, 1..=size.height());
        if is_star(size, point) {
            canvas.put((column, row), if has_grid { '╋' } else { '+' }, style);
        } else if !has_frame {
            canvas.put((column, row), '.', style);
        } else if across == INNER && down == INNER && !has_grid {
            canvas.put((column, row), '·', style);
        } else {
            canvas.put((column, row), CROSSINGS[down][across], style);
        }
        let is_on_line = has_grid || (has_frame && down != INNER);
        if is_on_line && across != LAST {
            for step in 1..layout.pitch {
                canvas.put((column + step, row), '─', style);
            }
        }
    }
}

/// A small stone is easier to see with bare wood on either side.
fn clear_beside_stones(canvas: &mut Canvas, theme: &Theme<'_>, layout: &Layout, board: &Board) {
    let wood = theme.wood();
    for (point, _) in board.stones() {
        let (column, row) = layout.cell_of(point);
        canvas.put((column - 1, row), ' ', wood.ink(wood.grid));
        canvas.put((column + 1, row), ' ', wood.ink(wood.grid));
    }
}

/// The labels of the last move are picked out, as a second way to find it.
fn draw_labels(canvas: &mut Canvas, theme: &Theme<'_>, layout: &Layout, last: Option<Point>) {
    let wood = theme.wood();
    let plain = wood.ink(wood.label);
    let bright = wood.ink(palette::BLACK).bold();
    let size = layout.size;
    let bottom = layout.rows() - layout.label_rows;
    for x in 1..=size.width() {
        let (column, _) = layout.cell_of(Point::new(x, 1));
        let label = theme.column_label(x);
        let style = if last.is_some_and(|last| last.x == x) { bright } else { plain };
        let outwards = usize::from(layout.label_rows == 2 && x > 9 && x % 2 == 0);
        if let Some(above) = layout.top.checked_sub(1 + outwards) {
            canvas.put_label((column, above), &label, style);
        }
        canvas.put_label((column, bottom + outwards), &label, style);
    }
    for y in 1..=size.height() {
        let (end, row) = layout.cell_of(Point::new(size.width(), y));
        let label = theme.settings.row_label(y).to_string();
        let style = if last.is_some_and(|last| last.y == y) { bright } else { plain };
        canvas.put_label((layout.left - theme.piece_columns() - 1, row), &label, style);
        if layout.has_right_labels {
            canvas.put_label((end + layout.overhang + 1 + label.len(), row), &label, style);
        }
    }
}

/// Star points as on a real board: five on 15x15, nine on 19x19, none on a small one.
pub(crate) fn is_star(size: Size, point: Point) -> bool {
    let shorter = size.shorter_side();
    let inset = if shorter >= 13 { 4 } else { 3 };
    let outer = |line: i32, side: i32| line == inset || line == side + 1 - inset;
    let middle = |line: i32, side: i32| 2 * line == side + 1;
    let outer_x = outer(point.x, size.width());
    let outer_y = outer(point.y, size.height());
    let middle_x = middle(point.x, size.width());
    let middle_y = middle(point.y, size.height());
    let in_corner = outer_x && outer_y;
    let in_centre = middle_x && middle_y;
    let on_side = (outer_x && middle_y) || (middle_x && outer_y);
    (shorter >= 9 && (in_corner || in_centre)) || (shorter >= 17 && on_side)
}
