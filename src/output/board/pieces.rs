//! What stands on a board: stones or marks, and the signs that point some of them out.
//!
//! Each sign has a shape as well as a colour, so that a board reads the same without colour. Only
//! large stones that touch go without their brackets, and they are never drawn without colour.

use std::collections::{HashMap, HashSet};

use owo_colors::Style;

use super::canvas::{Canvas, Cell};
use super::highlights::{Highlights, Note};
use crate::output::palette::on;
use crate::output::theme::Theme;
use crate::rules::{Board, Point, Side};

/// Where a stone's move number goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Numbers {
    Hidden,
    After,
    /// The mark and its number fill a square, and leave no room for brackets.
    Centred,
}

/// The room that a board gives its pieces.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    pub numbers: Numbers,
    /// The columns that one point may fill without covering a neighbour.
    pub point_columns: usize,
}

type Brackets = [char; 2];

const LINE: Brackets = ['[', ']'];
const LAST: Brackets = ['(', ')'];
const LAST_OF_LINE: Brackets = ['{', '}'];
/// Stands for the two brackets between neighbours of a line, where they have only one column.
const JOINT: char = '=';

/// `cell_of` gives the cell of each point.
pub(super) fn draw(
    canvas: &mut Canvas,
    theme: &Theme<'_>,
    board: &Board,
    highlights: &Highlights,
    spacing: Spacing,
    cell_of: impl Fn(Point) -> Cell,
) {
    let mut move_numbers = HashMap::new();
    if spacing.numbers != Numbers::Hidden {
        for &(point, number) in &highlights.numbers {
            move_numbers.insert(point, number.to_string());
        }
    }
    let wood = theme.wood();
    let mut pen = Pen { canvas, theme, board, spacing, cell_of: &cell_of, move_numbers };
    for &point in &highlights.forbidden {
        pen.canvas.put(cell_of(point), forbidden_glyph(theme), wood.ink(wood.forbidden).bold());
    }
    for &(point, sign) in &highlights.step {
        pen.sign(point, Side::First, sign);
    }
    for (point, side) in board.stones() {
        pen.piece(point, side, theme.piece_style(side));
    }
    pen.group(&highlights.winning, wood.winning);
    if let Some(point) = highlights.last {
        pen.last_move(point, highlights);
    }
    pen.group(&highlights.shape, wood.shape);
    let mut annotated = HashSet::new();
    for &(point, side, note) in &highlights.notes {
        if board.is_free(point) && annotated.insert(point) {
            match note {
                Note::Mark(sign) => pen.sign(point, side, sign),
                Note::Number(number) => pen.stone_of_line(point, side, number),
            }
        }
    }
}

pub(crate) fn forbidden_glyph(theme: &Theme<'_>) -> char {
    if theme.has_box_lines() && theme.has_stones() { '×' } else { '#' }
}

pub(super) fn digits_of(number: usize) -> usize {
    number.to_string().len()
}

struct Pen<'a> {
    canvas: &'a mut Canvas,
    theme: &'a Theme<'a>,
    board: &'a Board,
    spacing: Spacing,
    cell_of: &'a dyn Fn(Point) -> Cell,
    /// Empty if they are hidden.
    move_numbers: HashMap<Point, String>,
}

impl Pen<'_> {
    fn move_number(&self, point: Point) -> &str {
        self.move_numbers.get(&point).map_or("", String::as_str)
    }

    /// A stone or a mark that ends at the cell, and a number after it.
    fn glyph_and_number(&mut self, (column, row): Cell, side: Side, number: &str, style: Style) {
        match self.theme.piece_columns() {
            1 => self.canvas.put((column, row), self.theme.glyph(side), style),
            _ => self.canvas.put_wide((column, row), self.theme.glyph(side), style),
        }
        self.canvas.put_label((column + number.len(), row), number, style);
    }

    fn piece(&mut self, point: Point, side: Side, style: Style) {
        let (column, row) = (self.cell_of)(point);
        let number = self.move_number(point).to_owned();
        let shift = usize::from(self.spacing.numbers == Numbers::Centred && number.len() > 1);
        self.glyph_and_number((column - shift, row), side, &number, style);
    }

    /// The cells before and after a piece and its number, if there is room for brackets.
    fn bracket_cells(&self, point: Point) -> Option<[Cell; 2]> {
        let (column, row) = (self.cell_of)(point);
        let digits = self.move_number(point).len();
        let fills_square = self.spacing.numbers == Numbers::Centred && digits > 0;
        let touches_neighbours = self.spacing.point_columns == self.theme.piece_columns();
        if fills_square || touches_neighbours {
            return None;
        }
        Some([(column - self.theme.piece_columns(), row), (column + digits + 1, row)])
    }

    /// The cell that both the closing bracket of one piece and the opening bracket of another would take.
    fn shared_cell(&self, left: Point, right: Point) -> Option<Cell> {
        let [_, closing] = self.bracket_cells(left)?;
        let [opening, _] = self.bracket_cells(right)?;
        (closing == opening).then_some(closing)
    }

    /// Draws the piece at a point again on another background, if there is one.
    fn highlight(&mut self, point: Point, brackets: Option<Brackets>, background: u8) {
        let Some(side) = self.board.get(point) else { return };
        let style = on(self.theme.piece_style(side), background);
        self.piece(point, side, style);
        if let (Some([opening, closing]), Some([before, after])) = (brackets, self.bracket_cells(point)) {
            self.canvas.put(before, opening, style);
            self.canvas.put(after, closing, style);
        }
    }

    /// The stones of a winning line or of a shape, in any order.
    fn group(&mut self, points: &[Point], background: u8) {
        let stones = Vec::from_iter(points.iter().filter_map(|&point| Some((point, self.board.get(point)?))));
        for &(point, _) in &stones {
            self.highlight(point, Some(LINE), background);
        }
        for &(left, side) in &stones {
            if let Some(cell) = stones.iter().find_map(|&(right, _)| self.shared_cell(left, right)) {
                self.canvas.put(cell, JOINT, on(self.theme.piece_style(side), background));
            }
        }
    }

    fn last_move(&mut self, point: Point, highlights: &Highlights) {
        let wood = self.theme.wood();
        if highlights.winning.contains(&point) {
            return self.highlight(point, Some(LAST_OF_LINE), wood.winning);
        }
        // A shape beside it would cover one of its brackets, and leave the other without a partner.
        let is_crowded = highlights
            .shape
            .iter()
            .any(|&other| self.shared_cell(point, other).or(self.shared_cell(other, point)).is_some());
        self.highlight(point, if is_crowded { None } else { Some(LAST) }, wood.last);
    }

    fn sign(&mut self, point: Point, side: Side, sign: char) {
        self.canvas.put((self.cell_of)(point), sign, self.theme.letter_style(side).bold());
    }

    /// A stone with its number in a line of play. It is left out if there is no room for both.
    fn stone_of_line(&mut self, point: Point, side: Side, number: usize) {
        let (column, row) = (self.cell_of)(point);
        let digits = digits_of(number);
        let columns = self.theme.piece_columns() + digits;
        if columns > self.spacing.point_columns {
            return;
        }
        // A long number would run into the next point or off the board, so its stone starts a column early.
        let is_tight = digits > 1 && columns == self.spacing.point_columns;
        let shift = usize::from(is_tight || column + digits >= self.canvas.width);
        self.glyph_and_number((column - shift, row), side, &number.to_string(), self.theme.piece_style(side));
    }
}
