//! A rectangle of styled characters, where what is drawn later covers what was drawn before.

use std::ops::RangeInclusive;

use owo_colors::Style;

use crate::output::theme::Theme;

/// The second column of a glyph that takes two.
const COVERED: char = '\0';

/// A column and a row of a canvas, from 0.
pub(super) type Cell = (usize, usize);

/// The index of a line's glyph, among the three that a frame has across or down.
const FIRST: usize = 0;
pub(super) const INNER: usize = 1;
pub(super) const LAST: usize = 2;

/// Whether a line is the first of a frame, an inner one or the last.
pub(super) fn frame_part<T: PartialOrd>(line: T, lines: RangeInclusive<T>) -> usize {
    if line == *lines.start() {
        FIRST
    } else if line == *lines.end() {
        LAST
    } else {
        INNER
    }
}

pub(super) struct Canvas {
    pub width: usize,
    cells: Vec<(char, Style)>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, background: Style) -> Self {
        Self { width, cells: vec![(' ', background); width * height] }
    }

    /// What falls beyond the right edge is left out.
    pub fn put(&mut self, (column, row): Cell, glyph: char, style: Style) {
        if column < self.width {
            self.cells[row * self.width + column] = (glyph, style);
        }
    }

    /// A glyph that the terminal gives two columns, which end at `cell`.
    pub fn put_wide(&mut self, (column, row): Cell, glyph: char, style: Style) {
        self.put((column - 1, row), glyph, style);
        self.put((column, row), COVERED, style);
    }

    /// Text that ends at `cell`, as numbers do.
    pub fn put_label(&mut self, (column, row): Cell, text: &str, style: Style) {
        for (glyph, column) in text.chars().rev().zip((0..=column).rev()) {
            self.put((column, row), glyph, style);
        }
    }

    pub fn render(&self, theme: &Theme<'_>) -> String {
        let mut text = String::with_capacity(self.cells.len() * 2);
        for row in self.cells.chunks(self.width) {
            if theme.colour {
                for run in row.chunk_by(|(_, left), (_, right)| left == right) {
                    let (_, style) = run[0];
                    text += &theme.paint(&glyphs(run).collect::<String>(), style);
                }
            } else {
                text.extend(glyphs(row));
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text
    }
}

fn glyphs(cells: &[(char, Style)]) -> impl Iterator<Item = char> {
    cells.iter().map(|&(glyph, _)| glyph).filter(|&glyph| glyph != COVERED)
}
