//! The points and lines of a board of up to 64 points, as the bits of one word.

use crate::rules::{DIRECTIONS, Point, Rules, Size};

/// A point's bit in a mask.
pub(super) fn bit(size: Size, point: Point) -> u64 {
    1 << ((point.y - 1) * size.width() + point.x - 1)
}

/// The masks of all the windows, which are the runs of as many points as it takes to win.
pub(super) fn every_window(rules: Rules) -> Vec<u64> {
    let size = rules.size();
    let mut windows = Vec::new();
    for start in size.points() {
        for direction in DIRECTIONS {
            if size.contains(start.step(direction, rules.win() - 1)) {
                windows.push((0..rules.win()).map(|steps| bit(size, start.step(direction, steps))).sum());
            }
        }
    }
    windows
}
