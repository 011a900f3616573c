//! What stands on a board: stones or marks, and the signs that point some of them out.
//!
//! Each sign has a shape as well as a colour, so that a board reads the same without colour.

use std::collections::{HashMap, HashSet};

use owo_colors::Style;

use super::canvas::{Canvas, Cell};
use super::highlights::{Highlights, Note};
use crate::output::theme::{Theme, ink, on, palette};
use crate::rules::{Board, Point, Side};
use crate::settings::Glyphs;

/// Where a stone's move number goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Numbers {
    Hidden,
    After,
    /// The mark and its number fill a square, and leave no room for brackets.
    Centred,
}

/// `cell_of` gives the cell of each point, which has a column to spare on either side.
pub(super) fn draw(
    canvas: &mut Canvas,
    theme: &Theme<'_>,
    board: &Board,
    highlights: &Highlights,
    numbers: Numbers,
    cell_of: impl Fn(Point) -> Cell,
) {
    let mut shown = HashMap::new();
    if numbers != Numbers::Hidden {
        for &(point, number) in &highlights.numbers {
            shown.insert(cell_of(point), number.to_string());
        }
    }
    let mut pen = Pen { canvas, theme, numbers, shown };
    for &point in &highlights.forbidden {
        pen.canvas.put(cell_of(point), forbidden_glyph(theme), warning(theme));
    }
    for &(point, sign) in &highlights.step {
        pen.note(cell_of(point), Side::First, Note::Mark(sign));
    }
    for (point, side) in board.stones() {
        pen.piece(cell_of(point), side, theme.piece_style(side));
    }
    for &point in &highlights.winning {
        if let Some(side) = board.get(point) {
            pen.bracketed(cell_of(point), side, ['[', ']'], winning(theme, side));
        }
    }
    for pair in highlights.winning.windows(2) {
        if let Some(side) = board.get(pair[0]) {
            pen.join(cell_of(pair[0].min(pair[1])), cell_of(pair[0].max(pair[1])), side);
        }
    }
    if let Some(point) = highlights.last
        && let Some(side) = board.get(point)
    {
        if highlights.winning.contains(&point) {
            pen.bracketed(cell_of(point), side, ['{', '}'], winning(theme, side));
        } else {
            pen.bracketed(cell_of(point), side, ['(', ')'], last(theme, side));
        }
    }
    for &point in &highlights.shape {
        if let Some(side) = board.get(point) {
            pen.bracketed(cell_of(point), side, ['[', ']'], winning(theme, side));
        }
    }
    let mut annotated = HashSet::new();
    for &(point, side, note) in &highlights.notes {
        if board.is_free(point) && annotated.insert(point) {
            pen.note(cell_of(point), side, note);
        }
    }
}

pub(crate) fn forbidden_glyph(theme: &Theme<'_>) -> char {
    if theme.glyphs == Glyphs::Stones && theme.has_stones() { '×' } else { '#' }
}

fn warning(theme: &Theme<'_>) -> Style {
    if theme.has_stones() { on(ink(palette::WARNING), palette::WOOD) } else { ink(palette::CROSS) }.bold()
}

fn winning(theme: &Theme<'_>, side: Side) -> Style {
    let style = theme.piece_style(side);
    if theme.has_stones() { on(style, palette::WINNING[side as usize]) } else { style.reversed() }
}

fn last(theme: &Theme<'_>, side: Side) -> Style {
    let style = theme.piece_style(side);
    if theme.has_stones() { on(style, palette::LAST[side as usize]) } else { style }
}

struct Pen<'a> {
    canvas: &'a mut Canvas,
    theme: &'a Theme<'a>,
    numbers: Numbers,
    /// The number of the stone in each cell.
    shown: HashMap<Cell, String>,
}

impl Pen<'_> {
    /// Returns the last column that it takes.
    fn piece(&mut self, (column, row): Cell, side: Side, style: Style) -> usize {
        let number = self.shown.get(&(column, row)).map_or("", String::as_str);
        let column = column - usize::from(self.numbers == Numbers::Centred && number.len() > 1);
        match self.theme.piece_columns() {
            1 => self.canvas.put((column, row), self.theme.glyph(side), style),
            _ => self.canvas.put_wide((column, row), self.theme.glyph(side), style),
        }
        self.canvas.put_label((column + number.len(), row), number, style);
        column + number.len()
    }

    fn bracketed(&mut self, (column, row): Cell, side: Side, [left, right]: [char; 2], style: Style) {
        let end = self.piece((column, row), side, style);
        if self.numbers != Numbers::Centred || end == column {
            self.canvas.put((column - self.theme.piece_columns(), row), left, style);
            self.canvas.put((end + 1, row), right, style);
        }
    }

    /// Two stones of a winning line that have one column between them share it.
    fn join(&mut self, (column, row): Cell, right: Cell, side: Side) {
        if right == (column + 1 + self.theme.piece_columns(), row) {
            self.canvas.put((column + 1, row), '=', winning(self.theme, side));
        }
    }

    fn note(&mut self, (column, row): Cell, side: Side, note: Note) {
        let style = self.theme.piece_style(side);
        let after = ((column + 1).min(self.canvas.width - 1), row);
        match note {
            Note::Mark(mark) => self.canvas.put((column, row), mark, style.bold()),
            Note::Number(number) if self.theme.piece_columns() > 1 => {
                self.canvas.put_label((column, row), &number.to_string(), style)
            }
            Note::Number(number @ ..10) => {
                self.canvas.put_label(after, &format!("{}{number}", self.theme.glyph(side)), style)
            }
            // With a stone before it, the number would run into its neighbour.
            Note::Number(number) => self.canvas.put_label(after, &number.to_string(), style),
        }
    }
}
