//! Points as array indices, and sets of them.

use std::ops::{Index, IndexMut};

use crate::rules::Point;

/// A point on a 32x32 grid. The board sits inside a margin, so that a neighbourhood never wraps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(u16);

pub(crate) const CELLS: usize = 1024;
const MARGIN: i32 = 3;
/// The step in the index for each of the referee's directions.
const STEPS: [i32; 4] = [1, 32, 33, -31];

/// The distances along an axis that an offset tells apart.
const DISTANCES: usize = 7;
pub(crate) const OFFSETS: usize = DISTANCES * (DISTANCES + 1) / 2;

/// By the difference of two cells' indices.
static OFFSET_NUMBERS: [u8; 2 * CELLS] = {
    const fn clipped(distance: usize) -> usize {
        if distance < DISTANCES { distance } else { DISTANCES - 1 }
    }
    let (mut numbers, mut index) = ([0; 2 * CELLS], 0);
    while index < numbers.len() {
        let (across, down) =
            (clipped(((index + 16) % 32).abs_diff(16)), clipped(((index + 16) / 32).abs_diff(32)));
        let (far, near) = if across > down { (across, down) } else { (down, across) };
        numbers[index] = (far * (far + 1) / 2 + near) as u8;
        index += 1;
    }
    numbers
};

impl Cell {
    /// In the margin, so never a move.
    pub const NONE: Self = Self(0);

    pub fn of(point: Point) -> Self {
        Self::from_index(((point.y - 1 + MARGIN) * 32 + point.x - 1 + MARGIN) as usize)
    }

    pub fn from_index(index: usize) -> Self {
        Self((index % CELLS) as u16)
    }

    pub fn point(self) -> Point {
        Point::new(self.column() as i32 - MARGIN + 1, self.row() as i32 - MARGIN + 1)
    }

    /// The remainder lets the compiler drop bounds checks.
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub fn column(self) -> usize {
        self.index() % 32
    }

    pub fn row(self) -> usize {
        self.index() / 32
    }

    pub fn step(self, direction: usize, steps: i32) -> Self {
        Self::from_index((i32::from(self.0) + STEPS[direction] * steps) as usize)
    }

    /// A number below [`OFFSETS`] for how far another cell is, the same however the board is turned.
    #[inline(always)]
    pub fn offset(self, other: Self) -> usize {
        usize::from(OFFSET_NUMBERS[(self.index() + CELLS - other.index()) % (2 * CELLS)])
    }

    /// The number of the line through the cell, and the cell's place on that line, from 0.
    pub fn on_line(self, direction: usize) -> (usize, u32) {
        let (column, row) = (self.column(), self.row());
        let (line, place) = match direction {
            0 => (row, column),
            1 => (column, row),
            2 => (31 + column - row, column),
            _ => (column + row, column),
        };
        (line % 64, (place as u32).wrapping_sub(MARGIN as u32) % 32)
    }
}

/// A value for each cell.
#[derive(Clone)]
pub(crate) struct Grid<T>(Box<[T; CELLS]>);

impl<T: Copy + Default> Default for Grid<T> {
    fn default() -> Self {
        Self(Box::new([T::default(); CELLS]))
    }
}

impl<T> Grid<T> {
    pub fn cells(&self) -> &[T; CELLS] {
        &self.0
    }

    /// For hot loops, in which the compiler would otherwise load the box's address at each turn.
    pub fn cells_mut(&mut self) -> &mut [T; CELLS] {
        &mut self.0
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u64; CELLS / 64]);

impl CellSet {
    /// The cells of this set that also pass a test, which gives a bit for each of 64 of their values.
    #[inline(always)]
    pub fn filter_by<T>(&self, values: &Grid<T>, rows: usize, test: impl Fn(&[T; 64]) -> u64) -> Self {
        let mut passed = Self::default();
        let values = values.cells().as_chunks().0;
        // A word has two rows of the grid, and those of the margin are left out.
        let words = MARGIN as usize / 2..(MARGIN as usize + rows).div_ceil(2).min(self.0.len());
        for word in words {
            passed.0[word] = self.0[word] & test(&values[word]);
        }
        passed
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub fn toggle_if(&mut self, cell: Cell, condition: bool) {
        self.0[cell.index() / 64] ^= u64::from(condition) << (cell.index() % 64);
    }

    /// Adds the cells within two steps of `cell`, and those three steps away along a line.
    pub fn insert_around(&mut self, cell: Cell) {
        const SHAPE: [u64; 7] = [0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001];
        let corner = cell.step(2, -MARGIN);
        for (row, bits) in (corner.row()..).zip(SHAPE) {
            self.0[row / 2 % 16] |= bits << (row % 2 * 32 + corner.column());
        }
    }

    pub fn union(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn intersection(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn iter(&self) -> Cells {
        let words =
            self.0.iter().enumerate().fold(0, |mask, (index, &word)| mask | u32::from(word != 0) << index);
        Cells { set: *self, words }
    }
}

pub(crate) struct Cells {
    set: CellSet,
    /// A bit for each word that still has a cell.
    words: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let index = self.words.trailing_zeros() as usize;
        let word = self.set.0.get_mut(index)?;
        let cell = Cell::from_index(index * 64 + word.trailing_zeros() as usize);
        *word &= *word - 1;
        self.words ^= u32::from(*word == 0) << index;
        Some(cell)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<T: IntoIterator<Item = Cell>>(cells: T) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
