/// A place on a board, or off it. Both coordinates count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The column, from the left.
    pub x: i32,
    /// The row, from the top.
    pub y: i32,
}

/// One step along a line, as columns and rows.
pub(crate) type Direction = (i32, i32);

/// The row, the column and the two diagonals.
pub(crate) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

impl Point {
    /// The steps to another point, where a diagonal one counts once.
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The point in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) fn step(self, (dx, dy): Direction, steps: i32) -> Self {
        Self::new(self.x + dx * steps, self.y + dy * steps)
    }
}
