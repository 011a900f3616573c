//! A rectangle of styled characters, where what is drawn later covers what was drawn before.

use std::ops::RangeInclusive;

use owo_colors::Style;

use crate::output::theme::Theme;

/// The second column of a glyph that takes two.
const COVERED: char = '\0';

/// A column and a row of a canvas, from 0.
pub(super) type Cell = (usize, usize);

/// Which of a frame's three glyphs a line takes: 0 if it is the first, 2 if the last, and else 1.
pub(super) fn frame_part<T: PartialOrd>(line: T, lines: RangeInclusive<T>) -> usize {
    usize::from(line > *lines.start()) + usize::from(line == *lines.end())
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
                let runs = row.chunk_by(|a, b| a.1 == b.1);
                text.extend(runs.map(|run| theme.paint(&String::from_iter(glyphs(run)), run[0].1)));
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
