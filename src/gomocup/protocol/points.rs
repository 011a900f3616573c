//! Points as the protocol writes them.

use crate::rules::Point;

/// A pass is sent as `-1,-1`.
pub(super) const PASS: Point = Point::new(0, 0);

/// The numbers in `7,7` or `7,7,1`.
pub(super) fn read_numbers(text: &str) -> Option<Vec<i32>> {
    text.split(',').map(|number| number.trim().parse().ok()).collect()
}

/// The protocol counts from 0.
pub(super) fn from_zero_based(x: i32, y: i32) -> Point {
    Point::new(x.saturating_add(1), y.saturating_add(1))
}

pub(super) fn read_point(text: &str) -> Option<Point> {
    match read_numbers(text)?[..] {
        [x, y] => Some(from_zero_based(x, y)),
        _ => None,
    }
}

pub(super) fn write_point(point: Point) -> String {
    format!("{},{}", point.x - 1, point.y - 1)
}

/// As in the messages of Yixin-Board's openings.
pub(super) fn write_spaced(point: Point) -> String {
    write_point(point).replace(',', " ")
}
