use super::{Action, Point, Side, Size};

/// A way to turn or mirror a board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    size: Size,
    mirrors_columns: bool,
    mirrors_rows: bool,
    /// Columns become rows, after the mirroring.
    transposes: bool,
}

impl Symmetry {
    /// The eight symmetries of a square board, or the four of any other. The identity comes first.
    pub fn all(size: Size) -> impl Iterator<Item = Self> + Clone {
        let count = if size.width() == size.height() { 8 } else { 4 };
        (0..count).map(move |bits| Self {
            size,
            mirrors_columns: bits & 1 != 0,
            mirrors_rows: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// The symmetry that leaves every point where it is.
    pub fn identity(size: Size) -> Self {
        Self { size, mirrors_columns: false, mirrors_rows: false, transposes: false }
    }

    /// A quarter turn clockwise. A board that is not square gets a half turn, which keeps its shape.
    pub fn clockwise(size: Size) -> Self {
        let is_square = size.width() == size.height();
        Self { size, mirrors_columns: !is_square, mirrors_rows: true, transposes: is_square }
    }

    /// Left and right change places.
    pub fn left_to_right(size: Size) -> Self {
        Self { mirrors_columns: true, ..Self::identity(size) }
    }

    pub fn is_identity(self) -> bool {
        self == Self::identity(self.size)
    }

    /// This symmetry, followed by another.
    pub fn then(self, next: Self) -> Self {
        // After a transposition, what `next` takes for columns were the rows.
        let (columns, rows) = if self.transposes {
            (next.mirrors_rows, next.mirrors_columns)
        } else {
            (next.mirrors_columns, next.mirrors_rows)
        };
        Self {
            size: self.size,
            mirrors_columns: self.mirrors_columns != columns,
            mirrors_rows: self.mirrors_rows != rows,
            transposes: self.transposes != next.transposes,
        }
    }

    /// The action with its point, if it has one, where that goes.
    pub fn apply_to_action(self, action: Action) -> Action {
        action.with_point(|point| self.apply(point))
    }

    /// The action with its point, if it has one, where that came from.
    pub fn revert_action(self, action: Action) -> Action {
        action.with_point(|point| self.revert(point))
    }

    /// Where the point goes.
    pub fn apply(self, point: Point) -> Point {
        self.transpose(self.mirror(point))
    }

    /// Where the point came from.
    pub fn revert(self, point: Point) -> Point {
        self.mirror(self.transpose(point))
    }

    fn mirror(self, Point { x, y }: Point) -> Point {
        Point::new(
            if self.mirrors_columns { (self.size.width() + 1).saturating_sub(x) } else { x },
            if self.mirrors_rows { (self.size.height() + 1).saturating_sub(y) } else { y },
        )
    }

    fn transpose(self, point: Point) -> Point {
        if self.transposes { Point::new(point.y, point.x) } else { point }
    }
}

/// The eight ways to turn or mirror an offset.
pub(super) fn offset_symmetries() -> impl Iterator<Item = impl Fn((i32, i32)) -> (i32, i32)> {
    (0..8).map(|bits| {
        move |(x, y): (i32, i32)| {
            let x = if bits & 1 == 0 { x } else { -x };
            let y = if bits & 2 == 0 { y } else { -y };
            if bits & 4 == 0 { (x, y) } else { (y, x) }
        }
    })
}

/// Where the symmetries of some stones take a point. They are those of the shape, whose axis need
/// not pass through the middle of the board, so an image may be off it.
pub(crate) fn images_in_shape(stones: &[(Point, Side)], point: Point) -> impl Iterator<Item = Point> {
    // Every symmetry keeps the centre of mass. Scaled by the number of stones, that is a whole point.
    let scale = stones.len().max(1) as i32;
    let mass = stones.iter().fold((0, 0), |(x, y), (stone, _)| (x + stone.x, y + stone.y));
    offset_symmetries().filter_map(move |transform| {
        let image = |Point { x, y }| {
            let (x, y) = transform((x * scale - mass.0, y * scale - mass.1));
            let (x, y) = (x + mass.0, y + mass.1);
            (x % scale == 0 && y % scale == 0).then(|| Point::new(x / scale, y / scale))
        };
        let is_kept =
            |&(stone, side): &(Point, Side)| image(stone).is_some_and(|to| stones.contains(&(to, side)));
        if stones.iter().all(is_kept) { image(point) } else { None }
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn two_symmetries_in_turn_are_one() {
        let size = Size::square(15);
        let point = Point::new(2, 5);
        for first in Symmetry::all(size) {
            for second in Symmetry::all(size) {
                assert_eq!(first.then(second).apply(point), second.apply(first.apply(point)));
            }
        }
    }

    #[test]
    fn each_symmetry_is_another_and_can_be_reverted() {
        for (size, count) in [(Size::new(15, 15).unwrap(), 8), (Size::new(7, 6).unwrap(), 4)] {
            let images: HashSet<_> = Symmetry::all(size).map(|each| each.apply(Point::new(1, 2))).collect();
            assert_eq!(images.len(), count);
            for symmetry in Symmetry::all(size) {
                for point in size.points() {
                    assert!(size.contains(symmetry.apply(point)));
                    assert_eq!(symmetry.revert(symmetry.apply(point)), point);
                }
            }
        }
    }
}
