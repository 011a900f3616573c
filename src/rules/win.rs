//! Whether a stone wins.

use super::{Board, DIRECTIONS, Point, Rules, Side};

/// The winning line that a stone of `side` at `point` is part of.
pub(crate) fn winning_line(rules: Rules, board: &Board, point: Point, side: Side) -> Option<Vec<Point>> {
    let mut runs = DIRECTIONS.into_iter().map(|direction| board.run(point, direction, side));
    runs.find(|run| run.length >= rules.win()).map(|run| run.points().collect())
}
