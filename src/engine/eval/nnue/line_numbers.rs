//! A number for each line of a board.

use crate::engine::board::{Cell, Grid};
use crate::rules::Size;

/// With room for this many lines, a `u8` index needs no bounds check.
pub(super) const LINE_SLOTS: usize = 256;

#[derive(Clone)]
pub(crate) struct LineNumbers {
    /// For each cell, its line in each direction. All that are too short for five are line 0.
    pub through: Grid<[u8; 4]>,
    /// Rows and columns have the numbers below this.
    pub first_diagonal: usize,
    pub count: usize,
}

impl LineNumbers {
    pub fn new(size: Size) -> Self {
        let mut numbers = Self { through: Grid::default(), first_diagonal: 1, count: 1 };
        for direction in 0..4 {
            let (mut lengths, mut given) = ([0; 64], [0; 64]);
            size.points().for_each(|point| lengths[Cell::of(point).on_line(direction).0] += 1);
            for (number, _) in given.iter_mut().zip(lengths).filter(|&(_, length)| length >= 5) {
                *number = numbers.count as u8;
                numbers.count += 1;
            }
            for cell in size.points().map(Cell::of) {
                numbers.through[cell][direction] = given[cell.on_line(direction).0];
            }
            if direction < 2 {
                numbers.first_diagonal = numbers.count;
            }
        }
        numbers
    }
}
