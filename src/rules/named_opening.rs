//! The 26 openings of renju: the first three stones, up to symmetry.

use std::fmt;

use super::Point;
use super::symmetry::offset_symmetries;

/// One of the 26. It is written `D4` or `I7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedOpening {
    /// The second stone is beside the first, and not on its diagonal.
    pub is_direct: bool,
    /// From 1 to 13.
    pub number: usize,
}

impl NamedOpening {
    const OF_EACH_KIND: usize = 13;

    /// `None` unless the second stone is in the 3x3 round the first, and the third in the 5x5.
    pub fn of([first, second, third]: [Point; 3]) -> Option<Self> {
        let offset = |point: Point| (point.x - first.x, point.y - first.y);
        let is_direct = second.x == first.x || second.y == first.y;
        // The books draw the second stone above the first or above and to the right. They count half
        // of the 5x5: row by row for the direct openings, and column by column from the right for the others.
        let drawn = if is_direct { (0, -1) } else { (1, -1) };
        let pairs = (-2..=2).flat_map(|line| (-2..=2).map(move |place| (line, place)));
        let half = pairs
            .map(|(line, place)| if is_direct { (place, line) } else { (-line, place) })
            .filter(|&(x, y)| if is_direct { x >= 0 } else { x + y >= 0 });
        let is_third = |place| {
            offset_symmetries()
                .any(|transform| transform(offset(second)) == drawn && transform(offset(third)) == place)
        };
        let index = half.filter(|&place| place != (0, 0) && place != drawn).position(is_third)?;
        Some(Self { is_direct, number: index + 1 })
    }

    /// Its place among all 26 from 0, the direct ones first.
    pub fn index(self) -> usize {
        self.number - 1 + if self.is_direct { 0 } else { Self::OF_EACH_KIND }
    }
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", if self.is_direct { 'D' } else { 'I' }, self.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Size, Symmetry};

    fn point(name: &str) -> Point {
        Point::new(i32::from(name.as_bytes()[0] - b'a') + 1, 16 - name[1..].parse::<i32>().unwrap())
    }

    #[test]
    fn each_has_the_number_that_the_books_give_however_the_board_is_turned() {
        let kinds = [
            ('D', "h9", "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6"),
            ('I', "i9", "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6"),
        ];
        for (kind, second, thirds) in kinds {
            for (third, number) in thirds.split(' ').zip(1..) {
                for symmetry in Symmetry::all(Size::square(15)) {
                    let stones = ["h8", second, third].map(|name| symmetry.apply(point(name)));
                    assert_eq!(NamedOpening::of(stones).unwrap().to_string(), format!("{kind}{number}"));
                }
            }
        }
        for stones in [["h8", "h10", "h9"], ["h8", "h9", "h11"], ["h8", "j9", "i9"]] {
            assert_eq!(NamedOpening::of(stones.map(point)), None);
        }
    }
}
