use super::{Point, Size};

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
        (0..if size.width() == size.height() { 8 } else { 4 }).map(move |bits| Self {
            size,
            mirrors_columns: bits & 1 != 0,
            mirrors_rows: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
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
            if self.mirrors_columns { self.size.width() + 1 - x } else { x },
            if self.mirrors_rows { self.size.height() + 1 - y } else { y },
        )
    }

    fn transpose(self, point: Point) -> Point {
        if self.transposes { Point::new(point.y, point.x) } else { point }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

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
