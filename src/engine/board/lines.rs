//! The board as rows, columns and diagonals, with two bits a point.

use super::Cell;
use crate::rules::{Board, Side};

/// Off the board the bits are 0, which is what a shift brings in.
pub(crate) const EMPTY: u64 = 3;
/// The points of wall that come before the first point of a line.
pub(crate) const LEAD: u32 = 5;

pub(crate) const fn stone_bits(side: Side) -> u64 {
    side as u64 + 1
}

#[derive(Clone)]
pub(crate) struct Lines([[u64; 64]; 4]);

impl Lines {
    /// All wall.
    pub const NONE: Self = Self([[0; 64]; 4]);

    pub fn of(board: &Board) -> Self {
        let mut lines = Self::NONE;
        for point in board.size().points() {
            lines.flip(Cell::of(point), board.get(point).map_or(EMPTY, stone_bits));
        }
        lines
    }

    /// Puts a stone on an empty cell, or takes it off again.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell, side: Side) {
        self.flip(cell, EMPTY ^ stone_bits(side));
    }

    #[inline(always)]
    fn flip(&mut self, cell: Cell, bits: u64) {
        for direction in 0..4 {
            let (line, place) = cell.on_line(direction);
            self.0[direction][line] ^= bits << (2 * (place + LEAD));
        }
    }

    /// The line through a cell, and the cell's place on it.
    #[inline(always)]
    pub fn through(&self, cell: Cell, direction: usize) -> (u64, u32) {
        let (line, place) = cell.on_line(direction);
        (self.0[direction][line], place)
    }

    /// The line through a cell in each direction.
    #[inline(always)]
    pub fn all_through(&self, cell: Cell) -> [u64; 4] {
        [self.through(cell, 0).0, self.through(cell, 1).0, self.through(cell, 2).0, self.through(cell, 3).0]
    }
}

/// The places of the empty points of a line that are within reach of `centre`.
#[inline(always)]
pub(crate) fn empty_places(line: u64, centre: u32, reach: u32) -> impl Iterator<Item = u32> {
    const LOW_BITS: u64 = 0x5555_5555_5555_5555;
    let within = u64::MAX << (2 * centre.saturating_sub(reach))
        & u64::MAX >> 63_u32.saturating_sub(2 * (centre + reach));
    let mut empties = (line & line >> 1) >> (2 * LEAD) & LOW_BITS & within;
    std::iter::from_fn(move || {
        let place = (empties != 0).then_some(empties.trailing_zeros() / 2);
        empties &= empties.wrapping_sub(1);
        place
    })
}
